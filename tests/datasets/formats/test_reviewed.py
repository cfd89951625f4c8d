from dataclasses import replace
from pathlib import Path

import pytest

from mmuw.datasets.reader import read_dataset
from mmuw.datasets.reviewed_labels import (
    ReviewedBox,
    ReviewedFrame,
    ReviewedLabels,
    read_reviewed_labels,
    write_reviewed_labels,
)
from mmuw.errors import UserError
from mmuw.structures.dataset import NORMAL, UNREVIEWED
from tests.datasets.helpers import BOX, YOLO_ROW, read_frame_index, write_files, write_numbered_video
from tests.helpers import list_annotations, write_file

RAY = ReviewedBox("Ray", (5, 20, 25, 40))
WRASSE = ReviewedBox("Wrasse", (30, 20, 45, 40))
UNREVIEWED_FISH = ReviewedBox("fish", (50, 20, 70, 40), is_reviewed=False)


def write_survey(*frames):
    """`frames` are (time in seconds, boxes, complete)."""
    video_path = str(write_numbered_video("dive.mp4").absolute())
    write_file("survey/survey.json", "{}")
    reviewed_frames = [ReviewedFrame(video_path, boxes, complete, time_s, "T1") for time_s, boxes, complete in frames]
    write_reviewed_labels(Path("survey"), ReviewedLabels(tuple(reviewed_frames)))


def test_only_confirmed_frames_of_a_survey_have_background():
    write_survey(
        (0.5, (RAY, UNREVIEWED_FISH), False),
        (0.6, (RAY, UNREVIEWED_FISH), False),  # a near-duplicate
        (1.0, (UNREVIEWED_FISH,), False),
        (2.0, (RAY, WRASSE), ("wrasse",)),
        (2.1, (), True),
    )
    dataset = read_dataset("survey").validate_images()
    assert dataset.classes == ["Ray", "Wrasse"] and {sample.group for sample in dataset.samples} == {"T1"}
    assert [
        (read_frame_index(sample), sample.flags.tolist(), sample.unlabelled_classes) for sample in dataset.samples
    ] == [
        (5, [NORMAL, UNREVIEWED], {0, 1}),
        (20, [NORMAL, NORMAL], {0}),
        (21, [], set()),
    ]


@pytest.mark.parametrize(
    ("frames", "cause"),
    [
        ([], "mmuw review"),
        ([(1.0, (UNREVIEWED_FISH,), False)], "mmuw review"),
        ([(1.0, (RAY,), False)], "no frame is confirmed"),
        ([(9.0, (RAY,), True)], "no frame at 9.00 s"),
    ],
)
def test_a_survey_without_usable_reviews_is_refused(frames, cause):
    write_survey(*frames)
    with pytest.raises(UserError, match=cause):
        read_dataset("survey").validate_images()


def test_a_missing_video_and_a_damaged_file_are_named():
    write_survey((1.0, (RAY,), True))
    Path("dive.mp4").unlink()
    with pytest.raises(UserError, match=r"dive\.mp4 is missing"):
        read_dataset("survey")
    write_file("survey/review/labels.json", '{"format_version": 1, "frames": [1]}')
    with pytest.raises(UserError, match=r"labels\.json is invalid"):
        read_dataset("survey")


def test_labels_that_lag_behind_the_action_log_are_refused():
    write_survey((1.0, (RAY,), True))
    write_reviewed_labels(Path("survey"), replace(read_reviewed_labels(Path("survey")), log_size=3))
    write_file("survey/review/actions.jsonl", "{}\n")
    assert len(read_dataset("survey").samples) == 1
    write_file("survey/review/actions.jsonl", "{}\n{}\n")
    with pytest.raises(UserError, match="Open and close"):
        read_dataset("survey")


def write_yolo_with_review(frames, is_prelabelled):
    files = {"images/a.jpg": None, "images/b.jpg": None, "labels/a.txt": YOLO_ROW, "labels/b.txt": YOLO_ROW}
    directory = write_files(files | {"data.yaml": "train: images\nnames: [fish]\n"})
    write_reviewed_labels(directory, ReviewedLabels(frames, is_prelabelled))


@pytest.mark.parametrize("source", ["data", "data/data.yaml", "."])
def test_prelabels_are_never_ground_truth(source):
    write_yolo_with_review((), is_prelabelled=True)
    with pytest.raises(UserError, match="none has been reviewed"):
        read_dataset(source)
    assert len(read_dataset(source, apply_review=False).samples) == 2

    write_yolo_with_review((ReviewedFrame("images/a.jpg", (RAY,), True),), is_prelabelled=True)
    dataset = read_dataset(source)
    assert (dataset.classes, list_annotations(dataset)) == (["Ray"], {"a": [("Ray", *RAY.box)]})


def test_corrections_replace_a_users_own_labels_image_by_image():
    write_yolo_with_review((ReviewedFrame("images/a.jpg", (RAY,), True),), is_prelabelled=False)
    assert list_annotations(read_dataset("data")) == {"a": [("Ray", *RAY.box)], "b": [("fish", *BOX)]}
