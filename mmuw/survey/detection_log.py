"""A video's detections on disk: one line of JSON for each searched frame, appended as the search proceeds.

The first line is the `VideoInfo`. A frame is `[index, seconds, motion, [[x1, y1, x2, y2, confidence, class], ...]]`.
A last line `{"damage": message or null}` marks the end of the video. A line without its newline, which a crash can
leave, is ignored and later overwritten.
"""

import json
import mmap
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from mmuw.errors import UserError
from mmuw.structures.detections import Detections
from mmuw.survey.options import require_non_negative

_MAX_FRAME_INDEX = 10**8
_MAX_FRAME_RATE = 10**4  # bounds the frames that a damaged index would make the timeline interpolate
_MAX_COORDINATE = 1e6
_PARSE_ERRORS = (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError)


@dataclass(frozen=True)
class VideoInfo:
    """The displayed size in pixels, the frames a second, and the stated duration in seconds."""

    width: int
    height: int
    rate: float
    duration: float | None

    def rescale_detections(self, detections: Detections, width: int, height: int) -> Detections:
        """Convert boxes in an image of `width` by `height` to this size, which all boxes of a log refer to."""
        scale = np.tile((self.width / width, self.height / height), 2)
        return Detections(detections.xyxy * scale, detections.confidence, detections.class_id)

    def to_dict(self) -> dict[str, Any]:
        """Return the first line of a log."""
        return {"width": self.width, "height": self.height, "rate": self.rate, "duration": self.duration}

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> "VideoInfo":
        """Invert `to_dict`."""
        width, height, rate = (require_non_negative(fields[key]) for key in ("width", "height", "rate"))
        if min(width, height) < 1 or rate == 0:
            raise ValueError("the frame size and rate must be positive")
        duration = None if fields["duration"] is None else require_non_negative(fields["duration"])
        return cls(int(width), int(height), rate, duration)


@dataclass(frozen=True)
class FrameDetections:
    """One searched frame. `motion` is the (2, 3) affine map from the previous searched frame, or None if unknown."""

    frame_index: int
    time: float  # seconds from the start of the video
    motion: np.ndarray | None
    detections: Detections

    def to_row(self) -> list[Any]:
        """Return the frame's line, with rounded values."""
        detections = round_detections(self.detections)
        columns = (detections.xyxy.tolist(), detections.confidence.tolist(), detections.class_id.tolist())
        boxes = [[*xyxy, confidence, class_id] for xyxy, confidence, class_id in zip(*columns, strict=True)]
        motion = None if self.motion is None else self.motion.round(5).tolist()
        return [self.frame_index, round(self.time, 6), motion, boxes]

    @classmethod
    def from_row(cls, row: list[Any]) -> "FrameDetections":
        """Invert `to_row`."""
        frame_index, time, motion, boxes = row
        max_index = min(_MAX_FRAME_INDEX, _MAX_FRAME_RATE * (require_non_negative(time) + 1))
        if not isinstance(frame_index, int) or not 0 <= frame_index < max_index:
            raise ValueError("the frame index is out of range")
        table = np.array(boxes, float).reshape(len(boxes), 6)
        matrix = None if motion is None else np.array(motion, float).reshape(2, 3)
        for values in (table, matrix):
            if values is not None and values.size and not np.abs(values).max() < _MAX_COORDINATE:
                raise ValueError("a value is out of range")
        detections = Detections(table[:, :4], table[:, 4], table[:, 5].astype(np.int64))
        return cls(frame_index, time, matrix, detections)


@dataclass(frozen=True)
class _EndOfVideo:
    damage: str | None

    def to_dict(self) -> dict[str, Any]:
        return {"damage": self.damage}


LogRecord = VideoInfo | FrameDetections | _EndOfVideo


def round_detections(detections: Detections) -> Detections:
    """Round to the precision of the log: a tenth of a pixel, and three decimals of confidence."""
    return Detections(
        detections.xyxy.astype(float).round(1), detections.confidence.astype(float).round(3), detections.class_id
    )


