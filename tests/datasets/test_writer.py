"""Writing and reading each label format gives the same boxes."""

import json
import tempfile
from pathlib import Path

import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mmuw.datasets.reader import read_dataset
from mmuw.datasets.writer import format_yolo_rows, write_coco, write_yolo_description
from mmuw.fileio.text import format_csv
from mmuw.fileio.viame import format_viame_header, format_viame_row
from mmuw.structures.dataset import CROWD, DIFFICULT, NORMAL, UNREVIEWED
from tests.datasets.helpers import BOX, write_files
from tests.helpers import build_dataset, format_coco, format_voc, list_annotations, write_image

CLASS_NAMES = st.lists(
    st.sampled_from(["海参", "sea star", "no", "1.10", "=1+1", "a&b", "Échinus", "a, b"]),
    min_size=1,
    max_size=4,
    unique=True,
)
# class, x, y, width and height, in half pixels
ROW = st.tuples(st.integers(0, 6), st.integers(0, 95), st.integers(0, 75), st.integers(1, 100), st.integers(1, 80))
IMAGES = st.lists(st.lists(ROW, min_size=1, max_size=5, unique_by=lambda row: row[1:]), min_size=1, max_size=3)


def format_label_files(class_names, rows_by_stem):
    """Return the label files of each format. VOC, COCO, YOLO and the table are written without the package's code."""
    voc_files, yolo_files = {}, {"data.yaml": f"names: {json.dumps(class_names)}"}
    table = ["video,frame,class,x1,y1,x2,y2"]
    viame_rows = []
    for stem, rows in rows_by_stem.items():
        voc_files[f"{stem}.xml"] = format_voc(
            [(class_names[label].replace("&", "&amp;"), *box) for label, *box in rows]
        )
        yolo_files[f"{stem}.txt"] = ""
        for label, *box in rows:
            x1, y1, x2, y2 = box
            yolo_files[f"{stem}.txt"] += (
                f"{label} {(x1 + x2) / 200} {(y1 + y2) / 160} {(x2 - x1) / 100} {(y2 - y1) / 80}\n"
            )
            table.append(f'{stem}.jpg,0,"{class_names[label]}",{x1},{y1},{x2},{y2}')
            viame_rows.append(format_viame_row(len(viame_rows), f"{stem}.jpg", 0, box, 1, class_names[label], 1))
    categories = dict(reversed(list(enumerate(class_names))))
    coco_text = format_coco({f"{stem}.jpg": rows for stem, rows in rows_by_stem.items()}, categories)
    viame_text = format_viame_header(None, "") + format_csv(viame_rows)
    return [voc_files, yolo_files, {"coco.json": coco_text}, {"boxes.csv": "\n".join(table)}, {"dive.csv": viame_text}]


def write_yolo(dataset, directory):
    write_yolo_description(directory, dataset.classes, {"train": "images"}, "A comment.")
    for sample in dataset.samples:
        rows = format_yolo_rows(sample.boxes, sample.labels, sample.width, sample.height)
        write_files({f"images/{sample.path.name}": None, f"labels/{sample.path.stem}.txt": rows}, directory)


@given(CLASS_NAMES, IMAGES)
@settings(derandomize=True, max_examples=15, deadline=None, database=None, suppress_health_check=list(HealthCheck))
def test_random_boxes_are_the_same_in_every_format_and_after_writing(class_names, images):
    rows_by_stem = {
        f"图 {index}": [
            (label % len(class_names), x / 2, y / 2, (x + width) / 2, (y + height) / 2)
            for label, x, y, width, height in rows
        ]
        for index, rows in enumerate(images)
    }
    expected = {stem: sorted((class_names[label], *box) for label, *box in rows) for stem, rows in rows_by_stem.items()}
    for label_files in format_label_files(class_names, rows_by_stem):
        with tempfile.TemporaryDirectory() as directory:
            source = write_files(label_files | {f"{stem}.jpg": None for stem in rows_by_stem}, Path(directory, "input"))
            dataset = read_dataset(source).validate_images()
            assert list_annotations(dataset) == expected
            for write_dataset in (write_coco, write_yolo):
                output_directory = Path(directory, write_dataset.__name__)
                write_dataset(dataset, output_directory)
                assert list_annotations(read_dataset(output_directory).validate_images()) == expected


def test_coco_preserves_flags_unlabelled_classes_and_groups():
    flags = [NORMAL, DIFFICULT, CROWD, UNREVIEWED]
    dataset = build_dataset([[(*BOX, 0, flag) for flag in flags]], "ab")
    sample = dataset.samples[0]
    sample.path, sample.width, sample.height = write_image("a.jpg"), 100, 80
    sample.unlabelled_classes, sample.group = frozenset([1]), "dive"
    write_coco(dataset, Path("output"))
    (actual,) = read_dataset("output").samples
    assert (actual.flags.tolist(), actual.unlabelled_classes, actual.group) == (flags, {1}, "dive")
    annotations = json.loads(Path("output/annotations/all.json").read_text())["annotations"]
    assert [annotation["iscrowd"] for annotation in annotations] == [0, 1, 1, 1]


def test_a_yolo_description_always_has_the_val_key_that_ultralytics_requires():
    write_yolo_description(Path(), ["a"], {"train": "images"}, "")
    assert yaml.safe_load(Path("data.yaml").read_text()) == {"train": "images", "val": "images", "names": {0: "a"}}
