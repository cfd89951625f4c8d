"""The tracking result of one transect as NumPy columns, which are quick to store, load and count."""

import json
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mmuw.errors import UserError
from mmuw.fileio.files import stage_file

NO_DETECTION = -1
FIXED_CAMERA, MOVING_CAMERA, TIME_LAPSE = "fixed", "moving", "time-lapse"


class _Columns:
    """A dataclass of arrays with one length. Indexing selects rows."""

    def _list_columns(self) -> list[np.ndarray]:
        return [getattr(self, column.name) for column in fields(self)]  # type: ignore[arg-type]

    def __len__(self) -> int:
        return len(self._list_columns()[0])

    def __getitem__(self, rows: np.ndarray | slice) -> Self:
        return type(self)(*(column[rows] for column in self._list_columns()))

    @classmethod
    def concatenate(cls, parts: Sequence[Self], rows: np.ndarray | slice = slice(None)) -> Self:
        """Join one or more `parts`, and select `rows` of the result. Only one column is held twice at a time."""
        columns = zip(*(part._list_columns() for part in parts), strict=True)
        return cls(*(np.concatenate(column_parts)[rows] for column_parts in columns))


def _to_column(values: ArrayLike, dtype: type, row_count: int) -> np.ndarray:
    return np.array(np.broadcast_to(np.asarray(values, dtype), row_count))


@dataclass(frozen=True, eq=False)
class Timeline(_Columns):
    """The F frames of a transect, in time order. Every column has shape (F,)."""

    video_index: np.ndarray  # into `TrackTable.videos`
    frame_index: np.ndarray  # within the video, from 0
    video_time: np.ndarray  # seconds from the start of the video
    time: np.ndarray  # seconds from the start of the transect
    is_searched: np.ndarray  # False where adaptive search skipped the frame; its boxes are interpolated
    is_refined: np.ndarray  # True where the boxes come from the second model

    @classmethod
    def from_columns(
        cls,
        video_index: ArrayLike,
        frame_index: ArrayLike,
        video_time: ArrayLike,
        time: ArrayLike,
        is_searched: ArrayLike = True,
        is_refined: ArrayLike = False,
    ) -> Self:
        """Convert each argument to its column's type. A scalar is repeated for every element of `time`."""
        frame_count = np.size(time)
        return cls(
            _to_column(video_index, np.int32, frame_count),
            _to_column(frame_index, np.int32, frame_count),
            _to_column(video_time, np.float64, frame_count),
            _to_column(time, np.float64, frame_count),
            _to_column(is_searched, bool, frame_count),
            _to_column(is_refined, bool, frame_count),
        )

    def compute_durations(self) -> np.ndarray:
        """Return the seconds from each frame to the next. The last frame lasts for the mean of the others."""
        if len(self) < 2:
            return np.zeros(len(self))
        intervals = np.diff(self.time)
        return np.append(intervals, intervals.mean())

    def find_nearest_searched(self) -> np.ndarray:
        """Return for each frame the row of the nearest searched frame, which stands for it in a mean."""
        searched_rows = np.flatnonzero(self.is_searched)
        if len(searched_rows) in (0, len(self)):
            return np.arange(len(self))
        midpoints = (searched_rows[1:] + searched_rows[:-1]) / 2
        return searched_rows[midpoints.searchsorted(np.arange(len(self)))]


@dataclass(frozen=True, eq=False)
class TrackBoxes(_Columns):
    """N boxes. `xyxy` has shape (N, 4) and every other column (N,). A track has at most one box in a frame."""

    timeline_index: np.ndarray  # the row of the box's frame in the `Timeline`
    track_id: np.ndarray  # changes with the threshold
    xyxy: np.ndarray  # in the pixels of the video's `VideoInfo`
    confidence: np.ndarray  # 0 for an interpolated box
    class_id: np.ndarray  # into `TrackTable.classes`; the same for all boxes of a track
    detection_index: np.ndarray  # the row among the frame's logged detections, or `NO_DETECTION`
    is_counted: np.ndarray  # False for a candidate with too little evidence; the region is applied separately
    is_reviewed: np.ndarray  # True where the user has accepted, rejected or edited the box

    @classmethod
    def from_columns(
        cls,
        timeline_index: ArrayLike = (),
        track_id: ArrayLike = (),
        xyxy: ArrayLike = (),
        confidence: ArrayLike = (),
        class_id: ArrayLike = (),
        detection_index: ArrayLike = NO_DETECTION,
        is_counted: ArrayLike = True,
        is_reviewed: ArrayLike = False,
    ) -> Self:
        """Convert each argument to its column's type. A scalar is repeated for every row of `xyxy`."""
        corners = np.asarray(xyxy, np.float32).reshape(-1, 4)
        box_count = len(corners)
        return cls(
            _to_column(timeline_index, np.int32, box_count),
            _to_column(track_id, np.int64, box_count),
            corners,
            _to_column(confidence, np.float32, box_count),
            _to_column(class_id, np.int32, box_count),
            _to_column(detection_index, np.int32, box_count),
            _to_column(is_counted, bool, box_count),
            _to_column(is_reviewed, bool, box_count),
        )


