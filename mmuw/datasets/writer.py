"""Writing annotations as COCO or YOLO."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from mmuw.fileio.files import FileNamer, write_atomically
from mmuw.structures.dataset import DIFFICULT, NORMAL, UNREVIEWED, Dataset

_COCO_FLAG_KEYS = {DIFFICULT: "difficult", UNREVIEWED: "unreviewed"}


def build_coco_categories(classes: list[str]) -> list[dict[str, Any]]:
    """Return COCO's `categories`, with ids from 1."""
    return [{"id": category_id, "name": name} for category_id, name in enumerate(classes, 1)]


def build_coco_annotation(
    annotation_id: int, image_id: int, box: np.ndarray, label: int, flag: int = NORMAL
) -> dict[str, Any]:
    """Return the annotation of the (4,) `box` x1, y1, x2, y2.

    COCO's tools ignore only `iscrowd` boxes, so every flag but NORMAL sets it. An extra key preserves the flag.
    """
    x1, y1, x2, y2 = box.tolist()
    bbox = [round(value, 3) for value in (x1, y1, x2 - x1, y2 - y1)]
    annotation = {
        "id": annotation_id,
        "image_id": image_id,
        "category_id": int(label) + 1,
        "bbox": bbox,
        "area": round(bbox[2] * bbox[3], 3),
        "iscrowd": int(flag != NORMAL),
    }
    if flag in _COCO_FLAG_KEYS:
        annotation[_COCO_FLAG_KEYS[flag]] = 1
    return annotation


def to_coco(dataset: Dataset, file_names: list[str]) -> dict[str, Any]:
    """Return the content of a COCO file. Unlabelled classes are in `not_exhaustive_category_ids`, as in LVIS."""
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for image_id, (sample, file_name) in enumerate(zip(dataset.samples, file_names, strict=True), 1):
        images.append({"id": image_id, "file_name": file_name, "width": sample.width, "height": sample.height})
        if sample.unlabelled_classes:
            images[-1]["not_exhaustive_category_ids"] = [label + 1 for label in sorted(sample.unlabelled_classes)]
        if sample.group:
            images[-1]["group"] = sample.group
        for box, label, flag in zip(sample.boxes, sample.labels, sample.flags.tolist(), strict=True):
            annotations.append(build_coco_annotation(len(annotations) + 1, image_id, box, label, flag))
    return {"images": images, "annotations": annotations, "categories": build_coco_categories(dataset.classes)}


def format_yolo_rows(boxes: np.ndarray, labels: np.ndarray, width: int, height: int) -> str:
    """Return the label file for (N, 4) x1, y1, x2, y2 `boxes` in an image of `width` by `height` pixels."""
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    sizes = boxes[:, 2:] - boxes[:, :2]
    relative_boxes = np.hstack([centres, sizes]) / (width, height, width, height)
    rows = zip(labels, relative_boxes, strict=True)
    return "".join(f"{label} {x:.7f} {y:.7f} {w:.7f} {h:.7f}\n" for label, (x, y, w, h) in rows)


def write_yolo_description(directory: Path, classes: list[str], splits: dict[str, str], comment: str) -> None:
    """Write `data.yaml`. `splits` maps a split to its image directory.

    Ultralytics requires `val`. Without one it repeats `train`, which mmuw reads as no validation split.
    """
    if "train" in splits:
        splits = splits | {"val": splits.get("val", splits["train"])}
    description = yaml.safe_dump(splits | {"names": dict(enumerate(classes))}, allow_unicode=True, sort_keys=False)
    write_atomically(directory / "data.yaml", f"# {' '.join(comment.split())}\n{description}")


def write_coco(dataset: Dataset, output_directory: Path) -> None:
    """Write `annotations/SPLIT.json`, and copy the images to `images/SPLIT/`."""
    create_file_name = FileNamer()
    for split in dict.fromkeys(sample.split or "all" for sample in dataset.samples):
        subset = dataset.get_split(split)
        image_directory = output_directory / "images" / split
        file_names = []
        for sample in subset.samples:
            file_names.append(create_file_name(sample.path.stem) + (sample.path.suffix if sample.has_image else ".jpg"))
            if sample.has_image:
                image_directory.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(sample.path, image_directory / file_names[-1])
        content = json.dumps(to_coco(subset, file_names))
        write_atomically(output_directory / "annotations" / f"{split}.json", content)
