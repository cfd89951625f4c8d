import shutil
from collections import Counter

import pytest
from PIL import Image

from mmuw.datasets.splits import read_splits
from mmuw.errors import UserError
from tests.datasets.helpers import get_splits, write_numbered_video, write_voc_image
from tests.helpers import write_image


@pytest.fixture(autouse=True)
def two_sources(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for seed in range(10):
        write_voc_image(f"seabed/s{seed}", seed, ["Urchin", "star"])
        write_voc_image(f"reef/{'val' if seed < 3 else 'train'}/r{seed}", 100 + seed, ["fish", "urchin"])


def count_unlabelled(dataset):
    """Count the images by the initial of their name, and the names of their unlabelled classes."""
    return Counter(
        (sample.path.name[0], *(dataset.classes[label] for label in sorted(sample.unlabelled_classes)))
        for sample in dataset.samples
    )


def test_classes_merge_by_name_and_each_source_has_its_own_split():
    dataset = read_splits(["seabed", "reef"], None)
    assert dataset.classes == ["star", "Urchin", "fish"] and dataset.count_boxes().tolist() == [10, 20, 10]
    assert [source.name for source in dataset.sources] == ["seabed", "reef"]
    assert count_unlabelled(dataset) == {("s", "fish"): 10, ("r", "star"): 10}
    assert get_splits(dataset) == get_splits(read_splits("seabed", None)) | get_splits(read_splits("reef", None))
    assert len(dataset.get_split("val").samples) == 5


@pytest.mark.parametrize(
    ("choice", "absent", "expected"),
    [
        (None, ["reef=Star"], {("s", "fish"): 10, ("r",): 10}),
        (None, ["./reef/=star", "fish"], {("s",): 10, ("r",): 10}),
        ("fish=x,star=x", [], {("s",): 10, ("r",): 10}),
        ("fish=x,urchin", [], {("s", "x"): 10, ("r",): 10}),
    ],
)
def test_absent_and_merged_classes_are_background(choice, absent, expected):
    assert count_unlabelled(read_splits(["seabed", "reef"], choice, absent)) == expected


@pytest.mark.parametrize(("absent", "cause"), [("lagoon=fish", "source 'lagoon'"), ("reef=crab", "class 'crab'")])
def test_a_misspelt_absent_value_is_refused(absent, cause):
    with pytest.raises(UserError, match=cause):
        read_splits(["seabed", "reef"], None, [absent])


def test_unlabelled_images_and_videos_are_for_training_only():
    write_image("unlabelled/val/u.jpg", seed=500)
    shutil.copy("reef/val/r0.jpg", "unlabelled/copy.jpg")
    write_numbered_video("unlabelled/u.mp4")  # 4 s
    dataset = read_splits(["unlabelled", "reef"], None, allow_unlabelled=True)
    assert count_unlabelled(dataset) == {("u", "fish", "urchin"): 3, ("r",): 10}
    assert sorted(get_splits(dataset.get_split("val"))) == ["r0", "r1", "r2"]
    with pytest.raises(UserError, match="found no COCO"):
        read_splits(["unlabelled", "reef"], None)
    with pytest.raises(UserError, match="no labels"):
        read_splits("unlabelled", None, allow_unlabelled=True)


def test_an_image_that_is_labelled_again_keeps_its_split_and_takes_the_later_labels():
    write_voc_image("round2/renamed", 100, ["fish", "fish", "urchin"])
    write_voc_image("round2/r1", 101)
    Image.open("reef/val/r1.jpg").save("round2/r1.jpg", quality=50)
    write_voc_image("round2/new", 200)
    dataset = read_splits(["reef", "round2"], None)
    val_paths = sorted(f"{sample.path.parent.name}/{sample.path.stem}" for sample in dataset.get_split("val").samples)
    assert val_paths == ["round2/r1", "round2/renamed", "val/r1", "val/r2"]
    assert len(dataset.get_split("train").samples) == 8


def test_a_later_round_follows_the_split_of_the_videos_that_it_shares():
    for video in range(5):
        for frame in range(4):
            write_voc_image(f"round{frame // 2}/dive{video}_{frame}", 10 * video + frame, "a" * (1 + video * frame % 3))
    splits = get_splits(read_splits(["round0", "round1"], None))
    assert all(len({splits[f"dive{video}_{frame}"] for frame in range(4)}) == 1 for video in range(5))
