"""Reading delimited text as spreadsheets save it.

Transect sheets, VIAME CSV, box tables and count tables share this reader. It handles the delimiter, Excel's `sep=`
line, title rows, strict quoting and decimal commas, and its errors name the file and the line.
"""

import csv
import io
import itertools
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from mmuw.errors import UserError
from mmuw.fileio.parsing import parse_number, parse_seconds
from mmuw.fileio.text import MAX_TEXT_BYTES, read_text, unescape_formula

DELIMITERS = ",;\t|"
MAX_PREAMBLE_ROWS = 100
MISSING_VALUES = frozenset(["", "na", "n/a", "#n/a", "nan", "null", "-"])

# A number whose only separator is followed by exactly three digits: it can be a decimal or a grouping separator.
_AMBIGUOUS_NUMBER = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_DECIMAL_NUMBER = re.compile(r"[+-]?\d*([.,])\d+(?:[eE][+-]?\d+)?")
_GROUPED_NUMBER = re.compile(r"([+-]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_UNIT = re.compile(r"[(\[]?(|-|[kcm]?m[2²]?|ha|s|sec|seconds|min|minutes|h|(hh?:)?mm?:ss|hh?:mm|px|%|°c?|dd)[)\]]?")


class Record(NamedTuple):
    """One non-blank row. `line_number` is its first line, from 1. The cells have no surrounding whitespace."""

    line_number: int
    cells: list[str]


@dataclass(frozen=True)
class DelimitedFile:
    """The rows of a file, split at the start row: the header, or the first data row of a format without a header."""

    path: Path
    delimiter: str
    preamble: list[Record]
    records: list[Record]

    def parse_records[T](self, records: Iterable[Record], parse_record: Callable[[Record], T]) -> list[T]:
        """Apply `parse_record` to each record, and add the path and the line number to any `UserError`."""
        results = []
        for record in records:
            try:
                results.append(parse_record(record))
            except UserError as error:
                raise UserError(f"{self.path}, line {record.line_number}: {error}") from None
        return results

    def parse_number(self, text: str, description: str) -> float:
        """Parse a cell with a decimal point or a decimal comma, and optional digit grouping."""
        return parse_number(self.normalize_number(text, description), description)

    def parse_integer(self, text: str, description: str) -> int:
        """Parse a non-negative integer. `12.0` is accepted, as data frames write it."""
        value = self.parse_number(text, description)
        if value < 0 or not value.is_integer():
            raise UserError(f"{description} is {text[:40]!r}; expected an integer from 0.")
        return int(value)

    def parse_seconds(self, text: str, description: str) -> float:
        """Parse seconds, `M:SS` or `H:MM:SS`, with a decimal point or a decimal comma."""
        normalized = text.replace(",", ".") if ":" in text else self.normalize_number(text, description)
        return parse_seconds(normalized, description)

    def normalize_number(self, text: str, description: str) -> str:
        """Rewrite a number with a decimal point and without digit grouping. Other text is returned unchanged."""
        if text.isdecimal():
            return text
        number = unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-")
        if ambiguous := _AMBIGUOUS_NUMBER.fullmatch(number):
            return self._resolve_separator(number, ambiguous[1], description)
        if _DECIMAL_NUMBER.fullmatch(number):
            return number.replace(",", ".")
        if grouped := _GROUPED_NUMBER.fullmatch(number):
            integer_part = grouped[1].replace(grouped[2], "")
            return f"{integer_part}.{grouped[3]}" if grouped[3] else integer_part
        return number

    def _resolve_separator(self, number: str, separator: str, description: str) -> str:
        conventional_separator = "," if self.delimiter == ";" else "."
        if separator in (self._decimal_separators or {conventional_separator}) and (
            len(self._decimal_separators) < 2 or separator == conventional_separator
        ):
            return number.replace(",", ".")
        if self._decimal_separators == {conventional_separator}:
            return number.replace(separator, "")
        raise UserError(
            f"{description} is {number!r}, where {separator!r} can be a decimal or a thousands separator. "
            f"Write {number.replace(separator, '')} or {number}0."
        )

    @property
    def has_decimal_commas(self) -> bool:
        return self._decimal_separators == {","} or (self.delimiter == ";" and self._decimal_separators != {"."})

    @cached_property
    def _decimal_separators(self) -> set[str]:
        """The decimal separators of the file's unambiguous numbers."""
        cells = (cell for record in self.records for cell in record.cells)
        matches = filter(None, map(_DECIMAL_NUMBER.fullmatch, cells))
        return {match[1] for match in matches if not _AMBIGUOUS_NUMBER.fullmatch(match[0])}


def read_delimited(
    path: Path, score_start_row: Callable[[list[str]], int], max_bytes: int = MAX_TEXT_BYTES
) -> DelimitedFile:
    """Read a file, choosing the delimiter and the start row for which `score_start_row(cells)` is highest.

    The earliest row wins a tie. If every score is 0, all rows are in `preamble` and `records` is empty.
    """
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise UserError(f"{path} is a workbook. Save the sheet as CSV UTF-8.")
    lines = io.StringIO(read_text(path, max_bytes), newline="").readlines()
    if not any(line.strip() for line in lines):
        raise UserError(f"{path} is empty. Export or save it again.")
    delimiters = DELIMITERS
    if declaration := re.fullmatch(r'"?sep=([^"\r\n])"?[,;\t]*[\r\n]*', lines[0], re.IGNORECASE):
        delimiters = declaration[1]
        lines[0] = "\n"

    best_rank, delimiter, start_index = (0, 0, 0), delimiters[0], len(lines)
    for candidate in delimiters:
        for record in _sample_records(lines, candidate):
            rank = (score_start_row(record.cells), -record.line_number, len(record.cells))
            if rank[0] and rank > best_rank:
                best_rank, delimiter, start_index = rank, candidate, record.line_number - 1
    try:
        preamble = list(_iter_records(lines[:start_index], delimiter, first_line_number=1, strict=False))
        records = list(_iter_records(lines[start_index:], delimiter, first_line_number=start_index + 1, strict=True))
    except UserError as error:
        raise UserError(f"{path}, {error}") from None
    return DelimitedFile(path, delimiter, preamble, records)


def _sample_records(lines: list[str], delimiter: str) -> Iterator[Record]:
    try:
        yield from itertools.islice(_iter_records(lines, delimiter, 1, strict=False), MAX_PREAMBLE_ROWS)
    except UserError:
        return  # a wrong delimiter can make a field exceed the size limit of the csv module


def _iter_records(lines: list[str], delimiter: str, first_line_number: int, strict: bool) -> Iterator[Record]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line_number = first_line_number
    try:
        for cells in reader:
            stripped_cells = [cell.strip() for cell in cells]
            if any(stripped_cells):
                yield Record(line_number, stripped_cells)
            line_number = first_line_number + reader.line_num
    except csv.Error as error:
        raise UserError(
            f'line {line_number}: a quote (") is not closed, or text follows it ({error}). Close or remove the quote.'
        ) from None


def get_column_key(title: str) -> str:
    """Reduce a column title to lowercase letters and digits, without a unit in brackets: `Area (m²)` gives `area`."""
    without_unit = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", unicodedata.normalize("NFKC", title))
    return re.sub(r"[\W_]", "", without_unit.casefold())


def is_total_label(text: str) -> bool:
    return text.casefold().rstrip(":") in ("total", "totals", "grand total", "sum")


@dataclass(frozen=True)
class TableRow:
    """A data row, whose cells are addressed by field name. A field without a column reads as empty."""

    table: "Table"
    line_number: int
    cells: list[str]

    def get_text(self, field: str) -> str:
        index = self.table.column_indices.get(field)
        return "" if index is None else unescape_formula(self.cells[index])

    def has_value(self, field: str) -> bool:
        """Return False for an empty cell and for a missing-value marker such as `NA`."""
        return self.get_text(field).casefold() not in MISSING_VALUES

    def get_cells(self, columns: Mapping[str, int]) -> dict[str, str]:
        """Return the text of `columns` by title. Numbers of a file with decimal commas get a decimal point."""
        cells = {title: unescape_formula(self.cells[index]) for title, index in columns.items()}
        if self.table.file.has_decimal_commas:
            for title, text in cells.items():
                if _DECIMAL_NUMBER.fullmatch(text):
                    cells[title] = text.replace(",", ".")
        return cells

    def get_number(self, field: str) -> float:
        return self.table.file.parse_number(self.get_text(field), self.table.get_title(field))

    def get_integer(self, field: str) -> int:
        return self.table.file.parse_integer(self.get_text(field), self.table.get_title(field))

    def get_seconds(self, field: str) -> float:
        return self.table.file.parse_seconds(self.get_text(field), self.table.get_title(field))


@dataclass(frozen=True)
class Table:
    """A delimited file with a header. `column_indices` maps each field that the header has to its column."""

    file: DelimitedFile
    titles: list[str]
    column_indices: dict[str, int]

    def get_title(self, field: str) -> str:
        """Return the column's title as the file spells it."""
        return self.titles[self.column_indices[field]] if field in self.column_indices else field

    def find_other_columns(self) -> dict[str, int]:
        """Map distinct titles to the indices of the columns that give no field. Blank columns are left out."""
        columns: dict[str, int] = {}
        for index, title in enumerate(self.titles):
            has_content = title or any(any(record.cells[index : index + 1]) for record in self.file.records)
            if has_content and index not in self.column_indices.values():
                unique_title = " ".join(unescape_formula(title).split()) or f"column_{index + 1}"
                while unique_title in columns:
                    unique_title += f"_{index + 1}"
                columns[unique_title] = index
        return columns

    def parse_rows[T](self, parse_row: Callable[[TableRow], T]) -> list[T]:
        """Apply `parse_row` to each data row. Errors get the path and the line number.

        Repeated headers, `# ` comment lines and a last row of totals are skipped.
        """
        header, *records = self.file.records
        column_count = len(self.titles)
        if records and is_total_label(next(filter(None, records[-1].cells))):
            records.pop()

        def parse_record(record: Record) -> T:
            if any(record.cells[column_count:]):
                raise UserError(
                    f"the row has {len(record.cells)} cells, but the header has {column_count}. "
                    f"Quote any cell that contains {self.file.delimiter!r}."
                )
            padding = [""] * (column_count - len(record.cells))
            return parse_row(TableRow(self, record.line_number, record.cells[:column_count] + padding))

        def is_data(record: Record) -> bool:
            is_comment = record.cells[0].startswith("# ") and not any(record.cells[1:])
            return record.cells != header.cells and not is_comment

        return self.file.parse_records(filter(is_data, records), parse_record)


@dataclass(frozen=True)
class TableSchema:
    """The columns of a format.

    `aliases` maps each field to the keys (see `get_column_key`) of its accepted titles. Where a header has several of
    them, the earliest alias gives the field. A header must have every field of one of the `required` alternatives.
    """

    aliases: Mapping[str, Sequence[str]]
    required: Sequence[Collection[str]]
    get_key: Callable[[str], str] = get_column_key

    def find_columns(self, titles: list[str]) -> dict[str, int]:
        """Map fields to column indices. The result is empty unless `titles` has the required fields."""
        indices = {self.get_key(title): index for index, title in reversed(list(enumerate(titles)))}
        columns = {}
        for field, aliases in self.aliases.items():
            if present := [indices[alias] for alias in aliases if alias in indices]:
                columns[field] = present[0]
        return columns if any(columns.keys() >= set(fields) for fields in self.required) else {}


def find_table(path: Path, schema: TableSchema, max_bytes: int = MAX_TEXT_BYTES) -> Table | None:
    """Read the table in `path`, or return None if no row is a header of `schema`.

    A row of units below the header becomes part of the titles, as in `start (min)`.
    """
    file = read_delimited(path, lambda cells: len(schema.find_columns(cells)), max_bytes)
    if not file.records:
        return None
    line_number, titles = file.records[0]
    if (
        len(file.records) > 2
        and len(titles) > 1
        and all(_UNIT.fullmatch(cell.lower()) for cell in file.records[1].cells)
    ):
        units = [cell.strip("()[]-") for cell in file.records.pop(1).cells] + [""] * len(titles)
        titles = [f"{title} ({unit})" if unit else title for title, unit in zip(titles, units, strict=False)]
    columns = schema.find_columns(titles)
    keys = [schema.get_key(title) for title in titles]
    for field, index in columns.items():
        if keys.count(keys[index]) > 1:
            raise UserError(f"{path}, line {line_number}: two columns give the {field} ({titles[index]!r}). Keep one.")
    return Table(file, titles, columns)


def read_table(path: Path, schema: TableSchema, max_bytes: int = MAX_TEXT_BYTES) -> Table:
    """Read the table in `path`, or raise a `UserError` that lists the required columns."""
    table = find_table(path, schema, max_bytes)
    if table is None:
        expected = "; or ".join(", ".join(fields) for fields in schema.required)
        raise UserError(f"{path} has no header row. It must name the columns, at least: {expected}.")
    return table
