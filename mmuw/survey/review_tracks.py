"""Applies track decisions to the automatic tracks, which may have been tracked again since the review."""

from dataclasses import dataclass, replace

import numpy as np

from mmuw.structures.bbox import box_area
from mmuw.survey.review_decisions import ANCHOR_COLUMN_COUNT, TrackDecision, TrackStatus
from mmuw.survey.track_table import Timeline, TrackBoxes, TrackTable

MIN_ANCHOR_IOU = 0.7  # the tracker suppresses one of two detections that overlap more, so a match is unique
SPLIT_TRACK_ID_BASE = 10**7  # plus the id of the action that split the track
FALLBACK_TRACK_ID_BASE = 2 * 10**7  # for decisions that match no automatic track, or the same one as another
_NO_DECISION = -1


@dataclass(frozen=True)
class ReviewedTracks:
    """The boxes after the track decisions, in no particular order.

    Attributes:
        status: shape (N,), the `TrackStatus` of each box's track.
        decisions: the decision that defines each track, by track id.
    """

    boxes: TrackBoxes
    status: np.ndarray
    decisions: dict[int, TrackDecision]


class TrackMatcher:
    """Finds the rows of `table` to which decisions refer, once for each decision.

    A box that the table lacks, as after tracking with a higher threshold, is restored from the decision.
    """

    def __init__(self, table: TrackTable) -> None:
        self._table = table
        self._boxes = table.boxes  # followed by the restored boxes
        self._video_indices = {video: index for index, video in enumerate(table.videos)}
        self._rows: dict[TrackDecision, np.ndarray] = {}
        self._restored_rows: dict[tuple[float, ...], int] = {}

    def apply_decisions(self, all_decisions: list[TrackDecision], classes: list[str]) -> ReviewedTracks:
        """`classes` must start with the table's, and contain the decisions' names."""
        videos = self._video_indices.keys()
        decisions = [decision for decision in all_decisions if not videos.isdisjoint(decision.anchors)]
        if not decisions:
            return ReviewedTracks(self._table.boxes, np.zeros(len(self._table.boxes), np.int8), {})
        self._match_decisions([decision for decision in decisions if decision not in self._rows])
        boxes = self._boxes
        owners = np.full(len(boxes), _NO_DECISION, np.int32)
        for index, decision in enumerate(decisions):
            owners[self._rows[decision]] = index

        # Each of these arrays has a last element, which the index `_NO_DECISION` selects.
        class_ids = {name: index for index, name in enumerate(classes)}
        decision_class = np.array([*(class_ids[decision.class_name] for decision in decisions), 0], np.int32)
        decision_status = np.array([*(decision.status for decision in decisions), TrackStatus.UNREVIEWED], np.int8)
        sets_counted = np.array([*(decision.is_counted is not None for decision in decisions), False])
        decision_counted = np.array([*(bool(decision.is_counted) for decision in decisions), False])

        is_kept = self._extend_decisions(owners, decision_status)
        decision_ids, decisions_by_id = self._assign_track_ids(decisions, owners)
        is_owned = owners != _NO_DECISION
        status = decision_status[owners]
        boxes = replace(
            boxes,
            track_id=np.where(is_owned, decision_ids[owners], boxes.track_id),
            class_id=np.where(is_owned, decision_class[owners], boxes.class_id),
            is_counted=np.where(sets_counted[owners], decision_counted[owners], boxes.is_counted),
            is_reviewed=status != TrackStatus.UNREVIEWED,
        )
        if not is_kept.all():
            boxes, status = boxes[is_kept], status[is_kept]
        return ReviewedTracks(boxes, status, decisions_by_id)

    def _match_decisions(self, decisions: list[TrackDecision]) -> None:
        parts = [
            (decision_index, self._video_indices[video], anchors)
            for decision_index, decision in enumerate(decisions)
            for video, anchors in decision.anchors.items()
            if video in self._video_indices
        ]
        if not parts:
            return
        decision_indices, video_indices, anchor_arrays = zip(*parts, strict=True)
        lengths = [len(anchors) for anchors in anchor_arrays]
        anchors = np.concatenate(anchor_arrays).reshape(-1, ANCHOR_COLUMN_COUNT)
        timeline_index = find_frames(self._table.timeline, np.repeat(video_indices, lengths), anchors[:, 0])
        is_in_transect = timeline_index >= 0
        anchors, timeline_index = anchors[is_in_transect], timeline_index[is_in_transect]
        anchor_decisions = np.repeat(decision_indices, lengths)[is_in_transect]

        rows = _match_boxes(self._table.boxes, timeline_index, anchors[:, 1:5].astype(np.float32))
        is_missing = rows < 0
        if is_missing.any():
            rows[is_missing] = self._restore_boxes(timeline_index[is_missing], anchors[is_missing])
        boundaries = anchor_decisions.searchsorted(np.arange(1, len(decisions)))
        self._rows.update(zip(decisions, np.split(rows, boundaries), strict=True))

    def _restore_boxes(self, timeline_index: np.ndarray, anchors: np.ndarray) -> list[int]:
        """Return a row for each anchor. Decisions about the same box share its row."""
        keys = [tuple(values) for values in np.column_stack([timeline_index, anchors[:, 1:]]).round(2).tolist()]
        new_keys = [key for key in dict.fromkeys(keys) if key not in self._restored_rows]
        self._restored_rows |= {key: row for row, key in enumerate(new_keys, len(self._boxes))}
        values = np.array(new_keys).reshape(-1, ANCHOR_COLUMN_COUNT)
        restored = TrackBoxes.from_columns(values[:, 0], -1, values[:, 1:5], values[:, 5], 0, is_counted=False)
        self._boxes = TrackBoxes.concatenate([self._boxes, restored])
        return [self._restored_rows[key] for key in keys]

    def _extend_decisions(self, owners: np.ndarray, decision_status: np.ndarray) -> np.ndarray:
        """Extend decisions, in `owners`, over the rest of an automatic track that has become longer.

        A rejection extends only if decisions cover half of the track, because a real animal may have been linked to it.

        Returns:
            Shape (N,), False for a restored box without a decision, and for a second box of a track in a frame.
        """
        automatic = self._table.boxes
        is_owned = owners != _NO_DECISION
        is_kept = is_owned | (np.arange(len(owners)) < len(automatic))
        is_owned_automatic = is_owned[: len(automatic)]
        owned_ids = automatic.track_id[is_owned_automatic]
        partial_ids = automatic.track_id[~is_owned_automatic & np.isin(automatic.track_id, owned_ids)]
        if not len(partial_ids):
            return is_kept

        rows = np.flatnonzero(np.isin(automatic.track_id, partial_ids))
        rows = rows[np.argsort(automatic.track_id[rows], kind="stable")]
        track_index = np.unique(automatic.track_id[rows], return_inverse=True)[1]
        is_source = is_owned[rows]
        positions = np.arange(len(rows))
        previous_source = np.maximum.accumulate(np.where(is_source, positions, 0))
        next_source = np.minimum.accumulate(np.where(is_source, positions, len(rows) - 1)[::-1])[::-1]
        has_previous = is_source[previous_source] & (track_index[previous_source] == track_index)
        inherited = owners[rows[np.where(has_previous, previous_source, next_source)]]
        is_mostly_owned = (np.bincount(track_index, is_source) >= np.bincount(track_index) / 2)[track_index]
        is_target = ~is_source & (is_mostly_owned | (decision_status[inherited] != TrackStatus.REJECTED))

        rows, inherited = rows[is_target], inherited[is_target]
        occupied_keys = _pack_keys(owners[is_owned], self._boxes.timeline_index[is_owned])
        is_kept[rows] = ~np.isin(_pack_keys(inherited, automatic.timeline_index[rows]), occupied_keys)
        owners[rows] = inherited
        return is_kept

    def _assign_track_ids(
        self, decisions: list[TrackDecision], owners: np.ndarray
    ) -> tuple[np.ndarray, dict[int, TrackDecision]]:
        """Return the track id of each decision, and the decisions that still own a box by id."""
        first_rows = np.full(len(decisions) + 1, -1)
        first_rows[owners[::-1]] = np.arange(len(owners))[::-1]
        automatic_ids = self._boxes.track_id[first_rows]
        is_taken = np.isin(automatic_ids, self._boxes.track_id[owners == _NO_DECISION]) | (automatic_ids < 0)
        track_ids = np.where(is_taken, FALLBACK_TRACK_ID_BASE + np.arange(len(first_rows)), automatic_ids).tolist()
        decisions_by_id: dict[int, TrackDecision] = {}
        for index in np.flatnonzero(first_rows[:-1] >= 0).tolist():
            track_id = decisions[index].track_id or track_ids[index]
            track_ids[index] = FALLBACK_TRACK_ID_BASE + index if track_id in decisions_by_id else track_id
            decisions_by_id[track_ids[index]] = decisions[index]
        return np.array(track_ids, np.int64), decisions_by_id


