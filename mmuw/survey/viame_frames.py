"""Which frames a VIAME file annotates, and where they lie in the video.

DIVE numbers frames at the annotation rate, which can be lower than the video's, and numbers stills by name.
"""

import itertools
import math
from dataclasses import dataclass

import numpy as np

from mmuw.errors import UserError
from mmuw.fileio.parsing import get_name_key, split_path
from mmuw.fileio.sources import split_numeric_parts
from mmuw.fileio.viame import ViameFile
from mmuw.survey.reader import SurveyReader

MAX_FRAME_INDEX = 10**7  # 92 hours at 30 frames a second
_MIN_GAP_STRIDES = 1.75  # below it, a step is the rounding of an annotation rate that does not divide the video's
_RATE_TOLERANCE = 1e-4  # relative; 29.97 passes for 30000/1001, and 30 does not


@dataclass(frozen=True, eq=False)
class AnnotatedFrames:
    """The frames of one video, as a file with N rows covers them.

    Attributes:
        row_frames: The (N,) index in the video of each row's frame.
        row_times: The (N,) seconds from the start of the video.
        grid: The (frames, 2) indices and times of all annotated frames, with the empty ones. None if those are the
            frames of the survey.
    """

    row_frames: np.ndarray
    row_times: np.ndarray
    grid: np.ndarray | None


def locate_standalone_rows(file: ViameFile, fps: float | None) -> AnnotatedFrames:
    """Without the video, the file's frames run from 0 to its last row. `fps` is used if it has no timestamps."""
    frames = _get_row_frames(file)
    last_frame = int(frames.max(initial=0))
    known_times = {0: 0.0} | {row.frame_index: row.time for row in file.rows if row.time is not None}
    if last_frame not in known_times:
        rate = _infer_rate(file) or fps or file.frame_rate
        if not rate:
            raise UserError(f"{file.path} has no timestamps and no frame rate. Give one with --fps.")
        known_times[last_frame] = last_frame / rate
    known_frames, times = np.array(sorted(known_times.items())).T
    if (np.diff(times) < 0).any():
        frame_index = known_frames[1:][np.diff(times) < 0][0]
        raise UserError(
            f"{file.path}: the time goes backwards at frame {frame_index:.0f}. Give one file for each video."
        )
    grid_frames = _list_annotated_frames(file, last_frame)
    grid = np.column_stack([grid_frames, np.interp(grid_frames, known_frames, times)])
    return AnnotatedFrames(frames, np.interp(frames, known_frames, times), grid)


def locate_survey_rows(file: ViameFile, reader: SurveyReader, video: str, fps: float | None = None) -> AnnotatedFrames:
    """Place the rows in the survey's `video`. `fps` replaces the rate that the file states."""
    if video in reader.manifest.stills:
        return _locate_stills(file, reader, video)
    video_info = reader.logs[video].video_info
    if video_info is None:
        raise UserError(f"{file.path}: the survey has no frame of {video}. Finish it with --resume.")
    frames = _get_row_frames(file)
    logged_frames, logged_times = reader.logs[video].read_frame_times().T
    duration = reader.durations[video] or logged_times.max(initial=0)
    # The log can start late or end early, so both ends are extended at the video's mean rate.
    known_frames, known_times = np.append(0, logged_frames), np.append(0, logged_times)
    known_frames = np.append(known_frames, known_frames[-1] + MAX_FRAME_INDEX)
    known_times = np.append(known_times, known_times[-1] + MAX_FRAME_INDEX / video_info.rate)

    times = np.interp(frames, known_frames, known_times)
    rate = _find_other_rate(file, times, video_info.rate, fps)
    if rate is not None:
        times = frames / rate
    if times.max(initial=0) > duration + 1 and reader.durations[video]:
        raise UserError(
            f"{file.path} has frame {frames.max()} at {times.max():.1f} s, but {video} ends at {duration:.1f} s. "
            "Check that the file belongs to this video."
        )
    if rate is not None:
        grid_times = _list_annotated_frames(file, math.ceil(duration * rate) - 1) / rate
        grid = np.column_stack([np.interp(grid_times, known_times, known_frames).round(), grid_times])
        return AnnotatedFrames(np.interp(times, known_times, known_frames).round().astype(int), times, grid)

    distinct_frames = np.unique(frames)
    distinct_frames = distinct_frames[(distinct_frames >= known_frames[1]) & (distinct_frames <= known_frames[-2])]
    is_denser = np.isin(distinct_frames, logged_frames).sum() < len(distinct_frames) / 2 and len(distinct_frames) > 2
    if reader.manifest.search.fps and is_denser:  # the user has annotated the frames that --fps skipped
        grid_frames = _list_annotated_frames(file, round(duration * video_info.rate) - 1)
        grid = np.column_stack([grid_frames, np.interp(grid_frames, known_frames, known_times)])
        return AnnotatedFrames(frames, times, grid)
    return AnnotatedFrames(frames, times, None)


