import json

import pytest

from mmuw.structures.dataset import DIFFICULT, NORMAL
from tests.datasets.helpers import COCO_TEXT, get_error_message, read_files, write_files
from tests.helpers import list_annotations, run_cli


def build_files(*overrides):
    """Return a data set with one annotation for each dict of overridden fields."""
    content = json.loads(COCO_TEXT)
    content["annotations"] = [content["annotations"][0] | fields for fields in overrides]
    return {"a.jpg": None, "coco.json": json.dumps(content)}


@pytest.mark.parametrize(
    ("rotation", "expected"),
    [(0, (20, 32, 80, 48)), (90, (42, 10, 58, 70)), (180, (20, 32, 80, 48)), (-30, (20.02, 18.07, 79.98, 61.93))],
)
def test_a_rotated_box_becomes_its_enclosing_box(rotation, expected):
    # At 30 degrees: 60 cos + 16 sin = 59.96 wide, and 60 sin + 16 cos = 43.86 high.
    dataset = read_files(build_files({"bbox": [20, 32, 60, 16], "attributes": {"rotation": rotation}}))
    assert list_annotations(dataset) == {"a": [("urchin", *expected)]}


def test_an_ignored_annotation_is_no_target():
    assert read_files(build_files({"ignore": 1}, {"ignore": 0})).samples[0].flags.tolist() == [DIFFICULT, NORMAL]


def test_a_file_of_only_crowds_stops_check_and_training():
    files = build_files({"iscrowd": 1, "segmentation": {"counts": [1, 2], "size": [80, 100]}})
    assert "every annotation has iscrowd 1" in get_error_message(files)
    result = run_cli("check", write_files(files))
    assert result.code == 1 and "every annotation has iscrowd 1" in result.out


@pytest.mark.parametrize("extra_keys", [{}, {"annotations": [], "categories": [{"id": 1, "name": "urchin"}]}])
def test_test_images_without_annotations_are_unlabelled_not_empty(extra_keys):
    images = [{"id": 1, "file_name": "b.jpg"}, {"id": 2, "file_name": "not downloaded.jpg"}]
    label_files = {
        "annotations/train.json": COCO_TEXT,
        "annotations/test.json": json.dumps({"images": images} | extra_keys),
    }
    dataset = read_files({"a.jpg": None, "b.jpg": None} | label_files)
    assert [(sample.split, sample.unlabelled_classes) for sample in dataset.samples] == [
        ("train", set()),
        ("test", {0}),
    ]
