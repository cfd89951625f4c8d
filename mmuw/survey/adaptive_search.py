"""Adaptive search: the detector sees a few frames a second, and more where those leave a count in doubt.

An anchor frame is searched at least every `ANCHOR_INTERVAL` seconds, so an animal that is in view for a third of a
second appears in one. The anchors are tracked, and the frames between two anchors are searched too if

- an animal swims before a still camera, since others then tend to pass briefly and set the MaxN;
- a track in either anchor is too short to count yet, as after a brief visit or a fast movement;
- a class arrives for the first time; or
- the two anchors together show more animals of a class than any one frame has, so the interval can hold a MaxN.

The plan depends only on the anchors' logged detections, so a resumed search replays them and continues identically.
"""

import itertools
from collections import Counter, deque
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

from mmuw.fileio.video_frame import Frame
from mmuw.inference.detector import Detector
from mmuw.structures.detections import Detections
from mmuw.survey.counting import compute_clarity
from mmuw.survey.detection_log import DetectionLog
from mmuw.survey.evidence import MIN_SPARSE_DETECTIONS
from mmuw.survey.frame_search import SearchedFrame, SearchSettings, search_frame
from mmuw.survey.rendering import render_thumbnail
from mmuw.survey.timeline import find_time_windows
from mmuw.survey.tracker import NO_TRACK, Tracker, find_whole_boxes, select_candidates

ANCHOR_INTERVAL = 0.31  # seconds
MAX_DECODING_GAP = 0.14  # seconds of non-reference frames that the decoder may skip
_MIN_DENSE_INTERVAL = 0.06  # seconds between searched frames
_MIN_SWIMMING_INTERVAL = 0.03  # the same, while an animal swims
_MIN_SWIMMING_SHIFT = 0.1  # box lengths between anchors
_MAX_STILL_SHIFT = 0.005  # of the frame's width between anchors
_SWIMMING_MEMORY_SECONDS = 3  # a fish that hovers for less is still swimming
_PEAK_MEMORY_SECONDS = 60  # the highest counts are forgotten this often, so that each period gets its own MaxN
_THUMBNAIL_IMPROVEMENT = 1.1  # the gain in clarity for which a track's thumbnail is replaced
_CUT_BOX_CLARITY = 0.7  # a factor for boxes at the frame's edge


@dataclass
class _AnchorTrack:
    """A track through the anchors."""

    class_id: int
    detection_count: int = 0
    confident_count: int = 0
    last_time: float = 0
    last_centre: np.ndarray | None = None
    swims_until: float = -1
    thumbnail_clarity: float = 0
    thumbnail_key: tuple[str, int, int] | None = None

    @property
    def needs_evidence(self) -> bool:
        return self.detection_count <= 2 * self.confident_count < 2 * MIN_SPARSE_DETECTIONS

    def update_position(self, box: np.ndarray, time: float, is_camera_still: bool) -> None:
        centre = (box[:2] + box[2:]) / 2
        shift = 0 if self.last_centre is None else np.abs(centre - self.last_centre).max()
        if is_camera_still and shift > _MIN_SWIMMING_SHIFT * (box[2:] - box[:2]).max():
            self.swims_until = time + _SWIMMING_MEMORY_SECONDS
        self.last_centre, self.last_time = centre, time


@dataclass
class _Interval:
    """An anchor, and the frames between it and the previous anchor that a dense search would take."""

    inner_frames: list[Frame]
    anchor_frame: Frame
    starts_window: bool
    tracks: dict[int, _AnchorTrack] = field(default_factory=dict)  # those that reach the threshold in the anchor


def search_adaptively(
    detector: Detector, frames: Iterable[Frame], log: DetectionLog, settings: SearchSettings
) -> Generator[SearchedFrame, None, None]:
    """Yield the searched frames in order, from the last one in `log` on."""
    last_logged_index = log.last_frame_index
    logged_frames = itertools.islice(log.iter_frames(), last_logged_index + 1)
    logged_frame = next(logged_frames, None)

    def pair_with_logged(interval: _Interval) -> tuple[_Interval, Detections | None]:
        nonlocal logged_frame
        index = interval.anchor_frame.index
        while logged_frame is not None and logged_frame.frame_index < min(index, last_logged_index):
            logged_frame = next(logged_frames, None)
        is_logged = logged_frame is not None and logged_frame.frame_index == index
        return interval, logged_frame.detections if logged_frame and is_logged else None

    def search_anchor(job: tuple[_Interval, Detections | None]) -> tuple[_Interval, SearchedFrame]:
        interval, logged_detections = job
        return interval, search_frame(detector, interval.anchor_frame, logged_detections)

    def search_if_needed(frame: Frame | SearchedFrame) -> SearchedFrame:
        return frame if isinstance(frame, SearchedFrame) else search_frame(detector, frame)

    anchors = detector.map_concurrently(search_anchor, map(pair_with_logged, _split_intervals(frames, settings)))
    planned_frames = _SearchPlanner(settings).plan_frames(anchors, last_logged_index)
    yield from detector.map_concurrently(search_if_needed, planned_frames)


def _split_intervals(frames: Iterable[Frame], settings: SearchSettings) -> Iterator[_Interval]:
    """The first and the last frame of each transect are anchors too."""
    for _, window_frames in itertools.groupby(frames, lambda frame: find_time_windows(settings.windows, frame.time)):
        anchor = next(window_frames)
        yield _Interval([], anchor, starts_window=True)
        pending: list[Frame] = []
        for frame in itertools.chain(window_frames, [None]):
            if pending and (frame is None or frame.time - anchor.time > ANCHOR_INTERVAL):
                yield _Interval(
                    _thin_frames(anchor.time, pending[:-1], _MIN_SWIMMING_INTERVAL), pending[-1], starts_window=False
                )
                anchor, pending = pending[-1], []
            if frame is not None:
                pending.append(frame)


