import json
import shutil
import zipfile
from pathlib import Path
from urllib.parse import unquote

import numpy as np
import pytest
import yaml

from mmuw.datasets.reader import read_dataset
from mmuw.datasets.synthetic import CLASSES, draw_scene
from mmuw.errors import UserError
from mmuw.fileio.images import read_image, write_jpeg
from mmuw.structures.bbox import box_iou
from tests.helpers import ROOT, read_csv_rows, run_cli, write_file
from tests.synthetic_video import write_video

MODEL = ROOT / "tests/fixtures/format1/finished_run"


@pytest.fixture(scope="module")
def sampled(tmp_path_factory):
    """Four scenes of 2 s each in a video, a fifth as a still, and a corrupt video."""
    directory = tmp_path_factory.mktemp("sample")
    scenes = [draw_scene(160, 120, 4, seed) for seed in range(100, 105)]
    write_jpeg(directory / "input/photo.jpg", scenes[4][0])
    write_video(directory / "input/dive 1.mp4", [scene[0] for scene in scenes[:4] for _ in range(20)])
    write_file(directory / "input/corrupt.mp4", b"not a video")
    result = run_cli("sample", directory / "input", "--model", MODEL, "--count", 12, "--out", directory / "data")
    return directory / "data", scenes, result


def test_each_distinct_scene_is_written_once_and_a_corrupt_video_is_reported(sampled):
    directory, scenes, result = sampled
    assert result.code == 1 and "corrupt.mp4" in result.err and "Wrote 5 frame(s)" in result.out
    rows = read_csv_rows(directory / "sources.csv")
    scene_indices = [int(float(row["time_s"]) // 2) if row["time_s"] else 4 for row in rows]
    assert sorted(scene_indices) == [0, 1, 2, 3, 4]
    samples = {sample.path.name: sample for sample in read_dataset(directory, apply_review=False).samples}
    found_flags = []
    for row, scene_index in zip(rows, scene_indices, strict=True):
        image, true_boxes, _ = scenes[scene_index]
        sample = samples[row["image"]]
        assert np.abs(read_image(sample.path).astype(int) - image).mean() < 5
        found_flags += (box_iou(true_boxes, sample.boxes).max(axis=1, initial=0) > 0.5).tolist()
    assert np.mean(found_flags) >= 0.7


def test_prelabels_are_not_training_data(sampled):
    with pytest.raises(UserError, match="review"):
        read_dataset(sampled[0]).validate_images()


def test_the_label_studio_tasks_and_the_yolo_files_hold_the_same_boxes(sampled):
    directory = sampled[0]
    description = yaml.safe_load((directory / "data.yaml").read_text())
    assert description == {"train": "images/train", "val": "images/train", "names": dict(enumerate(CLASSES))}
    tasks = json.loads((directory / "label_studio/tasks.json").read_text())
    assert len(tasks) == 5
    for task in tasks:
        image_path = directory / unquote(task["data"]["image"].removeprefix("/data/local-files/?d="))
        assert image_path.is_file()
        rows = np.loadtxt(directory / "labels/train" / f"{image_path.stem}.txt", ndmin=2)
        values = [result["value"] for result in task["predictions"][0]["result"]]
        assert [value["rectanglelabels"] for value in values] == [[CLASSES[int(row[0])]] for row in rows]
        actual = [[v["x"] + v["width"] / 2, v["y"] + v["height"] / 2, v["width"], v["height"]] for v in values]
        assert np.array(actual) == pytest.approx(100 * rows[:, 1:], abs=1e-3)


def test_the_cvat_archive_lists_each_image_once_with_its_labels(sampled):
    directory = sampled[0]
    archive = zipfile.Path(directory / "cvat.zip")
    description = yaml.safe_load((archive / "data.yaml").read_text())
    assert description == {"path": ".", "train": "train.txt", "names": dict(enumerate(CLASSES))}
    image_names = (archive / "train.txt").read_text().splitlines()
    assert sorted(directory / name for name in image_names) == sorted((directory / "images/train").iterdir())
    for label_name in (f"labels/train/{Path(name).stem}.txt" for name in image_names):
        assert (archive / label_name).read_text() == (directory / label_name).read_text()


def test_an_occupied_directory_is_refused(sampled):
    shutil.copytree(sampled[0], "copy")
    result = run_cli("sample", sampled[0].parent / "input", "--model", MODEL, "--out", "copy")
    assert result.code == 1 and "already exists" in result.err
    assert len(list(Path("copy/images/train").iterdir())) == 5
