"""`read_dataset`: the one reader of labelled data, for every command and format."""

import os
import unicodedata
from pathlib import Path
from types import ModuleType

import numpy as np

from mmuw.datasets.formats import coco, reviewed, video_labels, voc, yolo
from mmuw.datasets.formats.common import AnnotationRecord, FileIndex, ParseResult, infer_split
from mmuw.datasets.reviewed_labels import REVIEWED_LABELS_PATH
from mmuw.datasets.sample_builder import build_sample
from mmuw.errors import UserError
from mmuw.fileio.files import list_files
from mmuw.fileio.output_directory import check_complete
from mmuw.fileio.sources import VIDEO_SUFFIXES
from mmuw.structures.class_names import deduplicate_names, index_classes
from mmuw.structures.dataset import CROWD, NORMAL, UNREVIEWED, Dataset, Problem

UNLABELLED_FORMAT = "unlabelled"
# If a directory holds several formats, the first is read.
_PARSERS: dict[str, ModuleType] = {"coco": coco, "yolo": yolo, "voc": voc, "table": video_labels}
_FORMAT_BY_SUFFIX = {".json": "coco", ".yaml": "yolo", ".yml": "yolo"} | dict.fromkeys(
    video_labels.TABLE_SUFFIXES, "table"
)


def read_dataset(
    source: Path | str, allow_unlabelled: bool = False, apply_review: bool = True, keep_repeated_rows: bool = False
) -> Dataset:
    """Read one source without writing to it. Defects are collected as problems: see `Dataset.validate_images`.

    Args:
        source: a directory, a survey, a `data.yaml`, a COCO file, a VIAME CSV file or a table of boxes.
        allow_unlabelled: accept images and videos without label files, as a data set without classes.
        apply_review: apply `review/labels.json`. Without it, a data set's own labels are returned, even pre-labels.
        keep_repeated_rows: keep identical rows of a YOLO file, as runs of format 1 did.
    """
    source = Path(os.path.abspath(source))
    format_name, index, result = _parse_source(source, allow_unlabelled)
    has_images = any(record.image_path for record in result.records)
    if format_name in ("coco", "voc") and source.is_dir():
        labelled_images = {record.image_path for record in result.records}
        unlabelled_images = [path for path in index.images if path not in labelled_images]
        result.problems += [Problem(path, "has no labels, so it is left out.") for path in unlabelled_images]
    if format_name == "coco" or (format_name in ("yolo", "voc") and not any(record.split for record in result.records)):
        for record in result.records:
            record.split = record.split or infer_split(
                index.get_directory_names(record.image_path or record.label_path)
            )
    if apply_review and format_name in _PARSERS and result.records:
        for directory in _find_reviewed_directories(source, index):
            reviewed.apply_corrections(directory, result)

    dataset = _build_dataset(source, format_name, result, has_images)
    if not has_images:
        dataset.problems.append(Problem(source, "none of the labelled images is here, so only labels were read."))
    if format_name == "yolo" and not keep_repeated_rows:
        _remove_repeated_boxes(dataset)
    _check_has_targets(dataset)
    return dataset


def _parse_source(source: Path, allow_unlabelled: bool) -> tuple[str, FileIndex, ParseResult]:
    """Return the name of the format, the source's files, and their annotations."""
    if not source.exists():
        raise UserError(f"{source} does not exist. Name your data with --data, or try `mmuw demo`, which needs none.")
    if reviewed.is_survey(source):
        return "survey", FileIndex(source, []), reviewed.parse_survey(source)
    if source.is_file():
        return _parse_file(source, allow_unlabelled)

    check_complete(source)
    index = FileIndex(source, list_files(source))
    empty_result = None
    for format_name, parser in _PARSERS.items():
        if files := parser.find_label_files(index):
            result = parser.parse_annotations(index, files)
            if result.records or any(problem.fatal for problem in result.problems):
                return format_name, index, result
            empty_result = format_name, index, result  # such as labelImg's classes.txt beside VOC files
    if empty_result and empty_result[0] != "voc":  # cameras leave XML files beside their videos
        return empty_result
    if allow_unlabelled and (index.images or video_labels.list_videos(index)):
        return _parse_unlabelled(index)
    raise UserError(
        f"{source}: found no COCO .json, no VOC .xml, no YOLO data.yaml or classes.txt, no VIAME .csv, and no .csv "
        "with the columns video, frame, class, x1, y1, x2, y2."
    )


