"""Reading a transect sheet: one row for each transect or deployment."""

import itertools
import re
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from mmuw.errors import UserError
from mmuw.fileio.delimited import Table, TableRow, TableSchema, get_column_key, read_table
from mmuw.structures.class_names import normalize_name

MAX_SHEET_BYTES = 2**24
TRANSECT_ALIASES = [
    f"{noun}{suffix}"
    for noun in ("transect", "opcode", "deployment", "sample", "drop")
    for suffix in ("", "name", "id", "code", "no", "number")
] + ["name", "eventid"]

_UNIT_SECONDS = {
    **dict.fromkeys(["s", "sec", "secs", "second", "seconds"], 1),
    **dict.fromkeys(["min", "mins", "minute", "minutes"], 60),
    **dict.fromkeys(["h", "hr", "hrs", "hour", "hours", "hhmm", "hmm"], 3600),
}
_CLOCK_FORMATS = ("mss", "mmss", "hmmss", "hhmmss", "hms", "minsec")
_TIME_KEYWORDS = {
    **dict.fromkeys(["start", "begin", "from"], "start"),
    **dict.fromkeys(["end", "stop", "finish", "to"], "end"),
    **dict.fromkeys(["landing", "landed", "onbottom", "onseabed", "onseafloor"], "landing"),
    **dict.fromkeys(["period", "duration"], "period"),
}
_QUALIFIERS = "(?:time|timecode|video|transect|survey|sampling|analysis|count|period|at|of|in)*?"
_TIME_KEY = re.compile(
    f"{_QUALIFIERS}({'|'.join(_TIME_KEYWORDS)}){_QUALIFIERS}({'|'.join([*_UNIT_SECONDS, *_CLOCK_FORMATS])})?"
)
# A title with one of these words is refused unless it is understood, or a word of `_DESCRIPTIVE_WORDS` explains it.
_FIELD_WORDS = {word: _TIME_KEYWORDS[word] for word in ("start", "begin", "end", "stop", "finish", "landing")}
_FIELD_WORDS["area"] = "area"
_DESCRIPTIVE_WORDS = re.compile(
    r"lat|lon|depth|date|clock|utc|gmt|local|pos|coord|gps|waypoint|easting|northing|temp|tide|heading|bearing|habitat"
    r"|substrat|note|comment|name|code|protected|management|study|site"
)


@dataclass(frozen=True)
class SheetRow:
    """`start` and `end` are seconds from the start of the first file. `metadata` maps other columns' titles to text."""

    line_number: int
    name: str
    recording_name: str  # `name` without a period's label; it locates the videos if `files` is empty
    files: str
    site: str
    start: float
    end: float | None
    area: float | None
    metadata: dict[str, str]


def _parse_time_title(title: str) -> tuple[str, int | None] | None:
    """Return the field of a time column and the seconds in its stated unit: `Stop (min)` gives `("end", 60)`."""
    match = _TIME_KEY.fullmatch(get_column_key(title)[:64])
    if match is None:
        return None
    unit = match[2]
    if bracketed := re.search(r"[(\[]([^()\[\]]*)[)\]]", title):
        unit = get_column_key(bracketed[1]).removeprefix("in")
        if unit not in _UNIT_SECONDS and unit not in _CLOCK_FORMATS:
            return None
    return _TIME_KEYWORDS[match[1]], _UNIT_SECONDS.get(unit)


def _get_sheet_key(title: str) -> str:
    if time_column := _parse_time_title(title):
        return f"{time_column[0]} time"  # no plain key has a space
    return get_column_key(title)


SHEET_SCHEMA = TableSchema(
    aliases={
        "transect": TRANSECT_ALIASES,
        "files": [f"{noun}{suffix}" for noun in ("file", "video", "videofile") for suffix in ("s", "", "name", "names")]
        + ["filepath", "videopath", "path"],
        "site": ["site", "sitename", "siteid"],
        "area": ["area", "aream", "aream2", "areasqm", "transectarea", "sweptarea", "areasurveyed", "surveyedarea"],
        **{field: [f"{field} time"] for field in ("start", "end", "landing", "period")},
    },
    required=[("files",), ("transect",)],
    get_key=_get_sheet_key,
)


def read_sheet(path: Path) -> list[SheetRow]:
    """Read a sheet. Every column is used, kept as metadata, or refused by its title."""
    table = _exclude_time_of_day_columns(read_table(path, SHEET_SCHEMA, MAX_SHEET_BYTES))
    has_period_labels = _has_period_labels(table)
    if has_period_labels:
        period_index = table.column_indices["period"]
        table = _exclude_fields(table, "period")
    _validate_other_titles(table)
    other_columns = table.find_other_columns()
    rows = table.parse_rows(lambda row: _parse_row(row, row.get_cells(other_columns)))

    if has_period_labels and max(Counter(row.name for row in rows).values()) > 1:
        # CheckEM names the transects of one opcode by their periods.
        labels = table.parse_rows(lambda row: row.cells[period_index])
        rows = [
            replace(row, name=f"{row.name}_{label}", metadata={table.get_title("transect"): row.name} | row.metadata)
            for row, label in zip(rows, labels, strict=True)
        ]
    return rows