def _thin_frames(previous_time: float, frames: list[Frame], min_interval: float) -> list[Frame]:
    selected = []
    for frame in frames:
        if frame.time - previous_time >= min_interval:
            selected.append(frame)
            previous_time = frame.time
    return selected


class _SearchPlanner:
    """Tracks the anchors, and decides which intervals to search densely."""

    def __init__(self, settings: SearchSettings) -> None:
        self._settings = settings
        self._tracker: Tracker | None = None
        self._tracks: dict[int, _AnchorTrack] = {}
        self._previous_anchor: SearchedFrame | None = None
        self._previous_tracks: dict[int, _AnchorTrack] = {}
        self._peak_counts = Counter[int]()
        self._peak_reset_time = 0.0
        self._previous_time = 0.0

    def plan_frames(
        self, anchors: Iterable[tuple[_Interval, SearchedFrame]], first_index: int
    ) -> Iterator[Frame | SearchedFrame]:
        """Yield the anchors and the inner frames to search, in order, from the frame `first_index` on."""
        for interval, anchor in self._delay_anchors(anchors):
            selected_indices = {frame.index for frame in self._select_inner_frames(interval)}
            for frame in interval.inner_frames:
                if frame.index == first_index or (frame.index in selected_indices and frame.index > first_index):
                    yield frame
            if anchor.frame.index >= first_index:
                yield anchor

    def _delay_anchors(
        self, anchors: Iterable[tuple[_Interval, SearchedFrame]]
    ) -> Iterator[tuple[_Interval, SearchedFrame]]:
        """Track each anchor, and yield it once the later anchors have had the chance to confirm its tracks."""
        pending: deque[tuple[_Interval, SearchedFrame]] = deque()
        for interval, anchor in anchors:
            interval.tracks = self._track_anchor(anchor)
            pending.append((interval, anchor))
            if len(pending) == MIN_SPARSE_DETECTIONS:
                yield pending.popleft()
        yield from pending

    def _track_anchor(self, anchor: SearchedFrame) -> dict[int, _AnchorTrack]:
        """Return the tracks whose detection in `anchor` reaches the threshold."""
        settings, frame = self._settings, anchor.frame
        if self._tracker is None:
            self._tracker = Tracker(settings.thresholds, frame.size, is_camera_fixed=True, track_ids=itertools.count())
        motion = anchor.estimate_motion_from(self._previous_anchor) if settings.measures_motion else None
        self._previous_anchor = anchor
        indices = select_candidates(anchor.detections, settings.thresholds)
        candidates = anchor.detections[indices]
        track_ids = self._tracker.update_tracks(frame.time, motion, candidates)
        clarities = compute_clarity(candidates.xyxy, candidates.confidence)
        clarities[~find_whole_boxes(candidates.xyxy, frame.size)] *= _CUT_BOX_CLARITY

        is_camera_still = motion is None or np.abs(motion[:, 2]).max() < _MAX_STILL_SHIFT * frame.size[0]
        confident_tracks = {}
        image = None
        for row in np.flatnonzero(track_ids != NO_TRACK).tolist():
            track_id, class_id = int(track_ids[row]), int(candidates.class_id[row])
            track = self._tracks.setdefault(track_id, _AnchorTrack(class_id))
            track.detection_count += 1
            track.update_position(candidates.xyxy[row], frame.time, is_camera_still)
            if candidates.confidence[row] < settings.thresholds[class_id]:
                continue
            track.confident_count += 1
            confident_tracks[track_id] = track
            if clarities[row] > _THUMBNAIL_IMPROVEMENT * track.thumbnail_clarity:
                image = frame.to_bgr() if image is None else image
                if track.thumbnail_key:
                    settings.thumbnail_cache.pop(track.thumbnail_key, None)
                track.thumbnail_clarity = clarities[row]
                track.thumbnail_key = settings.video_name, frame.index, int(indices[row])
                settings.thumbnail_cache[track.thumbnail_key] = render_thumbnail(image, candidates.xyxy[row], class_id)
        return confident_tracks

    def _select_inner_frames(self, interval: _Interval) -> list[Frame]:
        time = interval.anchor_frame.time
        if interval.starts_window or time - self._peak_reset_time > _PEAK_MEMORY_SECONDS:
            self._peak_counts.clear()
            self._peak_reset_time = time
            self._tracks = {
                track_id: track
                for track_id, track in self._tracks.items()
                if time - track.last_time < _PEAK_MEMORY_SECONDS
            }
        both_tracks = (self._previous_tracks | interval.tracks).values()
        self._previous_tracks = interval.tracks
        combined_counts = Counter(track.class_id for track in both_tracks)
        can_hold_peak = any(count > self._peak_counts[class_id] for class_id, count in combined_counts.items())
        self._peak_counts |= Counter(track.class_id for track in interval.tracks.values())
        previous_time, self._previous_time = self._previous_time, time
        if any(time <= track.swims_until for track in both_tracks):
            return interval.inner_frames
        if can_hold_peak or any(track.needs_evidence for track in both_tracks):
            return _thin_frames(previous_time, interval.inner_frames, _MIN_DENSE_INTERVAL)
        return []
