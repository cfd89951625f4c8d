"""Running a detector on the frames of a video."""

from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from mmuw.fileio.video_frame import Frame
from mmuw.fileio.video_reader import VideoReader
from mmuw.inference.detector import Detector
from mmuw.structures.detections import Detections
from mmuw.structures.postprocess import rescale_boxes
from mmuw.utils.latest_item import LatestItemReader
from mmuw.utils.progress import print_status


@dataclass(frozen=True)
class FrameResult:
    frame: Frame
    image: np.ndarray  # the detector's input, which may be smaller than the frame
    detections: Detections  # in the frame's pixels


def detect_frame(detector: Detector, frame: Frame, concurrent: bool = False) -> FrameResult:
    """Convert `frame` directly to the detector's size, and detect in it."""
    image = frame.to_bgr(None if detector.tile else detector.size)
    width, height = frame.size
    scale = image.shape[1] / width, image.shape[0] / height
    return FrameResult(frame, image, rescale_boxes(detector.detect(image, concurrent), scale, width, height))


def detect_frames(
    detector: Detector, video: VideoReader, frames: Iterable[Frame]
) -> Generator[FrameResult, None, None]:
    """Detect in `frames` of `video` while the next are decoded. A live source drops frames to avoid a backlog."""
    if not video.is_live:
        yield from detector.map_concurrently(lambda frame: detect_frame(detector, frame, concurrent=True), frames)
        return
    reader = LatestItemReader(frames)
    try:
        with closing(iter(reader)) as latest_frames:
            for frame in latest_frames:
                yield detect_frame(detector, frame)
    finally:
        print_status(f"{video.name}: dropped {reader.dropped_count} frames to keep up.")
