"""Operations on (N, 4) NumPy boxes in x1, y1, x2, y2 order."""

import numpy as np


def box_area(boxes: np.ndarray) -> np.ndarray:
    """Return the (N,) areas of (N, 4) boxes."""
    return (boxes[:, 2] - boxes[:, 0]) * (boxes[:, 3] - boxes[:, 1])


def box_intersection(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the (N, M) pairwise intersection areas of (N, 4) and (M, 4) boxes."""
    sides = np.minimum(first[:, None, 2:], second[:, 2:]) - np.maximum(first[:, None, :2], second[:, :2])
    return np.maximum(sides[..., 0], 0) * np.maximum(sides[..., 1], 0)


def box_iou(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the (N, M) pairwise IoU of (N, 4) and (M, 4) boxes."""
    intersection = box_intersection(first, second)
    union = box_area(first)[:, None] + box_area(second) - intersection
    return intersection / np.maximum(union, 1e-9)
