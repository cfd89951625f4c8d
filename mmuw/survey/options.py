"""The options of a survey: which frames are searched, how tracks are counted, and what is written."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from mmuw.errors import UserError
from mmuw.inference.thresholds import OTHER_CLASSES, ConfidenceThresholds, ThresholdOverride
from mmuw.survey.track_table import FIXED_CAMERA, MOVING_CAMERA

AUTO_CAMERA = "auto"
_UNBOUNDED_RIGHT = 2**16  # the right edge of a region in pixels that was given as TOP,BOTTOM

RegionFilter = Callable[[np.ndarray], np.ndarray]  # from (N, 4) boxes to an (N,) mask


@dataclass(frozen=True)
class SearchOptions:
    """Which frames of a video file go to the detector. With neither option, all do."""

    fps: float | None = None  # the first frame of every 1 / fps seconds
    is_adaptive: bool = False  # see `adaptive_search`


@dataclass(frozen=True)
class OutputOptions:
    """The outputs besides the tables and the pages."""

    video: bool = False
    viame: bool = False

    def to_dict(self) -> dict[str, Any]:
        """Return `outputs` of `survey.json`."""
        return {"video": self.video, "viame": self.viame}

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> "OutputOptions":
        """Invert `to_dict`."""
        return cls(video=bool(fields["video"]), viame=bool(fields["viame"]))


@dataclass(frozen=True, kw_only=True)
class CountingOptions:
    """How detections become counts. None selects the default.

    Attributes:
        confidence: The threshold of every class that is not in `class_thresholds`.
        class_thresholds: Thresholds by class name.
        min_frames: The number of frames in which a track must reach its threshold, however confident it is.
        region: Left, top, right and bottom; fractions of the frame if none is above 1, else pixels.
        bin_seconds: The duration of a row of `counts_by_time.csv`.
        camera: `auto`, `fixed` or `moving`.
    """

    confidence: float | None = None
    class_thresholds: dict[str, float] = field(default_factory=dict)
    min_frames: int | None = None
    region: list[float] | None = None
    bin_seconds: float | None = None
    camera: str | None = None

    @classmethod
    def from_model(cls, model: Mapping[str, Any]) -> "CountingOptions":
        """Return the thresholds in the result of `Detector.describe_settings`."""
        return cls(confidence=model["confidence"], class_thresholds=dict(model.get("class_thresholds", {})))

    def replace_thresholds(self, conf: ThresholdOverride) -> "CountingOptions":
        """Return a copy with the thresholds of a parsed `--conf`."""
        if not isinstance(conf, Mapping):
            return replace(self, confidence=conf, class_thresholds={})
        class_thresholds = dict(conf)
        return replace(self, confidence=class_thresholds.pop(OTHER_CLASSES, None), class_thresholds=class_thresholds)

    def merge_defaults(self, defaults: "CountingOptions", classes: Sequence[str]) -> "CountingOptions":
        """Fill the unset options from `defaults`. A `confidence` replaces the defaults' class thresholds too.

        Raises `UserError` if `class_thresholds` names a class that is not in `classes`.
        """
        override = dict(self.class_thresholds)
        if self.confidence is not None:
            override[OTHER_CLASSES] = self.confidence
        thresholds = defaults._build_thresholds().apply_override(override, classes)
        return CountingOptions(
            confidence=thresholds.default,
            class_thresholds=dict(thresholds.by_class),
            min_frames=self.min_frames or defaults.min_frames,
            region=self.region or defaults.region,
            bin_seconds=self.bin_seconds or defaults.bin_seconds,
            camera=self.camera or defaults.camera,
        )

    def _build_thresholds(self) -> ConfidenceThresholds:
        return ConfidenceThresholds(self.confidence or 0, self.class_thresholds)

    def get_thresholds(self, classes: Sequence[str]) -> np.ndarray:
        """Return the (classes,) thresholds in float64, the type of the logged confidences."""
        return self._build_thresholds().to_array(classes).astype(float).round(6)

    @property
    def has_pixel_region(self) -> bool:
        return self.region is not None and max(self.region) > 1

    def validate_region(self, video_name: str, width: int, height: int) -> None:
        """Raise `UserError` if a region in pixels extends beyond a frame of `width` by `height`."""
        if self.region is None or not self.has_pixel_region:
            return
        _, _, right, bottom = self.region
        if bottom > height or width < right != _UNBOUNDED_RIGHT:
            raise UserError(
                f"--region extends beyond the {width}x{height} frame of {video_name}. "
                "Give pixels within the frame, or fractions from 0 to 1."
            )

    def build_region_filter(self, width: int, height: int) -> RegionFilter:
        """Return a function that tells which boxes have their centre in the region of a `width` by `height` frame."""
        if self.region is None:
            return lambda xyxy: np.ones(len(xyxy), bool)
        corners = np.reshape(self.region, (2, 2))
        top_left, bottom_right = corners if self.has_pixel_region else corners * (width, height)

        def is_inside(xyxy: np.ndarray) -> np.ndarray:
            centres = (xyxy[:, :2] + xyxy[:, 2:]) / 2
            return ((centres >= top_left) & (centres <= bottom_right)).all(axis=1)

        return is_inside

    def to_dict(self) -> dict[str, Any]:
        """Return `rules` of `survey.json`."""
        return {
            "confidence": self.confidence,
            "class_thresholds": self.class_thresholds,
            "min_frames": self.min_frames,
            "region": self.region,
            "bin_s": self.bin_seconds,
            "camera": self.camera,
        }

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> "CountingOptions":
        """Invert `to_dict`. Malformed `fields` raise KeyError, TypeError, ValueError or AttributeError."""
        region, camera = fields["region"], fields.get("camera")
        if region is not None:
            left, top, right, bottom = map(require_non_negative, region)
            region = [left, top, right, bottom]
        if camera not in (None, AUTO_CAMERA, FIXED_CAMERA, MOVING_CAMERA):
            raise ValueError(f"unknown camera {camera!r}")
        class_thresholds = fields.get("class_thresholds", {})
        return cls(
            confidence=None if fields["confidence"] is None else require_non_negative(fields["confidence"]),
            class_thresholds={name: require_non_negative(value) for name, value in class_thresholds.items()},
            min_frames=None if fields["min_frames"] is None else int(require_non_negative(fields["min_frames"])),
            region=region,
            bin_seconds=None if fields["bin_s"] is None else require_non_negative(fields["bin_s"]),
            camera=camera,
        )


def require_non_negative(value: Any) -> float:
    """Return a stored JSON value if it is a finite number from 0 up; else raise TypeError or ValueError."""
    if not 0 <= value < 1e15:
        raise ValueError(f"{value!r} is not a non-negative number")
    return value


def parse_region(text: str | None) -> list[float] | None:
    """Parse `--region` into left, top, right and bottom."""
    if text is None:
        return None
    syntax_error = UserError(
        f"--region {text!r} must be TOP,BOTTOM or LEFT,TOP,RIGHT,BOTTOM, as in 0.5,1 for the lower half."
    )
    try:
        values = [float(value) for value in text.split(",")]
    except ValueError:
        raise syntax_error from None
    if len(values) not in (2, 4) or not all(map(math.isfinite, values)):
        raise syntax_error
    is_in_pixels = max(values) > 1
    if is_in_pixels and any(0 < value <= 1 for value in values):
        raise UserError(f"--region {text!r} mixes fractions and pixels. Give all values as one or the other.")
    if len(values) == 2:
        values = [0, values[0], _UNBOUNDED_RIGHT if is_in_pixels else 1, values[1]]
    left, top, right, bottom = values
    if not (0 <= left < right and 0 <= top < bottom):
        raise syntax_error
    return values
