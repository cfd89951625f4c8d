"""Reading and writing VIAME CSV, the annotation format of DIVE.

A row is `track id, image name or timestamp, frame, x1, y1, x2, y2, confidence, length`, then pairs of class and score,
then attributes such as `(kp) head 1 2`. Lines that start with `#` are comments, one of which can state the frame rate.
"""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mmuw.errors import UserError
from mmuw.fileio.delimited import DelimitedFile, Record, read_delimited
from mmuw.fileio.parsing import parse_number
from mmuw.fileio.text import unescape_formula

UNKNOWN_CLASS = "unknown"
_MIN_CELL_COUNT = 9
_COLUMN_COMMENT = (
    "# 1: Track id,2: Image or time,3: Frame,4-7: Box (x1 y1 x2 y2),8: Confidence,9: Length,10-11+: Class and score"
)
_UNTRACKED_ID = -1
_TIMESTAMP = re.compile(r"\d+:\d\d:\d\d([.,]\d+)?")
_ATTRIBUTE = re.compile(r"\([\w+-]+\)")
_NUMBER = re.compile(r"-?\d[\d.,\s]*")
# DIVE writes `# metadata,fps: 5`, and its older versions `#meta fps=5`.
_FRAME_RATE = re.compile(r'(?:#\s*meta(?:data)?\W+)?fps\s*[:=]\s*"?(\d+(?:[.,]\d+)?)', re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class ViameRow:
    """One box. `time` (seconds) is set if the second cell is a timestamp, and `image_name` if it is other text."""

    track_id: int
    frame_index: int
    time: float | None
    image_name: str
    box: tuple[float, ...]  # x1, y1, x2, y2 in pixels
    confidence: float
    class_name: str


@dataclass(frozen=True)
class ViameFile:
    """`rows` are ordered by frame. `frame_rate` is the stated rate of the frame indices, which can be lower than the
    video's: DIVE annotates at a rate that the user chooses."""

    path: Path
    rows: list[ViameRow]
    frame_rate: float | None
    comments: list[str]

    @property
    def is_tracked(self) -> bool:
        """False if the rows span several frames and no track id repeats, as in the output of a detector."""
        has_unique_ids = len({row.track_id for row in self.rows}) == len(self.rows)
        return not (has_unique_ids and len({row.frame_index for row in self.rows}) > 1)

    @property
    def is_model_labelled(self) -> bool:
        """True for a file that mmuw wrote and that DIVE has not exported since."""
        return any("model-labelled" in comment.casefold() for comment in self.comments)

    def get_row_time(self, row: ViameRow) -> float | None:
        """Return the seconds from the start of the video: the row's timestamp, or else its frame at the stated rate."""
        if row.time is not None:
            return row.time
        return row.frame_index / self.frame_rate if self.frame_rate else None


def format_viame_header(frame_rate: float | None, note: str) -> str:
    """Return the comment lines. The rate has full precision, as DIVE converts times to frames with it."""
    lines = [_COLUMN_COMMENT]
    if frame_rate:
        lines.append(f"# metadata,fps: {repr(float(frame_rate)).removesuffix('.0')}")
    lines.append("# " + re.sub(r'[^ -~]|[,;=|"]', " ", note))
    return "\n".join(lines) + "\n"


def format_viame_timestamp(seconds: float) -> str:
    """Return `HH:MM:SS.ffffff`. Unlike a time of day, the hours continue past 24."""
    whole_seconds, microseconds = divmod(round(seconds * 1e6), 10**6)
    whole_minutes, second = divmod(whole_seconds, 60)
    hour, minute = divmod(whole_minutes, 60)
    return f"{hour:02}:{minute:02}:{second:02}.{microseconds:06}"


def format_viame_row(
    track_id: int,
    image_or_timestamp: str,
    frame_index: int,
    box: Sequence[float],
    confidence: float,
    class_name: str,
    class_score: float,
) -> list[object]:
    """Return the cells of one row, for `append_csv`. `box` is x1, y1, x2, y2 in pixels."""
    coordinates = [round(float(value), 1) for value in box]
    unknown_length = -1
    class_cells = [class_name, round(float(class_score), 3)]
    identifiers = [track_id, image_or_timestamp, frame_index]
    return [*identifiers, *coordinates, round(float(confidence), 3), unknown_length, *class_cells]


def is_viame_file(path: Path) -> bool:
    """Return whether `path` starts with VIAME's column comment or, after any comments and titles, with a VIAME row."""
    file = read_delimited(path, _score_data_row)
    if any(record.cells[0].startswith("# 1:") for record in file.preamble):
        return True
    has_header = any(sum(map(bool, record.cells)) > 4 for record in file.preamble if not _is_comment(record))
    return bool(file.records) and not has_header


def read_viame(path: Path) -> ViameFile:
    """Read a file as DIVE does: every row of a track gets the best-scored class of the last row that has a class."""
    file = read_delimited(path, _score_data_row)
    comment_records = list(filter(_is_comment, [*file.preamble, *file.records]))
    data_records = list(filter(_is_damaged_row, file.preamble))
    data_records += itertools.filterfalse(_is_comment, file.records)
    if not data_records and not comment_records:
        raise UserError(f"{path} is not VIAME CSV: no row starts with a track id, an image, a frame and a box.")

    rows = file.parse_records(data_records, lambda record: _parse_row(file, record.cells))
    rows.sort(key=lambda row: row.frame_index)
    unused_ids = itertools.count(1 + max((row.track_id for row in rows), default=0))
    rows = [replace(row, track_id=next(unused_ids)) if row.track_id == _UNTRACKED_ID else row for row in rows]
    rows = _remove_repeated_rows(path, rows)
    track_classes = {row.track_id: row.class_name for row in rows if row.class_name}
    for index, row in enumerate(rows):
        class_name = track_classes.get(row.track_id, UNKNOWN_CLASS)
        if class_name != row.class_name:
            rows[index] = replace(row, class_name=class_name)
    comments = [",".join(record.cells) for record in comment_records]
    return ViameFile(path, rows, _find_frame_rate(path, comment_records), comments)


def _remove_repeated_rows(path: Path, rows: list[ViameRow]) -> list[ViameRow]:
    """Keep the last row of a track in a frame, and refuse two that have different boxes."""
    unique_rows: dict[tuple[int, int], ViameRow] = {}
    for row in rows:
        key = row.track_id, row.frame_index
        if key in unique_rows and unique_rows[key].box != row.box:
            raise UserError(
                f"{path}: the track {row.track_id} has two boxes in frame {row.frame_index}. "
                "Give each animal its own id, or -1 to rows without tracks."
            )
        unique_rows[key] = row
    return list(unique_rows.values())


def _is_comment(record: Record) -> bool:
    return record.cells[0].startswith("#")


def _is_damaged_row(record: Record) -> bool:
    """Before the first valid row, text is a title, but a row with three or more numbers is data."""
    parts = re.split(r"[,;\t|]", ",".join(record.cells))
    return not _is_comment(record) and sum(bool(_NUMBER.fullmatch(part)) for part in parts) >= 3


def _score_data_row(cells: list[str]) -> int:
    if len(cells) < _MIN_CELL_COUNT:
        return 0
    return all(_NUMBER.fullmatch(cell) for cell in (cells[0], *cells[2:7]))


def _find_frame_rate(path: Path, comments: list[Record]) -> float | None:
    matches = (_FRAME_RATE.match(cell) for record in comments for cell in record.cells)
    match = next(filter(None, matches), None)
    return (parse_number(match[1].replace(",", "."), f"{path}: fps") or None) if match else None


def _parse_row(file: DelimitedFile, cells: list[str]) -> ViameRow:
    if len(cells) < _MIN_CELL_COUNT:
        raise UserError(f"the row has {len(cells)} cells; a VIAME row has at least {_MIN_CELL_COUNT}.")
    track_id = _UNTRACKED_ID if cells[0] == "-1" else file.parse_integer(cells[0], "the track id")
    frame_index = file.parse_integer(cells[2], "the frame")
    x1, y1, x2, y2 = (file.parse_number(cell, "a box coordinate") for cell in cells[3:7])
    box = (min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))

    scored_classes = []
    for class_name, score_text in itertools.zip_longest(cells[9::2], cells[10::2], fillvalue=""):
        if _ATTRIBUTE.match(class_name) and not _NUMBER.fullmatch(score_text):
            break
        if class_name:
            has_score = score_text and not _ATTRIBUTE.match(score_text)
            score = file.parse_number(score_text, f"the score of {class_name[:40]}") if has_score else 1.0
            scored_classes.append((score, unescape_formula(class_name)))
    score, class_name = max(scored_classes, key=lambda pair: pair[0], default=(1.0, ""))
    confidence = file.parse_number(cells[7], "the confidence") if cells[7] else score

    if _TIMESTAMP.fullmatch(cells[1]):
        time, image_name = file.parse_seconds(cells[1], "the timestamp"), ""
    else:
        time, image_name = None, unescape_formula(cells[1])
    return ViameRow(track_id, frame_index, time, image_name, box, confidence, class_name)
