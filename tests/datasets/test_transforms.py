from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from mmuw.datasets.image_dataset import CropDataset
from mmuw.datasets.samplers import ResumableSampler, SamplerIndex
from mmuw.datasets.transforms import CropAround, collate_crops
from tests.helpers import format_voc, write_file, write_image


def find_extent(mask):
    rows, columns = np.nonzero(mask)
    return [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]


def write_source(name, classes):
    """One image for each of `classes`. The last is for validation."""
    for index, class_name in enumerate(classes):
        stem = f"{name}/{'val' if index == len(classes) - 1 else 'train'}/{index}"
        write_image(f"{stem}.jpg", seed=index + 100 * len(classes))
        write_file(f"{stem}.xml", format_voc([(class_name, 9, 9, 30, 30)]))
    return str(Path(name).absolute())


@pytest.mark.parametrize("size", [320, 64])
def test_crop_keeps_the_box_on_the_object(size):
    image = np.zeros((120, 160, 3), np.uint8)
    image[30:50, 100:130] = 255
    transform = CropAround(size, 128, colour=0, upside_down=0.5, transposed=0.5)
    for seed in range(10):
        np.random.seed(seed)
        crop = transform(dict(img=image, targets=np.array([[100.0, 30, 130, 50, 0, 1]]), target_index=0))
        assert crop["gt_bboxes"].numpy()[0] == pytest.approx(find_extent(crop["img"][..., 0] > 127), abs=1)


def test_pasted_object_has_its_box(tmp_path):
    import cv2

    source = np.zeros((120, 160, 3), np.uint8)
    source[30:70, 60:120] = 255
    cv2.imwrite("source.png", source)
    other = dict(img_path=str(tmp_path / "source.png"), width=160, height=120, target_index=0)
    other["targets"] = np.array([[60.0, 30, 120, 70, 2, 1]])
    for seed in range(5):
        np.random.seed(seed)
        image = np.zeros((128, 128, 3), np.uint8)
        (target,) = CropAround(128, 128)._paste_object(image, np.zeros((0, 6)), other)
        assert target == pytest.approx([*find_extent(image[..., 0] > 127), 2, 1], abs=1)


def test_crops_favour_a_rare_class():
    source = write_source("data", ["rare", *["usual"] * 19])
    dataset = CropDataset(source=source, split="train", balance=1, anywhere=0, pipeline=[])
    items = [dataset[SamplerIndex(item, item, False)] for item in range(len(dataset))]
    assert np.mean([item["instances"][0]["bbox_label"] for item in items]) == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize(("absent", "expected_regions"), [((), [[0, 1, 0, 0, 100, 80, 0]]), (("fish",), [])])
def test_a_class_that_a_source_does_not_label_is_an_ignored_region(absent, expected_regions):
    sources = [write_source("urchins", ["urchin"] * 2), write_source("fishes", ["fish"] * 3)]
    item = CropDataset(source=sources, absent=absent, split="train", pipeline=[]).get_data_info(0)
    batch = collate_crops([item | dict(img=np.zeros((80, 100, 3), np.uint8))])
    rows = batch["data_samples"]["bboxes_labels"].tolist()
    assert (rows[0][1], rows[0][6], rows[1:]) == (0, 1, expected_regions)


def test_repeating_sampler_draws_each_augmentation_several_times_and_resumes():
    sampler = ResumableSampler(dataset=range(600), repeats=6, window=20, seed=0)
    indices = list(sampler)
    assert len(Counter(indices)) == 100
    sampler.skip_count = 250
    assert list(sampler) == indices[250:]
