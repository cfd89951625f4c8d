"""Decoded training images in memory."""

from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np
from torch.utils.data import get_worker_info

from mmuw.fileio.images import read_image
from mmuw.utils.parallel import ordered_map

MAX_CACHE_BYTES = 3 * 2**30
ImageKey = tuple[str, int, int]  # path, width, height


class ImageCache:
    """Keeps the first images that fit in `MAX_CACHE_BYTES`. An epoch reads each once, so eviction gains nothing."""

    def __init__(self) -> None:
        self._images: dict[ImageKey, np.ndarray] = {}
        self._free_bytes = MAX_CACHE_BYTES

    def read_image(self, key: ImageKey) -> np.ndarray:
        """Return a copy of the (height, width, 3) BGR image."""
        image = self._images.get(key)
        if image is None:
            image = _decode_image(key)
            cost = image.nbytes * getattr(get_worker_info(), "num_workers", 1)  # every worker has its own cache
            if cost <= self._free_bytes:
                self._images[key] = image
                self._free_bytes -= cost
        return image.copy()

    def preload_images(self, keys: Iterable[ImageKey]) -> None:
        """Fill the cache before a loader forks its workers, which then share it."""
        selected = []
        for key in keys:
            byte_count = 3 * key[1] * key[2]
            if key not in self._images and byte_count <= self._free_bytes:
                selected.append(key)
                self._free_bytes -= byte_count
        self._images.update(zip(selected, ordered_map(_decode_image, selected), strict=True))

    def clear(self) -> None:
        self._images.clear()
        self._free_bytes = MAX_CACHE_BYTES


def _decode_image(key: ImageKey) -> np.ndarray:
    path, width, height = key
    return cv2.resize(read_image(Path(path), max(width, height)), (width, height), interpolation=cv2.INTER_AREA)


IMAGE_CACHE = ImageCache()
