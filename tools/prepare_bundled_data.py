"""Write the sources on which the bundled models are trained: python tools/prepare_bundled_data.py DATA OUT.

Each gets a small validation split of its own, by scene, and images of at most 560 pixels. `uodd`'s published
validation split is left out, so that neither training nor the choice of thresholds sees it.
"""

import argparse
import json
import shutil
from dataclasses import replace
from pathlib import Path

import cv2

from mmuw.datasets.reader import read_dataset
from mmuw.datasets.splits import split_dataset
from mmuw.datasets.writer import to_coco
from mmuw.fileio.images import read_image
from mmuw.structures.dataset import Dataset, Sample
from mmuw.utils.resize import shrink_image

MAX_SIDE = 560
VAL_FRACTIONS = {"uodd": 0.05, "wild/duo": 0.12, "wild/kelp": 0.06, "wild/close_ups": 0.05, "wild/reef_top": 0.1}
DEEPFISH_VAL_HABITATS = ("7393", "9862")


def write_sample(sample: Sample, directory: Path) -> Sample:
    path = directory / sample.path.name
    if max(sample.width, sample.height) <= MAX_SIDE and sample.path.stat().st_size < 26_000:
        return replace(sample, path=shutil.copyfile(sample.path, path))
    image = shrink_image(read_image(sample.path), MAX_SIDE)
    cv2.imwrite(str(path), image, [cv2.IMWRITE_JPEG_QUALITY, 78, cv2.IMWRITE_JPEG_OPTIMIZE, 1])
    height, width = image.shape[:2]
    return replace(sample, path=path, width=width, height=height, boxes=sample.boxes * width / sample.width)


def write_source(dataset: Dataset, output_directory: Path) -> None:
    for split in ("train", "val"):
        directory = output_directory / split
        directory.mkdir(parents=True)
        subset = dataset.get_split(split)
        subset = replace(subset, samples=[write_sample(sample, directory) for sample in subset.samples])
        content = to_coco(subset, [sample.path.name for sample in subset.samples])
        (directory / "_annotations.coco.json").write_text(json.dumps(content))
        print(directory, len(subset.samples), dict(zip(subset.classes, subset.count_boxes().tolist(), strict=True)))


def prepare_sources(data: Path, output_directory: Path) -> None:
    for name, fraction in VAL_FRACTIONS.items():
        train = read_dataset(data / name).get_split("train")
        write_source(split_dataset(train, "scene", fraction), output_directory / Path(name).name)
    deepfish = read_dataset(data / "wild/deepfish")
    for sample in deepfish.samples:
        sample.split = "val" if sample.path.name.startswith(DEEPFISH_VAL_HABITATS) else "train"
    write_source(deepfish, output_directory / "deepfish")
    aquarium = read_dataset(data / "aquarium").select_classes("starfish,fish,shark=fish,stingray=fish")
    write_source(aquarium, output_directory / "aquarium")
    shutil.copytree(data / "wild/bruv_unlabelled", output_directory / "bruv_unlabelled", copy_function=shutil.copyfile)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the directory that has uodd, wild and aquarium")
    parser.add_argument("output_directory", type=Path)
    arguments = parser.parse_args()
    prepare_sources(arguments.data, arguments.output_directory)
