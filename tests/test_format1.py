"""Model files, runs and surveys of format version 1 load, resume and recount to their stored values."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from mmuw import Detector
from tests.helpers import ROOT, read_csv_rows, run_cli

FIXTURES = ROOT / "tests/fixtures/format1"
EXPECTED = json.loads((FIXTURES / "expected.json").read_text())


@pytest.fixture(autouse=True)
def copy_fixtures(tmp_path):
    shutil.copytree(FIXTURES, tmp_path, dirs_exist_ok=True)


def assert_rows_kept(actual_path, expected_path, transect=None):
    """Every stored cell is reproduced. New columns are allowed."""
    expected = [row for row in read_csv_rows(expected_path) if transect in (None, row["transect"])]
    actual = [row for row in read_csv_rows(actual_path) if transect in (None, row["transect"])]
    assert expected and [{column: row[column] for column in expected[0]} for row in actual] == expected


@pytest.mark.parametrize("eager", [True, False])
@pytest.mark.parametrize(("name", "threshold"), [("paper_model.safetensors", 0.001), ("finished_run", None)])
def test_model_reproduces_its_stored_detections(name, threshold, eager):
    expected = EXPECTED[name]
    detector = Detector(name, conf=threshold, device="cpu", eager=eager)
    detections = detector("data/images/val/scene26.jpg")[:5]
    assert (detector.classes, detector.size) == (expected["classes"], expected["size"])
    assert detector.conf == (threshold or expected["threshold"])
    assert detections.class_id.tolist() == expected["class_id"]
    assert detections.confidence == pytest.approx(expected["confidence"], rel=1e-3)
    assert detections.xyxy == pytest.approx(np.array(expected["xyxy"]), abs=0.05)


@pytest.mark.parametrize("model", ["finished_run", "finished_run/last.pth"])
def test_finished_run_reproduces_its_scores(model):
    scores = run_cli("test", model, "--data", "data", "--device", "cpu", "--json").json()
    expected = EXPECTED["finished_run"]["scores"]
    assert {name: scores[name] for name in expected} == pytest.approx(expected, abs=2e-3)


@pytest.mark.parametrize("name", ["interrupted_edge_run", "interrupted_paper_run"])
def test_interrupted_run_resumes_to_the_losses_of_an_uninterrupted_run(name):
    result = run_cli("train", "--resume", "--work-dir", name, "--data", "data", "--device", "cpu", "--no-optimize")
    assert result.code == 0, result.err
    points = json.loads(Path(name, "history.json").read_text())["losses"]
    assert points[-1]["epoch"] == EXPECTED[name]["epochs"]
    assert [point["loss"] for point in points] == pytest.approx(EXPECTED[name]["losses"], rel=0.05)


def test_survey_recounts_to_its_stored_counts():
    result = run_cli("count", "survey", "--out", "recount")
    assert result.code == 0, result.err
    columns = ("transect", "site", "class", "individuals", "max_n", "area", "density", "frames", "complete")
    actual, expected = (read_csv_rows(f"{name}/counts.csv") for name in ("recount", "survey"))
    assert [[row[name] for name in columns] for row in actual] == [[row[name] for name in columns] for row in expected]


def test_corrected_transect_recounts_to_its_stored_counts():
    result = run_cli("count", "survey/viame/north.csv", "--out", "recount")
    assert result.code == 0, result.err
    assert_rows_kept("recount/counts.csv", "corrected/counts.csv", transect="T1")