def _exclude_fields(table: Table, *fields: str) -> Table:
    """Return the table with the columns of `fields` as metadata."""
    return replace(
        table, column_indices={key: index for key, index in table.column_indices.items() if key not in fields}
    )


def _list_values(table: Table, field: str) -> list[str]:
    return [row.get_text(field) for row in table.parse_rows(lambda row: row) if row.has_value(field)]


def _exclude_time_of_day_columns(table: Table) -> Table:
    """Beside a date, a `Start time` of 10:03 can be the time of day. Only a landing column shows that it is."""
    starts = _list_values(table, "start")
    is_time_of_day = (
        any("date" in get_column_key(title) for title in table.titles)
        and get_column_key(table.get_title("start")) in ("starttime", "timestart")
        and bool(starts)
        and all(re.fullmatch(r"(0?[5-9]|1\d|2[0-3]):\d\d(:\d\d)?( ?[ap]m)?", text.lower()) for text in starts)
    )
    if not is_time_of_day:
        return table
    if "landing" not in table.column_indices:
        raise UserError(
            f"{table.file.path}: {table.get_title('start')!r} ({starts[0]}) can be a time of day or a time in the "
            "video. Title it start for a time in the video, or start_clock for a time of day; likewise the end."
        )
    return _exclude_fields(table, "start", *["end"] * ("time" in get_column_key(table.get_title("end"))))


def _has_period_labels(table: Table) -> bool:
    """Return whether `period` is a label, such as EventMeasure's `1` or `T2`, and not a duration."""
    values = _list_values(table, "period")
    if not values or table.get_title("period").casefold() != "period":
        return False
    if not any(text[0].isdigit() for text in values):
        return True
    names = _list_values(table, "transect")
    has_opcodes = any(get_column_key(title) == "opcode" for title in table.titles)
    is_numbering = len(set(names)) < len(names) or set(values) == {"1"}
    return has_opcodes and is_numbering and all(map(str.isdecimal, values))


def _validate_other_titles(table: Table) -> None:
    """Refuse a column that seems to give the start, the end or the area, if no understood column gives it."""
    given_fields = set(table.column_indices)
    equivalents = {"landing": "start", "start": "landing", "period": "end"}
    given_fields |= {equivalents[field] for field in given_fields if field in equivalents}
    for title in itertools.filterfalse(_parse_time_title, table.find_other_columns()):
        for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", title):
            field = _FIELD_WORDS.get(word.lower())
            if field and field not in given_fields and not _DESCRIPTIVE_WORDS.search(title.lower()):
                raise UserError(
                    f"{table.file.path}: the column {title!r} is unclear. Title it {field} if it gives the {field} "
                    f"({'in m2' if field == 'area' else 'seconds or H:MM:SS'}), or add an empty column titled {field}."
                )


def _parse_row(row: TableRow, metadata: dict[str, str]) -> SheetRow:
    start, landing, end, period = (_parse_time(row, field) for field in ("start", "landing", "end", "period"))
    if start is not None and landing is not None and start != landing:
        raise UserError(f"the start ({start:g} s) and the landing ({landing:g} s) both begin the count. Keep one.")
    start = start or landing or 0
    if period is not None:
        if end is not None and abs(start + period - end) > 1:
            raise UserError(f"the period ends at {start + period:g} s, but the end is {end:g} s. Keep one.")
        end = start + period if end is None else end
    if end is not None and end <= start:
        raise UserError(f"the end ({end:g} s) must come after the start ({start:g} s).")
    area = row.get_number("area") if row.has_value("area") else None
    if area is not None and area <= 0:
        raise UserError(f"the area is {area:g}; it must be above 0, or empty.")
    name = normalize_name(row.get_text("transect"))
    site = normalize_name(row.get_text("site"))
    return SheetRow(row.line_number, name, name, row.get_text("files"), site, start, end, area, metadata)


def _parse_time(row: TableRow, field: str) -> float | None:
    """Return a cell in seconds. Its unit is in the cell (`60 min`), or else in the title, or else seconds."""
    if not row.has_value(field):
        return None
    title, text = row.table.get_title(field), row.get_text(field)
    _, unit_seconds = _parse_time_title(title) or (field, None)
    if (with_unit := re.fullmatch(r"([\d.,]+) ?([a-z]+)\.?", text.lower())) and with_unit[2] in _UNIT_SECONDS:
        text, unit_seconds = with_unit[1], _UNIT_SECONDS[with_unit[2]]
    value = row.table.file.parse_seconds(text, title)
    if ":" in text:
        is_hours_and_minutes = unit_seconds == 3600 and text.count(":") == 1
        return 60 * value if is_hours_and_minutes else value
    if field == "period" and unit_seconds is None:
        raise UserError(f"{title} is {text}, without a unit. Write {text} min or {text} s, or title it period_min.")
    return value * (unit_seconds or 1)
