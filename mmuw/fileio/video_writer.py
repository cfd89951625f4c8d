"""Writing H.264 video with a timestamp for each frame."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

_TIME_BASE = Fraction(1, 90_000)
_MUXER_OPTIONS = {"movflags": "frag_keyframe+empty_moov"}
_ENCODER_OPTIONS = {"preset": "ultrafast", "g": "60"}


@contextmanager
def open_video_writer(path: Path, rate: float) -> Iterator[Callable[[np.ndarray, float], None]]:
    """Yield `write_frame(BGR image, seconds)`. The MP4 is fragmented, so it plays even if the process is killed.

    Args:
        rate: the nominal number of frames a second.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(f"file:{path}", "w", format="mp4", options=_MUXER_OPTIONS) as container:
        stream = container.add_stream("libx264", Fraction(rate).limit_denominator(1001), dict(_ENCODER_OPTIONS))
        codec = stream.codec_context
        codec.time_base = _TIME_BASE
        previous_pts = -1

        def write_frame(image: np.ndarray, time: float) -> None:
            nonlocal previous_pts
            if previous_pts < 0:
                codec.height, codec.width = (side + side % 2 for side in image.shape[:2])  # H.264 needs even sides
            if image.shape[:2] != (codec.height, codec.width):
                image = cv2.resize(image, (codec.width, codec.height))
            # OpenCV converts three times as fast as libswscale.
            frame = av.VideoFrame.from_ndarray(cv2.cvtColor(image, cv2.COLOR_BGR2YUV_I420), "yuv420p")
            frame.time_base = _TIME_BASE
            previous_pts = max(previous_pts + 1, round(time / _TIME_BASE))
            frame.pts = previous_pts
            container.mux(stream.encode(frame))

        try:
            yield write_frame
        finally:
            if previous_pts >= 0:
                container.mux(stream.encode())
