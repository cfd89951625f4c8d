"""Reading a table of boxes in videos: `video, frame, class, x1, y1, x2, y2`. `detections.csv` is such a table."""

from dataclasses import dataclass
from pathlib import Path

from mmuw.errors import UserError
from mmuw.fileio.delimited import Table, TableRow, TableSchema, find_table, read_table

_BOX_FIELDS = ("x1", "y1", "x2", "y2")
BOX_TABLE_SCHEMA = TableSchema(
    aliases={
        "video": ["video", "source", "videofile", "videoname", "filename", "file", "image"],
        "frame": ["frame", "frameindex", "framenumber", "frameid", "frameno"],
        "class": ["class", "classname", "species", "label", "category"],
        "x1": ["x1", "xmin", "left", "tlx"],
        "y1": ["y1", "ymin", "top", "tly"],
        "x2": ["x2", "xmax", "right", "brx"],
        "y2": ["y2", "ymax", "bottom", "bry"],
        "time": ["times", "videotimes"],
        "confidence": ["confidence", "conf", "score"],
        "track": ["track", "trackid"],
    },
    required=[("video", "frame", "class", *_BOX_FIELDS)],
)


@dataclass(frozen=True, slots=True)
class BoxRow:
    """One box. `time` (seconds in the video), `confidence` and `track_id` are None where the table lacks them."""

    video: str  # as the table spells it: a file name, a stem or a path
    frame_index: int  # from 0
    class_name: str
    box: tuple[float, ...]  # x1, y1, x2, y2 in pixels
    time: float | None
    confidence: float | None
    track_id: str | None


@dataclass(frozen=True)
class BoxTable:
    """`frames` has, for each video, the indices of the frames that the table lists. A row without a class and a box
    lists a frame that was checked and is empty."""

    path: Path
    rows: list[BoxRow]
    frames: dict[str, set[int]]


def is_box_table(path: Path) -> bool:
    return find_table(path, BOX_TABLE_SCHEMA) is not None


def read_box_table(path: Path) -> BoxTable:
    return parse_box_table(read_table(path, BOX_TABLE_SCHEMA))


def parse_box_table(table: Table) -> BoxTable:
    """Parse a table that was read with `BOX_TABLE_SCHEMA`."""
    frames: dict[str, set[int]] = {}

    def parse_row(row: TableRow) -> BoxRow | None:
        video = row.get_text("video")
        if not video:
            raise UserError(f"{table.get_title('video')} is empty. Name the video in every row.")
        is_still = not row.has_value("frame") and "time" in table.column_indices and not row.has_value("time")
        frame_index = 0 if is_still else row.get_integer("frame")
        frames.setdefault(video, set()).add(frame_index)
        if not any(row.has_value(field) for field in ("class", *_BOX_FIELDS)):
            return None
        return _parse_box(row, video, frame_index)

    rows = [row for row in table.parse_rows(parse_row) if row]
    return BoxTable(table.file.path, rows, frames)


def _parse_box(row: TableRow, video: str, frame_index: int) -> BoxRow:
    class_name = row.get_text("class")
    if not class_name:
        raise UserError(f"{row.table.get_title('class')} is empty. Name the class of every box.")
    x1, y1, x2, y2 = map(row.get_number, _BOX_FIELDS)
    if x2 < x1 or y2 < y1:
        raise UserError(
            f"the box {x1:g}, {y1:g}, {x2:g}, {y2:g} has x2 < x1 or y2 < y1. Give two corners, not a width and height."
        )
    return BoxRow(
        video,
        frame_index,
        class_name,
        (x1, y1, x2, y2),
        time=row.get_seconds("time") if row.has_value("time") else None,
        confidence=row.get_number("confidence") if row.has_value("confidence") else None,
        track_id=row.get_text("track") if row.has_value("track") else None,
    )
