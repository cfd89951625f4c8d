"""The tracking stage: from the logged detections of a transect to its `TrackTable`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from mmuw.survey.camera_motion import classify_camera
from mmuw.survey.detection_log import FrameDetections
from mmuw.survey.evidence import MIN_TRACKING_RATE, select_tracks
from mmuw.survey.options import CountingOptions
from mmuw.survey.track_table import (
    FIXED_CAMERA,
    MOVING_CAMERA,
    NO_DETECTION,
    TIME_LAPSE,
    Timeline,
    TrackBoxes,
    TrackTable,
)
from mmuw.survey.tracker import NO_TRACK, Tracker, select_candidates

MAX_GAP_SECONDS = 0.5
_MAX_SINGLE_MISS_SECONDS = 0.65  # two intervals of adaptive search
_MIN_FOLLOWED_FRACTION = 0.8
_BOX_COLUMN_COUNT = 9  # timeline index, track id, x1, y1, x2, y2, confidence, class id, detection index


@dataclass(frozen=True)
class TransectDetections:
    """The input of tracking.

    Attributes:
        iter_frames: Returns a new iterator over the (timeline row, detections) of the searched frames.
        frame_size: The width and height in pixels.
        frame_rate: The frames a second of `timeline`.
    """

    classes: list[str]
    videos: list[str]
    timeline: Timeline
    iter_frames: Callable[[], Iterable[tuple[int, FrameDetections]]]
    frame_size: tuple[int, int]
    frame_rate: float
    is_time_lapse: bool = False


def track_detections(source: TransectDetections, options: CountingOptions, track_ids: Iterator[int]) -> TrackTable:
    """Link the detections, vote on each track's class, select the tracks that count, and fill their gaps."""
    timeline = source.timeline
    thresholds = options.get_thresholds(source.classes)
    table = TrackTable(source.classes, source.videos, timeline, TrackBoxes.from_columns())
    if source.is_time_lapse:
        boxes = _collect_boxes(source, thresholds, lambda _, frame: _number_boxes(frame, thresholds, track_ids))
        reason = "time-lapse stills are not tracked"
        return replace(table, boxes=boxes, camera=TIME_LAPSE, no_individuals_reason=reason)

    camera = options.camera or ""
    if camera not in (FIXED_CAMERA, MOVING_CAMERA):
        motions = ((timeline.time[row], frame.motion) for row, frame in source.iter_frames())
        camera = classify_camera(motions, *source.frame_size)
    tracker = Tracker(thresholds, source.frame_size, camera == FIXED_CAMERA, track_ids)

    def assign_track_ids(row: int, frame: FrameDetections) -> np.ndarray:
        motion = None if options.camera == FIXED_CAMERA else frame.motion
        return tracker.update_tracks(timeline.time[row], motion, frame.detections)

    boxes = _collect_boxes(source, thresholds, assign_track_ids)
    box_thresholds = thresholds.astype(np.float32)[boxes.class_id]
    margins = (boxes.confidence - box_thresholds) / np.maximum(1 - box_thresholds, 1e-6)
    boxes = _vote_classes(boxes, len(source.classes))
    frame_area = source.frame_size[0] * source.frame_size[1]
    is_counted = select_tracks(boxes, timeline, margins, frame_area, source.frame_rate, options.min_frames)
    boxes = replace(boxes, is_counted=is_counted)
    table = replace(table, camera=camera, no_individuals_reason=_check_individuals(boxes, source, camera))
    return table.replace_boxes(boxes, interpolate_tracks(boxes, timeline))


def _number_boxes(frame: FrameDetections, thresholds: np.ndarray, track_ids: Iterator[int]) -> np.ndarray:
    """Make each detection from its threshold up a track of its own."""
    is_confident = frame.detections.confidence >= thresholds[frame.detections.class_id]
    return np.array([next(track_ids) if is_kept else NO_TRACK for is_kept in is_confident], int)


