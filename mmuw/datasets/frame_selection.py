"""Selects the frames that are most worth labelling: varied, uncertain, and no two alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from mmuw.structures.bbox import box_iou
from mmuw.structures.detections import Detections

THUMBNAIL_SIZE = (96, 72)
MAX_DUPLICATE_DIFFERENCE = 12  # grey levels, after equalising the mean brightness
MIN_DUPLICATE_IOU = 0.5
_LAYOUT_SIZE = (12, 9)
_HISTOGRAM_BINS = 4  # per colour channel
_BASE_PRIORITY = 0.25  # of a frame without detections, which may hold an animal that the model misses
_NEIGHBORHOOD = np.ones((3, 3), np.uint8)


@dataclass(frozen=True, eq=False)
class FrameFeatures:
    """What the selection needs to know about a frame.

    Attributes:
        thumbnail: grey, of `THUMBNAIL_SIZE`, with a mean of 128.
        embedding: the scene's layout and colour, and the colours and classes of its detections.
        uncertainty: about the number of detections whose confidence is near the threshold.
        boxes: the (N, 4) detections above the threshold, as fractions of the image's size.
    """

    thumbnail: np.ndarray
    embedding: np.ndarray
    uncertainty: float
    boxes: np.ndarray

    @classmethod
    def from_image(
        cls, image: np.ndarray, size: tuple[int, int], detections: Detections, thresholds: np.ndarray
    ) -> Self:
        """Describe a frame of `size` (width, height) from its BGR `image`, which may be reduced.

        `detections` are in the frame's pixels, and include those below the per-class `thresholds`.
        """
        fractions = detections.xyxy / np.tile(size, 2)
        image_boxes = (fractions * np.tile(image.shape[1::-1], 2)).astype(int)
        reduced = cv2.resize(image, THUMBNAIL_SIZE, interpolation=cv2.INTER_AREA)
        grey = cv2.cvtColor(reduced, cv2.COLOR_BGR2GRAY).astype(np.float32)
        thumbnail = (grey - grey.mean() + 128).clip(0, 255).astype(np.uint8)
        layout = cv2.resize(grey - grey.mean(), _LAYOUT_SIZE, interpolation=cv2.INTER_AREA).ravel()
        object_colors = np.zeros(_HISTOGRAM_BINS**3)
        for (x1, y1, x2, y2), confidence in zip(image_boxes, detections.confidence, strict=True):
            object_colors += confidence * _compute_histogram(image[y1 : y2 + 1, x1 : x2 + 1])
        class_evidence = np.bincount(detections.class_id, detections.confidence, len(thresholds))
        parts = (
            layout / max(float(np.linalg.norm(layout)), 1) / 2,
            np.sqrt(_compute_histogram(reduced)),
            np.sqrt(object_colors / max(object_colors.sum(), 1)),
            np.log1p(class_evidence) / 2,
        )
        box_thresholds = thresholds[detections.class_id].clip(0.01, 0.99)
        margins = np.minimum(detections.confidence / box_thresholds, (1 - detections.confidence) / (1 - box_thresholds))
        boxes = fractions[detections.confidence >= box_thresholds]
        return cls(thumbnail, np.concatenate(parts).astype(np.float32), float((margins**2).sum()), boxes)


def _compute_histogram(image: np.ndarray) -> np.ndarray:
    histogram = cv2.calcHist([image], [0, 1, 2], None, [_HISTOGRAM_BINS] * 3, [0, 256] * 3).ravel()
    return histogram / max(histogram.sum(), 1)


def is_near_duplicate(first: FrameFeatures, second: FrameFeatures) -> bool:
    """Whether two frames have the same pixels and boxes, apart from noise, brightness and a shift of 1% of the side.

    The test is local, because a fixed camera's frames differ only where an animal is.
    """
    for frame, other in ((first, second), (second, first)):
        excess = cv2.subtract(frame.thumbnail, cv2.dilate(other.thumbnail, _NEIGHBORHOOD))
        deficit = cv2.subtract(cv2.erode(other.thumbnail, _NEIGHBORHOOD), frame.thumbnail)
        if max(excess.max(), deficit.max()) > MAX_DUPLICATE_DIFFERENCE:
            return False
    # A detection that flickers around the threshold is no difference, so only the shorter list must be matched.
    fewer, more = sorted((first.boxes, second.boxes), key=len)
    return bool((box_iou(fewer, more).max(axis=1, initial=0) >= MIN_DUPLICATE_IOU).all())


def select_frames(frames: Sequence[FrameFeatures], count: int) -> list[int]:
    """Return up to `count` indices, the most valuable first; fewer if the other frames are near-duplicates.

    This is farthest-point sampling in the embedding, with each distance weighted by the frame's uncertainty.
    """
    embeddings = np.array([frame.embedding for frame in frames])
    priorities = _BASE_PRIORITY + np.log1p([frame.uncertainty for frame in frames])
    distances = np.full(len(frames), 10.0)  # to the nearest selected frame
    is_available = np.ones(len(frames), bool)
    selected: list[int] = []
    while len(selected) < count and is_available.any():
        index = int(np.where(is_available, priorities * distances, -1).argmax())
        is_available[index] = False
        new_distances = np.linalg.norm(embeddings - embeddings[index], axis=1)
        nearest_first = sorted(selected, key=new_distances.__getitem__)
        if not any(is_near_duplicate(frames[index], frames[other]) for other in nearest_first):
            selected.append(index)
            distances = np.minimum(distances, new_distances)
    return selected
