"""`Detector`: images in, boxes out."""

import copy
import os
from collections.abc import Callable, Iterable, Iterator, Sized
from pathlib import Path
from typing import Any, NamedTuple, overload

import numpy as np
from PIL import Image

from mmuw import __version__
from mmuw.errors import UserError
from mmuw.fileio.files import hash_file
from mmuw.fileio.images import convert_pil_image, read_image, read_image_header
from mmuw.inference.backend_factory import open_backend
from mmuw.inference.thresholds import ConfidenceThresholds, ThresholdOverride
from mmuw.inference.tiling import compute_tile_windows, merge_tiles
from mmuw.structures.detections import Detections
from mmuw.structures.postprocess import rescale_boxes
from mmuw.utils.parallel import ordered_map

MIN_SIZE = 32
MAX_SIZE = 2**13
MIN_DECODED_SIDE = 1280  # of a JPEG that is decoded at a reduced size; enough to draw legible boxes on

ImageSource = str | os.PathLike[str] | np.ndarray | Image.Image


class ImageResult(NamedTuple):
    detections: Detections  # in the pixels of `size`
    image: np.ndarray  # as decoded, which may be smaller than `size`
    size: tuple[int, int]  # the file's upright width and height


class Detector:
    """Finds animals with the fastest available backend.

    Args:
        model: a run directory, a model file, an export or a bundled model's name. By default `uw_edge`.
        conf: the lowest confidence to report: a number for all classes, or a mapping from class name to threshold.
            By default the thresholds that are stored in the model.
        size: the long side to which images are resized, in pixels. By default the one that is stored in the model.
        device: `cpu`, `cuda` or `cuda:N`. By default CUDA where it is available.
        tile: slice images into overlapping squares of this many pixels; True for squares of `size`.
        threads: the number of CPU threads. By default all.
        eager: run in PyTorch on the CPU too, not in OpenVINO.

    Attributes:
        classes: class names, in the order of the class ids.
        thresholds: the (classes,) confidence thresholds in effect.
        confidence_thresholds: the same, as a default and exceptions by class name.
    """

    def __init__(
        self,
        model: Path | str | None = None,
        conf: ThresholdOverride = None,
        size: int | None = None,
        device: str | None = None,
        tile: int | bool = False,
        threads: int | None = None,
        eager: bool = False,
    ) -> None:
        if size is not None and not MIN_SIZE <= size <= MAX_SIZE:
            raise UserError(f"size must be from {MIN_SIZE} to {MAX_SIZE}, not {size}.")
        if not isinstance(tile, bool) and tile and tile < MIN_SIZE:
            raise UserError(f"tile must be True, False or at least {MIN_SIZE} pixels, not {tile}.")
        if threads is not None and threads < 1:
            raise UserError(f"threads must be at least 1, not {threads}.")
        self.backend, self.path = open_backend(model, device, threads, eager)
        self.metadata = self.backend.metadata
        if self.metadata.test_pipeline is not None and size not in (None, self.metadata.size):
            raise UserError(f"{self.path} runs through its own test pipeline, so only at size {self.metadata.size}.")
        self.classes = list(self.metadata.classes)
        self.size = size or self.metadata.size
        self.tile = self.size if tile is True else int(tile)
        self.confidence_thresholds = ConfidenceThresholds(self.metadata.confidence, self.metadata.class_thresholds)
        self.conf = conf

    @property
    def conf(self) -> float:
        """The threshold of each class that has none of its own. It can be set to what the constructor accepts."""
        return self.confidence_thresholds.default

    @conf.setter
    def conf(self, conf: ThresholdOverride) -> None:
        self.confidence_thresholds = self.confidence_thresholds.apply_override(conf, self.classes)
        self.thresholds = self.confidence_thresholds.to_array(self.classes)
        self._min_threshold = float(self.thresholds.min())

    @overload
    def __call__(self, source: ImageSource) -> Detections: ...  # type: ignore[overload-overlap]

    @overload
    def __call__(self, source: Iterable[ImageSource]) -> list[Detections]: ...

    def __call__(self, source: ImageSource | Iterable[ImageSource]) -> Detections | list[Detections]:
        """Detect in a path, a BGR array or a PIL image. An iterable gives a list, and is processed concurrently."""
        if isinstance(source, str | bytes | np.ndarray) or not isinstance(source, Iterable):
            return self._detect_source(source, concurrent=False)
        concurrent = not isinstance(source, Sized) or len(source) > 1
        # A generator may reuse its buffer, or advance a lazily decoded PIL image, once it is resumed.
        items = source if isinstance(source, Sized) else map(_copy_pixels, source)
        return list(self.map_concurrently(lambda item: self._detect_source(item, concurrent), items))

    def _detect_source(self, source: ImageSource, concurrent: bool) -> Detections:
        if isinstance(source, str | os.PathLike):
            return self.detect_file(Path(source), concurrent).detections
        return self.detect(to_bgr_image(source), concurrent)

    def detect_file(self, path: Path, concurrent: bool = False) -> ImageResult:
        """Detect in an image file. A large JPEG is decoded at a reduced size, unless it is to be tiled."""
        min_long_side = None if self.tile else max(MIN_DECODED_SIDE, 2 * self.size)
        image = read_image(path, min_long_side)
        detections = self.detect(image, concurrent)
        height, width = image.shape[:2]
        if min_long_side is None or max(width, height) < min_long_side:
            return ImageResult(detections, image, (width, height))
        header = read_image_header(path)
        detections = rescale_boxes(
            detections, (width / header.width, height / header.height), header.width, header.height
        )
        return ImageResult(detections, image, (header.width, header.height))

    def copy_with_threshold(self, conf: ThresholdOverride) -> "Detector":
        """A detector that shares this one's backend, with other thresholds."""
        detector = copy.copy(self)
        detector.conf = conf
        return detector

    def map_concurrently[T, R](self, function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """`map(function, items)`, in enough threads to saturate the backend. `function` should pass `concurrent`."""
        return ordered_map(function, items, self.backend.workers + 1)

    def detect(self, image: np.ndarray, concurrent: bool = False) -> Detections:
        """Detect in one (H, W, 3) BGR image. `concurrent` states that other threads are detecting too."""
        if not self.tile:
            return self.detect_untiled(image, concurrent)
        windows = compute_tile_windows(image.shape[1], image.shape[0], self.tile)

        def detect_window(window: np.ndarray) -> Detections:
            x1, y1, x2, y2 = window
            return self.detect_untiled(image[y1:y2, x1:x2], concurrent=True)

        map_windows = map if concurrent else self.map_concurrently
        return merge_tiles(windows, list(map_windows(detect_window, windows)), self.metadata.nms_iou)

    def detect_untiled(
        self, image: np.ndarray, concurrent: bool, record_time: Callable[[], None] = lambda: None
    ) -> Detections:
        """`detect` without tiles. `record_time` is called before and after the network runs."""
        batch, scale = self.backend.preprocess_image(image, self.size)
        record_time()
        outputs = self.backend.run_network(batch, concurrent)
        record_time()
        detections = self.backend.postprocess_outputs(outputs, self._min_threshold, self.metadata.nms_iou)
        if self.confidence_thresholds.by_class:  # NMS is by class, so filtering after it gives the same boxes
            detections = detections[detections.confidence >= self.thresholds[detections.class_id]]
        return rescale_boxes(detections, scale, image.shape[1], image.shape[0])

    def describe_settings(self) -> dict[str, Any]:
        """The model and the settings, to store beside any result."""
        weights_path = self.path.with_suffix(".bin") if self.path.suffix == ".xml" else self.path
        return {
            "model": self.metadata.training.get("name", self.path.stem),
            "file": str(self.path),
            "sha256": hash_file(weights_path),
            "classes": self.classes,
            "confidence": self.conf,
            "class_thresholds": dict(self.confidence_thresholds.by_class),
            "size": self.size,
            "tile": self.tile,
            "backend": self.backend.name,
            "mmuw": __version__,
        }


def _copy_pixels(source: ImageSource) -> ImageSource:
    return to_bgr_image(source).copy() if isinstance(source, np.ndarray | Image.Image) else source


def to_bgr_image(image: np.ndarray | Image.Image) -> np.ndarray:
    """Convert a PIL image, or a uint8 array that is grey, BGR or BGRA, to (H, W, 3) BGR."""
    if isinstance(image, Image.Image):
        return convert_pil_image(image)
    if not isinstance(image, np.ndarray):
        raise UserError(f"An image must be a path, a BGR array or a PIL image, not {type(image).__name__}.")
    has_valid_shape = image.ndim == 2 or (image.ndim == 3 and image.shape[2] in (1, 3, 4))
    if image.dtype != np.uint8 or not has_valid_shape or image.size == 0:
        raise UserError(
            f"An image must be a uint8 array of (height, width, 3) in BGR, not {image.dtype} {image.shape}."
        )
    image = np.atleast_3d(image)
    return image.repeat(3, 2) if image.shape[2] == 1 else image[..., :3]
