from pathlib import Path

import pytest

from mmuw.errors import UserError
from mmuw.fileio.sources import expand_sources, redact_source
from tests.helpers import write_file


def test_every_file_of_a_directory_is_used_or_reported(capsys):
    media_names = ["a.3gp", "b.MOD", "c.asf", "d.h264", "e.heic"]
    for name in [*media_names, "f.CR2", "g.cr2", "h.xyz", "labels.txt", "GL010001.LRV"]:
        write_file(f"in/{name}", "")
    assert expand_sources(["in"]) == [Path("in", name) for name in media_names]
    assert "2 .cr2, 1 .xyz." in capsys.readouterr().err


def test_a_file_that_is_named_twice_is_used_once():
    path = write_file("in/a.jpg", "")
    assert expand_sources(["in", path.absolute(), "in/../in/a.jpg"]) == [path]


@pytest.mark.parametrize(
    ("source", "message"),
    [("in", "only other files: 1 .nef"), ("in/a.nef", "raw photos"), ("b.jpg", "no such file"), ("", "no such file")],
)
def test_an_unusable_source_is_refused(source, message):
    write_file("in/a.nef", "")
    with pytest.raises(UserError, match=message):
        expand_sources([source])


def test_a_url_is_shown_without_its_secrets():
    assert redact_source("rtsp://diver:se@cret@rov.invalid:554/cam?token=1") == "rtsp://rov.invalid:554/cam"