def find_frames(timeline: Timeline, video_index: np.ndarray, frame_index: np.ndarray) -> np.ndarray:
    """Return the timeline index of each frame, or -1 if `timeline` does not contain it."""
    keys = _pack_keys(video_index, frame_index)
    if not len(timeline) or not len(keys):
        return np.full(len(keys), -1)
    timeline_keys = _pack_keys(timeline.video_index, timeline.frame_index)
    indices = timeline_keys.searchsorted(keys).clip(max=len(timeline) - 1)
    return np.where(timeline_keys[indices] == keys, indices, -1)


def _pack_keys(major: np.ndarray, minor: np.ndarray) -> np.ndarray:
    return np.asarray(major, np.int64) << 32 | np.asarray(minor, np.int64)


def _match_boxes(boxes: TrackBoxes, timeline_index: np.ndarray, xyxy: np.ndarray) -> np.ndarray:
    """For each query box, return the row of `boxes` in its frame with the highest IoU; -1 below `MIN_ANCHOR_IOU`."""
    frame_indices = timeline_index.astype(np.int32)
    starts = boxes.timeline_index.searchsorted(frame_indices)
    box_counts = boxes.timeline_index.searchsorted(frame_indices, "right") - starts
    best_rows = np.full(len(xyxy), -1)
    best_iou = np.full(len(xyxy), MIN_ANCHOR_IOU, np.float32)
    queries = np.arange(len(xyxy))
    for offset in range(box_counts.max(initial=0)):
        queries = queries[(box_counts[queries] > offset) & (best_iou[queries] < 0.999)]
        rows = starts[queries] + offset
        first, second = xyxy[queries], boxes.xyxy[rows]
        sides = (np.minimum(first[:, 2:], second[:, 2:]) - np.maximum(first[:, :2], second[:, :2])).clip(0)
        intersection = sides[:, 0] * sides[:, 1]
        iou = intersection / np.maximum(box_area(first) + box_area(second) - intersection, 1e-9)
        is_better = iou > best_iou[queries]
        best_rows[queries[is_better]] = rows[is_better]
        best_iou[queries[is_better]] = iou[is_better]
    return best_rows
