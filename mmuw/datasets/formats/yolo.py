"""YOLO: one text file for each image, with the classes in `data.yaml`, `classes.txt` or `obj.names`."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mmuw.datasets.formats import yolo_description
from mmuw.datasets.formats.common import MAX_LABEL_BYTES, AnnotationRecord, FileIndex, ParseResult, infer_split
from mmuw.errors import UserError
from mmuw.fileio.parsing import parse_number
from mmuw.fileio.text import read_text
from mmuw.structures.dataset import NORMAL, Problem

_MAX_COORDINATE = 1.5  # a box may overrun the image; a larger value is in pixels


class _Row(NamedTuple):
    line_number: int
    label: float
    values: list[float]  # the cells after the label


def find_label_files(index: FileIndex) -> list[Path]:
    """Return the files that name the classes."""
    descriptions = list(filter(yolo_description.is_description, index.filter_by_suffix(".yaml", ".yml")))
    return descriptions or list(filter(_is_class_list, index.files))


def _is_class_list(path: Path) -> bool:
    return path.name.lower() == "classes.txt" or path.name.endswith((".names", ".labels"))


def _read_class_lists(paths: list[Path]) -> list[str]:
    classes, *other_lists = ([name.strip() for name in read_text(path).rstrip().splitlines()] for path in paths)
    for path, other_classes in zip(paths[1:], other_lists, strict=True):
        if other_classes != classes:
            raise UserError(f"{paths[0]} and {path} number the classes differently. Give each with its own --data.")
    return classes


def parse_annotations(index: FileIndex, files: list[Path]) -> ParseResult:
    """Parse the label files of the data set whose classes are named in `files`."""
    split_by_image: dict[Path, str] = {}
    has_keypoints = False
    if _is_class_list(files[0]):
        classes = _read_class_lists(files)
    else:
        if len(files) > 1:
            raise UserError(f"{files[0]} and {files[1]} both describe a data set. Name the one to use.")
        description = yolo_description.read_description(files[0])
        class_lists = [] if "names" in description else list(filter(_is_class_list, index.files))
        listed_names = _read_class_lists(class_lists) if class_lists else None
        classes = yolo_description.get_class_names(files[0], description, listed_names)
        index, split_by_image = yolo_description.locate_splits(index, files[0], description)
        has_keypoints = "kpt_shape" in description
    if not classes or not all(name.strip() for name in classes):
        raise UserError(f"{files[0]}: a class has no name. List one name for each class number.")

    result = ParseResult(classes)
    _parse_label_files(index, split_by_image, has_keypoints, result)
    labelled_splits = {record.split for record in result.records}
    for split in sorted(set(split_by_image.values()) - labelled_splits):
        message = f"no image in `{split}` has a label file. Put them in a `labels` directory beside `images`."
        result.problems.append(Problem(files[0], message, fatal=split != "test"))

    # In YOLO an image without objects needs no label file.
    labelled_images = {record.image_path for record in result.records}
    for image_path in split_by_image or index.images:
        if labelled_images and image_path not in labelled_images:
            image_split = split_by_image.get(image_path) or infer_split(index.get_directory_names(image_path))
            result.records.append(
                AnnotationRecord(image_path, image_path.name, image_path, image_split, is_relative=True)
            )
            result.problems.append(Problem(image_path, "has no label file, so it counts as an image without animals."))
    return result


def _parse_label_files(
    index: FileIndex, split_by_image: dict[Path, str], has_keypoints: bool, result: ParseResult
) -> None:
    label_files = []
    for path in index.filter_by_suffix(".txt"):
        try:
            directories = index.get_directory_names(path)
            image_path = index.find_image(path.stem, directories)
            if _is_class_list(path) or (image_path is None and not _is_label_file(path, directories)):
                continue
            if image_path and split_by_image and image_path not in split_by_image:
                result.problems.append(Problem(path, "its image is in no split of the YAML file, so it is left out."))
                continue
            split = split_by_image.get(image_path or path) or infer_split(directories)
            label_files.append(
                (AnnotationRecord(path, path.stem, image_path, split, is_relative=True), _read_rows(path))
            )
        except UserError as error:
            result.problems.append(Problem.from_error(path, error))

    # Six values are a triangle, or a box with a confidence and a track id. Track id 1 alone cannot tell them apart.
    last_of_six = [row.values[-1] for _, rows in label_files for row in rows if len(row.values) == 6]
    has_track_ids = all(value.is_integer() for value in last_of_six) and max(last_of_six, default=0) > _MAX_COORDINATE
    for record, rows in label_files:
        try:
            for row in rows:
                box = _parse_box(row, has_keypoints, has_track_ids)
                record.add_box(box, _get_class_name(row, result.classes), NORMAL)
            result.records.append(record)
        except UserError as error:
            result.problems.append(Problem.from_error(record.label_path, error))


def _is_label_file(path: Path, directories: tuple[str, ...]) -> bool:
    """Return whether a text file without an image holds labels, and not a list of images or a README."""
    with path.open("rb") as file:
        return "labels" in directories or file.read(64).partition(b" ")[0].strip().isdigit()


def _read_rows(path: Path) -> list[_Row]:
    rows = []
    for line_number, line in enumerate(read_text(path, MAX_LABEL_BYTES).splitlines(), 1):
        if cells := line.partition("#")[0].split():
            label, *values = (parse_number(cell, f"a value on line {line_number}") for cell in cells)
            rows.append(_Row(line_number, label, values))
    return rows


def _get_class_name(row: _Row, classes: list[str]) -> str:
    if not (row.label.is_integer() and 0 <= row.label < len(classes)):
        raise UserError(f"line {row.line_number} has class {row.label:g}, but the classes are 0 to {len(classes) - 1}.")
    return classes[int(row.label)]


def _parse_box(row: _Row, has_keypoints: bool, has_track_ids: bool) -> Sequence[float]:
    """Return x1, y1, x2, y2 as fractions of the image's size."""
    value_count = len(row.values)
    # A fifth value is a track id or a confidence; so is a ninth, after the corners of an oriented box.
    if value_count in (4, 5) or (value_count > 4 and has_keypoints) or (value_count == 6 and has_track_ids):
        coordinates = row.values[:4]
        x, y, width, height = coordinates
        box = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    elif value_count == 9 or (value_count >= 6 and value_count % 2 == 0):
        coordinates = row.values[: value_count // 2 * 2]
        box = (min(coordinates[::2]), min(coordinates[1::2]), max(coordinates[::2]), max(coordinates[1::2]))
    else:
        raise UserError(
            f"line {row.line_number} has {value_count + 1} values, not `class x y width height` or a polygon. "
            "Keypoints need `kpt_shape` in data.yaml."
        )
    if max(coordinates) > _MAX_COORDINATE:
        raise UserError(f"line {row.line_number} holds {max(coordinates):g}, but YOLO coordinates run from 0 to 1.")
    return box
