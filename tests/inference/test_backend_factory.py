import os
import shutil
from pathlib import Path

import pytest

from mmuw import Detector
from mmuw.datasets.synthetic import draw_scene
from mmuw.errors import UserError
from mmuw.fileio.files import get_cache_directory, hash_file
from tests.helpers import write_file
from tests.inference.helpers import TRAINED_MODEL, TRAINED_RUN, assert_same_detections


@pytest.fixture
def converted_path():
    Detector(TRAINED_RUN, device="cpu")
    return next(get_cache_directory().glob(f"converted/*{hash_file(TRAINED_MODEL)[:32]}.xml"))


def test_an_export_runs_without_a_cache_and_a_conversion_names_it(converted_path, monkeypatch):
    image = draw_scene(160, 120, 5, 0)[0]
    expected = Detector(converted_path)(image)
    monkeypatch.setenv("MMUW_CACHE", str(write_file("file", "") / "cache"))
    assert_same_detections(Detector(converted_path)(image), expected)
    with pytest.raises(UserError, match="cannot be written. Set MMUW_CACHE"):
        Detector(TRAINED_RUN, device="cpu")


def test_a_damaged_conversion_is_made_again(converted_path, monkeypatch):
    shutil.copytree(converted_path.parent, "cache/converted")
    monkeypatch.setenv("MMUW_CACHE", "cache")
    os.truncate(Path("cache/converted", converted_path.name).with_suffix(".bin"), 100)
    image = draw_scene(160, 120, 5, 0)[0]
    assert_same_detections(Detector(TRAINED_RUN, device="cpu")(image), Detector(converted_path)(image))
