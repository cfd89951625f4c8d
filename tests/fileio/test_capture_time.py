from datetime import datetime

import pytest
from PIL import ExifTags, Image

from mmuw.fileio.capture_time import read_capture_time
from tests.helpers import write_image


@pytest.mark.parametrize(
    ("stem", "expected"),
    [
        ("20230720-073036", "2023-07-20 07:30:36"),
        ("cam2_2023-07-20T07-30-36_0001", "2023-07-20 07:30:36"),
        ("PXL_20230720_073036250", "2023-07-20 07:30:36.250"),
        ("2023_07_20_0730", "2023-07-20 07:30:00"),
        ("20230720073036", "2023-07-20 07:30:36"),
        ("IMG_0001", None),
        ("20231320-073036", None),
        ("07-08-2023 073036", None),
        ("2023-07-20", None),
    ],
)
def test_the_time_is_read_from_the_file_name(stem, expected):
    assert read_capture_time(write_image(f"{stem}.jpg")) == (expected and datetime.fromisoformat(expected))


@pytest.mark.parametrize(
    ("stored", "expected"),
    [("2021:01:02 03:04:05", "2021-01-02 03:04:05.5"), ("0000:00:00 00:00:00", "2023-07-20 07:30:36")],
)
def test_a_valid_exif_time_takes_precedence(stored, expected):
    exif = Image.Exif()
    exif[ExifTags.Base.DateTime] = "2025:01:01 00:00:00"
    exif[ExifTags.IFD.Exif] = {ExifTags.Base.DateTimeOriginal: stored, ExifTags.Base.SubsecTimeOriginal: "50"}
    assert read_capture_time(write_image("20230720-073036.jpg", exif=exif)) == datetime.fromisoformat(expected)
