"""Linking detections into tracks, frame by frame.

As in ByteTrack, a detection from its class's threshold up can start a track, and one from half of it can continue
one. Tracks are held in one array that moves with the background, so a frame costs a few NumPy calls however many
tracks there are. The interval between frames may vary.
"""

from collections.abc import Iterator

import numpy as np

from mmuw.structures.bbox import box_iou
from mmuw.structures.detections import Detections
from mmuw.survey.camera_motion import IDENTITY_MOTION

NO_TRACK = -1
_LOST_SECONDS = 1.0  # a track is active for this long after its last detection
_STATIC_MEMORY_SECONDS = 30.0  # a stationary track can be re-identified for this long
_MIN_STATIC_SECONDS = 1.0  # how long a fixed camera must observe a track before it is known to be stationary
_MISSES_PER_HIT = 3  # a short track ends sooner, or it would collect flicker
_DUPLICATE_IOU = 0.7  # boxes of different classes with this IoU show one animal
_MIN_IOU = 0.2
_MIN_REIDENTIFICATION_IOU = 0.3
_MIN_CROSS_CLASS_IOU = 0.5
_MAX_CROSS_CLASS_SECONDS = 0.35
_MAX_JUMP = 3.0  # box lengths between consecutive frames
_MAX_JUMP_SIZE_RATIO = 1.5
_VELOCITY_TIME_CONSTANT = 0.25  # seconds
_MAX_PREDICTION_SECONDS = 0.4
_EDGE_MARGIN = 0.01  # of the frame's size
_BUFFER = 0.25  # of a box's size, added on each side
_BUFFER_MATRIX = np.kron([[1 + _BUFFER, -_BUFFER], [-_BUFFER, 1 + _BUFFER]], np.eye(2))