def _collect_boxes(
    source: TransectDetections,
    thresholds: np.ndarray,
    assign_track_ids: Callable[[int, FrameDetections], np.ndarray],
) -> TrackBoxes:
    """Pass each frame's candidates to `assign_track_ids`, and return those that get an id."""
    buffer = bytearray()  # an array for each frame would take several times the memory
    for row, frame in source.iter_frames():
        indices = select_candidates(frame.detections, thresholds)
        candidates = frame.detections[indices]
        track_ids = assign_track_ids(row, replace(frame, detections=candidates))
        if len(indices):
            rows = np.full(len(indices), row)
            columns = (rows, track_ids, candidates.xyxy, candidates.confidence, candidates.class_id, indices)
            buffer += np.column_stack(columns)[track_ids != NO_TRACK].tobytes()
    values = np.frombuffer(buffer, float).reshape(-1, _BOX_COLUMN_COUNT)
    return TrackBoxes.from_columns(values[:, 0], values[:, 1], values[:, 2:6], values[:, 6], values[:, 7], values[:, 8])


def _vote_classes(boxes: TrackBoxes, class_count: int) -> TrackBoxes:
    """Give all boxes of a track the class with the highest sum of confidences."""
    track_ids, track_index = np.unique(boxes.track_id, return_inverse=True)
    votes = np.bincount(track_index * class_count + boxes.class_id, boxes.confidence, len(track_ids) * class_count)
    class_ids = votes.reshape(-1, class_count).argmax(axis=1).astype(np.int32)
    return replace(boxes, class_id=class_ids[track_index])


def _check_individuals(boxes: TrackBoxes, source: TransectDetections, camera: str) -> str:
    """Return why the tracks cannot be counted as individuals, or an empty string.

    At a low frame rate they can only be if they overlap from frame to frame, as sea-bed animals do.
    """
    counted = boxes[boxes.is_counted]
    if source.frame_rate >= MIN_TRACKING_RATE or not len(counted):
        return ""
    _, first_rows, track_index, lengths = np.unique(counted.track_id, True, True, True)
    is_followed = lengths > 1
    if camera == FIXED_CAMERA:
        first_boxes = counted.xyxy[first_rows][track_index]
        half_lengths = (first_boxes[:, 2:] - first_boxes[:, :2]).max(axis=1) / 2
        has_moved = np.abs(counted.xyxy - first_boxes).max(axis=1) > half_lengths
        is_followed &= np.bincount(track_index, has_moved) == 0
    if is_followed.mean() >= _MIN_FOLLOWED_FRACTION:
        return ""
    return f"{source.frame_rate:.3g} frames a second is too low a rate to follow these animals"


def interpolate_tracks(boxes: TrackBoxes, timeline: Timeline) -> TrackBoxes:
    """Return boxes, with confidence 0, that linearly fill each track's gaps of up to `MAX_GAP_SECONDS`."""
    order = np.lexsort((boxes.timeline_index, boxes.track_id))
    rows = boxes.timeline_index[order]
    gap_seconds = np.diff(timeline.time[rows])
    miss_counts = np.diff(np.cumsum(timeline.is_searched)[rows]) - 1
    max_seconds = np.where(miss_counts <= 1, _MAX_SINGLE_MISS_SECONDS, MAX_GAP_SECONDS + 1e-3)
    is_filled = (np.diff(boxes.track_id[order]) == 0) & (gap_seconds <= max_seconds)
    gap_lengths = np.where(is_filled, np.diff(rows) - 1, 0)

    gap_index = np.repeat(np.arange(len(gap_lengths)), gap_lengths)
    gap_starts = np.cumsum(gap_lengths) - gap_lengths
    new_rows = rows[gap_index] + 1 + np.arange(len(gap_index)) - gap_starts[gap_index]
    before = boxes[order[gap_index]]
    fractions = (timeline.time[new_rows] - timeline.time[before.timeline_index]) / gap_seconds[gap_index]
    xyxy = before.xyxy + fractions[:, None].astype(np.float32) * (boxes.xyxy[order[gap_index + 1]] - before.xyxy)
    return TrackBoxes.from_columns(new_rows, before.track_id, xyxy, 0, before.class_id, NO_DETECTION, before.is_counted)
