"""Parsing numbers, times, paths and names in users' text files."""

import math
import re
import unicodedata

from mmuw.errors import UserError

MAX_MAGNITUDE = 1e9


def parse_number(value: object, description: str) -> float:
    """Convert `value` to a float of magnitude below `MAX_MAGNITUDE`. `description` names the value in the error."""
    try:
        number = float(value)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not abs(number) < MAX_MAGNITUDE:
        raise UserError(f"{description} is {str(value)[:40]!r}, not a number such as 12.5.")
    return number


def parse_seconds(text: str, description: str) -> float:
    """Convert `90.5`, `1:30.5` or `0:01:30.5` to seconds. `description` names the value in the error."""
    if not re.fullmatch(r"\d{1,9}(:[0-5]?\d){0,2}(\.\d*)?|\.\d+", text):
        raise UserError(f"{description} is {text[:40]!r}, not a time in seconds, M:SS or H:MM:SS.")
    seconds = 0.0
    for part in text.split(":"):
        seconds = 60 * seconds + float(part)
    return seconds


def split_path(text: str) -> tuple[str, ...]:
    """Split a Windows or POSIX path into its components, without `.` and `..`."""
    return tuple(part for part in re.split(r"[\\/]", text.strip()) if part not in ("", ".", ".."))


def get_name_key(name: str) -> str:
    """Return a key that is equal for file names that differ only in case or Unicode normalization."""
    return unicodedata.normalize("NFC", name).casefold()
