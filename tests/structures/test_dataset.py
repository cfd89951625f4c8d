import pytest

from mmuw.errors import UserError
from mmuw.structures.dataset import NORMAL, UNREVIEWED
from tests.helpers import build_dataset

BOX = (0, 0, 10, 10)


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("C, a=x, b=X", {"c": 1, "x": 2}),
        ("*=fish", {"fish": 4}),
        ("*=other,b", {"other": 3, "b": 1}),
        ("weeds=algae,*", {"algae": 1, "a": 1, "b": 1, "c": 1}),
    ],
)
def test_classes_are_selected_renamed_and_merged(choice, expected):
    dataset = build_dataset([[(*BOX, label) for label in range(4)]], ["a", "b", "c", "weeds"]).select_classes(choice)
    assert list(zip(dataset.classes, dataset.count_boxes(), strict=True)) == list(expected.items())


@pytest.mark.parametrize(
    ("choice", "cause"), [("d", "only: a, b"), ("a,A=x", "once"), ("*,*=x", "once"), (",", "once")]
)
def test_an_invalid_choice_is_refused(choice, cause):
    with pytest.raises(UserError, match=cause):
        build_dataset([[]], "ab").select_classes(choice)


def test_unlabelled_classes_follow_a_renumbering():
    dataset = build_dataset([[]], "abc")
    dataset.samples[0].unlabelled_classes = frozenset([1])
    assert dataset.remap_labels(["fish", "c", "b"]).samples[0].unlabelled_classes == {0, 2}
    assert dataset.select_classes("c,a=x,b=x").samples[0].unlabelled_classes == {1}
    assert dataset.select_classes("a,c").samples[0].unlabelled_classes == set()


def test_an_unreviewed_box_survives_any_choice_of_classes():
    dataset = build_dataset([[(*BOX, 0), (*BOX, 0, UNREVIEWED), (*BOX, 1)]], "ab").select_classes("b")
    assert dataset.samples[0].flags.tolist() == [UNREVIEWED, NORMAL]
    assert dataset.count_boxes().tolist() == [1]
