"""Splitting data into training and validation images that share no scene."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from mmuw.datasets.merging import merge_datasets
from mmuw.datasets.reader import UNLABELLED_FORMAT, read_dataset
from mmuw.datasets.scenes import get_video_keys, group_scenes
from mmuw.datasets.stratification import balance_scenes, cover_classes
from mmuw.errors import UserError
from mmuw.structures.dataset import Dataset, Sample

VAL_FRACTION = 0.2
MIN_IMAGES_TO_SPLIT = 10  # a smaller source is used for training only, if another source supplies validation


def split_dataset(
    dataset: Dataset, by: str = "scene", fraction: float = VAL_FRACTION, seed: int = 0, as_format1: bool = False
) -> Dataset:
    """Assign all but the `test` images to `train` and `val`, with about `fraction` of each class in `val`.

    Args:
        by: `scene` keeps videos and near-duplicates on one side; `random` draws single images.
        as_format1: reproduce the split of runs of format 1, which could leave a class out of either side.
    """
    test_samples = [sample for sample in dataset.samples if sample.split == "test"]
    samples = [sample for sample in dataset.samples if sample.split != "test"]
    samples.sort(key=lambda sample: (sample.path.stem, sample.path))
    if len(samples) < 2:
        raise UserError(f"{dataset.source}: at least 2 images outside `test` are needed for training and validation.")
    generator = np.random.default_rng(seed)
    if by == "random":
        val_count = np.clip(round(fraction * len(samples)), 1, len(samples) - 1)
        is_val = generator.permutation(len(samples)) < val_count
    else:
        scenes = _select_scenes(samples, fraction, as_format1)
        box_counts = _sum_by_scene(scenes, [sample.labels for sample in samples], len(dataset.classes))
        is_val_scene = balance_scenes(box_counts, fraction, generator)
        if not as_format1:
            target_counts = _sum_by_scene(scenes, [sample.get_targets()[1] for sample in samples], len(dataset.classes))
            is_val_scene = cover_classes(is_val_scene, target_counts, fraction, generator)
        is_val = is_val_scene[scenes]
    splits = np.where(is_val, "val", "train").tolist()
    samples = [replace(sample, split=split) for sample, split in zip(samples, splits, strict=True)]
    return replace(dataset, samples=samples + test_samples)


def _select_scenes(samples: list[Sample], fraction: float, as_format1: bool) -> np.ndarray:
    """Return (N,) scene indices: the most independent grouping that still allows a split."""

    def is_divisible(scenes: np.ndarray) -> bool:
        return int(np.bincount(scenes).max()) <= (1 - fraction / 4) * len(samples)

    scenes = group_scenes(samples)
    if is_divisible(scenes):
        return scenes
    if not as_format1 and all(map(get_video_keys, samples)):  # videos of one fixed camera all look alike
        videos = group_scenes(samples, by_appearance=False)
        if is_divisible(videos) or (videos.any() and all(sample.group for sample in samples)):
            return videos
    segment_count = min(len(samples), round(2 / fraction))  # of one video or time-lapse, in order of file name
    return np.arange(len(samples)) * segment_count // len(samples)


def _sum_by_scene(scenes: np.ndarray, labels_by_sample: list[np.ndarray], class_count: int) -> np.ndarray:
    """Return (scenes, classes + 1): the number of boxes of each class, then the number of images."""
    counts = np.zeros((scenes.max() + 1, class_count + 1))
    np.add.at(counts, scenes, [[*np.bincount(labels, minlength=class_count), 1] for labels in labels_by_sample])
    return counts


def _has_validation_split(dataset: Dataset) -> bool:
    return any(sample.split == "val" for sample in dataset.samples)


def _assign_unsplit_to_train(dataset: Dataset) -> Dataset:
    return replace(dataset, samples=[replace(sample, split=sample.split or "train") for sample in dataset.samples])


def ensure_validation_split(dataset: Dataset, as_format1: bool = False) -> Dataset:
    """Return the data as training uses it: with its own `val`, or else with a seeded scene split."""
    if not _has_validation_split(dataset):
        return split_dataset(dataset, as_format1=as_format1)
    if any(sample.split == "train" for sample in dataset.samples):
        return dataset
    return _assign_unsplit_to_train(dataset)


def select_evaluation_split(dataset: Dataset, split: str | None, as_format1: bool = False) -> Dataset:
    """Return a split by name, or `all`. The default is `val` as training uses it, or `test` if there is no other."""
    if split is None:
        split = "test" if all(sample.split == "test" for sample in dataset.samples) else "val"
    if split in ("train", "val"):
        dataset = ensure_validation_split(dataset, as_format1)
    return dataset.get_split(split)


def split_sources(datasets: Sequence[Dataset], as_format1: bool = False) -> list[Dataset]:
    """Give each source a `train` and a `val` split. One without its own follows the others for videos they share."""

    def can_supply_validation(dataset: Dataset) -> bool:
        image_count = sum(sample.split != "test" for sample in dataset.samples)
        is_large_enough = dataset.format != UNLABELLED_FORMAT and image_count >= MIN_IMAGES_TO_SPLIT
        return is_large_enough or _has_validation_split(dataset)

    has_validation_source = any(map(can_supply_validation, datasets))
    splits_by_video: dict[str, set[str | None]] = defaultdict(set)
    results = list(datasets)
    # Sources with their own split come first, and those without labels last.
    priorities = [(not _has_validation_split(dataset), dataset.format == UNLABELLED_FORMAT) for dataset in datasets]
    for index in sorted(range(len(datasets)), key=priorities.__getitem__):
        dataset = datasets[index]
        if dataset.format == UNLABELLED_FORMAT or (has_validation_source and not can_supply_validation(dataset)):
            result = _assign_unsplit_to_train(dataset)
        else:
            result = ensure_validation_split(dataset, as_format1)
        if not _has_validation_split(dataset):
            result = _follow_video_splits(result, splits_by_video)
        for sample in result.samples:
            for key in get_video_keys(sample):
                splits_by_video[key].add(sample.split)
        results[index] = result
    return results


def _follow_video_splits(dataset: Dataset, splits_by_video: dict[str, set[str | None]]) -> Dataset:
    """Move each frame to the split that holds its video already. A frame without labels is dropped instead."""
    samples = []
    for sample in dataset.samples:
        splits = {split for key in get_video_keys(sample) for split in splits_by_video.get(key, ())}
        if sample.split == "test" or len(splits) != 1 or sample.split in splits:
            samples.append(sample)
        elif dataset.format != UNLABELLED_FORMAT:
            samples.append(replace(sample, split=splits.pop()))
    return replace(dataset, samples=samples)


def read_splits(
    sources: str | Path | Sequence[str | Path],
    choice: str | None,
    absent: Sequence[str] = (),
    allow_unlabelled: bool = False,
    as_format1: bool = False,
) -> Dataset:
    """Read and merge the training data. Each source keeps its own `val` split or gets its own scene split.

    Args:
        sources: the values of `--data`.
        choice: the value of `--classes`. It is applied after the split, so that it moves no image between splits.
        absent: the values of `--absent`; see `merge_datasets`.
        allow_unlabelled: accept sources without labels. Their images are in `train`, with every class unlabelled.
        as_format1: read and split the data as runs of format 1 did, to resume one.
    """
    paths = [sources] if isinstance(sources, str | Path) else sources
    datasets = [read_dataset(path, allow_unlabelled, keep_repeated_rows=as_format1).validate_images() for path in paths]
    if all(dataset.format == UNLABELLED_FORMAT for dataset in datasets):
        raise UserError(f"{datasets[0].source} has no labels. Add a labelled source with --data, for validation.")
    return merge_datasets(split_sources(datasets, as_format1), choice, absent)


def describe_uncovered_classes(dataset: Dataset) -> list[str]:
    """Return a message for the classes that have targets but none in `train`, and one for those with none in `val`."""
    labels_by_split: dict[str | None, set[int]] = defaultdict(set)
    for sample in dataset.samples:
        labels_by_split[sample.split].update(sample.get_targets()[1].tolist())
    present_labels = set().union(*labels_by_split.values())
    consequences = {
        "train": "they cannot be learnt",
        "val": "their accuracy is not measured. Label them in a second video or scene",
    }
    messages = []
    for split, consequence in consequences.items():
        if split in labels_by_split and (missing_labels := present_labels - labels_by_split[split]):
            names = ", ".join(dataset.classes[label] for label in sorted(missing_labels))
            messages.append(f"`{split}` has no box of {names}, so {consequence}.")
    return messages
