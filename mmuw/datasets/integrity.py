"""`mmuw check`: the statistics of a data set, and its problems."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from mmuw.datasets.merging import group_identical_images
from mmuw.datasets.near_duplicates import compute_descriptors, find_near_duplicates
from mmuw.datasets.scenes import infer_video_name
from mmuw.datasets.splits import describe_uncovered_classes
from mmuw.structures.bbox import box_area
from mmuw.structures.dataset import NORMAL, Dataset, Problem, Sample

RARE_CLASS_FRACTION = 0.02  # of the most frequent class's boxes
_SIDE_PERCENTILES = {"min": 0, "p10": 10, "median": 50, "p90": 90, "max": 100}


def check_dataset(dataset: Dataset, training_view: Dataset) -> dict[str, Any]:
    """Decode every image, and return the report of `mmuw check --json`.

    Args:
        dataset: the data with the splits that its files state.
        training_view: the same data with the splits that training would use.
    """
    samples = dataset.samples
    descriptors, unreadable_images = compute_descriptors(samples)
    duplicates = dict(_find_duplicates(samples))
    problems = [
        *dataset.problems,
        *unreadable_images,
        *(Problem(dataset.source, message) for message in describe_uncovered_classes(training_view)),
        *_find_rare_classes(dataset),
        *duplicates.values(),
        *_find_leaking_images(samples, descriptors, duplicates),
        *_find_leaking_videos(samples),
    ]
    sides = np.sqrt(box_area(np.concatenate([sample.boxes for sample in samples])))
    side_percentiles = {
        name: round(float(np.percentile(sides, percentile)), 1)
        for name, percentile in _SIDE_PERCENTILES.items()
        if len(sides)
    }
    return {
        "format": dataset.format,
        "images": len(samples),
        "boxes": len(sides),
        "classes": dict(zip(dataset.classes, dataset.count_boxes().tolist(), strict=True)),
        "splits": dict(Counter(sample.split or "unsplit" for sample in samples)),
        "training_splits": dict(Counter(sample.split or "unsplit" for sample in training_view.samples)),
        "unlabelled_images": {
            dataset.classes[label]: image_count
            for label, image_count in sorted(Counter(_iter_unlabelled_classes(samples)).items())
        },
        "images_without_animals": sum(len(sample.boxes) == 0 for sample in samples),
        "ignored_boxes": sum(int((sample.flags != NORMAL).sum()) for sample in samples),
        "box_side_px": side_percentiles,
        "problems": [
            {"file": str(problem.file), "message": problem.message, "fatal": problem.fatal}
            for problem in sorted(problems, key=lambda problem: not problem.fatal)
        ],
    }


def _iter_unlabelled_classes(samples: list[Sample]) -> Iterator[int]:
    for sample in samples:
        yield from sample.unlabelled_classes


def _find_duplicates(samples: list[Sample]) -> Iterator[tuple[int, Problem]]:
    """Yield the index of each image whose bytes equal those of an earlier one."""
    for first_index, *duplicate_indices in group_identical_images(samples):
        original = samples[first_index]
        for index in duplicate_indices:
            duplicate = samples[index]
            message = f"is a duplicate of {original.path}"
            if original.split != duplicate.split:
                message += f", which is in {original.split} while this is in {duplicate.split}"
            if not _has_same_annotations(original, duplicate):
                message += "; their labels differ"
            yield index, Problem(duplicate.path, f"{message}.")


def _has_same_annotations(first: Sample, second: Sample) -> bool:
    has_same_labels = sorted(first.labels) == sorted(second.labels)
    return has_same_labels and np.allclose(np.sort(first.boxes, 0), np.sort(second.boxes, 0))


def _find_leaking_images(
    samples: list[Sample], descriptors: np.ndarray, duplicates: dict[int, Problem]
) -> list[Problem]:
    if len({sample.split for sample in samples} - {None}) < 2:
        return []
    problems = {}
    for first_index, second_index in find_near_duplicates(descriptors).tolist():
        first, second = samples[first_index], samples[second_index]
        if first.split and second.split and first.split != second.split and second_index not in duplicates:
            message = f"in {second.split} is a near-duplicate of {first.path} in {first.split}, which inflates scores."
            problems[second_index] = Problem(second.path, message)
    return list(problems.values())


def _find_leaking_videos(samples: list[Sample]) -> Iterator[Problem]:
    first_frames: dict[str, dict[str, Sample]] = defaultdict(dict)  # by video, then by split
    for sample in samples:
        if sample.split and (video_name := infer_video_name(sample.path)):
            first_frames[video_name].setdefault(sample.split, sample)
    for frame_by_split in first_frames.values():
        if len(frame_by_split) > 1:
            message = f"frames of its video are in {' and '.join(frame_by_split)}. `mmuw split` keeps them together."
            yield Problem(next(iter(frame_by_split.values())).path, message)


def _find_rare_classes(dataset: Dataset) -> Iterator[Problem]:
    box_counts = dataset.count_boxes()
    for name, box_count in zip(dataset.classes, box_counts, strict=True):
        if box_count < RARE_CLASS_FRACTION * box_counts.max():
            message = f"the class {name} has only {box_count} boxes. --classes can drop or merge it."
            yield Problem(dataset.source, message)
