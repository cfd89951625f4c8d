import itertools
from pathlib import Path

import numpy as np
import pytest

from mmuw.apis.test import read_evaluation_split
from mmuw.datasets.digests import hash_annotations
from mmuw.datasets.reader import read_dataset
from mmuw.datasets.scenes import infer_video_name
from mmuw.datasets.splits import describe_uncovered_classes, ensure_validation_split, read_splits, split_dataset
from mmuw.datasets.stratification import balance_scenes, cover_classes
from tests.datasets.helpers import get_splits, write_voc_image
from tests.helpers import run_cli

FORMAT1_VAL = ["dive8_0", "dive8_1", "dive9_0", "dive9_1"]  # of `write_rare_classes`, by version 0.1


@pytest.mark.parametrize(
    ("first", "second", "is_same_video"),
    [
        ("GOPR0293_10.jpg", "GP010293_77.jpg", True),
        ("IMG_8590_MOV-1_jpg.rf.0a.jpg", "IMG_8590_MOV-4_jpg.rf.1b.jpg", True),
        ("dive1_frame0001.jpg", "dive2_frame0001.jpg", False),
        ("IMG_0001.jpg", "IMG_0002.jpg", False),
    ],
)
def test_a_frames_video_is_inferred_from_its_name(first, second, is_same_video):
    first_video, second_video = infer_video_name(Path(first)), infer_video_name(Path(second))
    assert (first_video is not None and first_video == second_video) == is_same_video


def test_split_keeps_videos_and_near_duplicates_together_and_equals_trainings_split():
    for scene in range(10):
        for frame in range(3):
            write_voc_image(f"data/dive{scene}_{frame}", 100 + 3 * scene + frame, "ab"[scene % 2])
            write_voc_image(f"data/{'xyz'[frame]}{scene}", scene, "ab"[scene % 2])
    assert run_cli("split", "data", "--out", "output").code == 0
    dataset = read_dataset("output")
    splits = get_splits(dataset)
    for scene in range(10):
        assert len({splits[f"dive{scene}_{frame}"] for frame in range(3)}) == 1
        assert len({splits[f"{prefix}{scene}"] for prefix in "xyz"}) == 1
    assert dataset.get_split("val").count_boxes().tolist() == [6, 6]
    assert splits == get_splits(ensure_validation_split(read_dataset("data")))
    assert "already exists" in run_cli("split", "data", "--out", "output").err
    assert "inside the data" in run_cli("split", "data", "--out", "data/output").err


def test_videos_of_one_fixed_camera_stay_whole():
    for video, frame in itertools.product(range(7), range(5)):
        write_voc_image(f"data/day{video}_{frame}", seed=0)
    splits = get_splits(split_dataset(read_dataset("data")))
    assert all(len({splits[f"day{video}_{frame}"] for frame in range(5)}) == 1 for video in range(7))
    assert list(splits.values()).count("val") == 5


def write_rare_classes():
    """Ten videos of two frames. b, c and d are each in two videos, and e in one."""
    for video, classes in enumerate(["ab", "ab", "ac", "ac", "ad", "ad", "ae", "a", "a", "a"]):
        for frame in range(2):
            write_voc_image(f"data/dive{video}_{frame}", 2 * video + frame, classes)


def test_the_split_covers_every_class_that_has_two_scenes_and_names_the_others():
    write_rare_classes()
    dataset = read_splits("data", None)
    assert dataset.get_split("val").count_boxes().tolist() == [6, 2, 2, 2, 0]
    (message,) = describe_uncovered_classes(dataset)
    assert message.startswith("`val` has no box of e,")
    assert message in run_cli("split", "data", "--out", "output").out


def test_the_format1_split_is_unchanged():
    write_rare_classes()
    val_stems = [
        stem for stem, split in get_splits(read_splits("data", None, as_format1=True)).items() if split == "val"
    ]
    assert val_stems == FORMAT1_VAL


def test_coverage_equals_that_of_an_exhaustive_search():
    generator = np.random.default_rng(0)
    all_masks = np.array(list(itertools.product([False, True], repeat=10)))
    for _ in range(30):
        box_counts = generator.integers(1, 50, (10, 8)) * (generator.random((10, 8)) < 0.22)
        counts = np.column_stack([box_counts, generator.integers(5, 20, 10)])
        mask = cover_classes(balance_scenes(counts, 0.2, generator), counts, 0.2, generator)
        keeps_every_class = ((~all_masks @ counts > 0) == counts.any(0)).all(1)
        valid_masks = all_masks[keeps_every_class & (all_masks @ counts[:, -1] <= counts[:, -1].sum() / 2)]
        assert ((~mask @ counts > 0) == counts.any(0)).all()
        assert (mask @ counts > 0).sum() == (valid_masks @ counts > 0).sum(1).max()


def test_a_format1_model_is_tested_on_the_split_that_it_was_not_trained_on():
    write_rare_classes()
    training = {"data": hash_annotations(read_splits("data", "a", as_format1=True)), "asked": {"classes": "a"}}
    assert list(get_splits(read_evaluation_split(Path("data"), None, None, training))) == FORMAT1_VAL
    assert len(read_evaluation_split(Path("data"), None, None, training | {"data": "0" * 16}).samples) == 6


@pytest.mark.parametrize(("by", "shares_videos"), [("scene", False), ("random", True)])
def test_only_a_random_split_puts_urpc_videos_on_both_sides(real_data, by, shares_videos):
    splits = get_splits(split_dataset(read_dataset(real_data / "urpc_labels"), by))
    train_videos, val_videos = (
        {stem.rpartition("_")[0] for stem, split in splits.items() if split == name} for name in ("train", "val")
    )
    assert bool(train_videos & val_videos) == shares_videos
    assert 0.15 < list(splits.values()).count("val") / 2901 < 0.25
