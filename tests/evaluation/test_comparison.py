import pytest

from mmuw.evaluation.comparison import RunEvaluation, build_accuracy_table, build_cost_table, build_difference_table
from tests.helpers import build_dataset, build_detections

BOXES = [(20 * index, 0, 20 * index + 10, 10) for index in range(10)]


def build_run(recalls=(1, 1), classes=("a", "b"), map_history=(), **training):
    """A run that finds the fraction `recalls` of the boxes of the classes a and b, in one image."""
    dataset = build_dataset([[(*box, label) for box in BOXES for label in (0, 1)]], "ab").remap_labels(list(classes))
    rows = [
        (*box, 0.9, classes.index(name))
        for name, recall in zip("ab", recalls, strict=True)
        for box in BOXES[: round(10 * recall)]
    ]
    history = {"losses": [], "scores": [{"epoch": epoch, "map50": value} for epoch, value in map_history]}
    return RunEvaluation(dataset, [build_detections(rows)], 0.5, 64, {"epochs": 10} | training, history, 10**6, 1e9, 30)


def to_dicts(table):
    return [dict(zip(table[0], row, strict=True)) for row in table[1:]]


def test_columns_are_matched_by_class_name():
    comparison = {"first": [build_run((1, 0.5))], "second": [build_run((1, 0.5), classes=("b", "fish", "a"))]}
    assert [(row["a AP50"], row["b AP50"]) for row in to_dicts(build_accuracy_table(comparison))] == [(100, 50)] * 2


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (dict(map_history=[(3, 0.4), (7, 0.95), (10, 1)]), ""),
        (dict(map_history=[(7, 0.7), (10, 1)]), "mAP still rising"),
        (dict(epochs=1.5), "under 3 epochs"),
        (dict(recalls=(1, 0)), "b not learnt"),
    ],
)
def test_an_undertrained_model_is_marked(options, expected):
    comparison = {"baseline": [build_run()], "model": [build_run(**options)]}
    assert [row["Under-trained"] for row in to_dicts(build_accuracy_table(comparison))] == ["", expected]
    assert to_dicts(build_difference_table(comparison))[0]["Under-trained"] == ("model" if expected else "")


def test_minutes_exclude_validation_where_the_run_records_it():
    comparison = {"new": [build_run(minutes=9, training_minutes=7)], "format1": [build_run(minutes=9)]}
    assert [row["Minutes"] for row in to_dicts(build_cost_table(comparison))] == [7, 9]


def test_a_difference_within_the_spread_of_seeds_is_noise():
    baseline = [build_run((0.5, 0.5)), build_run((0.7, 0.7))]
    model = [build_run((0.8, 0.8)), build_run((1, 1))]
    (row,) = to_dicts(build_difference_table({"baseline": baseline, "model": model}))
    assert (row["mAP difference"], row["Verdict"], row["Interval covers"]) == (30, "within noise", "images and seeds")
    (row,) = to_dicts(build_difference_table({"baseline": baseline[:1], "model": model[:1]}))
    assert (row["Verdict"], row["Interval covers"]) == ("better", "images only")
