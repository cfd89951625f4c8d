"""`review/labels.json`: the frames and boxes that `mmuw review` leaves in a survey or a data set for training."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mmuw.errors import UserError, summarize_error
from mmuw.fileio.files import write_atomically
from mmuw.fileio.parsing import parse_number
from mmuw.fileio.text import read_text

REVIEWED_LABELS_PATH = Path("review", "labels.json")
FORMAT_VERSION = 1


@dataclass(frozen=True)
class ReviewedBox:
    """A box as x1, y1, x2, y2 in upright pixels. Unless `is_reviewed`, it is neither a target nor background."""

    class_name: str
    box: tuple[float, ...]
    is_reviewed: bool = True

    def to_dict(self) -> dict[str, Any]:
        box = [round(float(value), 2) for value in self.box]
        return {"class": self.class_name, "box": box, "reviewed": bool(self.is_reviewed)}

    @classmethod
    def from_dict(cls, content: dict[str, Any]) -> "ReviewedBox":
        x1, y1, x2, y2 = (parse_number(value, "a box coordinate") for value in content["box"])
        return cls(str(content["class"]), (x1, y1, x2, y2), content["reviewed"] is True)


@dataclass(frozen=True)
class ReviewedFrame:
    """An image or a video frame with its boxes.

    Attributes:
        path: the image or the video; absolute, or relative to the survey's or the data set's directory.
        boxes: every box that was not rejected, the unreviewed ones included.
        complete: True if every animal has a box; else the names of the classes of which every animal has one.
        time_s: for a video, the frame's time as `Frame.time` gives it. None for an image.
        group: frames with the same group, such as a deployment, stay on one side of a split. Default: the video.
    """

    path: str
    boxes: tuple[ReviewedBox, ...]
    complete: bool | tuple[str, ...]
    time_s: float | None = None
    group: str | None = None

    def to_dict(self) -> dict[str, Any]:
        boxes = [box.to_dict() for box in self.boxes]
        return {
            "path": self.path,
            "time_s": self.time_s,
            "group": self.group,
            "complete": self.complete,
            "boxes": boxes,
        }

    @classmethod
    def from_dict(cls, content: dict[str, Any]) -> "ReviewedFrame":
        complete, time_s, group = content["complete"], content.get("time_s"), content.get("group")
        return cls(
            path=str(content["path"]),
            boxes=tuple(map(ReviewedBox.from_dict, content["boxes"])),
            complete=complete if isinstance(complete, bool) else tuple(map(str, complete)),
            time_s=None if time_s is None else parse_number(time_s, "time_s"),
            group=None if group is None else str(group),
        )


@dataclass(frozen=True)
class ReviewedLabels:
    """The content of `review/labels.json`.

    `is_prelabelled` states that a model wrote the directory's own labels, so that only `frames` are ground truth.
    `log_size` is the size in bytes of the review's action log from which `frames` were derived.
    """

    frames: tuple[ReviewedFrame, ...] = ()
    is_prelabelled: bool = True
    log_size: int | None = None


def write_reviewed_labels(directory: Path, labels: ReviewedLabels) -> None:
    """Replace `review/labels.json` in a survey's or a data set's `directory`."""
    frames = [frame.to_dict() for frame in labels.frames]
    content = {
        "format_version": FORMAT_VERSION,
        "prelabelled": labels.is_prelabelled,
        "log_size": labels.log_size,
        "frames": frames,
    }
    write_atomically(directory / REVIEWED_LABELS_PATH, json.dumps(content))


def read_reviewed_labels(directory: Path) -> ReviewedLabels | None:
    """Return None if `directory` has no `review/labels.json`."""
    path = directory / REVIEWED_LABELS_PATH
    if not path.is_file():
        return None
    text = read_text(path)
    try:
        content = json.loads(text)
        if content["format_version"] != FORMAT_VERSION:
            raise ValueError(f"format_version is {content['format_version']}, expected {FORMAT_VERSION}")
        frames = tuple(map(ReviewedFrame.from_dict, content["frames"]))
        return ReviewedLabels(frames, bool(content["prelabelled"]), content.get("log_size"))
    except (UserError, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise UserError(
            f"{path} is invalid ({summarize_error(error)}). Open and close `mmuw review` to write it again."
        ) from None
