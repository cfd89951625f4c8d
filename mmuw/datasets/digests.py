"""Digests that tell whether a run, or a cached result, belongs to a data set. They do not depend on its location."""

import hashlib

from mmuw.fileio.fingerprint import fingerprint_file
from mmuw.structures.dataset import Dataset

_FORMAT1_DIGEST_LENGTH = 16


def hash_dataset(dataset: Dataset) -> str:
    """Return a digest of the classes, the splits, the images' content, and the boxes with their labels and flags."""
    digest = hashlib.sha256(repr(dataset.classes).encode())
    for sample in dataset.samples:
        image_fingerprint = fingerprint_file(sample.path) if sample.has_image else None
        annotations = sample.boxes.tolist(), sample.labels.tolist(), sample.flags.tolist()
        digest.update(repr((image_fingerprint, sample.split, sorted(sample.unlabelled_classes), annotations)).encode())
    return digest.hexdigest()[:32]


def hash_annotations(dataset: Dataset) -> str:
    """Return the digest that runs of format 1 store. It ignores image content and flags, and must not change."""
    digest = hashlib.sha256(repr(dataset.classes).encode())
    for sample in dataset.samples:
        digest.update(repr((sample.path.name, sample.split)).encode())
        digest.update(sample.boxes.tobytes())
        digest.update(sample.labels.tobytes())
    return digest.hexdigest()[:_FORMAT1_DIGEST_LENGTH]


def is_format1_digest(digest: str) -> bool:
    """Return whether `digest` is from `hash_annotations`, so that its data must be read with `as_format1`."""
    return len(digest) == _FORMAT1_DIGEST_LENGTH


def matches_digest(dataset: Dataset, digest: str) -> bool:
    """Return whether a run's stored `digest`, of either kind, is that of `dataset`."""
    return digest == (hash_annotations(dataset) if is_format1_digest(digest) else hash_dataset(dataset))
