"""Placing the frames of a transect's videos, which play back to back, on the transect's time axis."""

import math
from collections.abc import Iterator, Mapping

import numpy as np

from mmuw.fileio.video_reader import TIME_TOLERANCE_S
from mmuw.survey.track_table import Timeline
from mmuw.survey.transects import Transect

_MIN_FRAME_INTERVAL = 1e-4

TimeWindow = tuple[float, float]  # the start and the end, in seconds from the start of a video
Durations = Mapping[str, float | None]


def iter_video_offsets(transect: Transect, durations: Durations) -> Iterator[tuple[str, float]]:
    """Yield each video's name and the transect's time at its start. Stop after a video of unknown duration."""
    offset = -transect.start
    for name in transect.videos:
        yield name, offset
        if (duration := durations[name]) is None:
            return
        offset += duration


def get_transect_length(transect: Transect) -> float:
    """Return the stated length in seconds, or infinity."""
    return math.inf if transect.end is None else transect.end - transect.start


def compute_time_windows(name: str, transects: list[Transect], durations: Durations) -> list[TimeWindow]:
    """Return the part of the video `name` that each transect covers: all of it if its position is unknown."""
    windows = []
    duration = durations[name]
    for transect in transects:
        if name not in transect.videos:
            continue
        offset = dict(iter_video_offsets(transect, durations)).get(name)
        length = get_transect_length(transect)
        if offset is None or duration is None:
            windows.append((0.0, math.inf))
        elif -duration < offset < length:
            windows.append((-offset, length - offset))
    return windows


def find_time_windows(windows: list[TimeWindow], time: float) -> list[TimeWindow]:
    """Return those of `windows` that contain `time`."""
    return [(start, end) for start, end in windows if start - TIME_TOLERANCE_S <= time < end - 1e-6]


def build_timeline(
    transect: Transect, searched_frames: Mapping[str, np.ndarray], durations: Durations, adaptive_names: set[str]
) -> Timeline:
    """Return the frames between the transect's start and end.

    Args:
        transect: The transect.
        searched_frames: For each of its videos, the (frames, 2) indices and times that were searched.
        durations: The seconds of each video.
        adaptive_names: The videos that were searched adaptively. Their skipped frames get interpolated times.
    """
    parts = []
    for video_index, (name, offset) in enumerate(iter_video_offsets(transect, durations)):
        searched_indices, searched_times = searched_frames[name].T
        frame_indices, video_times = searched_indices, searched_times
        if name in adaptive_names and len(searched_indices):
            frame_indices = np.arange(searched_indices[0], searched_indices[-1] + 1)
            video_times = np.interp(frame_indices, searched_indices, searched_times)
        times = offset + video_times
        is_searched = np.isin(frame_indices, searched_indices)
        part = Timeline.from_columns(video_index, frame_indices, video_times, np.maximum(times, 0), is_searched)
        parts.append(part[(times >= -TIME_TOLERANCE_S) & (times < get_transect_length(transect) - 1e-6)])
    timeline = Timeline.concatenate(parts)
    # A chapter can outlast its stated duration by a frame, and time must increase.
    ramp = _MIN_FRAME_INTERVAL * np.arange(len(timeline))
    increasing_times = np.maximum.accumulate(timeline.time - ramp) + ramp
    is_late = increasing_times > timeline.time + _MIN_FRAME_INTERVAL / 2
    timeline.time[is_late] = increasing_times[is_late]
    return timeline
