"""Merging of several data sources into one data set."""

import itertools
import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mmuw.datasets.near_duplicates import compute_descriptors
from mmuw.datasets.scenes import get_original_stem
from mmuw.errors import UserError
from mmuw.fileio.files import hash_file
from mmuw.structures.class_names import (
    build_class_mapping,
    deduplicate_names,
    get_class_key,
    index_classes,
    normalize_name,
)
from mmuw.structures.dataset import Dataset, Sample

_SAME_IMAGE_CORRELATION = 0.95


def merge_datasets(datasets: Sequence[Dataset], choice: str | None = None, absent: Sequence[str] = ()) -> Dataset:
    """Concatenate data sets, with classes merged by name in order of first appearance.

    Args:
        datasets: one data set for each source.
        choice: the value of `--classes`, applied to the merged classes.
        absent: the values of `--absent`, each `SOURCE=CLASS,CLASS` or, for every source, `CLASS,CLASS`. These
            classes are background in that source. Any other class that a source does not list is unlabelled there.
    """
    source_classes = deduplicate_names(name for dataset in datasets for name in dataset.classes)
    if choice is None:
        classes, label_by_key = source_classes, index_classes(source_classes)
    else:
        classes, label_by_key = build_class_mapping(source_classes, choice)
    renumbered = [dataset.apply_label_mapping(classes, label_by_key) for dataset in datasets]
    absent_labels = _parse_absent_classes(absent, [dataset.source for dataset in datasets], classes)
    samples_by_source = [
        [replace(sample, unlabelled_classes=sample.unlabelled_classes - labels) for sample in dataset.samples]
        for dataset, labels in zip(renumbered, absent_labels, strict=True)
    ]
    return Dataset(
        source=datasets[0].source,
        format="+".join(dict.fromkeys(dataset.format for dataset in datasets)),
        classes=classes,
        samples=_resolve_repeated_images(samples_by_source, len(classes)),
        problems=[problem for dataset in datasets for problem in dataset.problems],
        sources=tuple(dataset.source for dataset in datasets),
    )


def _parse_absent_classes(absent: Sequence[str], sources: Sequence[Path], classes: list[str]) -> list[set[int]]:
    """Return, for each source, the labels that `absent` declares as background. SOURCE is a path or its last part."""
    label_by_key = index_classes(classes)
    absent_labels: list[set[int]] = [set() for _ in sources]
    for item in absent:
        source_name, _, class_list = item.rpartition("=")
        source_indices = [
            index
            for index, source in enumerate(sources)
            if source_name in ("", source.name) or Path(os.path.abspath(source_name)) == source
        ]
        if not source_indices:
            raise UserError(
                f"--absent {item!r} names the source {source_name!r}, but the sources are: "
                f"{', '.join(map(str, sources))}."
            )
        for name in class_list.split(","):
            if get_class_key(name) not in label_by_key:
                raise UserError(
                    f"--absent {item!r} names the class {normalize_name(name)!r}, but the classes are: "
                    f"{', '.join(classes)}."
                )
            for index in source_indices:
                absent_labels[index].add(label_by_key[get_class_key(name)])
    return absent_labels


def _resolve_repeated_images(samples_by_source: list[list[Sample]], class_count: int) -> list[Sample]:
    """Concatenate the samples, so that an image that several sources hold is in the split of its first labelled copy.

    Of identical files, the later one's labels replace the earlier one's, unless that labels additional classes.
    """
    if len(samples_by_source) == 1:
        return samples_by_source[0]
    samples = [sample for source_samples in samples_by_source for sample in source_samples]
    source_indices = [index for index, source_samples in enumerate(samples_by_source) for _ in source_samples]
    identical_groups = [
        group for group in group_identical_images(samples) if source_indices[group[0]] != source_indices[group[-1]]
    ]

    def lacks_labels(index: int) -> bool:
        return len(samples[index].unlabelled_classes) == class_count and len(samples[index].boxes) == 0

    for group in [*_find_reencoded_images(samples, source_indices), *identical_groups]:
        split = samples[min(group, key=lacks_labels)].split
        for index in group:
            samples[index] = replace(samples[index], split=split)

    superseded_indices = set()
    for group in identical_groups:
        for position, index in enumerate(group):
            unlabelled = samples[index].unlabelled_classes
            has_later_copy = any(samples[other].unlabelled_classes <= unlabelled for other in group[position + 1 :])
            has_fuller_copy = any(samples[other].unlabelled_classes < unlabelled for other in group)
            if has_later_copy or has_fuller_copy:
                superseded_indices.add(index)
    return [sample for index, sample in enumerate(samples) if index not in superseded_indices]


def _find_reencoded_images(samples: Sequence[Sample], source_indices: Sequence[int]) -> list[tuple[int, int]]:
    """Return the index pairs of images in different sources that have the same stem and nearly the same pixels."""
    indices_by_stem = defaultdict(list)
    for index, sample in enumerate(samples):
        indices_by_stem[get_original_stem(sample.path)].append(index)
    pairs = [
        (first, second)
        for indices in indices_by_stem.values()
        if source_indices[indices[0]] != source_indices[indices[-1]]
        for first, second in itertools.combinations(indices, 2)
        if source_indices[first] != source_indices[second]
    ]
    paired_indices = sorted(set(itertools.chain.from_iterable(pairs)))
    descriptors = dict(
        zip(paired_indices, compute_descriptors([samples[index] for index in paired_indices])[0], strict=True)
    )
    return [
        (first, second) for first, second in pairs if descriptors[first] @ descriptors[second] > _SAME_IMAGE_CORRELATION
    ]


def group_identical_images(samples: Sequence[Sample]) -> list[list[int]]:
    """Return the groups of two or more indices whose image files have the same bytes."""
    indices_by_size = defaultdict(list)
    for index, sample in enumerate(samples):
        if sample.has_image:
            indices_by_size[sample.path.stat().st_size].append(index)
    indices_by_digest = defaultdict(list)
    for indices in indices_by_size.values():
        if len(indices) > 1:
            for index in indices:
                indices_by_digest[hash_file(samples[index].path)].append(index)
    return [indices for indices in indices_by_digest.values() if len(indices) > 1]
