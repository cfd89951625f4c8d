"""Matching detections to ground-truth boxes, by Pascal VOC's rule at IoU 0.5."""

import numpy as np

from mmuw.structures.bbox import box_area, box_intersection, box_iou
from mmuw.structures.dataset import CROWD, NORMAL, UNREVIEWED, Sample
from mmuw.structures.detections import Detections

MATCH_IOU = 0.5
FALSE_POSITIVE, IGNORED = -1, -2


def match_detections(sample: Sample, detections: Detections, by_class: bool = True) -> np.ndarray:
    """Return, for each detection, the index of its box in `sample`, FALSE_POSITIVE or IGNORED.

    A detection is compared only with the box that it overlaps most, and the most confident detection takes that box.
    With `by_class`, only boxes of the detection's class are considered.
    """
    matches = np.full(len(detections), FALSE_POSITIVE)
    if len(detections) == 0 or len(sample.boxes) == 0:
        return matches
    is_eligible = (detections.class_id[:, None] == sample.labels) | (not by_class)
    is_crowd = sample.flags == CROWD
    is_single = ~is_crowd & (sample.flags != UNREVIEWED)
    ious = np.where(is_eligible & is_single, box_iou(detections.xyxy, sample.boxes), 0)
    gt_indices = ious.argmax(1)
    overlaps_box = ious.max(1) >= MATCH_IOU
    overlaps_target = overlaps_box & (sample.flags[gt_indices] == NORMAL)
    matches[overlaps_box & ~overlaps_target] = IGNORED

    order = np.argsort(-detections.confidence, kind="stable")
    candidates = order[overlaps_target[order]]
    true_positives = candidates[np.unique(gt_indices[candidates], return_index=True)[1]]
    matches[true_positives] = gt_indices[true_positives]
    if is_crowd.any():
        is_inside = box_intersection(detections.xyxy, sample.boxes) >= MATCH_IOU * box_area(detections.xyxy)[:, None]
        matches[(matches == FALSE_POSITIVE) & (is_inside & is_eligible & is_crowd).any(1)] = IGNORED
    return matches


def remove_unverifiable_detections(sample: Sample, detections: Detections) -> Detections:
    """Drop the unmatched detections that are of an unlabelled class or lie on an unreviewed box."""
    unreviewed_boxes = sample.boxes[sample.flags == UNREVIEWED]
    if not sample.unlabelled_classes and len(unreviewed_boxes) == 0:
        return detections
    is_unverifiable = np.isin(detections.class_id, list(sample.unlabelled_classes))
    is_unverifiable |= (box_iou(detections.xyxy, unreviewed_boxes) >= MATCH_IOU).any(1)
    return detections[~is_unverifiable | (match_detections(sample, detections) >= 0)]


def find_missed_boxes(sample: Sample, matches: np.ndarray) -> np.ndarray:
    """Return the (N,) mask of the targets that no detection matched. `matches` is from `match_detections`."""
    return (sample.flags == NORMAL) & ~np.isin(np.arange(len(sample.boxes)), matches)
