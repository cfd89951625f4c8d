import errno
import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from mmuw import Detector
from mmuw.apis.int8 import match_thresholds
from mmuw.datasets.synthetic import draw_scene, write_scenes
from mmuw.inference.export.serialization import copy_export
from tests.helpers import build_detections, run_cli, write_file
from tests.inference.helpers import PAPER_MODEL, TRAINED_RUN, assert_same_detections


def test_an_onnx_export_of_the_papers_model_gives_its_outputs_on_wide_tall_and_odd_images():
    assert run_cli("export", PAPER_MODEL, "--format", "onnx", "--out", "a.onnx").code == 0
    assert os.listdir() == ["a.onnx"]
    exported = Detector("a.onnx")
    eager = Detector(PAPER_MODEL, device="cpu", eager=True)
    assert exported.classes == eager.classes
    for size in ((256, 70), (70, 256), (233, 171)):
        batch, _ = eager.backend.preprocess_image(draw_scene(*size, 4, 3000)[0], eager.size)
        boxes, scores = exported.backend.run_network(batch)
        expected_boxes, expected_scores = eager.backend.run_network(batch)
        np.testing.assert_allclose(boxes, expected_boxes, atol=0.05)
        np.testing.assert_allclose(scores, expected_scores, rtol=1e-3)


def test_an_openvino_export_gives_the_same_detections_and_is_not_overwritten():
    arguments = ("export", TRAINED_RUN, "--format", "openvino", "--out", "out")
    assert run_cli(*arguments).code == 0
    image = draw_scene(160, 120, 4, 3000)[0]
    assert_same_detections(Detector("out")(image), Detector(TRAINED_RUN, device="cpu", eager=True)(image))
    assert "already exists" in run_cli(*arguments).err


def test_int8_reports_its_ap_recall_and_counts():
    dataset = write_scenes(Path("data"), {"train": 12, "val": 16}, 160, 120)
    arguments = ("--format", "openvino", "--int8", "--data", "data", "--out", "a.xml", "--json")
    report = run_cli("export", TRAINED_RUN, *arguments).json()
    detector = Detector("a.xml")
    assert detector.backend.name == "OpenVINO int8"
    assert report["float_ap"] > 0.4 and report["ap_loss"] < 0.05
    detections = detector([sample.path for sample in dataset.get_split("val").samples])
    counts = np.bincount(np.concatenate([item.class_id for item in detections]), minlength=4)
    assert report["int8_counts"] == dict(zip(detector.classes, counts.tolist(), strict=True))
    assert report["int8_recall"] == run_cli("test", "a.xml", "--data", "data", "--json").json()["recall"]


def test_thresholds_move_only_where_the_count_changes():
    scores = np.arange(100) / 100 + 0.005  # 50 reach 0.5

    def build_scores(shift_of_first_class):
        rows = [(0, 0, 9, 9, score + shift_of_first_class, 0) for score in scores]
        return [build_detections(rows + [(0, 0, 9, 9, score, 1) for score in scores])]

    thresholds = match_thresholds(build_scores(0), build_scores(-0.06), np.float32([0.5, 0.5]))
    assert thresholds.tolist() == pytest.approx([0.44, 0.5])


def test_a_full_disk_leaves_no_part_of_an_export(monkeypatch):
    write_file("source/model.xml", "graph")
    write_file("source/model.bin", "weights")

    def copy_unless_weights(source, target):
        write_file(target, "partial")
        if source.suffix == ".bin":
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", copy_unless_weights)
    with pytest.raises(OSError, match="No space.*model.bin"):
        copy_export(Path("source/model.xml"), Path("out/model.xml"))
    assert os.listdir("out") == []
