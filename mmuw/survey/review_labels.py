"""Selects the training frames of a reviewed transect."""

from collections.abc import Callable, Iterator

import numpy as np

from mmuw.datasets.reviewed_labels import ReviewedBox, ReviewedFrame
from mmuw.survey.review import ReviewedTransect
from mmuw.survey.review_decisions import TrackStatus

FRAMES_PER_TRACK = 8
MIN_FRAME_INTERVAL_S = 0.2  # closer frames of one track are near-duplicates


def iter_training_frames(
    reviewed: ReviewedTransect, locate_frame: Callable[[int], tuple[str, float | None]]
) -> Iterator[ReviewedFrame]:
    """Yield the confirmed frames, and frames spread over each accepted track.

    Args:
        locate_frame: maps a timeline index to the file's path, and to the time in it (None for a still).
    """
    boxes, status = reviewed.tracks.boxes, reviewed.tracks.status
    is_verified = (status == TrackStatus.ACCEPTED) & (boxes.confidence > 0)
    is_verified &= ~np.isin(boxes.timeline_index, list(reviewed.frames))
    selected_indices = _select_track_frames(reviewed, np.flatnonzero(is_verified))
    boxes_by_frame: dict[int, list[ReviewedBox]] = {index: [] for index in selected_indices}
    for row in np.flatnonzero(np.isin(boxes.timeline_index, selected_indices) & (status != TrackStatus.REJECTED)):
        box = ReviewedBox(reviewed.classes[boxes.class_id[row]], tuple(boxes.xyxy[row].tolist()), is_verified[row])
        boxes_by_frame[boxes.timeline_index[row]].append(box)
    for index in reviewed.confirmed_indices.tolist():
        boxes_by_frame[index] = [ReviewedBox(box.class_name, box.xyxy) for box in reviewed.frames[index].boxes]
    for index, frame_boxes in sorted(boxes_by_frame.items()):
        path, time = locate_frame(index)
        group = None if time is None else reviewed.name
        yield ReviewedFrame(path, tuple(frame_boxes), index in reviewed.frames, time, group)


def _select_track_frames(reviewed: ReviewedTransect, rows: np.ndarray) -> list[int]:
    """Divide each track's `rows` into intervals of time, and take one frame from each.

    A frame that was taken for another track is preferred, as it costs no further image; then the most confident box.
    """
    boxes = reviewed.tracks.boxes
    rows = rows[np.lexsort((boxes.timeline_index[rows], boxes.track_id[rows]))]
    is_selected = np.zeros(len(reviewed.table.timeline), bool)
    for track_rows in np.split(rows, np.flatnonzero(np.diff(boxes.track_id[rows])) + 1) if len(rows) else ():
        frame_indices = boxes.timeline_index[track_rows]
        elapsed = reviewed.table.timeline.time[frame_indices] - reviewed.table.timeline.time[frame_indices[0]]
        interval = max(elapsed[-1] / FRAMES_PER_TRACK, MIN_FRAME_INTERVAL_S)
        bins = np.minimum(elapsed // interval, FRAMES_PER_TRACK - 1)
        order = np.lexsort((-(boxes.confidence[track_rows] + is_selected[frame_indices]), bins))
        is_selected[frame_indices[order[np.diff(bins[order], prepend=-1) > 0]]] = True
    return np.flatnonzero(is_selected).tolist()
