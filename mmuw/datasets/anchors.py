"""K-means++ anchors, with 1 - IoU as the distance."""

import numpy as np

from mmuw.errors import UserError

_RESTART_COUNT = 4
_MAX_ITERATIONS = 100
_MAX_BOX_COUNT = 20_000


def compute_shape_iou(sizes: np.ndarray, anchors: np.ndarray) -> np.ndarray:
    """Return the (N, K) IoU of (N, 2) and (K, 2) widths and heights with a common centre."""
    intersection = np.minimum(sizes[:, :1], anchors[:, 0]) * np.minimum(sizes[:, 1:], anchors[:, 1])
    return intersection / (sizes.prod(1)[:, None] + anchors.prod(1) - intersection)


def compute_mean_best_iou(sizes: np.ndarray, anchors: np.ndarray) -> float:
    """Return the mean, over (N, 2) box sizes, of the IoU with the closest of (K, 2) anchors."""
    return float(compute_shape_iou(sizes, anchors).max(1).mean())


def cluster_anchors(sizes: np.ndarray, anchor_count: int, seed: int = 0) -> np.ndarray:
    """Return (anchor_count, 2) widths and heights, by ascending area, for (N, 2) box sizes."""
    if len(sizes) == 0:
        raise UserError("The data has no boxes to cluster anchors from.")
    generator = np.random.default_rng(seed)
    sizes = generator.permutation(sizes.astype(np.float32))[:_MAX_BOX_COUNT]
    candidates = [
        _refine_anchors(sizes, _initialize_anchors(sizes, anchor_count, generator)) for _ in range(_RESTART_COUNT)
    ]
    anchors = max(candidates, key=lambda candidate: compute_mean_best_iou(sizes, candidate)).astype(float)
    return np.maximum(anchors[anchors.prod(1).argsort()].round(1), 0.1)


def _initialize_anchors(sizes: np.ndarray, anchor_count: int, generator: np.random.Generator) -> np.ndarray:
    anchors = sizes[generator.integers(len(sizes), size=1)]
    while len(anchors) < anchor_count:
        weights = (1 - compute_shape_iou(sizes, anchors).max(1).astype(float)) ** 2 + 1e-12
        anchors = np.vstack([anchors, sizes[generator.choice(len(sizes), p=weights / weights.sum())]])
    return anchors


def _refine_anchors(sizes: np.ndarray, anchors: np.ndarray) -> np.ndarray:
    """Lloyd's algorithm with medians, which are less sensitive than means to a few large boxes."""
    for _ in range(_MAX_ITERATIONS):
        assignments = compute_shape_iou(sizes, anchors).argmax(1)
        new_anchors = anchors.copy()
        for index in np.unique(assignments):
            new_anchors[index] = np.median(sizes[assignments == index], 0)
        if np.allclose(new_anchors, anchors, rtol=1e-3):
            break
        anchors = new_anchors
    return anchors
