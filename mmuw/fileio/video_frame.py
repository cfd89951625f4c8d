"""A decoded video frame, and its conversion to an upright image with square pixels."""

import threading
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from av.video.reformatter import VideoReformatter

from mmuw.utils.resize import compute_fitted_size

# Pixel formats whose first plane is 8-bit luma.
_PLANAR_LUMA_FORMATS = frozenset(["yuv420p", "yuvj420p", "yuv422p", "yuvj422p", "yuv444p", "yuvj444p", "nv12", "gray"])
_LUMA_SAMPLES = 4  # along each side of a thumbnail's pixel
_thread_state = threading.local()


@dataclass(frozen=True)
class DisplayGeometry:
    """How stored frames are displayed: resized to (`width`, `height`), then transposed, then flipped."""

    width: int
    height: int
    transpose: bool = False
    flip_x: bool = False
    flip_y: bool = False

    @classmethod
    def from_av_frame(cls, av_frame: Any, sample_aspect_ratio: float) -> "DisplayGeometry":
        """Anamorphic video keeps its height and changes its width, as it does in FFmpeg and DIVE."""
        width = av_frame.width
        if sample_aspect_ratio != 1:
            width = 2 * max(1, round(width * sample_aspect_ratio / 2))
        matrix = av_frame.side_data.get("DISPLAYMATRIX")
        if matrix is None:
            return cls(width, av_frame.height)
        # The matrix maps the stored (x, y) to the displayed (a x + c y, b x + d y).
        a, b, _, c, d = np.frombuffer(matrix, np.int32)[:5].tolist()
        if abs(b) > abs(a):
            return cls(width, av_frame.height, transpose=True, flip_x=c < 0, flip_y=b < 0)
        return cls(width, av_frame.height, flip_x=a < 0, flip_y=d < 0)

    def fit_size(self, long_side: int | None) -> tuple[int, int]:
        """(width, height) before orienting, reduced to `long_side` if that is smaller."""
        if long_side and long_side < max(self.width, self.height):
            return compute_fitted_size(self.width, self.height, long_side)
        return self.width, self.height

    def orient_image(self, image: np.ndarray) -> np.ndarray:
        if self.transpose:
            image = cv2.transpose(image)
        if self.flip_x:
            image = cv2.flip(image, 1)
        if self.flip_y:
            image = cv2.flip(image, 0)
        return np.ascontiguousarray(image)


@dataclass(frozen=True)
class Frame:
    """A frame that is decoded but not converted, so skipping it is cheap. It can be converted in any thread.

    Attributes:
        index: the number of frames before it.
        time: seconds from the video's first frame.
    """

    index: int
    time: float
    av_frame: Any
    geometry: DisplayGeometry

    @property
    def size(self) -> tuple[int, int]:
        """The displayed (width, height)."""
        geometry = self.geometry
        return (geometry.height, geometry.width) if geometry.transpose else (geometry.width, geometry.height)

    def to_bgr(self, long_side: int | None = None) -> np.ndarray:
        """The displayed (H, W, 3) BGR image, reduced to `long_side` if it is longer."""
        return self.geometry.orient_image(self._reformat(self.geometry.fit_size(long_side), "bgr24"))

    def to_luma(self, long_side: int) -> np.ndarray:
        """An (H, W) uint8 thumbnail for change detection, in the video's own luma range, without colour conversion."""
        size = self.geometry.fit_size(long_side)
        if self.av_frame.format.name not in _PLANAR_LUMA_FORMATS:
            return self.geometry.orient_image(self._reformat(size, "gray"))
        plane = self.av_frame.planes[0]
        luma = np.ndarray((plane.height, plane.width), np.uint8, plane, strides=(plane.line_size, 1))
        # OpenCV's area filter is only fast for integer factors, so sample to such a size first.
        factor = min(_LUMA_SAMPLES, max(1, plane.height // size[1]))
        sampled = cv2.resize(luma, (factor * size[0], factor * size[1]), interpolation=cv2.INTER_NEAREST_EXACT)
        return self.geometry.orient_image(cv2.resize(sampled, size, interpolation=cv2.INTER_AREA))

    def _reformat(self, size: tuple[int, int], pixel_format: str) -> np.ndarray:
        if not hasattr(_thread_state, "reformatter"):
            _thread_state.reformatter = VideoReformatter()
        reformatter = _thread_state.reformatter
        return reformatter.reformat(self.av_frame, *size, pixel_format, interpolation="AREA", threads=1).to_ndarray()
