"""Deciding which candidate tracks are animals.

A track counts if it persists: it reaches its threshold in enough frames, and in half of its detections. A shorter
track counts if it is confident enough, down to a single frame. Both rules are checked against the transect's own
flicker, the boxes that appear once and vanish, because a long video offers many chances to pass any fixed rule.
"""

import math
from dataclasses import dataclass

import numpy as np

from mmuw.structures.bbox import box_area
from mmuw.survey.track_table import Timeline, TrackBoxes

MIN_TRACKING_RATE = 3.0  # frames a second, below which a swimming animal is not followed from frame to frame
MIN_SPARSE_DETECTIONS = 3  # detections in searched frames that can stand for all the required frames
_MIN_TRACK_SECONDS = 0.25
_MIN_FRAMES_RANGE = (2, 6)
# A detection's margin is 0 at its class's threshold and 1 at a confidence of 1.
_STRONG_MARGIN = 0.5  # one detection with this margin is enough
_NEAR_STRONG_MARGIN = 0.33
_MIN_FLICKER_COUNT = 3
_MAX_CHANCE_TRACKS = 0.03  # the expected number of false tracks in a transect
_MAX_RUN_STEP = 3  # searched frames from one detection to the next
_MATCH_AREA_RATIO = 5 * _MAX_RUN_STEP  # the area in which flicker continues a run, in box areas
_FIRST_LINK_FACTOR = 3  # the tracker also makes a track's first link by distance


def get_default_min_frames(frame_rate: float) -> int:
    """Return the number of frames in which a track at its threshold must be detected, at `frame_rate` a second."""
    return round(float(np.clip(_MIN_TRACK_SECONDS * frame_rate, *_MIN_FRAMES_RANGE)))


@dataclass(frozen=True)
class _TrackEvidence:
    """Sums over the detections of each of T tracks."""

    detection_count: np.ndarray
    confident_count: np.ndarray  # detections from the threshold up
    strong_count: np.ndarray
    longest_run: np.ndarray  # the most confident detections without a longer gap than `_MAX_RUN_STEP`
    confident_frames: np.ndarray  # the frames that the confident detections stand for
    margin_score: np.ndarray  # 1 for each strong detection, and less for a weaker one
    max_margin: np.ndarray
    mean_area: np.ndarray


def select_tracks(
    boxes: TrackBoxes,
    timeline: Timeline,
    margins: np.ndarray,
    frame_area: float,
    frame_rate: float,
    min_frames: int | None,
) -> np.ndarray:
    """Return the (N,) mask of the boxes whose tracks count.

    Args:
        boxes: N detections, without interpolated boxes.
        timeline: The frames that `boxes` refer to.
        margins: For each box, (confidence - threshold) / (1 - threshold).
        frame_area: Width times height, in pixels.
        frame_rate: The frames a second of `timeline`.
        min_frames: The user's `--min-frames`, which replaces every rule but persistence; or None.
    """
    if not len(boxes):
        return np.zeros(0, bool)
    _, first_rows, track_index = np.unique(boxes.track_id, return_index=True, return_inverse=True)
    required_frames = min_frames or get_default_min_frames(frame_rate)
    evidence = _sum_evidence(boxes, timeline, margins, track_index, required_frames)
    # A stone that resembles an animal has hundreds of frames in which to pass the threshold a few times.
    is_mostly_confident = 2 * evidence.confident_count >= evidence.detection_count
    if min_frames:
        return (is_mostly_confident & (evidence.confident_frames >= min_frames))[track_index]

    is_flicker = (evidence.detection_count <= 2) & (evidence.confident_frames < max(required_frames, 3))
    searched_count = int(timeline.is_searched.sum())
    is_flicker_strong = _is_flicker_strong(evidence.max_margin[is_flicker])
    if not is_flicker_strong:
        is_flicker &= evidence.max_margin < _STRONG_MARGIN
    is_beyond_chance = evidence.longest_run > _compute_chance_length(evidence, is_flicker, searched_count, frame_area)
    is_persistent = (evidence.confident_frames >= required_frames) & is_beyond_chance
    is_counted = is_persistent & (is_mostly_confident | (evidence.strong_count >= required_frames))

    if frame_rate < MIN_TRACKING_RATE:
        # Neighbouring frames cannot corroborate a box. The threshold alone decides for a class that is clearly present.
        class_ids = boxes.class_id[first_rows]
        strong_counts = np.bincount(class_ids, evidence.max_margin >= _NEAR_STRONG_MARGIN)
        is_present = 2 * strong_counts >= np.bincount(class_ids)
        is_counted |= is_mostly_confident & (is_present[class_ids] | (evidence.strong_count > 0))
    elif not is_flicker_strong:
        score = evidence.confident_frames / required_frames + evidence.margin_score
        is_counted |= is_mostly_confident & (is_beyond_chance | (evidence.strong_count > 0)) & (score >= 1)
    return is_counted[track_index]


