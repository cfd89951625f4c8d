"""From a network's dense output to detections: confidence threshold, NMS, and rescaling to the image."""

import cv2
import numpy as np

from mmuw.structures.detections import Detections

# The limits bound the cost of AP's near-zero threshold. They drop nothing at or above UNLIMITED_CONFIDENCE.
MAX_CANDIDATES = 10_000
MAX_DETECTIONS = 1000
UNLIMITED_CONFIDENCE = 0.05


def postprocess_outputs(
    boxes: np.ndarray, scores: np.ndarray, confidence: float | np.ndarray, iou: float
) -> Detections:
    """Apply the confidence threshold, then NMS within each class.

    Args:
        boxes: (N, 4) x1, y1, x2, y2.
        scores: (N, classes).
        confidence: one threshold, or a (classes,) array with one for each class.
        iou: the IoU above which NMS suppresses a box.
    """
    flat_scores = scores.ravel()
    candidates = np.flatnonzero(scores >= np.asarray(confidence, scores.dtype))
    if len(candidates) > MAX_CANDIDATES:
        candidate_count = _compute_limit(flat_scores[candidates], MAX_CANDIDATES)
        candidates = candidates[np.argpartition(-flat_scores[candidates], candidate_count - 1)[:candidate_count]]
    box_indices, labels = np.divmod(candidates, scores.shape[1])
    detections = apply_nms(Detections(boxes[box_indices], flat_scores[candidates], labels), iou)
    if len(detections) > MAX_DETECTIONS:
        return detections[: _compute_limit(detections.confidence, MAX_DETECTIONS)]
    return detections


def _compute_limit(scores: np.ndarray, limit: int) -> int:
    return max(limit, int(np.count_nonzero(scores >= UNLIMITED_CONFIDENCE)))


def apply_nms(detections: Detections, iou: float, by_class: bool = True) -> Detections:
    """Apply non-maximum suppression at the threshold `iou`. The result is sorted by descending confidence."""
    if len(detections) < 2:
        return detections
    xywh = detections.xyxy.astype(np.float64)
    xywh[:, 2:] -= xywh[:, :2]
    if by_class:  # an offset for each class keeps boxes of different classes from overlapping
        xywh[:, 0] += detections.class_id * (np.ptp(detections.xyxy) + 1.0)
    return detections[np.asarray(cv2.dnn.NMSBoxes(xywh, detections.confidence, 0, iou), int)]


def rescale_boxes(detections: Detections, scale: tuple[float, float], width: int, height: int) -> Detections:
    """Invert a resize by the (x, y) factors `scale`, clip to the image, and drop boxes that lie in the padding."""
    xyxy = np.maximum(detections.xyxy / np.array(scale * 2, np.float32), 0)
    np.minimum(xyxy, np.array((width, height) * 2, np.float32), out=xyxy)
    has_area = (xyxy[:, 2:] > xyxy[:, :2]).all(1)
    return Detections(xyxy, detections.confidence, detections.class_id)[has_area]