@dataclass(frozen=True, eq=False)
class TrackTable:
    """All candidate tracks of one transect.

    Attributes:
        classes: The names that `boxes.class_id` indexes.
        videos: The survey's names of the videos that `timeline.video_index` indexes.
        timeline: The frames.
        boxes: The boxes, sorted by `timeline_index`.
        camera: `fixed`, `moving` or `time-lapse`; empty if unknown.
        no_individuals_reason: Why the tracks are not individuals; empty if they are.
        confirmed_classes: The classes whose MaxN the user has confirmed.
        max_n_indices: By class name, the timeline row whose count is the MaxN, whatever the other frames hold.
    """

    classes: list[str]
    videos: list[str]
    timeline: Timeline
    boxes: TrackBoxes
    camera: str = ""
    no_individuals_reason: str = ""
    confirmed_classes: list[str] = field(default_factory=list)
    max_n_indices: dict[str, int] = field(default_factory=dict)

    def replace_boxes(self, *parts: TrackBoxes) -> Self:
        """Return a copy that holds the boxes of `parts`, which may be in any order."""
        order = np.argsort(np.concatenate([part.timeline_index for part in parts]), kind="stable")
        return replace(self, boxes=TrackBoxes.concatenate(parts, order))

    def get_frame_boxes(self, timeline_index: int) -> TrackBoxes:
        """Return the boxes of one frame, by binary search."""
        start, stop = self.boxes.timeline_index.searchsorted(np.array([timeline_index, timeline_index + 1], np.int32))
        return self.boxes[start:stop]

    def save(self, path: Path) -> None:
        """Write an uncompressed `.npz` file atomically."""
        timeline, boxes = self.timeline, self.boxes
        header = {
            "classes": self.classes,
            "videos": self.videos,
            "camera": self.camera,
            "no_individuals_reason": self.no_individuals_reason,
            "confirmed_classes": self.confirmed_classes,
            "max_n_indices": self.max_n_indices,
        }
        with stage_file(path) as staged_path, staged_path.open("wb") as file:
            np.savez(
                file,
                header=np.frombuffer(json.dumps(header).encode(), np.uint8),
                video_index=timeline.video_index,
                frame_index=timeline.frame_index,
                video_time=timeline.video_time,
                time=timeline.time,
                is_searched=timeline.is_searched,
                is_refined=timeline.is_refined,
                timeline_index=boxes.timeline_index,
                track_id=boxes.track_id,
                xyxy=boxes.xyxy,
                confidence=boxes.confidence,
                class_id=boxes.class_id,
                detection_index=boxes.detection_index,
                is_counted=boxes.is_counted,
                is_reviewed=boxes.is_reviewed,
            )

    @classmethod
    def load(cls, path: Path) -> Self:
        """Read a file that `save` wrote."""
        timeline_keys = ("video_index", "frame_index", "video_time", "time", "is_searched", "is_refined")
        box_keys = ("timeline_index", "track_id", "xyxy", "confidence", "class_id", "detection_index")
        try:
            with np.load(path) as arrays:
                header = json.loads(arrays["header"].tobytes())
                return cls(
                    header["classes"],
                    header["videos"],
                    Timeline(*(arrays[key] for key in timeline_keys)),
                    TrackBoxes(*(arrays[key] for key in (*box_keys, "is_counted", "is_reviewed"))),
                    header["camera"],
                    header["no_individuals_reason"],
                    header["confirmed_classes"],
                    header["max_n_indices"],
                )
        except (ValueError, KeyError, EOFError, zipfile.BadZipFile):
            raise UserError(f"{path} is corrupt. Remove it; the tracks are rebuilt from the detections.") from None
