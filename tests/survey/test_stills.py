from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image

from mmuw.apis.survey import run_survey
from mmuw.errors import UserError
from mmuw.survey.options import OutputOptions
from mmuw.survey.stills import expand_survey_sources
from tests.helpers import build_detections, run_cli, write_file, write_image
from tests.survey.scenarios import ADAPTIVE, make_box, read_columns
from tests.synthetic_video import StampedDetector, stamp_frames

SCRIPT = [[make_box(10), make_box(60, confidence=0.45)], [], [make_box(10), make_box(60, confidence=0.3)]]


@pytest.fixture
def stills():
    """Three images in time order. The second has its time in EXIF, and a name that sorts last."""
    Path("reef").mkdir()
    names = ["20230720-073000.jpg", "IMG_1.jpg", "20230722-073000.png"]
    for name, pixels in zip(names, stamp_frames([np.full((240, 320, 3), 90, np.uint8)] * 3), strict=True):
        exif = Image.Exif()
        if name.startswith("IMG"):
            exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = "2023:07:20 08:00:00"
        Image.fromarray(pixels).save(Path("reef", name), exif=exif)
    return expand_survey_sources(["reef"])


def survey_stills(sources, failing_call=None, **options):
    detector = StampedDetector(map(build_detections, SCRIPT), ["Diplodus sargus", "crab"], failing_call)
    return run_survey(detector, sources, Path("out"), search=ADAPTIVE, **options)


def test_each_image_has_a_count_for_each_class(stills):
    assert not survey_stills(stills, outputs=OutputOptions(video=True, viame=True)).incomplete_reasons
    assert read_columns("out/counts_by_image.csv", "image", "datetime", "time_s", "class", "count")[::2] == [
        ("20230720-073000.jpg", "2023-07-20T07:30:00", "0.0", "Diplodus sargus", "2"),
        ("IMG_1.jpg", "2023-07-20T08:00:00", "1800.0", "Diplodus sargus", "0"),
        ("20230722-073000.png", "2023-07-22T07:30:00", "172800.0", "Diplodus sargus", "1"),
    ]
    assert read_columns("out/counts_by_image.csv", "count")[1::2] == [("0",)] * 3
    row = read_columns("out/counts.csv", "camera", "individuals", "max_n", "mean_count", "note")[0]
    assert row == ("time-lapse", "", "2", "1.0", "no individuals: time-lapse stills are not tracked")
    page = Path("out/pages/reef.html").read_text()
    assert (page.count("<circle"), page.count("data:image/jpeg")) == (3, 1 + 3)
    assert ",20230722-073000.png,1," in Path("out/viame/reef.csv").read_text()  # DIVE numbers images by name

    assert run_cli("count", "out", "--out", "again", "--conf", "diplodus sargus=0.25").code == 0
    assert read_columns("again/counts_by_image.csv", "count")[::2] == [("2",), ("0",), ("2",)]


def test_an_interrupted_series_resumes(stills):
    assert survey_stills(stills, failing_call=2).incomplete_reasons
    assert not survey_stills(stills, resume=True).incomplete_reasons
    assert read_columns("out/counts_by_image.csv", "count")[::2] == [("2",), ("0",), ("1",)]


def test_an_unreadable_image_is_reported_and_is_not_a_zero(stills):
    write_file("reef/20230721-000000.jpg", "junk")
    (reason,) = survey_stills(stills).incomplete_reasons
    assert "20230721-000000.jpg" in reason
    assert read_columns("out/counts_by_image.csv", "count")[::2] == [("2",), ("0",), ("1",)]


def test_an_image_without_a_time_is_refused_by_name(stills):
    write_image("reef/photo.jpg")
    with pytest.raises(UserError, match="photo.jpg has no capture time"):
        survey_stills(stills)


def test_each_directory_of_stills_is_a_series():
    for path in ("sites/north/a.jpg", "sites/north/b.jpg", "sites/south/a.jpg"):
        write_image(path)
    assert expand_survey_sources(["sites"]) == [Path("sites/north"), Path("sites/south")]
    with pytest.raises(UserError, match="name their directory"):
        expand_survey_sources(["sites/north/a.jpg"])
