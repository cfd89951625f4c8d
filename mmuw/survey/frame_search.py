"""The detection stage for one frame, which the plain and the adaptive search share."""

from dataclasses import dataclass, field

import numpy as np

from mmuw.fileio.video_frame import Frame
from mmuw.inference.detector import Detector
from mmuw.inference.video import FrameResult, detect_frame
from mmuw.structures.detections import Detections
from mmuw.survey.camera_motion import estimate_motion, prepare_motion_image
from mmuw.survey.detection_log import round_detections
from mmuw.survey.options import SearchOptions
from mmuw.survey.rendering import ThumbnailCache
from mmuw.survey.timeline import TimeWindow

_FOREGROUND_CONFIDENCE = 0.25  # a box from here up is left out of the camera's motion


@dataclass(frozen=True)
class SearchSettings:
    """How one video is searched.

    Attributes:
        windows: The parts of the video that belong to a transect.
        thresholds: The (classes,) counting thresholds, which steer adaptive search.
        measures_motion: False if the user states that the camera is fixed.
        thumbnail_cache: Where adaptive search leaves its thumbnails.
    """

    video_name: str
    windows: list[TimeWindow]
    options: SearchOptions
    thresholds: np.ndarray
    measures_motion: bool
    thumbnail_cache: ThumbnailCache


@dataclass
class SearchedFrame:
    """A frame with its detections, which are rounded as in the log."""

    frame: Frame
    detections: Detections
    motion_image: np.ndarray
    _motions: dict[int, np.ndarray | None] = field(default_factory=dict)  # by the index of the earlier frame

    @classmethod
    def from_result(cls, result: FrameResult) -> "SearchedFrame":
        return cls(result.frame, round_detections(result.detections), prepare_motion_image(result.image))

    def estimate_motion_from(self, previous: "SearchedFrame | None") -> np.ndarray | None:
        """Return the (2, 3) motion of the background since `previous`, or None if it is unknown."""
        if previous is None:
            return None
        if previous.frame.index not in self._motions:
            boxes = self.detections.filter_by_confidence(_FOREGROUND_CONFIDENCE).xyxy
            motion = estimate_motion(previous.motion_image, self.motion_image, self.frame.size[0], boxes)
            self._motions[previous.frame.index] = motion
        return self._motions[previous.frame.index]


def search_frame(detector: Detector, frame: Frame, logged_detections: Detections | None = None) -> SearchedFrame:
    """Run the detector on `frame`, unless its `logged_detections` are given. It may be called from any thread."""
    if logged_detections is None:
        return SearchedFrame.from_result(detect_frame(detector, frame, concurrent=True))
    image = frame.to_bgr(None if detector.tile else detector.size)
    return SearchedFrame.from_result(FrameResult(frame, image, logged_detections))