def compute_buffered_iou(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the (N, M) IoU of (N, 4) and (M, 4) boxes with a margin, so that small boxes overlap after a shift."""
    return box_iou(first @ _BUFFER_MATRIX, second @ _BUFFER_MATRIX)


def find_whole_boxes(xyxy: np.ndarray, frame_size: tuple[int, int]) -> np.ndarray:
    """Return the (N,) mask of the (N, 4) boxes that do not touch the edge of a frame of (width, height)."""
    size = np.array(frame_size)
    return ((xyxy[:, :2] > _EDGE_MARGIN * size) & (xyxy[:, 2:] < (1 - _EDGE_MARGIN) * size)).all(axis=1)


def match_pairs(scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the rows and columns of the one-to-one pairs with positive `scores` whose sum is highest."""
    rows, columns = np.nonzero(scores > 0)
    if len(set(rows.tolist())) == len(set(columns.tolist())) == len(rows):
        return rows, columns
    from scipy.optimize import linear_sum_assignment  # slow to import, and reading stored tracks never needs it

    rows, columns = linear_sum_assignment(np.maximum(scores, 0), maximize=True)
    is_positive = scores[rows, columns] > 0
    return rows[is_positive], columns[is_positive]


def select_candidates(detections: Detections, thresholds: np.ndarray) -> np.ndarray:
    """Return the indices of the detections from half of their class's threshold up, with one class for each animal.

    The detector has applied NMS within each class. Across classes, a box that reaches its threshold takes precedence.
    """
    box_thresholds = thresholds[detections.class_id]
    indices = np.flatnonzero(detections.confidence >= box_thresholds / 2)
    class_ids = detections.class_id[indices]
    if len(set(class_ids.tolist())) < 2:
        return indices
    priorities = (detections.confidence + (detections.confidence >= box_thresholds))[indices]
    ranks = np.argsort(np.argsort(-priorities, kind="stable"))
    is_duplicate = box_iou(detections.xyxy[indices], detections.xyxy[indices]) > _DUPLICATE_IOU
    is_duplicate &= (class_ids[:, None] != class_ids) & (ranks[:, None] > ranks)
    return indices[~is_duplicate.any(axis=1)]


class Tracker:
    """Assigns track ids to the detections of consecutive frames.

    Args:
        thresholds: The (classes,) confidences from which a detection starts a track.
        frame_size: The width and height in pixels.
        is_camera_fixed: A fixed camera re-identifies fewer tracks: most of what it sees swims through.
        track_ids: The source of new ids.
    """

    def __init__(
        self, thresholds: np.ndarray, frame_size: tuple[int, int], is_camera_fixed: bool, track_ids: Iterator[int]
    ) -> None:
        self._thresholds = thresholds
        self._frame_size = frame_size
        self._frame_corner = np.tile(frame_size, 2)
        self._is_camera_fixed = is_camera_fixed
        self._track_ids = track_ids
        self._previous_motion: np.ndarray | None = None
        self._previous_time = 0.0
        fields = [
            ("id", int),
            ("hit_count", int),
            ("miss_count", int),  # searched frames since the last detection
            ("first_time", float),
            ("last_time", float),
            ("is_static", bool),
            ("has_whole_box", bool),
            ("class_scores", float, (len(thresholds),)),
            # These move with the background.
            ("centre", float, 2),
            ("size", float, 2),
            ("whole_centre", float, 2),  # of the last box that the frame's edge did not cut
            ("whole_size", float, 2),
            ("origin", float, 2),  # the first centre
            # These do not.
            ("entry", float, 2),  # the first centre
            ("velocity", float, 2),  # pixels a second, relative to the background
        ]
        self._tracks = np.zeros(0, np.dtype(fields, align=True))

    def update_tracks(self, time: float, motion: np.ndarray | None, detections: Detections) -> np.ndarray:
        """Return the (N,) track id of each detection, or `NO_TRACK`.

        Args:
            time: Seconds; it must increase from call to call.
            motion: The (2, 3) transform from the previous frame, or None if it is unknown.
            detections: The frame's `select_candidates`.
        """
        interval = max(time - self._previous_time, 1e-6)
        self._previous_time = time
        self._apply_motion(motion, interval)
        self._remove_expired(time)
        self._tracks["miss_count"] += 1
        track_ids = np.full(len(detections), NO_TRACK)
        if not len(detections):
            return track_ids

        is_confident = detections.confidence >= self._thresholds[detections.class_id]
        centres = (detections.xyxy[:, :2] + detections.xyxy[:, 2:]) / 2
        sizes = np.maximum(detections.xyxy[:, 2:] - detections.xyxy[:, :2], 1)
        track_rows = np.full(len(detections), NO_TRACK)
        if len(self._tracks):
            matched, rows = match_pairs(self._score_overlaps(time, interval, detections, is_confident))
            track_rows[matched] = rows
            unmatched = np.flatnonzero(is_confident & (track_rows == NO_TRACK))
            if len(unmatched):
                scores = self._score_jumps(
                    interval, centres[unmatched], sizes[unmatched], detections.class_id[unmatched]
                )
                scores[:, rows] = 0
                matched, rows = match_pairs(scores)
                track_rows[unmatched[matched]] = rows
                # A jump can be a wrong match, which must not mark a stationary animal as moving.
                self._tracks["origin"][rows] = self._tracks["entry"][rows] = centres[unmatched[matched]]
        is_new = is_confident & (track_rows == NO_TRACK)
        if is_new.any():
            track_rows[is_new] = self._start_tracks(time, centres[is_new])
        is_tracked = track_rows != NO_TRACK
        rows = track_rows[is_tracked]
        self._record_detections(time, rows, detections[is_tracked], centres[is_tracked], sizes[is_tracked])
        track_ids[is_tracked] = self._tracks["id"][rows]
        return track_ids

    def _apply_motion(self, motion: np.ndarray | None, interval: float) -> None:
        """An unknown motion, as at the start of a chapter, continues the previous one for one frame."""
        velocity = self._previous_motion
        self._previous_motion = None if motion is None else (motion - IDENTITY_MOTION) / interval
        if motion is None and velocity is not None and interval <= _LOST_SECONDS:
            motion = IDENTITY_MOTION + velocity * interval
        if motion is None or not len(self._tracks) or (motion == IDENTITY_MOTION).all():
            return
        for name in ("centre", "whole_centre", "origin"):
            self._tracks[name] = self._tracks[name] @ motion[:, :2].T + motion[:, 2]
        for name in ("size", "whole_size"):
            self._tracks[name] *= np.hypot(*motion[:, 0])

    def _find_active(self, time: float) -> np.ndarray:
        """At a low frame rate, a track stays active through one missed frame."""
        return (time - self._tracks["last_time"] <= _LOST_SECONDS) | (self._tracks["miss_count"] <= 1)

    def _remove_expired(self, time: float) -> None:
        tracks = self._tracks
        if not tracks["miss_count"].any():
            return
        is_remembered = tracks["is_static"] & (time - tracks["last_time"] < _STATIC_MEMORY_SECONDS)
        is_supported = tracks["miss_count"] < _MISSES_PER_HIT * tracks["hit_count"]
        is_kept = is_remembered | (self._find_active(time) & is_supported)
        if not is_kept.all():
            self._tracks = tracks[is_kept]

    def _build_boxes(self, centres: np.ndarray, sizes: np.ndarray) -> np.ndarray:
        corners = np.concatenate([centres - sizes / 2, centres + sizes / 2], axis=1)
        return np.minimum(np.maximum(corners, 0), self._frame_corner)

    def _score_overlaps(
        self, time: float, interval: float, detections: Detections, is_confident: np.ndarray
    ) -> np.ndarray:
        """Return (detections, tracks) scores: the IoU with where each track is if it moves on, or if it stays."""
        tracks = self._tracks
        elapsed = time - tracks["last_time"]
        is_active = self._find_active(time)
        horizon = np.minimum(elapsed, max(_MAX_PREDICTION_SECONDS, interval))
        centres = np.concatenate([tracks["centre"] + tracks["velocity"] * horizon[:, None], tracks["whole_centre"]])
        sizes = np.concatenate([tracks["size"], tracks["whole_size"]])
        both_ious = compute_buffered_iou(detections.xyxy, self._build_boxes(centres, sizes))
        moving_iou, static_iou = both_ious[:, : len(tracks)], both_ious[:, len(tracks) :]
        iou = np.where(is_active, np.maximum(moving_iou, 0.9 * static_iou), static_iou)

        is_same_class = detections.class_id[:, None] == tracks["class_scores"].argmax(axis=1)
        can_change_class = elapsed <= _MAX_CROSS_CLASS_SECONDS
        if not self._is_camera_fixed:
            can_change_class |= tracks["is_static"]
        is_allowed = iou >= np.where(is_active, _MIN_IOU, _MIN_REIDENTIFICATION_IOU)
        is_allowed &= is_same_class | (can_change_class & (iou >= _MIN_CROSS_CLASS_IOU))
        is_allowed &= is_active | is_confident[:, None]

        # Confident detections, established tracks, recent tracks and equal classes are matched first.
        track_weights = np.where(tracks["hit_count"] >= 3, 1, 0.6) * np.where(tracks["miss_count"] <= 2, 1, 0.7)
        scores = iou * track_weights * np.where(is_same_class, 1, 0.6) + is_confident[:, None]
        return np.where(is_allowed, scores, 0)

    def _score_jumps(
        self, interval: float, centres: np.ndarray, sizes: np.ndarray, class_ids: np.ndarray
    ) -> np.ndarray:
        """Return (detections, tracks) scores by distance, for animals that moved clear of their last box."""
        tracks = self._tracks
        lengths = tracks["size"].max(axis=1)
        steps = tracks["velocity"] * interval
        step_lengths = np.hypot(steps[:, 0], steps[:, 1])
        is_new = tracks["hit_count"] == 1
        max_distances = np.where(is_new, _MAX_JUMP * lengths, np.minimum(step_lengths, _MAX_JUMP * lengths))
        distances = np.linalg.norm(centres[:, None] - (tracks["centre"] + steps), axis=2)
        size_ratios = np.sqrt(sizes.prod(axis=1)[:, None] / np.maximum(tracks["size"].prod(axis=1), 1e-6))
        is_allowed = (tracks["miss_count"] == 1) & (class_ids[:, None] == tracks["class_scores"].argmax(axis=1))
        is_allowed &= (size_ratios < _MAX_JUMP_SIZE_RATIO) & (size_ratios > 1 / _MAX_JUMP_SIZE_RATIO)
        return np.where(is_allowed, max_distances - distances, 0)

    def _start_tracks(self, time: float, centres: np.ndarray) -> np.ndarray:
        """Append a track for each of the (N, 2) `centres`, and return their rows."""
        old_count = len(self._tracks)
        tracks = np.zeros(old_count + len(centres), self._tracks.dtype)
        tracks[:old_count] = self._tracks
        new_tracks = tracks[old_count:]
        new_tracks["id"] = [next(self._track_ids) for _ in centres]
        new_tracks["first_time"] = new_tracks["last_time"] = time
        new_tracks["centre"] = new_tracks["origin"] = new_tracks["entry"] = centres
        self._tracks = tracks
        return np.arange(old_count, len(tracks))

    def _record_detections(
        self, time: float, rows: np.ndarray, detections: Detections, centres: np.ndarray, sizes: np.ndarray
    ) -> None:
        tracks = self._tracks
        elapsed = np.maximum(time - tracks["last_time"][rows], 1e-6)[:, None]
        hit_counts = tracks["hit_count"][rows]
        gains = np.maximum(1 / np.maximum(hit_counts, 1)[:, None], 1 - np.exp(-elapsed / _VELOCITY_TIME_CONSTANT))
        measured_velocities = (centres - tracks["centre"][rows]) / elapsed
        tracks["velocity"][rows] += gains * (measured_velocities - tracks["velocity"][rows])
        tracks["centre"][rows] = centres
        tracks["size"][rows] = sizes
        tracks["hit_count"][rows] = hit_counts + 1
        tracks["miss_count"][rows] = 0
        tracks["last_time"][rows] = time
        tracks["class_scores"][rows, detections.class_id] += detections.confidence

        is_whole = find_whole_boxes(detections.xyxy, self._frame_size)
        is_replaced = is_whole | ~tracks["has_whole_box"][rows]
        tracks["whole_centre"][rows[is_replaced]] = centres[is_replaced]
        tracks["whole_size"][rows[is_replaced]] = sizes[is_replaced]
        tracks["has_whole_box"][rows] |= is_whole

        drift = np.hypot(*(centres - tracks["origin"][rows]).T)
        lengths = sizes.max(axis=1)
        if self._is_camera_fixed:
            is_static = (drift <= lengths / 2) & (time - tracks["first_time"][rows] >= _MIN_STATIC_SECONDS)
        else:  # parallax makes a stationary animal drift by a fraction of its path across the frame
            is_static = (drift <= lengths + 0.25 * np.hypot(*(centres - tracks["entry"][rows]).T)) & (hit_counts > 0)
        tracks["is_static"][rows] = is_static
