import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch

from mmuw import Detector
from mmuw.datasets.reader import read_dataset
from mmuw.datasets.teacher_labels import read_teacher_labels
from mmuw.engine.distillation import compute_feature_loss, label_with_teacher
from mmuw.engine.feature_cache import FeatureCache
from mmuw.errors import UserError
from mmuw.structures.bbox import box_iou
from tests.helpers import ROOT, TINY, run_cli

FIXTURES = ROOT / "tests/fixtures/format1"


def test_teacher_labels_an_unlabelled_source_and_adds_its_losses():
    Path("unlabelled").mkdir()
    shutil.copy(FIXTURES / "data/images/train/scene1.jpg", "unlabelled/a.jpg")
    with open("unlabelled/a.jpg", "ab") as file:
        file.write(b"\0")  # not a byte-identical copy, which would take the labels of the original
    teacher = FIXTURES / "finished_run"
    hook = f"custom_hooks=[dict(type='mmuw.DistillationHook',teacher='{teacher / 'model.safetensors'}')]"
    Path("student.py").write_text(f"_base_ = {str(ROOT / 'configs/uw_edge.py')!r}\n{hook}")
    sources = ("--data", FIXTURES / "data", "--data", "unlabelled", "--teacher", teacher, "--work-dir", "run")
    result = run_cli(
        "train", "student.py", *sources, "--size", 128, "--epochs", 1, "--pretrained", "none", "--no-optimize"
    )
    assert result.code == 0, result.err
    tables, labels = read_teacher_labels(Path("run/teacher_labels.npz"))
    assert labels == {0, 1, 2, 3} and not any(map(len, tables[:-1]))
    truth = next(sample for sample in read_dataset(FIXTURES / "data").samples if sample.path.stem == "scene1")
    objects = tables[-1][tables[-1][:, 5] > 0]
    iou = box_iou(truth.boxes, objects[:, :4])
    assert iou.max(1).min() > 0.5 and objects[iou.argmax(1), 4].tolist() == truth.labels.tolist()
    assert "loss_teacher_cls" in Path("run/history.json").read_text()


def test_a_teacher_labels_only_the_selected_classes():
    teacher, data = Detector(FIXTURES / "finished_run", eager=True), read_dataset(FIXTURES / "data")
    sample = next(sample for sample in data.samples if len(set(sample.labels)) > 1)
    label = int(sample.labels[0])
    data.samples = [replace(sample, unlabelled_classes=frozenset(range(4)))]
    (table,), labels = label_with_teacher(teacher, data, [data.classes[label]])
    assert labels == set(table[:, 4]) == {label}
    with pytest.raises(UserError, match="must be a list from: holothurian, echinus"):
        label_with_teacher(teacher, data, ["shark"])


def test_partial_labels_are_refused_where_they_would_be_trained_as_background(scenes):
    shutil.copytree(scenes, "other")
    Path("other/data.yaml").write_text("train: images/train\nval: images/val\nnames: [a, b, c, d]\n")
    for path in Path("other").rglob("*.jpg"):
        path.write_bytes(path.read_bytes() + b"\0")
    result = run_cli("train", *TINY, "--no-crops", "--data", scenes, "--data", "other")
    assert result.code == 1 and "--absent holothurian" in result.err


def test_feature_loss_is_the_unexplained_fraction_of_variance():
    torch.manual_seed(0)
    teacher = torch.randn(8, 64, 16, 16)
    assert compute_feature_loss(torch.randn(8, 4, 16, 16), teacher) == pytest.approx(1, abs=0.01)
    assert compute_feature_loss(teacher[:, :32], teacher) == pytest.approx(0.5, abs=0.03)


def test_feature_cache_encodes_each_image_once_within_its_bound():
    encoded = []

    def encode_images(images):
        encoded.extend(images[:, 0, 0, 0].tolist())
        return images * 2

    images = torch.arange(4.0).view(4, 1, 1, 1).expand(4, 3, 2, 2)
    cache = FeatureCache(encode_images, max_bytes=3 * 12 * 2)
    for indices in ([0, 1, 0], [1, 2], [3, 2], [0]):
        assert np.array_equal(cache(images[indices]), images[indices] * 2)
    assert encoded == [0, 1, 2, 3, 0] and cache.byte_count == 72
