"""`mmuw check`, `mmuw split` and `mmuw anchors`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mmuw.datasets.anchors import cluster_anchors, compute_mean_best_iou
from mmuw.datasets.integrity import check_dataset
from mmuw.datasets.merging import merge_datasets
from mmuw.datasets.reader import read_dataset
from mmuw.datasets.splits import split_dataset, split_sources
from mmuw.datasets.writer import write_coco
from mmuw.errors import UserError
from mmuw.fileio.files import WORK_DIRS, select_output_directory
from mmuw.fileio.images import write_jpeg
from mmuw.fileio.output_directory import open_output_directory
from mmuw.structures.dataset import Dataset, Problem
from mmuw.visualization.dataset_preview import draw_dataset_preview


def _check_outside_source(output_directory: Path, source: Path) -> None:
    """Refuse a directory whose images and labels other tools would read as a part of `source`."""
    is_inside = source.is_dir() and output_directory.resolve().is_relative_to(source.resolve())
    if is_inside and WORK_DIRS not in output_directory.parts:
        raise UserError(f"{output_directory} lies inside the data. Choose a directory outside {source}.")


def check_data(
    sources: Sequence[Path], classes: str | None, output_directory: Path | None, absent: Sequence[str] = ()
) -> dict[str, Any]:
    """Return the report of `check_dataset` on the merged sources, and write a contact sheet."""
    is_default_directory = output_directory is None
    if output_directory:
        for source in sources:
            _check_outside_source(output_directory, source)
    output_directory = select_output_directory(output_directory, "check")
    datasets = [read_dataset(source) for source in sources]
    dataset = merge_datasets(datasets, classes, absent)
    try:
        training_view = merge_datasets(split_sources(datasets), classes, absent)
    except UserError as error:
        training_view = dataset
        dataset.problems.append(replace(Problem.from_error(dataset.source, error), fatal=False))
    report = check_dataset(dataset, training_view)
    report |= {"sources": list(map(str, dataset.sources)), "contact_sheet": None}
    is_in_data = is_default_directory and any(Path.cwd().is_relative_to(source.resolve()) for source in sources)
    if not is_in_data and (sheet := draw_dataset_preview(dataset)) is not None:  # the data is never written to
        write_jpeg(output_directory / "contact_sheet.jpg", sheet)
        report["contact_sheet"] = str(output_directory / "contact_sheet.jpg")
    return report


def split_data(
    source: Path, output_directory: Path, by: str, fraction: float, seed: int, classes: str | None
) -> Dataset:
    """Copy `source` as COCO with a new split, and return it. The other arguments are those of `split_dataset`."""
    _check_outside_source(output_directory, source)
    options = {"DATA": str(source), "--by": by, "--val": fraction, "--seed": seed, "--classes": classes}
    with open_output_directory(output_directory, "split", options=options):
        dataset = read_dataset(source).validate_annotations()
        dataset = split_dataset(dataset, by, fraction, seed).select_classes(classes)
        write_coco(dataset, output_directory)
    return dataset


def fit_anchors(source: Path, anchor_count: int, size: int, classes: str | None) -> dict[str, Any]:
    """Cluster the boxes outside `val` and `test`, at a long side of `size` pixels."""
    dataset = read_dataset(source).validate_annotations().select_classes(classes)
    samples = [sample for sample in dataset.samples if sample.split not in ("val", "test")] or dataset.samples
    box_sizes = replace(dataset, samples=samples).get_box_sizes(size)
    anchors = cluster_anchors(box_sizes, anchor_count)
    return {
        "anchors": anchors.tolist(),
        "mean_iou": compute_mean_best_iou(box_sizes, anchors),
        "boxes": len(box_sizes),
        "size": size,
    }