def _sum_evidence(
    boxes: TrackBoxes, timeline: Timeline, margins: np.ndarray, track_index: np.ndarray, required_frames: int
) -> _TrackEvidence:
    is_confident = margins >= 0
    represented_frames = np.bincount(timeline.find_nearest_searched(), minlength=len(timeline))
    frame_weights = np.minimum(represented_frames, math.ceil(required_frames / MIN_SPARSE_DETECTIONS))
    detection_count = np.bincount(track_index)
    max_margin = np.full(len(detection_count), -np.inf)
    np.maximum.at(max_margin, track_index, margins)
    return _TrackEvidence(
        detection_count=detection_count,
        confident_count=np.bincount(track_index, is_confident),
        strong_count=np.bincount(track_index, margins >= _STRONG_MARGIN),
        longest_run=_find_longest_runs(boxes, timeline, is_confident, track_index),
        confident_frames=np.bincount(track_index, is_confident * frame_weights[boxes.timeline_index]),
        margin_score=np.bincount(track_index, np.clip(margins / _STRONG_MARGIN, 0, 1) ** 2),
        max_margin=max_margin,
        mean_area=np.bincount(track_index, box_area(boxes.xyxy)) / detection_count,
    )


def _find_longest_runs(
    boxes: TrackBoxes, timeline: Timeline, is_confident: np.ndarray, track_index: np.ndarray
) -> np.ndarray:
    order = np.argsort(track_index, kind="stable")
    searched_positions = np.cumsum(timeline.is_searched)[boxes.timeline_index[order]]
    starts_track = np.diff(track_index[order], prepend=-1) > 0
    starts_run = starts_track | (np.diff(searched_positions, prepend=0) > _MAX_RUN_STEP)
    run_lengths = np.bincount(np.cumsum(starts_run) - 1, is_confident[order])
    return np.maximum.reduceat(run_lengths, np.flatnonzero(starts_track[starts_run]))


def _compute_chance_length(
    evidence: _TrackEvidence, is_flicker: np.ndarray, searched_count: int, frame_area: float
) -> int:
    """Return the most detections that flicker at random positions is likely to chain into one run."""
    flicker_count = np.count_nonzero(is_flicker)
    if flicker_count < _MIN_FLICKER_COUNT:
        return 0
    area_per_frame = (evidence.mean_area * evidence.detection_count)[is_flicker].sum() / searched_count
    link_probability = np.clip(_MATCH_AREA_RATIO * area_per_frame / frame_area, 1e-9, 0.3)
    # The expected number of runs of k boxes is flicker_count * _FIRST_LINK_FACTOR * link_probability ** (k - 1).
    max_probability = _MAX_CHANCE_TRACKS / (flicker_count * _FIRST_LINK_FACTOR)
    return 1 + math.floor(math.log(max_probability) / math.log(link_probability))


def _is_flicker_strong(flicker_margins: np.ndarray) -> bool:
    """Return whether the flicker's confidences extend up to the strong margin, which then proves nothing."""
    strong_count = np.count_nonzero(flicker_margins >= _STRONG_MARGIN)
    near_strong_count = np.count_nonzero(flicker_margins >= _NEAR_STRONG_MARGIN) - strong_count
    return bool(near_strong_count >= max(_MIN_FLICKER_COUNT, strong_count / 5))