class DetectionLog:
    """A log file, which need not exist. Opening it reads only its first and last lines.

    Attributes:
        video_info: None until the first frame has been searched.
        is_finished: Whether the video has been read to its end.
        damage: Why a part of the video could not be read, or None.
        last_frame_index: The index in the last frame line, or -1.
    """

    def __init__(self, path: Path, class_count: int) -> None:
        self.path = path
        self._class_count = class_count
        self._reset_state()
        if path.is_file() and path.stat().st_size:
            self._read_boundary_lines()

    def _reset_state(self) -> None:
        self.video_info: VideoInfo | None = None
        self.is_finished = False
        self.damage: str | None = None
        self.last_frame_index = -1
        self._last_time = 0.0
        self._byte_count = 0  # of the complete lines

    def _read_boundary_lines(self) -> None:
        with self.path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            end = self._byte_count = content.rfind(b"\n") + 1
            if not end:
                return
            last_start = content.rfind(b"\n", 0, end - 1) + 1
            second_last_start = content.rfind(b"\n", 0, max(last_start - 1, 0)) + 1
            for start in sorted({0, second_last_start, last_start}):
                self._update_state(self._parse_line(content[start : content.find(b"\n", start)], "a line"))
        if self.last_frame_index >= 0 and self.video_info is None:
            raise self._build_error("the first line")

    def _parse_line(self, line: bytes, description: str) -> LogRecord:
        try:
            value = json.loads(line)
            if isinstance(value, list):
                frame = FrameDetections.from_row(value)
                if not all(0 <= class_id < self._class_count for class_id in frame.detections.class_id.tolist()):
                    raise ValueError("a class is out of range")
                return frame
            if "damage" in value:
                if value["damage"] is not None:
                    value["damage"].encode(errors="surrogateescape")  # it must be text that can be written
                return _EndOfVideo(value["damage"])
            return VideoInfo.from_dict(value)
        except _PARSE_ERRORS:
            raise self._build_error(description) from None

    def _build_error(self, description: str) -> UserError:
        return UserError(f"{self.path}: {description} is damaged. Remove the file, then run `survey --resume`.")

    def _update_state(self, record: LogRecord) -> None:
        if isinstance(record, FrameDetections):
            self.last_frame_index = record.frame_index
            self._last_time = record.time
        elif isinstance(record, VideoInfo):
            self.video_info = record
        else:
            self.is_finished = True
            self.damage = record.damage

    @property
    def duration(self) -> float | None:
        """Seconds. The stated duration is preferred, as it places the chapters after a damaged one correctly."""
        if self.video_info is None:
            return None
        if self.video_info.duration:
            return self.video_info.duration
        return self._last_time + 1 / self.video_info.rate if self.is_finished else None

    @contextmanager
    def open_writer(self) -> Iterator[Callable[[LogRecord], None]]:
        """Yield a function that appends a record after the last complete line, and flushes it."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with self.path.open("ab") as file:
                file.truncate(self._byte_count)

                def append_record(record: LogRecord) -> None:
                    value = record.to_row() if isinstance(record, FrameDetections) else record.to_dict()
                    file.write(json.dumps(value, separators=(",", ":")).encode() + b"\n")
                    file.flush()
                    self._update_state(record)

                yield append_record
        finally:  # Ctrl-C can arrive between a write and the update of the state
            if self.path.is_file() and self.path.stat().st_size:
                self._read_boundary_lines()

    def mark_finished(self, damage: str | None = None) -> None:
        """Append the last line."""
        with self.open_writer() as append_record:
            append_record(_EndOfVideo(damage))

    def delete_file(self) -> None:
        """Discard the log, so that the video is searched again."""
        self.path.unlink(missing_ok=True)
        self._reset_state()

    def read_frame_times(self) -> np.ndarray:
        """Return the (frames, 2) index and time of each frame."""
        return np.fromiter(((frame.frame_index, frame.time) for frame in self.iter_frames()), np.dtype((float, 2)))

    def read_detection_rows(self) -> np.ndarray:
        """Return all detections as rows of frame index, detection index, x1, y1, x2, y2, confidence and class id.

        This is several times faster than `iter_frames`, and does not check the values' ranges.
        """
        content = self.path.read_bytes()[: self._byte_count] if self.path.is_file() else b""
        lines = (line for line in content.splitlines() if line.startswith(b"[") and not line.endswith(b"[]]"))
        try:
            frames = map(json.loads, lines)
            rows = ((frame[0], index, *box) for frame in frames for index, box in enumerate(frame[3]))
            return np.fromiter(rows, np.dtype((float, 8)))
        except (*_PARSE_ERRORS, IndexError):
            raise self._build_error("a line") from None

    def iter_frames(self, is_ordered: bool = True) -> Iterator[FrameDetections]:
        """Yield the frames as logged. With `is_ordered`, an index that does not increase counts as damage."""
        if not self.path.is_file():
            return
        previous_index = -1
        with self.path.open("rb") as file:
            for line_number, line in enumerate(file, 1):
                if not line.endswith(b"\n"):
                    return
                record = self._parse_line(line, f"line {line_number}")
                if isinstance(record, FrameDetections):
                    if self.video_info is None or (is_ordered and record.frame_index <= previous_index):
                        raise self._build_error(f"line {line_number}")
                    previous_index = record.frame_index
                    yield record
