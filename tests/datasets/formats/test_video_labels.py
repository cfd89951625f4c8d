import shutil

import pytest

from mmuw.datasets.formats.common import AnnotationRecord
from mmuw.datasets.formats.frame_thinning import select_distinct_frames
from mmuw.datasets.reader import read_dataset
from mmuw.datasets.splits import read_splits
from mmuw.errors import UserError
from mmuw.structures.dataset import NORMAL, UNREVIEWED
from tests.datasets.helpers import read_frame_index, write_numbered_video
from tests.helpers import write_file

HEADER = "video,frame,class,x1,y1,x2,y2\n"


def list_frames(dataset):
    """Return (frame index from the pixels, x1 of each box) for each sample."""
    return [(read_frame_index(sample), sample.boxes[:, 0].tolist()) for sample in dataset.validate_images().samples]


@pytest.fixture(autouse=True)
def video(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_numbered_video("data/dive.mp4")


@pytest.mark.parametrize("source", ["data", "data/boxes.csv"])
def test_only_the_listed_frames_of_a_table_are_used(source):
    write_numbered_video("data/other.mp4", 2)
    write_file("data/boxes.csv", HEADER + "dive.mp4,30,ray,50,20,70,40\ndive,7,fish,5,20,25,40\ndive.mp4,19,,,,,\n")
    dataset = read_dataset(source)
    assert list_frames(dataset) == [(7, [5]), (19, []), (30, [50])]
    assert dataset.classes == ["fish", "ray"]
    assert [problem.file.name for problem in dataset.problems] == ["other.mp4"]


def test_frames_are_decoded_once_for_each_content(monkeypatch):
    write_file("data/boxes.csv", HEADER + "dive.mp4,7,fish,5,20,25,40\n")
    first_path = read_dataset("data").samples[0].path
    with monkeypatch.context() as patch:
        patch.delattr("mmuw.fileio.video_reader.VideoReader.iter_frames")
        assert read_dataset(shutil.copytree("data", "moved")).samples[0].path == first_path
    write_numbered_video("data/dive.mp4", seed=1)
    assert read_dataset("data").samples[0].path.read_bytes() != first_path.read_bytes()


@pytest.mark.parametrize(
    ("metadata", "source", "expected"),
    [("", "data", [1, 7]), ("# metadata,fps: 10\n", "data/dive.mp4", [1, 7]), ("# metadata,fps: 3\n", "data", [4, 24])],
)
def test_viame_frames_count_at_the_stated_rate(metadata, source, expected):
    write_file("data/dive.csv", metadata + "0,,1,5,20,25,40,1,-1,fish,1\n0,,7,50,20,70,40,1,-1,fish,1\n")
    assert list_frames(read_dataset(source)) == [(expected[0], [5]), (expected[1], [50])]


def test_a_models_boxes_are_neither_targets_nor_background():
    rows = ["0,,1,5,20,25,40,1,-1,ray,1", "1,,1,50,20,70,40,0.6,-1,fish,0.6", "2,,9,50,20,70,40,0.6,-1,fish,0.6"]
    write_file("data/dive.csv", "\n".join(rows))
    dataset = read_dataset("data")
    (sample,) = dataset.samples
    assert (dataset.classes, sample.flags.tolist(), sample.unlabelled_classes) == (["ray"], [NORMAL, UNREVIEWED], {0})


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("boxes.csv", HEADER + "dive.mp4,40,fish,5,20,25,40\n", "frame 40 .* counted from 0"),
        ("boxes.csv", HEADER + "lost.mp4,1,fish,5,20,25,40\n", "lost.mp4, which is not in"),
        ("detections.csv", "source,frame,class,confidence,x1,y1,x2,y2\ndive.mp4,1,fish,0.9,5,20,25,40\n", "a model's"),
        ("dive.csv", "# Model-labelled by uw_edge\n0,,1,5,20,25,40,1,-1,fish,1\n", "a model wrote"),
    ],
)
def test_labels_that_cannot_be_ground_truth_are_refused(name, text, cause):
    write_file(f"data/{name}", text)
    with pytest.raises(UserError, match=cause):
        read_dataset("data").validate_images()


def test_a_video_stays_on_one_side_even_if_all_look_alike():
    write_numbered_video("data/image.mp4", 39)
    rows = [
        f"{name},{frame},fish,{frame * 2},20,{frame * 2 + 5},40\n" for name in ("dive", "image") for frame in range(39)
    ]
    write_file("data/boxes.csv", HEADER + "".join(rows))
    dataset = read_splits("data", None)
    assert len(dataset.samples) == 26  # every third frame
    assert len({(sample.group, sample.split) for sample in dataset.samples}) == 2
    assert {sample.split for sample in dataset.samples} == {"train", "val"}


def build_record(*class_names, x=0):
    record = AnnotationRecord(None, "", None)
    for class_name in class_names:
        record.add_box((x, 0, x + 10, 10), class_name, NORMAL)
    return record


def test_a_static_animal_gives_a_frame_every_five_seconds_and_a_brief_visit_is_kept():
    records = [build_record("urchin", *["ray"] * (index == 101)) for index in range(120)]
    assert select_distinct_frames([index / 10 for index in range(120)], records) == [0, 50, 100, 101, 104]


def test_an_hour_of_dense_labels_gives_about_500_frames_and_sparse_labels_are_all_kept():
    records = [build_record("fish", x=20 * index) for index in range(36_000)]
    assert 490 < len(select_distinct_frames([index / 10 for index in range(36_000)], records)) < 520
    assert len(select_distinct_frames([4.0 * index for index in range(900)], records[:900])) == 900
