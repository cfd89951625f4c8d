"""`read_dataset` on the directory layouts and files that annotation tools write."""

import signal
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageOps

from mmuw.datasets.reader import read_dataset
from mmuw.errors import UserError
from mmuw.fileio.images import read_image
from mmuw.structures.dataset import CROWD, DIFFICULT, NORMAL
from tests.datasets.helpers import (
    BOX,
    COCO_TEXT,
    EXPECTED_ANNOTATIONS,
    VOC_TEXT,
    YOLO_ROW,
    get_error_message,
    read_files,
    write_files,
)
from tests.helpers import format_coco, format_voc, list_annotations, run_cli, run_python, write_file

LAYOUTS = {
    "urpc": {"image/a.jpg": None, "box/a.xml": format_voc([("urchin", *BOX)], size=None)},
    "duo": {"images/train/a.jpg": None, "annotations/instances_train.json": COCO_TEXT},
    "vocdevkit": {
        "VOC2007/JPEGImages/a.jpg": None,
        "VOC2007/Annotations/a.xml": VOC_TEXT,
        "VOC2007/ImageSets/Main/train.txt": "a\n",
    },
    "labelimg voc": {"a.JPG": None, "a.xml": VOC_TEXT, "classes.txt": "urchin\n"},
    "labelimg yolo": {"a.jpg": None, "a.txt": YOLO_ROW, "classes.txt": "urchin\n"},
    "roboflow yolo": {
        "train/images/a.jpg": None,
        "train/labels/a.txt": YOLO_ROW,
        "README.roboflow.txt": "Exported.",
        "data.yaml": "train: ../train/images\ntest: ../test/images\nnc: 1\nnames: ['urchin']\n",
    },
    "roboflow coco": {"train/a.jpg": None, "train/_annotations.coco.json": COCO_TEXT},
    "cvat yolo": {
        "obj_train_data/a.jpg": None,
        "obj_train_data/a.txt": YOLO_ROW,
        "obj.names": "urchin\n",
        "train.txt": "data/obj_train_data/a.jpg\n",
    },
    "cvat coco": {"images/default/a.jpg": None, "annotations/instances_default.json": COCO_TEXT},
    "polygon": {"a.png": None, "a.txt": "\n0 0.1 0.25 0.5 0.4 0.3 0.75\n\n", "classes.txt": "urchin"},
    "wrong size": {"a.jpg": None, "a.xml": format_voc([("urchin", *BOX)], size=(0, 0))},
    "another size": {"a.jpg": None, "a.xml": format_voc([("urchin", *BOX)], size=(1920, 1080))},
    "decimals": {"a.jpeg": None, "a.xml": format_voc([(" urchin ", "10.0", " 20.00 ", "5e1", 60)])},
    "mac and chinese": {
        "海 底/图片/a.BMP": None,
        "海 底/图片/._a.BMP": "x",
        "海 底/标注/a.xml": VOC_TEXT,
        "海 底/标注/._a.xml": "\0",
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_box(layout):
    assert list_annotations(read_dataset(write_files(LAYOUTS[layout])).validate_images()) == EXPECTED_ANNOTATIONS


@pytest.mark.parametrize("layout", ["vocdevkit", "duo", "roboflow yolo", "labelimg yolo"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", " \t\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_line_endings_and_a_bom_change_nothing(layout, newline, encoding):
    files = encode_files(LAYOUTS[layout], newline, encoding)
    assert list_annotations(read_files(files)) == {"a": [("海胆", *BOX)]}


@pytest.mark.parametrize("layout", ["vocdevkit", "roboflow yolo", "labelimg yolo"])
@pytest.mark.parametrize("encoding", ["utf-16", "gbk"])
def test_another_encoding_is_refused_by_name(layout, encoding):
    assert "UTF-8" in get_error_message(encode_files(LAYOUTS[layout], "\n", encoding))


def test_coco_is_read_as_utf16_and_refused_as_gbk():
    assert read_files(encode_files(LAYOUTS["duo"], "\n", "utf-16")).classes == ["海胆"]
    assert "utf-8" in get_error_message(encode_files(LAYOUTS["duo"], "\n", "gbk"))


def encode_files(files, newline, encoding):
    def encode_text(name, text):
        line_end = newline.replace("\t", "") if name.endswith(".yaml") else newline  # PyYAML refuses tabs
        return text.replace("urchin", "海胆").replace("\n", line_end).encode(encoding)

    return {name: text and encode_text(name, text) for name, text in files.items()}


def test_classes_are_matched_by_name_across_splits():
    train = format_coco({"a.jpg": [(7, *BOX)], "empty.jpg": []}, {7: "Sea urchin", 9: "scallop"})
    val = format_coco({"b.jpg": [(1, *BOX), (0, 0, 0, 5, 5)]}, {0: "Scallop ", 1: "sea  URCHIN"})
    images = dict.fromkeys(["train/a.jpg", "train/empty.jpg", "val/b.jpg"])
    dataset = read_dataset(write_files(images | {"annotations/train.json": train, "annotations/val.json": val}))
    assert list_annotations(dataset.get_split("train")) == {"a": [("Sea urchin", *BOX)], "empty": []}
    assert list_annotations(dataset.get_split("val")) == {"b": [("Sea urchin", *BOX), ("scallop", 0, 0, 5, 5)]}


def test_boxes_are_clipped_or_dropped_and_reported():
    dataset = read_dataset(
        write_files({"a.jpg": None, "a.xml": format_voc([("a", -5, 0, 104, 30), ("a", 9, 9, 30, 9)])})
    )
    assert list_annotations(dataset) == {"a": [("a", 0, 0, 100, 30)]}
    assert [problem.message.split()[0] for problem in dataset.problems] == ["dropped", "clipped"]


def test_difficult_and_crowd_boxes_are_kept_and_flagged():
    first = write_files(
        {"a.jpg": None, "a.xml": format_voc([("a", *BOX, "<difficult>1</difficult>"), ("a", *BOX)])}, "first"
    )
    second = write_files({"a.jpg": None, "coco.json": format_coco({"a.jpg": [(1, *BOX, "crowd")]}, {1: "a"})}, "second")
    assert read_dataset(first).samples[0].flags.tolist() == [DIFFICULT, NORMAL]
    assert read_dataset(second).samples[0].flags.tolist() == [CROWD]


@pytest.mark.parametrize("mode", ["L", "I;16", "RGBA", "P"])
@pytest.mark.parametrize("suffix", [".png", ".TIF"])
def test_grey_16_bit_and_transparent_images_become_8_bit_colour(mode, suffix):
    plain = Image.new("RGB", (9, 7), (102, 102, 102))
    (Image.fromarray(np.full((7, 9), 102 * 257, np.uint16)) if mode == "I;16" else plain.convert(mode)).save(
        f"a{suffix}"
    )
    image = read_image(Path(f"a{suffix}"))
    assert image.shape == (7, 9, 3) and image.dtype == np.uint8 and (image == 102).all()


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif", ".webp"])
@pytest.mark.parametrize("labelled_upright", [True, False])
def test_boxes_match_the_object_under_exif_rotation(orientation, suffix, labelled_upright):
    image = Image.new("RGB", (100, 80))
    image.paste((255, 255, 255), (8, 16, 40, 32))
    exif = image.getexif()
    exif[274] = orientation
    Path("data").mkdir()
    image.save(f"data/a{suffix}", exif=exif)
    # Mirrors and half turns keep the size, so nothing can tell that their labels are not upright.
    labelled_image = ImageOps.exif_transpose(image) if labelled_upright or orientation < 5 else image
    write_file("data/a.xml", format_voc([("a", *labelled_image.getbbox())], labelled_image.size))
    sample = read_dataset("data").validate_images().samples[0]
    rows, columns = np.nonzero(read_image(sample.path)[..., 1] > 128)
    assert sample.boxes.tolist() == [[columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]]


YOLO_FILES = {"a.jpg": None, "classes.txt": "urchin\n"}
ENTITY_EXPANSION = '<!DOCTYPE a [<!ENTITY x "y"><!ENTITY z "&x;&x;">]><annotation>&z;</annotation>'


@pytest.mark.parametrize(
    ("files", "file", "cause"),
    [
        (YOLO_FILES | {"a.txt": "3 0.5 0.5 0.1 0.1"}, "a.txt", "class 3"),
        (YOLO_FILES | {"a.txt": "0 50 50 10 10"}, "a.txt", "from 0 to 1"),
        (YOLO_FILES | {"a.txt": "0 0,5 0,5 0,1 0,1"}, "a.txt", "not a number"),
        (YOLO_FILES | {"a.txt": "0 0.5 0.5 0.1"}, "a.txt", "4 values"),
        (YOLO_FILES | {"a.txt": "0 nan 0.5 0.1 0.1"}, "a.txt", "not a number"),
        (YOLO_FILES | {"a.txt": YOLO_ROW, "a.png": None}, "a.txt", "could belong to"),
        (YOLO_FILES | {"a.txt": b" " * (2**24 + 1)}, "a.txt", "over the limit"),
        ({"a.jpg": None, "a.xml": VOC_TEXT[:-30]}, "a.xml", "not valid XML"),
        ({"a.jpg": None, "a.xml": ENTITY_EXPANSION}, "a.xml", "not valid XML"),
        ({"a.jpg": None, "a.xml": VOC_TEXT, "b.xml": VOC_TEXT}, "b.xml", "is missing"),
        ({"a.jpg": "not an image", "a.xml": VOC_TEXT}, "a.jpg", "not a readable image"),
        ({"a.jpg": None, "coco.json": COCO_TEXT[:-9]}, "coco.json", "not valid COCO"),
        ({"a.jpg": None, "coco.json": format_coco({"a.jpg": [(1, *BOX)]}, {1: None})}, "coco.json", "no name"),
        ({"a.jpg": None, "coco.json": "[" * 100_000}, "coco.json", "nested"),
        ({"a.jpg": None, "coco.json": format_coco({"a.jpg": [(2, *BOX)]}, {1: "a"})}, "coco.json", "category_id 2"),
        (
            {"a.jpg": None, "coco.json": format_coco({"a.jpg": [(1, *BOX)]}, {1: "a"}, (200, 160))},
            "coco.json",
            "resized",
        ),
        ({"a.jpg": None, "a.txt": YOLO_ROW, "data.yaml": "names: " + "[" * 5000}, "data.yaml", "not valid YAML"),
    ],
)
def test_invalid_or_ambiguous_input_names_the_file_and_the_cause(files, file, cause):
    message = get_error_message(files)
    assert file in message and cause in message


def test_a_class_name_that_cannot_be_written_is_refused():
    files = {"a.jpg": None, "a.txt": YOLO_ROW, "data.yaml": 'names: ["\\ud800"]'}
    assert "control character" in get_error_message(files)


def test_an_oversized_image_is_refused_from_its_header():
    assert "megapixels" in get_error_message({"a.pgm": b"P5 20000 20000 255\n", "a.xml": VOC_TEXT})


def test_uodd_is_the_same_as_coco_and_as_yolo(real_data):
    first, second = (read_dataset(real_data / "uodd" / name).validate_images() for name in ("", "data.yaml"))
    assert (first.format, second.format) == ("coco", "yolo")
    assert [
        (len(first.get_split(split).samples), first.get_split(split).count_boxes().sum()) for split in ("train", "val")
    ] == [
        (2174, 13115),
        (512, 2900),
    ]
    yolo_samples = {(sample.split, sample.path.name): sample for sample in second.remap_labels(first.classes).samples}
    for sample in first.samples:
        other = yolo_samples[sample.split, sample.path.name]
        assert sorted(sample.labels) == sorted(other.labels)
        assert np.allclose(np.sort(sample.boxes, 0), np.sort(other.boxes, 0), atol=2.5)


@pytest.mark.parametrize(
    ("name", "images", "classes"), [("aquarium", 575, 7), ("ruie_voc", 107, 3), ("urpc_labels", 2901, 5)]
)
def test_the_real_data_sets_are_read(real_data, name, images, classes):
    dataset = read_dataset(real_data / name).validate_annotations()
    assert (len(dataset.samples), len(dataset.classes)) == (images, classes)


def test_missing_data_points_to_the_option_and_the_demo():
    result = run_cli("train", "uw_yolov4_fiou")
    assert result.code and all(word in result.err for word in ("urpc", "--data", "mmuw demo"))


def test_the_output_of_a_killed_split_is_refused(scenes):
    script = """
import os, signal, sys
from mmuw.cli import main
from mmuw.datasets import writer

write_atomically = writer.write_atomically

def write_and_kill(path, content):
    write_atomically(path, content)
    os.kill(os.getpid(), signal.SIGKILL)

writer.write_atomically = write_and_kill
main(sys.argv[1:])
"""
    assert run_python("-c", script, "split", scenes, "--out", "cut").code == -signal.SIGKILL
    assert [path.name for path in Path("cut/annotations").iterdir()] == ["train.json"]
    for source in ("cut", *Path("cut/annotations").iterdir()):
        with pytest.raises(UserError, match="incomplete"):
            read_dataset(source)
