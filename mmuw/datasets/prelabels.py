"""Writes model-labelled images as a data set that Ultralytics, CVAT and Label Studio import."""

import json
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote
from xml.etree import ElementTree

import yaml

from mmuw.datasets.writer import format_yolo_rows, write_yolo_description
from mmuw.fileio.files import stage_file, write_atomically
from mmuw.structures.detections import Detections

IMAGE_DIRECTORY = "images/train"
LABEL_DIRECTORY = "labels/train"


class PrelabelledImage(NamedTuple):
    """The file `IMAGE_DIRECTORY/{stem}.jpg`, and its detections in its own pixels."""

    stem: str
    width: int
    height: int
    detections: Detections


def write_prelabels(directory: Path, images: Sequence[PrelabelledImage], classes: list[str], model_name: str) -> None:
    """Write the labels in Ultralytics' layout, as an archive for CVAT, and as tasks for Label Studio."""
    label_files = {}
    for image in images:
        rows = format_yolo_rows(image.detections.xyxy, image.detections.class_id, image.width, image.height)
        label_files[f"{LABEL_DIRECTORY}/{image.stem}.txt"] = rows
    for name, rows in label_files.items():
        write_atomically(directory / name, rows)
    # CVAT would import each image as two subsets from a `data.yaml` whose `val` repeats `train`.
    cvat_files = label_files | {
        "data.yaml": yaml.safe_dump({"path": ".", "train": "train.txt", "names": dict(enumerate(classes))}),
        "train.txt": "".join(f"{IMAGE_DIRECTORY}/{image.stem}.jpg\n" for image in images),
    }
    with stage_file(directory / "cvat.zip") as staged_path, zipfile.ZipFile(staged_path, "w") as archive:
        for name, content in cvat_files.items():
            archive.writestr(name, content)
    # Ultralytics requires `val`. mmuw cuts a real validation part where it repeats `train`.
    splits = {"train": IMAGE_DIRECTORY, "val": IMAGE_DIRECTORY}
    write_yolo_description(directory, classes, splits, f"Model-labelled by {model_name}. Correct it before training.")
    tasks = [_build_label_studio_task(image, classes, model_name) for image in images]
    write_atomically(directory / "label_studio" / "tasks.json", json.dumps(tasks))
    write_atomically(directory / "label_studio" / "interface.txt", _format_label_studio_interface(classes))


def _build_label_studio_task(image: PrelabelledImage, classes: list[str], model_name: str) -> dict[str, Any]:
    """Label Studio states a box's top left corner and its size in percent of the image."""
    detections = image.detections
    percentages = (100 * detections.xyxy.astype(float) / ((image.width, image.height) * 2)).tolist()
    rows = zip(percentages, detections.class_id.tolist(), detections.confidence.tolist(), strict=True)
    results = [
        {
            "id": f"box{index}",
            "type": "rectanglelabels",
            "from_name": "label",
            "to_name": "image",
            "original_width": image.width,
            "original_height": image.height,
            "image_rotation": 0,
            "score": round(confidence, 3),
            "value": {
                "x": x1,
                "y": y1,
                "width": x2 - x1,
                "height": y2 - y1,
                "rotation": 0,
                "rectanglelabels": [classes[class_id]],
            },
        }
        for index, ((x1, y1, x2, y2), class_id, confidence) in enumerate(rows)
    ]
    url = "/data/local-files/?d=" + quote(f"{IMAGE_DIRECTORY}/{image.stem}.jpg")
    return {"data": {"image": url}, "predictions": [{"model_version": model_name, "result": results}]}


def _format_label_studio_interface(classes: list[str]) -> str:
    view = ElementTree.Element("View")
    ElementTree.SubElement(view, "Image", name="image", value="$image")
    labels = ElementTree.SubElement(view, "RectangleLabels", name="label", toName="image")
    for name in classes:
        ElementTree.SubElement(labels, "Label", value=name)
    ElementTree.indent(view)
    return ElementTree.tostring(view, encoding="unicode") + "\n"