def _parse_file(path: Path, allow_unlabelled: bool) -> tuple[str, FileIndex, ParseResult]:
    if path.suffix.lower() in VIDEO_SUFFIXES:
        if path.with_suffix(".csv").is_file():
            index = FileIndex(path.parent, [path])
            return "table", index, video_labels.parse_annotations(index, [path.with_suffix(".csv")])
        if allow_unlabelled:
            return _parse_unlabelled(FileIndex(path.parent, [path]))
        raise UserError(f"{path} has no labels in {path.stem}.csv. Name the table of its boxes, or their directory.")
    format_name = _FORMAT_BY_SUFFIX.get(path.suffix.lower())
    if format_name is None:
        raise UserError(f"{path}: expected a directory, a data.yaml, a COCO .json file or a .csv file of boxes.")
    is_in_subdirectory = format_name == "coco" and "annotation" in path.parent.name.lower()
    root = path.parent.parent if is_in_subdirectory else path.parent
    check_complete(root)
    index = FileIndex(root, list_files(root))
    return format_name, index, _PARSERS[format_name].parse_annotations(index, [path])


def _parse_unlabelled(index: FileIndex) -> tuple[str, FileIndex, ParseResult]:
    records = [AnnotationRecord(path, path.name, path, is_upright=True) for path in index.images]
    for video_path in video_labels.list_videos(index):
        records += video_labels.sample_unlabelled_frames(video_path)
    for record in records:
        record.split = "train"
    return UNLABELLED_FORMAT, index, ParseResult(records=records)


def _find_reviewed_directories(source: Path, index: FileIndex) -> list[Path]:
    """Return the directories with a `review/labels.json` that are inside the source, or closely enclose it."""
    directories = [path.parents[1] for path in index.files if path.parts[-2:] == REVIEWED_LABELS_PATH.parts]
    directories += [source, *source.parents[:2]]
    return [
        directory
        for directory in dict.fromkeys(directories)
        if (directory / REVIEWED_LABELS_PATH).is_file() and not reviewed.is_survey(directory)
    ]


def _build_dataset(source: Path, format_name: str, result: ParseResult, has_images: bool) -> Dataset:
    dataset = Dataset(source, format_name, deduplicate_names(result.classes), [], result.problems)
    for name in dataset.classes:
        if not name or any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
            raise UserError(f"{source}: the class name {name!a} is empty or holds a control character. Rename it.")
    label_by_key = index_classes(dataset.classes)
    record_by_image: dict[Path, AnnotationRecord] = {}
    for record in result.records:
        image_path = record.image_path
        try:
            if image_path is None and has_images:
                raise UserError(f"the image {record.image_name} is missing. Add it, or remove its labels.")
            if image_path and record_by_image.setdefault(image_path, record) is not record:
                other_path = record_by_image[image_path].label_path
                raise UserError(f"{image_path.name} is also labelled in {other_path}. Keep one, or name one file.")
            sample, messages = build_sample(record, label_by_key)
            dataset.samples.append(sample)
            dataset.problems += [Problem(record.label_path, message) for message in messages]
        except UserError as error:
            path = image_path if image_path and str(error).startswith(str(image_path)) else record.label_path
            dataset.problems.append(Problem.from_error(path, error))
    if not dataset.samples or (format_name == "table" and not dataset.classes):
        dataset.validate_annotations()
        hint = " Boxes with a confidence below 1 are a model's, and do not count." if format_name == "table" else ""
        raise UserError(f"{source}: it holds no labelled image.{hint}")
    return dataset


def _remove_repeated_boxes(dataset: Dataset) -> None:
    """Ultralytics drops repeated rows too. A repeat would count as a missed object."""
    for sample_index, sample in enumerate(dataset.samples):
        rows = list(zip(sample.labels.tolist(), map(bytes, sample.boxes), strict=True))
        first_indices = {row: index for index, row in reversed(list(enumerate(rows)))}
        if repeat_count := len(rows) - len(first_indices):
            is_first = np.isin(np.arange(len(rows)), list(first_indices.values()))
            dataset.samples[sample_index] = sample.select_boxes(is_first)
            dataset.problems.append(Problem(sample.path, f"dropped {repeat_count} repeated row(s) of its labels."))


def _check_has_targets(dataset: Dataset) -> None:
    flags = np.concatenate([sample.flags for sample in dataset.samples])
    if unreviewed_count := int((flags == UNREVIEWED).sum()):
        message = f"{unreviewed_count} unreviewed box(es) are neither learnt nor treated as background."
        dataset.problems.append(Problem(dataset.source, message))
    if len(flags) == 0 or (flags == NORMAL).any():
        return
    if (flags == CROWD).all():
        message = (
            "every annotation has iscrowd 1, so none can be learnt or scored. "
            "Tools set it when they export masks as RLE; set iscrowd to 0 for single animals."
        )
    else:
        message = "every box is difficult, a crowd, ignored or unreviewed, so none can be learnt or scored."
    dataset.problems.append(Problem(dataset.source, message, fatal=True))