def _get_row_frames(file: ViameFile) -> np.ndarray:
    frames = np.array([row.frame_index for row in file.rows], np.int64)
    if frames.max(initial=0) > MAX_FRAME_INDEX:
        raise UserError(f"{file.path}: frame {frames.max()} is past the limit of {MAX_FRAME_INDEX}.")
    return frames


def _infer_rate(file: ViameFile) -> float | None:
    """Return the annotation rate that the last timestamp implies."""
    rates = (row.frame_index / row.time for row in reversed(file.rows) if row.time and row.frame_index)
    return next(rates, None)


def _find_other_rate(file: ViameFile, video_times: np.ndarray, video_rate: float, fps: float | None) -> float | None:
    """Return the annotation rate, or None if the file numbers the video's own frames.

    `video_times` are the rows' times if it does.
    """
    timestamps = np.array([math.nan if row.time is None else row.time for row in file.rows])
    has_timestamp = ~np.isnan(timestamps)
    frames = _get_row_frames(file)

    def match_timestamps(times: np.ndarray, rate: float) -> bool:
        return bool((np.abs(times - timestamps)[has_timestamp] < 0.5 / rate + 1e-3).all())

    if timestamps[has_timestamp].any() and match_timestamps(video_times, video_rate):
        return None
    candidates = [rate for rate in (fps, file.frame_rate, _infer_rate(file)) if rate]
    if not candidates:
        return None
    rate = next((rate for rate in candidates if match_timestamps(frames / rate, rate)), None)
    if rate is None:
        raise UserError(f"{file.path}: its timestamps do not match its frame numbers. Export it again from DIVE.")
    if rate > 1.01 * video_rate:
        raise UserError(
            f"{file.path} has {rate:g} frames a second, but the video has {video_rate:g}. "
            "Check that the file belongs to this video."
        )
    return None if math.isclose(rate, video_rate, rel_tol=_RATE_TOLERANCE) else rate


def _list_annotated_frames(file: ViameFile, last_frame: int) -> np.ndarray:
    """Return the file's frames, and empty frames in the gaps from 0 to `last_frame`, at its usual stride."""
    distinct_frames = np.unique(_get_row_frames(file))
    ordered_rows = sorted((row.track_id, row.frame_index) for row in file.rows)
    steps = [after[1] - before[1] for before, after in itertools.pairwise(ordered_rows) if before[0] == after[0]]
    steps = steps or np.diff(distinct_frames).tolist()
    stride = float(np.median(steps)) if len(steps) > 1 else 1

    boundaries = np.union1d(distinct_frames, [0, max(last_frame + 1, distinct_frames.max(initial=0) + 1)])
    parts = [boundaries[:-1]]
    for index in np.flatnonzero(np.diff(boundaries) >= _MIN_GAP_STRIDES * stride):
        start, stop = boundaries[index : index + 2]
        parts.append(np.linspace(start, stop, round((stop - start) / stride), endpoint=False).round().astype(int))
    return np.unique(np.concatenate(parts))


def _locate_stills(file: ViameFile, reader: SurveyReader, video: str) -> AnnotatedFrames:
    """A row names its image. Without a name, its frame is the image's rank by name."""
    still_names = reader.manifest.stills[video]
    ranked_indices = sorted(range(len(still_names)), key=lambda index: split_numeric_parts(still_names[index]))
    path_keys = [tuple(map(get_name_key, split_path(name))) for name in still_names]
    indices_by_key = {key[-1:]: index for index, key in enumerate(path_keys)}
    indices_by_key |= {key: index for index, key in enumerate(path_keys)}
    frames = []
    for row in file.rows:
        key = tuple(map(get_name_key, split_path(row.image_name)))
        index = indices_by_key.get(key, indices_by_key.get(key[-1:]))
        if not key and row.frame_index < len(still_names):
            index = ranked_indices[row.frame_index]
        if index is None:
            raise UserError(f"{file.path}: {row.image_name or f'frame {row.frame_index}'} is not an image of {video}.")
        frames.append(index)
    capture_times = reader.manifest.capture_times[video]
    times = [(capture_times[index] - capture_times[0]).total_seconds() for index in frames]
    return AnnotatedFrames(np.array(frames, np.int64), np.array(times), None)
