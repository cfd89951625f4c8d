import json
import os
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
import yaml

from mmuw import Detector
from mmuw.apis import detection_writers
from mmuw.datasets.synthetic import draw_scene
from mmuw.fileio.images import read_image_header
from mmuw.fileio.viame import read_viame
from tests.fileio.video_files import encode_video
from tests.helpers import read_csv_rows, run_cli, run_python, write_file
from tests.inference.helpers import TRAINED_RUN

SCENES = [draw_scene(160, 120, 4, seed)[0] for seed in (5000, 5001)]


def write_png(path, image=SCENES[0]):
    return write_file(path, cv2.imencode(".png", image)[1].tobytes())


def run_detect(*arguments, output="out"):
    return run_cli("detect", *arguments, "--model", TRAINED_RUN, "--device", "cpu", "--out", output)


def detect_mixed_sources(output_format):
    """Two images of one name, a video and an invalid file. Returns the rows of detections.csv."""
    write_png("in/a/海 x.png")
    write_png("in/b/海 x.png", SCENES[1])
    write_file("in/a/broken.jpg", "junk")
    encode_video("in/dive.mp4", SCENES * 2, rate=2)
    result = run_detect("in", "--format", output_format, "--fps", 1)
    assert result.code == 1 and "broken.jpg" in result.err
    return read_csv_rows("out/detections.csv")


def test_detections_csv_holds_every_source_but_the_invalid_one():
    rows = detect_mixed_sources("csv")
    expected = Detector(TRAINED_RUN, device="cpu")(SCENES[0])
    assert list(rows[0]) == ["source", "frame", "time_s", "class", "confidence", "x1", "y1", "x2", "y2"]
    boxes = np.array([list(row.values())[5:] for row in rows if row["source"] == str(Path("in/a/海 x.png"))], float)
    assert len(expected) and boxes == pytest.approx(expected.xyxy, abs=0.01)
    assert {(row["frame"], row["time_s"]) for row in rows if "dive" in row["source"]} == {("0", "0.0"), ("2", "1.0")}
    assert sorted(os.listdir("out/drawn")) == ["dive.mp4", "海 x-2.jpg", "海 x.jpg"]
    assert "broken.jpg: not a readable image" in Path("out/errors.txt").read_text()
    assert "already exists" in run_detect("in").err


def test_yolo_output_has_the_keys_that_ultralytics_requires_and_the_same_boxes():
    rows = detect_mixed_sources("yolo")
    description = yaml.safe_load(Path("out/data.yaml").read_text())
    assert (description["train"], description["val"], description["names"][0]) == ("images", "images", "holothurian")
    assert len(os.listdir("out/images")) == 4
    labels = np.loadtxt("out/labels/海 x.txt", ndmin=2)
    x1, y1, x2, y2 = (float(rows[0][key]) for key in ("x1", "y1", "x2", "y2"))
    expected = [(x1 + x2) / 320, (y1 + y2) / 240, (x2 - x1) / 160, (y2 - y1) / 120]
    assert labels[0, 1:] == pytest.approx(expected, abs=1e-3)


def test_coco_output_has_the_same_boxes():
    rows = detect_mixed_sources("coco")
    content = json.loads(Path("out/detections.json").read_text())
    assert len(content["images"]) == 4
    left_edges = [annotation["bbox"][0] for annotation in content["annotations"]]
    assert left_edges == pytest.approx([float(row["x1"]) for row in rows], abs=0.01)


def test_viame_output_has_the_videos_times():
    rows = detect_mixed_sources("viame")
    viame = read_viame(Path("out/viame/dive.csv"))
    last = viame.rows[-1]
    assert (viame.frame_rate, last.frame_index, last.time, last.class_name) == (2, 2, 1, rows[-1]["class"])


def test_viame_numbers_images_as_dive_does():
    for number in range(1, 12):
        write_png(f"in/img{number}.png")
    write_file("in/img3.png", "junk")
    run_detect("in", "--format", "viame", "--no-draw")
    positions = dict.fromkeys((row.image_name, row.frame_index) for row in read_viame(Path("out/viame/in.csv")).rows)
    assert list(positions) == [(f"img{number}.png", number - 1) for number in range(1, 12) if number != 3]


def test_earlier_results_are_not_read_as_input():
    write_png("photos/a.png")
    run_detect("photos", output="photos/results")
    assert "in 1 image(s)" in run_detect("photos").out


def test_an_interrupted_run_is_marked_as_incomplete(monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    write_png("a.png")
    run_detect("a.png", output="finished")
    monkeypatch.setattr(detection_writers, "write_jpeg", interrupt)
    assert run_detect("a.png").code != 0
    assert Path("out/INCOMPLETE").is_file() and not Path("finished/INCOMPLETE").exists()


def test_a_class_threshold_is_applied_and_recorded():
    write_png("a.png")
    run_detect("a.png", "--conf", 0.2, output="all")
    rows = read_csv_rows("all/detections.csv")
    name = rows[0]["class"]
    run_detect("a.png", "--conf", 0.2, "--conf", f"{name}=1")
    assert read_csv_rows("out/detections.csv") == [row for row in rows if row["class"] != name]
    settings = json.loads(Path("out/settings.json").read_text())
    assert (settings["confidence"], settings["class_thresholds"]) == (0.2, {name: 1})


@pytest.mark.parametrize("value", ["high", "1.5", "=0.5", "scallop=", "nan"])
def test_an_invalid_threshold_is_refused(value):
    result = run_detect(write_png("a.png"), "--conf", value)
    assert result.code == 2 and "C or CLASS=C" in result.err


def test_a_photo_mosaic_gets_a_message_that_names_its_scale():
    write_png("mosaic.png", np.tile(SCENES[0], (6, 8, 1)))
    assert "1280 px was reduced 8.0 times" in run_detect("mosaic.png", "--size", 160).err
    assert "reduced" not in run_detect(write_png("a.png"), "--size", 160, output="small").err


def test_an_image_that_is_wider_than_jpeg_allows_is_drawn_reduced():
    write_png("in/strip.png", np.zeros((20, 66_500, 3), np.uint8))
    assert run_detect("in").code == 0
    assert read_image_header(Path("out/drawn/strip.jpg")).width == 65_500


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file system that accepts any bytes")
def test_names_outside_the_encoding_give_valid_output():
    write_png(os.fsdecode(b"in/caf\xe9.png"))
    write_png("in/海.png")
    Detector(TRAINED_RUN, device="cpu")  # converts the model, so that the subprocess is fast
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    arguments = ("in", "--model", TRAINED_RUN, "--device", "cpu", "--out", "结果", "--format", "coco")
    result = run_python("-m", "mmuw", "detect", *arguments, env=environment)
    assert result.code == 0, result.err
    assert len(json.loads(Path("结果/detections.json").read_text("utf-8"))["images"]) == 2
    sources = {row["source"] for row in read_csv_rows("结果/detections.csv")}
    assert sources == {"in/海.png", "in/caf\\xe9.png"}
