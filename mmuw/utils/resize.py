"""Resizing an image to a network's input, in the same way in validation and in every backend."""

import math

import cv2
import numpy as np

STRIDE = 32
PAD_VALUE = 114


def round_up_to_stride(length: float) -> int:
    return math.ceil(length / STRIDE) * STRIDE


def letterbox_image(image: np.ndarray, size: int, square: bool) -> tuple[np.ndarray, tuple[float, float]]:
    """Resize an (H, W, C) image, then pad it at the bottom and the right.

    Args:
        size: the long side after resizing, in pixels.
        square: whether to pad the short side to `size`, and not only to a multiple of `STRIDE`.

    Returns:
        The padded image, and the (x, y) scale from the original's pixels to its own.
    """
    height, width = image.shape[:2]
    new_width, new_height = compute_fitted_size(width, height, size)
    padded_height = round_up_to_stride(size if square else new_height)
    padded_width = round_up_to_stride(size if square else new_width)
    padded = np.empty((padded_height, padded_width, *image.shape[2:]), image.dtype)
    padded[new_height:] = PAD_VALUE
    padded[:, new_width:] = PAD_VALUE
    cv2.resize(image, (new_width, new_height), padded[:new_height, :new_width], interpolation=cv2.INTER_LINEAR)
    return padded, (new_width / width, new_height / height)


def compute_fitted_size(width: int, height: int, size: int) -> tuple[int, int]:
    """The (width, height) whose long side is `size`."""
    scale = size / max(width, height)
    return max(1, round(width * scale)), max(1, round(height * scale))


def shrink_image(image: np.ndarray, size: int) -> np.ndarray:
    """Reduce the long side to `size`, if it is longer."""
    height, width = image.shape[:2]
    if max(width, height) <= size:
        return image
    return cv2.resize(image, compute_fitted_size(width, height, size), interpolation=cv2.INTER_AREA)
