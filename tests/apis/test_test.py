import shutil

import pytest

from mmuw.apis.test import select_counted_labels
from tests.helpers import ROOT, run_cli, write_file

MODEL = ROOT / "tests/fixtures/format1/finished_run"


def run_test_command(data, *options):
    return run_cli("test", MODEL, "--data", data, "--json", *options).json()


def test_a_threshold_for_one_class_changes_only_that_class(scenes):
    default = run_test_command(scenes)["classes"]
    scores = run_test_command(scenes, "--conf", "Echinus=1")
    assert default["echinus"]["recall"] > 0.5 and scores["classes"]["echinus"]["recall"] == 0
    assert scores["classes"]["scallop"] == default["scallop"] and scores["confidence"] is None


def test_classes_that_the_data_does_not_label_cost_no_precision(scenes):
    expected = run_test_command(scenes)["classes"]["echinus"]
    scores = run_test_command(scenes, "--classes", "echinus")
    assert (scores["precision"], scores["ap"]) == (expected["precision"], expected["ap"])


def test_as_one_class_scores_species_that_the_model_does_not_know(scenes):
    shutil.copytree(scenes, "data")
    write_file("data/data.yaml", "train: images/train\nval: images/val\nnames: [a, b, c, d]\n")
    assert "--classes" in run_cli("test", MODEL, "--data", "data").err
    by_class = run_test_command(scenes)
    scores = run_test_command("data", "--as-one-class")
    assert scores["classes"]["animal"]["boxes"] == sum(row["boxes"] for row in by_class["classes"].values())
    assert scores["recall"] >= by_class["recall"] > 0.5 and scores["precision"] >= by_class["precision"]
    assert "count as one: holothurian" in run_cli("test", MODEL, "--data", "data", "--as-one-class").out


@pytest.mark.parametrize(
    ("model_classes", "data_classes", "expected"),
    [
        (["echinus", "scallop", "fish"], ["Scallop", "echinus"], [0, 1]),
        (["echinus", "scallop", "fish"], ["Coris julis", "Dentex dentex"], [2]),
        (["Coris julis", "Dentex dentex"], ["fish"], [0, 1]),
    ],
)
def test_which_of_the_models_classes_count_as_one(model_classes, data_classes, expected):
    assert select_counted_labels(model_classes, data_classes) == expected
