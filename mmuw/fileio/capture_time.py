"""The time at which a still was taken."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from PIL import ExifTags

from mmuw.errors import UserError
from mmuw.fileio.images import open_image

# Year first, since other orders are ambiguous. Seconds and their fraction are optional.
_TIMESTAMP_PATTERN = re.compile(
    r"(?<!\d)(?P<year>(?:19|20)\d\d)[-_.:]?(?P<month>\d\d)[-_.:]?(?P<day>\d\d)(?:[-_. T]{0,3}| at )"
    r"(?P<hour>\d\d)[-_.:h]?(?P<minute>\d\d)(?:[-_.:m]?(?P<second>\d\d)(?P<fraction>\.\d+|\d{3})?)?(?!\d)"
)
_EXIF_TIME_TAGS = (
    (ExifTags.Base.DateTimeOriginal, ExifTags.Base.SubsecTimeOriginal),
    (ExifTags.Base.DateTimeDigitized, ExifTags.Base.SubsecTimeDigitized),
)


def read_capture_time(path: Path) -> datetime | None:
    """The camera's local time, without a time zone: from EXIF, else from the file name; None if neither has one.

    EXIF's `DateTime` is not used, since editors overwrite it.
    """
    return _read_exif_time(path) or parse_timestamp(path.stem)


def parse_timestamp(text: str) -> datetime | None:
    """Find a date and time such as `20230720-073036` or `2023-07-20T07.30` in `text`."""
    for match in _TIMESTAMP_PATTERN.finditer(text):
        year, month, day, hour, minute = map(int, match.group("year", "month", "day", "hour", "minute"))
        fraction = float("0." + (match["fraction"] or "0").lstrip("."))
        with suppress(ValueError):
            return datetime(year, month, day, hour, minute, int(match["second"] or 0)) + timedelta(seconds=fraction)
    return None


def _read_exif_time(path: Path) -> datetime | None:
    try:
        with open_image(path) as image:
            has_exif = image.format != "PNG" or "exif" in image.info
            tags = image.getexif().get_ifd(ExifTags.IFD.Exif) if has_exif else {}
    except UserError:
        return None  # reported when the image is decoded
    for time_tag, fraction_tag in _EXIF_TIME_TAGS:
        if capture_time := parse_timestamp(f"{tags.get(time_tag, '')}.{tags.get(fraction_tag, '')}"):
            return capture_time
    return None
