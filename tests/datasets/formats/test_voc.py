from tests.datasets.helpers import VOC_TEXT, get_error_message, get_splits, read_files
from tests.helpers import format_voc, list_annotations


def test_a_rotated_box_becomes_its_enclosing_box():
    attributes = "<attributes><attribute><name>rotation</name><value>90.0</value></attribute></attributes>"
    dataset = read_files({"a.jpg": None, "a.xml": format_voc([("urchin", 20, 32, 80, 48, attributes)])})
    assert list_annotations(dataset) == {"a": [("urchin", 42, 10, 58, 70)]}


def test_splits_come_from_image_sets():
    files = {f"JPEGImages/{stem}.jpg": None for stem in "abc"} | {f"Annotations/{stem}.xml": VOC_TEXT for stem in "abc"}
    lists = {"trainval": "a\nb\nlost\n", "val": "b\n", "test": "c\n", "urchin_val": "a 1\n"}
    files |= {f"ImageSets/Main/{name}.txt": text for name, text in lists.items()}
    dataset = read_files(files)
    assert get_splits(dataset) == {"a": "train", "b": "val", "c": "test"}
    assert [problem.message for problem in dataset.problems] == ["lists lost, which has no XML file."]
    assert "both test and val" in get_error_message({"ImageSets/Main/test.txt": "b\n"})
