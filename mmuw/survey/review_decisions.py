"""What a review action states about tracks and frames, in terms of videos, frames and boxes, not of track ids."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple, Self

import numpy as np

from mmuw.errors import UserError, summarize_error
from mmuw.survey.review_log import Action, ActionLog

ANCHOR_COLUMN_COUNT = 6  # frame index, x1, y1, x2, y2, confidence


class TrackStatus(IntEnum):
    UNREVIEWED = 0
    ACCEPTED = 1
    REJECTED = 2


class LabelledBox(NamedTuple):
    class_name: str
    xyxy: tuple[float, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"class_name": self.class_name, "xyxy": [round(value, 2) for value in self.xyxy]}

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        x1, y1, x2, y2 = map(float, stored["xyxy"])
        return cls(str(stored["class_name"]), (x1, y1, x2, y2))


def stack_boxes(boxes: Iterable[LabelledBox]) -> np.ndarray:
    """Return the corners of `boxes`, with shape (N, 4)."""
    return np.array([box.xyxy for box in boxes], np.float32).reshape(-1, 4)


@dataclass(frozen=True, eq=False)
class TrackDecision:
    """States that some boxes are one track. A later decision takes over the boxes that it shares with an earlier one.

    Attributes:
        anchors: for each video's name, the boxes with shape (N, `ANCHOR_COLUMN_COUNT`).
        status: `UNREVIEWED` after a split, and where the decision was inferred from a confirmed frame.
        is_counted: None keeps the automatic value of each box.
        track_id: the id to use for a track that the review created; None for the id of the automatic track.
    """

    anchors: dict[str, np.ndarray]
    class_name: str
    status: TrackStatus
    is_counted: bool | None
    track_id: int | None = None

    def to_dict(self) -> dict[str, Any]:
        return {
            "class_name": self.class_name,
            "status": self.status.name.lower(),
            "counted": self.is_counted,
            "track_id": self.track_id,
            "boxes": {video: anchors.round(3).tolist() for video, anchors in self.anchors.items()},
        }

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        return cls(
            {video: np.array(rows, float).reshape(-1, ANCHOR_COLUMN_COUNT) for video, rows in stored["boxes"].items()},
            str(stored["class_name"]),
            TrackStatus[stored["status"].upper()],
            None if stored["counted"] is None else bool(stored["counted"]),
            None if stored["track_id"] is None else int(stored["track_id"]),
        )


class Confirmation(NamedTuple):
    """States that the confirmed frames define a species' MaxN in `transect`, whatever the threshold.

    It does not apply to frames after `end_time`, which had not been searched, nor to frames that later hold more than
    `accepted_count` accepted tracks.
    """

    transect: str
    end_time: float
    accepted_count: int

    def to_dict(self) -> dict[str, Any]:
        return {"transect": self.transect, "end_s": self.end_time, "accepted_count": self.accepted_count}

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        return cls(str(stored["transect"]), float(stored["end_s"]), int(stored["accepted_count"]))


@dataclass(frozen=True, eq=False)
class FrameDecision:
    """Replaces all boxes of a frame.

    Attributes:
        candidate_counts: for each species for whose MaxN the frame was confirmed, its count by the tracks before that.
        confirmations: the species whose MaxN this frame's confirmation completed.
    """

    video: str
    frame_index: int
    boxes: tuple[LabelledBox, ...]
    is_confirmed: bool = False
    candidate_counts: dict[str, int] = field(default_factory=dict)
    confirmations: dict[str, Confirmation] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return {
            "video": self.video,
            "frame": self.frame_index,
            "boxes": [box.to_dict() for box in self.boxes],
            "confirmed": self.is_confirmed,
            "candidate_counts": self.candidate_counts,
            "confirmations": {name: confirmation.to_dict() for name, confirmation in self.confirmations.items()},
        }

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        return cls(
            str(stored["video"]),
            int(stored["frame"]),
            tuple(map(LabelledBox.from_dict, stored["boxes"])),
            bool(stored["confirmed"]),
            {name: int(count) for name, count in stored["candidate_counts"].items()},
            {name: Confirmation.from_dict(value) for name, value in stored["confirmations"].items()},
        )


@dataclass(frozen=True)
class Decisions:
    """The decisions of one action or of many, oldest first."""

    tracks: list[TrackDecision] = field(default_factory=list)
    frames: list[FrameDecision] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return {
            "tracks": [track.to_dict() for track in self.tracks],
            "frames": [frame.to_dict() for frame in self.frames],
        }

    @classmethod
    def from_action(cls, log: ActionLog, action: Action) -> Self:
        try:
            tracks = [TrackDecision.from_dict(stored) for stored in action["tracks"]]
            return cls(tracks, [FrameDecision.from_dict(stored) for stored in action["frames"]])
        except (ValueError, KeyError, TypeError, AttributeError, OverflowError) as error:
            raise UserError(f"{log.path}: line {action['id']} is invalid ({summarize_error(error)}).") from None

    @classmethod
    def concatenate(cls, parts: Iterable["Decisions"]) -> Self:
        joined = cls()
        for part in parts:
            joined.tracks.extend(part.tracks)
            joined.frames.extend(part.frames)
        return joined

    def list_class_names(self) -> list[str]:
        """Return each name that a decision uses, once."""
        names = [track.class_name for track in self.tracks]
        names += [box.class_name for frame in self.frames for box in frame.boxes]
        return list(dict.fromkeys(names))

    def list_videos(self) -> set[str]:
        return {video for track in self.tracks for video in track.anchors} | {frame.video for frame in self.frames}
