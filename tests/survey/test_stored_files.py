"""Damaged manifests and detection logs."""

import json
from pathlib import Path

import pytest

from mmuw.survey.detection_log import DetectionLog
from tests.helpers import run_cli
from tests.survey.scenarios import survey_dive


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format_version": 3}, "Upgrade mmuw"),
        ({"videos": {"../dive": "dive.mp4"}, "durations": {"../dive": 4}}, "not a valid video name"),
        ({"videos": {}}, "names an unlisted video"),
        ({"durations": {"dive": "4"}}, "survey.json is damaged"),
        ({"model": {"model": "a", "confidence": 0.05, "classes": []}}, "no classes"),
        ({"stills": {"dive": ["../a.jpg"]}, "capture_times": {"dive": ["2023-07-20T07:30"]}}, "outside its directory"),
    ],
)
def test_a_damaged_manifest_is_refused(changes, message):
    survey_dive()
    path = Path("out/survey.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))
    assert message in run_cli("count", "out", "--out", "again").err


@pytest.mark.parametrize(
    "line",
    ["[4,0.4,null", "[4,0.4,null,[[0,0,9,9,0.5,4]]]", "[4,0.4,null,[[0,0,9,NaN,0.5,0]]]", "[2,0.4,null,[]]", "7", "{}"],
)
def test_a_damaged_log_line_is_refused_by_its_number(line):
    survey_dive()
    path = Path("out/detections/dive.jsonl")
    lines = path.read_text().splitlines()
    path.write_text("\n".join([*lines[:5], line, *lines[6:], ""]))
    assert "dive.jsonl: line 6 is damaged" in run_cli("count", "out", "--out", "again").err


def test_detection_rows_equal_the_frames():
    survey_dive()
    log = DetectionLog(Path("out/detections/dive.jsonl"), class_count=4)
    rows = log.read_detection_rows()
    assert len(rows) == sum(len(frame.detections) for frame in log.iter_frames()) == 39 + 15 + 10 + 1
    assert rows[6].tolist() == [5, 1, 270, 10, 300, 40, 0.45, 3]
