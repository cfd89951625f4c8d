"""The order in which to review: tracks by their effect on the results, and candidate frames for MaxN."""

from enum import IntEnum

import numpy as np

from mmuw.survey.review import ReviewedTransect
from mmuw.survey.review_decisions import TrackStatus
from mmuw.survey.review_tracks import find_frames
from mmuw.survey.track_table import TrackBoxes, TrackTable

_OTHER_CLASS_WEIGHT = 0.05  # a box of another class may be this species under a wrong name
_MIN_EVIDENCE_GAIN = 0.05  # one detection at the lowest confidence that is logged


class TrackEffect(IntEnum):
    """How the review of a track could change a result. A lower value is reviewed first."""

    MAX_N = 0
    FIRST_ARRIVAL = 1
    COULD_RAISE_MAX_N = 2
    COUNTED = 3
    NOT_COUNTED = 4


def classify_track_effects(reviewed: ReviewedTransect, track_ids: np.ndarray) -> np.ndarray:
    """Return the `TrackEffect` of each of `track_ids`."""
    boxes, is_counted = reviewed.tracks.boxes, reviewed.is_counted
    is_at_peak = np.zeros(len(boxes), bool)
    is_first = np.zeros(len(boxes), bool)
    for class_id in np.flatnonzero(np.bincount(boxes.class_id)).tolist():
        rows = np.flatnonzero(boxes.class_id == class_id)
        frame_indices = boxes.timeline_index[rows]
        counts = reviewed.count_track_boxes(class_id)
        is_at_peak[rows] = counts[frame_indices] == counts.max()
        is_first[rows] = frame_indices == (counts > 0).argmax()
    conditions = {
        TrackEffect.MAX_N: is_at_peak & is_counted,
        TrackEffect.FIRST_ARRIVAL: is_first & is_counted,
        TrackEffect.COULD_RAISE_MAX_N: is_at_peak & ~boxes.is_counted & reviewed.region_filter(boxes.xyxy),
        TrackEffect.COUNTED: is_counted,
    }
    has_effect = [np.isin(track_ids, boxes.track_id[condition]) for condition in conditions.values()]
    return np.select(has_effect, list(conditions), TrackEffect.NOT_COUNTED)


def order_tracks(effects: np.ndarray, transect_indices: np.ndarray, evidence: np.ndarray) -> np.ndarray:
    """Return the indices that sort tracks for review. All arguments have shape (T,).

    Within an effect the transects alternate, each with its highest `evidence` first. A review that stops early has then
    seen the long, clear tracks of every deployment, which are also the most varied training data.
    """
    groups = effects * (transect_indices.max(initial=0) + 1) + transect_indices
    order = np.lexsort((-evidence, groups))
    ranks = np.empty(len(order), np.int64)
    ranks[order] = np.arange(len(order)) - groups[order].searchsorted(groups[order])
    return np.lexsort((-evidence, ranks, effects))


def collect_weak_boxes(table: TrackTable, detection_rows: list[np.ndarray]) -> TrackBoxes:
    """Return the logged detections that belong to no track. `detection_rows` has those of each of `table.videos`."""
    rows = np.concatenate(detection_rows)
    video_index = np.repeat(np.arange(len(detection_rows)), [len(part) for part in detection_rows])
    timeline_index = find_frames(table.timeline, video_index, rows[:, 0])
    boxes = TrackBoxes.from_columns(timeline_index, -1, rows[:, 2:6], rows[:, 6], rows[:, 7], rows[:, 1], False)
    boxes = boxes[timeline_index >= 0]

    def compute_keys(part: TrackBoxes) -> np.ndarray:
        return part.timeline_index.astype(np.int64) * 2**31 + part.detection_index

    return boxes[~np.isin(compute_keys(boxes), compute_keys(table.boxes))]


def rank_candidates(reviewed: ReviewedTransect, weak_boxes: TrackBoxes, class_id: int, count: int) -> list[int]:
    """Return the timeline indices of up to `count` unconfirmed frames that could hold the class's MaxN.

    The first has the highest count. The later ones lie outside its neighbourhood, and also weigh the detections that
    are not counted, so that a species with a count of zero has candidates too.
    """
    frame_count = len(reviewed.table.timeline)
    counts = reviewed.count_track_boxes(class_id)
    scores = counts.astype(float)
    boxes = reviewed.tracks.boxes
    for part, is_used in ((boxes, reviewed.tracks.status != TrackStatus.REJECTED), (weak_boxes, True)):
        weights = part.confidence * is_used * np.where(part.class_id == class_id, 1, _OTHER_CLASS_WEIGHT)
        scores += np.bincount(part.timeline_index, weights, frame_count)

    # Next to a frame that was confirmed for another species, only frames with more evidence of this one are offered.
    is_available = np.ones(frame_count, bool)
    own_indices = reviewed.list_confirmed_candidates(class_id)
    for index in reviewed.confirmed_indices.tolist():
        neighborhood = reviewed.get_neighborhood(index)
        has_more_evidence = scores[neighborhood] > scores[index] + _MIN_EVIDENCE_GAIN
        is_available[neighborhood] &= (counts[neighborhood] > counts[index]) | (
            has_more_evidence & (index not in own_indices)
        )
    candidates: list[int] = []
    while len(candidates) < count and is_available.any():
        is_eligible = is_available if candidates else is_available & (counts == counts[is_available].max())
        candidates.append(int(np.where(is_eligible, scores, -1).argmax()))
        is_available[reviewed.get_neighborhood(candidates[-1])] = False
    return candidates
