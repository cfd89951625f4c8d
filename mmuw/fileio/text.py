"""Reading text files within a size limit, and writing tables that spreadsheets open safely."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from mmuw.errors import UserError
from mmuw.fileio.files import write_atomically

MAX_TEXT_BYTES = 2**30
_FORMULA_PREFIXES = ("=", "+", "-", "@", "\t", "\r")
_NEGATIVE_NUMBER = re.compile(r"-\d+(\.\d+)?")


def read_bytes(path: Path, max_bytes: int = MAX_TEXT_BYTES) -> bytes:
    """Return the content of `path`, or raise a `UserError` if it is larger than `max_bytes`."""
    byte_count = path.stat().st_size
    if byte_count > max_bytes:
        raise UserError(
            f"{path}: {byte_count / 2**20:.0f} MiB is over the limit of {max_bytes // 2**20} MiB for such a file."
        )
    return path.read_bytes()


def read_text(path: Path, max_bytes: int = MAX_TEXT_BYTES) -> str:
    """Return the content of a UTF-8 file, without a byte order mark. Line endings are unchanged."""
    try:
        return read_bytes(path, max_bytes).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(f"{path}: the text is not UTF-8. Save it again as UTF-8.") from None


def escape_formula(cell: object) -> object:
    """Prefix `'` to text that a spreadsheet would evaluate as a formula. A negative number, such as a latitude, is
    not a formula."""
    if isinstance(cell, str) and cell.lstrip("'").startswith(_FORMULA_PREFIXES):
        return cell if _NEGATIVE_NUMBER.fullmatch(cell) else f"'{cell}"
    return cell


def unescape_formula(cell: str) -> str:
    """Invert `escape_formula`."""
    is_escaped = cell.startswith("'") and cell.lstrip("'").startswith(_FORMULA_PREFIXES)
    return cell[1:] if is_escaped else cell


def format_csv(rows: Iterable[Sequence[object]]) -> str:
    """Return `rows` as comma-separated lines, with formulas escaped."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([escape_formula(cell) for cell in row] for row in rows)
    return text.getvalue()


def append_csv(path: Path, rows: Sequence[Sequence[object]]) -> None:
    """Append `rows` to `path` with one write."""
    if rows:
        with path.open("ab") as file:
            file.write(format_csv(rows).encode(errors="surrogateescape"))


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Replace `path` atomically with a table."""
    write_atomically(path, format_csv([header, *rows]))


def write_records(path: Path, records: Sequence[Mapping[str, object]], first_columns: Sequence[str] = ()) -> None:
    """Replace `path` atomically with a table whose columns are `first_columns` and then the keys of `records`."""
    columns = list(dict.fromkeys([*first_columns, *(key for record in records for key in record)]))
    write_csv(path, columns, ([record.get(column) for column in columns] for record in records))


def format_name_list(names: Sequence[str], max_count: int = 8) -> str:
    """Join names for a message: `a, b, c and 5 more`."""
    omitted_count = len(names) - max_count
    return ", ".join(names[:max_count]) + (f" and {omitted_count} more" if omitted_count > 0 else "")
