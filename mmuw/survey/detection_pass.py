"""The slow stages of a survey: decode a video, detect in its frames, and log the detections."""

import math
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import av
import cv2

from mmuw.errors import UserError, summarize_error
from mmuw.fileio.sources import redact_source
from mmuw.fileio.video_frame import Frame
from mmuw.fileio.video_reader import DamagedVideoError, VideoReader, open_video, subsample_frames
from mmuw.fileio.video_writer import open_video_writer
from mmuw.inference.detector import Detector
from mmuw.inference.video import detect_frames
from mmuw.survey.adaptive_search import MAX_DECODING_GAP, search_adaptively
from mmuw.survey.detection_log import DetectionLog, FrameDetections, VideoInfo
from mmuw.survey.frame_search import SearchedFrame, SearchSettings
from mmuw.survey.rendering import PICTURE_SIZE
from mmuw.survey.timeline import find_time_windows
from mmuw.utils.progress import progress_bar


def search_video(detector: Detector, source: Path | str, log: DetectionLog, settings: SearchSettings) -> None:
    """Search the frames of `source` that `log` lacks, and append them to it.

    A camera or a URL cannot be replayed, so it is not searched adaptively or resumed, and its searched frames are
    recorded beside the log. An error that concerns only this video is left in `log.damage`.
    """
    is_stream = isinstance(source, str)
    if log.is_finished or (is_stream and log.video_info):
        return
    is_adaptive = settings.options.is_adaptive and not is_stream
    try:
        with open_video(source) as video:
            decoder = _FrameDecoder(video, settings, MAX_DECODING_GAP if is_adaptive else 0)
            if is_adaptive:
                searched_frames = search_adaptively(detector, decoder.iter_frames(), log, settings)
            else:
                searched_frames = _search_every_frame(detector, video, decoder.iter_frames(), log.last_frame_index)
            with closing(searched_frames):
                _log_frames(searched_frames, video, log, settings.measures_motion, is_stream)
        log.mark_finished(decoder.damage)
    except UserError as error:
        log.damage = str(error)  # not written, so that --resume tries again
    except (av.FFmpegError, cv2.error) as error:
        log.damage = f"{redact_source(source)}: cannot be searched ({summarize_error(error)})."


class _FrameDecoder:
    """The decoding stage. After the last frame, `damage` says why any could not be read."""

    def __init__(self, video: VideoReader, settings: SearchSettings, max_gap: float) -> None:
        self._video = video
        self._settings = settings
        self._max_gap = max_gap
        self.damage: str | None = None

    def iter_frames(self) -> Iterator[Frame]:
        """Yield the frames that lie in a transect and that `--fps` selects."""
        windows = self._settings.windows
        end_time = max(end for _, end in windows)
        try:
            for frame in subsample_frames(self._video.iter_frames(self._max_gap), self._settings.options.fps):
                if frame.time >= end_time:
                    return
                if find_time_windows(windows, frame.time):
                    yield frame
        except DamagedVideoError as error:
            self.damage = str(error)


def _search_every_frame(
    detector: Detector, video: VideoReader, frames: Iterable[Frame], first_index: int
) -> Generator[SearchedFrame, None, None]:
    remaining_frames = (frame for frame in frames if frame.index >= first_index)
    with closing(detect_frames(detector, video, remaining_frames)) as results:
        yield from map(SearchedFrame.from_result, results)


def _log_frames(
    searched_frames: Iterable[SearchedFrame],
    video: VideoReader,
    log: DetectionLog,
    measures_motion: bool,
    is_stream: bool,
) -> None:
    """The logging stage. A resumed search repeats the last logged frame, which only serves to measure the motion."""
    with ExitStack() as stack:
        append_record = stack.enter_context(log.open_writer())
        update_progress = stack.enter_context(progress_bar(Path(video.name).name))
        recording = open_video_writer(log.path.with_suffix(".mp4"), video.rate)
        record_frame = stack.enter_context(recording) if is_stream else None
        previous = None
        start_time = 0.0
        for searched in searched_frames:
            frame = searched.frame
            video_info = log.video_info
            if video_info is None:
                video_info = VideoInfo(*frame.size, video.rate, video.duration)
                append_record(video_info)
                start_time = frame.time if is_stream else 0.0
            if record_frame:
                record_frame(frame.to_bgr(PICTURE_SIZE), frame.time - start_time)
            if frame.index > log.last_frame_index:
                motion = searched.estimate_motion_from(previous) if measures_motion else None
                detections = video_info.rescale_detections(searched.detections, *frame.size)
                append_record(FrameDetections(frame.index, frame.time - start_time, motion, detections))
            previous = searched
            update_progress(frame.time / (video.duration or math.inf), f"{frame.time:.0f} s")
