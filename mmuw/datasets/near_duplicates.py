"""Finding images that show the same scene, in less than quadratic time."""

import itertools
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np

from mmuw.errors import UserError
from mmuw.fileio.images import read_image
from mmuw.structures.dataset import Problem, Sample
from mmuw.utils.parallel import ordered_map

DESCRIPTOR_SIDE = 16
SAME_SCENE_CORRELATION = 0.55
_MAX_EXACT_COUNT = 4096
_LEAF_SIZE = 1024
_TREE_COUNT = 6
_BATCH_SIZE = 64


def compute_descriptor(image: np.ndarray) -> np.ndarray:
    """Return a (256,) unit vector of a BGR image's coarse texture, without the lighting that a dive's images share."""
    grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY).astype(np.float32)
    thumbnail = cv2.resize(grey, (DESCRIPTOR_SIDE, DESCRIPTOR_SIDE), interpolation=cv2.INTER_AREA)
    detail = (thumbnail - cv2.GaussianBlur(thumbnail, (0, 0), 1.5, borderType=cv2.BORDER_REPLICATE)).ravel()
    detail = np.tanh(detail / (2 * detail.std() + 0.5))  # limits the weight of a dark rock or a timestamp
    detail -= detail.mean()
    return detail / max(float(np.linalg.norm(detail)), 0.5)


@lru_cache(maxsize=2**15)
def _read_descriptor(path: Path, file_version: tuple[int, ...]) -> np.ndarray:
    """Cached, because splitting and checking both need it. `file_version` invalidates the entry of a changed file."""
    return compute_descriptor(read_image(path, 3 * DESCRIPTOR_SIDE))


def compute_descriptors(samples: Sequence[Sample]) -> tuple[np.ndarray, list[Problem]]:
    """Decode every image. Returns (N, 256) descriptors, zero without an image, and the decoding problems."""
    descriptors = np.zeros((len(samples), DESCRIPTOR_SIDE**2), np.float32)

    def process_batch(batch: tuple[tuple[int, Sample], ...]) -> list[Problem]:
        problems = []
        for index, sample in batch:
            if sample.has_image:
                try:
                    status = sample.path.stat()
                    descriptors[index] = _read_descriptor(sample.path, (status.st_size, status.st_mtime_ns))
                except UserError as error:
                    problems.append(Problem.from_error(sample.path, error))
        return problems

    batches = itertools.batched(enumerate(samples), _BATCH_SIZE, strict=False)
    return descriptors, list(itertools.chain.from_iterable(ordered_map(process_batch, batches)))


def find_near_duplicates(descriptors: np.ndarray) -> np.ndarray:
    """Return (M, 2) index pairs, the lower first, of images of the same scene. Exact for up to 4,096 images."""
    indices = np.flatnonzero(descriptors.any(1))
    generator = np.random.default_rng(0)
    if len(indices) <= _MAX_EXACT_COUNT:
        leaves = [indices]
    else:
        leaves = [leaf for _ in range(_TREE_COUNT) for leaf in _iter_leaves(descriptors, indices, generator)]
    encoded_pairs = []
    for leaf in leaves:
        rows, columns = np.nonzero(descriptors[leaf] @ descriptors[leaf].T > SAME_SCENE_CORRELATION)
        first, second = leaf[rows], leaf[columns]
        encoded_pairs.append((first * len(descriptors) + second)[first < second])
    return np.stack(np.divmod(np.unique(np.concatenate(encoded_pairs)), len(descriptors)), 1)


def _iter_leaves(descriptors: np.ndarray, indices: np.ndarray, generator: np.random.Generator) -> Iterator[np.ndarray]:
    """Yield the leaves of a random projection tree, in which near-duplicates mostly share a leaf."""
    if len(indices) <= _LEAF_SIZE:
        yield indices
        return
    order = np.argsort(descriptors[indices] @ generator.standard_normal(descriptors.shape[1], np.float32))
    for half in np.array_split(indices[order], 2):
        yield from _iter_leaves(descriptors, half, generator)
