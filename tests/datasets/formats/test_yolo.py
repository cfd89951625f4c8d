import pytest

from mmuw.datasets.reader import read_dataset
from tests.datasets.helpers import (
    BOX,
    EXPECTED_ANNOTATIONS,
    VOC_TEXT,
    YOLO_ROW,
    get_error_message,
    read_files,
    write_files,
)
from tests.helpers import list_annotations

DESCRIPTION = "train: images\nnames: [urchin]\n"


def build_files(rows, description=DESCRIPTION):
    return {"images/a.jpg": None, "labels/a.txt": rows, "data.yaml": description}


@pytest.mark.parametrize(
    ("rows", "extra_keys"),
    [
        ("0 0.3 0.5 0.4 0.5 0.1 0.5 0.5 0.5", "kpt_shape: [2, 2]"),
        ("0 0.3 0.5 0.4 0.5 0.1 0.5 2 0.5 0.5 1", "kpt_shape: [2, 3]"),
        ("0 0.3 0.5 0.4 0.5 17", ""),  # a track id
        ("0 0.3 0.5 0.4 0.5 0.87", ""),  # a confidence
        ("0 0.3 0.5 0.4 0.5 0.87 17", ""),
        ("0 0.1 0.5 0.3 0.25 0.5 0.5 0.3 0.75 17", ""),  # an oriented box with a track id
        (YOLO_ROW * 3, ""),
        (YOLO_ROW, "train_size: 800\nval_split: 0.2\ntest_time: no"),
    ],
)
def test_extra_columns_rows_and_keys_leave_the_box_unchanged(rows, extra_keys):
    assert list_annotations(read_files(build_files(rows, DESCRIPTION + extra_keys))) == EXPECTED_ANNOTATIONS


def test_track_id_1_is_told_from_a_triangle_by_the_other_files():
    files = build_files("0 0.3 0.5 0.4 0.5 0.9 1")
    assert list_annotations(read_files(files))["a"] == [("urchin", 30, 40, 90, 80)]
    files |= {"images/b.jpg": None, "labels/b.txt": "0 0.3 0.5 0.4 0.5 0.9 2"}
    assert list_annotations(read_files(files))["a"] == [("urchin", *BOX)]


def test_keypoints_without_kpt_shape_are_refused():
    assert "kpt_shape" in get_error_message(build_files("0 0.3 0.5 0.4 0.5 0.1 0.5 1"))


def test_invalid_yaml_names_the_line():
    assert "not valid YAML on line 3" in get_error_message(build_files(YOLO_ROW, "train: images\nnames:\n\t0: urchin"))


def test_format1_runs_keep_repeated_rows():
    assert len(read_dataset(write_files(build_files(YOLO_ROW * 2)), keep_repeated_rows=True).samples[0].boxes) == 2


def test_a_description_with_only_nc_takes_its_names_from_a_class_list_or_numbers_them():
    files = build_files(YOLO_ROW, "train: images\nnc: 2\n")
    assert read_files(files).classes == ["class_0", "class_1"]
    assert read_files(files | {"classes.txt": "urchin\nstar\n"}).classes == ["urchin", "star"]


@pytest.mark.parametrize("text", ["namespace: robots\n", "spec:\n  names: [a]\n", "- names: 1\n"])
def test_an_unrelated_yaml_file_is_ignored(text):
    assert list_annotations(read_files({"a.jpg": None, "a.xml": VOC_TEXT, "ros.yaml": text})) == EXPECTED_ANNOTATIONS


def test_labels_are_found_for_a_directory_whose_name_contains_images():
    description = "path: ../store\ntrain: images/train_images\nnames: [urchin]\n"
    files = {"store/images/train_images/a.jpg": None, "store/labels/train_images/a.txt": YOLO_ROW}
    root = write_files(files | {"config/data.yaml": description})
    assert list_annotations(read_dataset(root / "config/data.yaml").validate_images()) == EXPECTED_ANNOTATIONS


def test_a_labelled_image_outside_every_split_is_reported():
    dataset = read_files(build_files(YOLO_ROW) | {"extra/b.jpg": None, "extra/b.txt": YOLO_ROW})
    assert [(problem.file.name, "left out" in problem.message) for problem in dataset.problems] == [("b.txt", True)]
