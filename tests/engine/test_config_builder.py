"""What a config states is what runs, or is refused by name."""

import json
from pathlib import Path

import pytest
import torch
from mmengine.hooks import Hook
from mmengine.registry import HOOKS

from mmuw.engine.config_loader import read_config
from mmuw.engine.machine_config import configure_for_machine
from mmuw.engine.model_config import freeze_pretrained_stages, inherit_backbone_variant
from mmuw.inference.model_file import read_metadata
from tests.engine.helpers import build_config
from tests.helpers import ROOT, TINY, run_cli, run_python, write_file


@HOOKS.register_module(force=True)
class RecordingHook(Hook):
    learning_rates = []

    def before_train_iter(self, runner, batch_idx, data_batch=None):
        self.learning_rates.append(runner.optim_wrapper.param_groups[0]["lr"])


@pytest.fixture
def restore_determinism():
    yield
    torch.use_deterministic_algorithms(False)


def write_config(text):
    return write_file("mine.py", f"_base_ = {str(ROOT / 'configs/uw_yolov4_fiou_n.py')!r}\n{text}")


def test_schedule_workers_validation_checkpoints_and_other_keys_are_honoured(scenes, restore_determinism):
    config = write_config("""
optim_wrapper = dict(optimizer=dict(lr=0.01))
param_scheduler = [dict(type="MultiStepLR", milestones=[1, 2], gamma=0.1)]
train_dataloader = dict(num_workers=2)
train_cfg = dict(max_epochs=3, val_interval=2)
default_hooks = dict(checkpoint=dict(interval=1, max_keep_ckpts=2, save_best="mmuw/ap50"))
custom_hooks = [dict(type="RecordingHook")]
randomness = dict(seed=7, deterministic=True)
work_dir = "my_run"
my_note = "kept"
""")
    RecordingHook.learning_rates.clear()
    result = run_cli("train", config, *TINY[1:], "--no-crops", "--data", scenes)
    assert result.code == 0, result.err
    assert RecordingHook.learning_rates == pytest.approx([0.01] * 4 + [0.001] * 4 + [0.0001] * 4)
    assert torch.are_deterministic_algorithms_enabled()
    assert [each["epoch"] for each in json.loads(Path("my_run/history.json").read_text())["scores"]] == [2, 3]
    assert sorted(path.name for path in Path("my_run").glob("epoch_*.pth")) == ["epoch_2.pth", "epoch_3.pth"]
    assert len(list(Path("my_run").glob("best_*.pth"))) == 1
    stored = read_config("my_run/config.py")
    assert (stored["train_dataloader"]["num_workers"], stored["my_note"], stored["randomness"]["seed"]) == (
        2,
        "kept",
        7,
    )

    RecordingHook.learning_rates.clear()
    result = run_cli("train", "--resume-from", "my_run/epoch_2.pth", "--work-dir", "again", "--no-optimize")
    assert result.code == 0, result.err
    assert RecordingHook.learning_rates == pytest.approx([0.0001] * 4)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("max_epochs", 3),
        ("param_schedular", "x"),
        ("train_cfg.max_iters", 5),
        ("train_cfg.type", "IterBasedTrainLoop"),
        ("train_dataloader.sampler.type", "InfiniteSampler"),
        ("train_dataloader.dataset.ann_file", "a.json"),
        ("val_evaluator.type", "CocoMetric"),
        ("model.bbox_head.num_classes", 9),
        ("default_hooks.checkpoint.save_best", "coco/bbox_mAP"),
        ("optim_wrapper.type", "AmpOptimWrapper"),
        ("mmuw.crop", 1),
    ],
)
def test_an_override_that_cannot_be_honoured_is_refused_by_name(scenes, key, value):
    result = run_cli(
        "train", *TINY, "--data", scenes, "--set", f"{key}={value}", "--device", "cpu", "--work-dir", "run"
    )
    assert result.code == 1
    assert key in result.err or str(value) in result.err
    assert not Path("run").exists()


def test_a_config_with_its_own_data_root_is_told_to_use_data():
    result = run_cli("train", write_config('val_dataloader = dict(dataset=dict(data_root="reef/"))'))
    assert result.code == 1 and "data_root='reef/'" in result.err and "--data" in result.err


def test_upstream_schedule_runs_in_train_and_is_replaced_in_compare(scenes):
    own, shared = (build_config("faster_rcnn_fiou", scenes, shared_budget=flag) for flag in (False, True))
    assert [each["type"] for each in own["param_scheduler"]] == ["LinearLR", "MultiStepLR"]
    assert not own["train_cfg"]["cosine"] and own["default_hooks"]["checkpoint"]
    assert shared["param_scheduler"] is None and shared["default_hooks"]["checkpoint"] is None
    assert shared["train_cfg"].get("cosine", True) and "val_interval" not in shared["train_cfg"]


def test_resuming_chooses_automatic_values_again_and_keeps_stated_ones(scenes):
    config = configure_for_machine(build_config("uw_edge", scenes, overrides={"val_dataloader.num_workers": 3}), "cpu")
    expected_workers = config["train_dataloader"]["num_workers"]
    config["train_dataloader"]["num_workers"] = 99  # as on a larger machine
    resumed = configure_for_machine(config | dict(resume=True), "cpu")
    assert (resumed["train_dataloader"]["num_workers"], resumed["val_dataloader"]["num_workers"]) == (
        expected_workers,
        3,
    )


def test_tools_take_upstream_flags(scenes):
    config = ROOT / "configs/uw_yolov4_fiou.py"
    overrides = ["train_cfg.max_epochs=1", "train_dataloader.num_workers=1", "auto_scale_lr.base_batch_size=8"]
    flags = ["--work-dir", "run", "--amp", "--auto-scale-lr", "--launcher", "none", "--resume", "--cfg-options"]
    result = run_python(
        ROOT / "tools/train.py", config, *TINY[1:], "--depth", 0.1, "--data", scenes, *flags, *overrides
    )
    assert result.code == 0, result.err
    assert read_metadata(Path("run/model.safetensors")).training["epochs"] == 1
    optimizer = torch.load("run/last.pth")["optimizer"]
    assert optimizer["param_groups"][0]["initial_lr"] == pytest.approx(0.004 * 4 / 8)


def test_test_tool_applies_the_nms_threshold_and_refuses_other_options(monkeypatch, capsys):
    from mmuw.cli.mmdet_args import run_test_tool

    def run_tool(*flags):
        run = ROOT / "tests/fixtures/format1/finished_run"
        arguments = [run / "config.py", run / "last.pth", "--data", run.with_name("data"), "--work-dir", "w", "--json"]
        monkeypatch.setattr("sys.argv", ["test.py", *map(str, arguments), *flags])
        with pytest.raises(SystemExit) as stop:
            run_test_tool()
        return stop.value.code or json.loads(capsys.readouterr().out)

    assert run_tool("--cfg-options", "model.test_cfg.nms.iou_threshold=0.99")["precision"] < 0.5
    assert "model.backbone.depths has no effect" in run_tool("--cfg-options", "model.backbone.depths=1")
    assert "--show-dir is not supported" in run_tool("--show-dir", "pictures")


def test_a_stated_pipeline_replaces_the_crop_recipe(scenes):
    steps = '[dict(type="LoadImageFromFile"), dict(type="LoadAnnotations"), dict(type="mmdet.PackDetInputs")]'
    path = write_config(f"train_dataloader = dict(dataset=dict(pipeline={steps}))")
    dataset = build_config(str(path), scenes)["train_dataloader"]["dataset"]
    assert dataset["type"] == "mmuw.ImageDataset"
    assert [step["type"] for step in dataset["pipeline"][1:]] == ["LoadAnnotations", "mmdet.PackDetInputs"]


@pytest.mark.parametrize(
    ("stated", "expected"),
    [
        (dict(name="a"), dict(name="a", plain=True, patch_channels=32)),
        (dict(name="a", plain=False), dict(name="a", plain=False, patch_channels=32)),
        (dict(name="b"), dict(name="b")),
        (dict(type="ResNet"), dict(type="ResNet")),
    ],
)
def test_the_backbone_variant_follows_the_pretrained_model_unless_it_is_stated(stated, expected):
    model = dict(backbone=dict(stated))
    inherit_backbone_variant(model, dict(backbone=dict(name="a", plain=True, patch_channels=32, frozen_stages=1)))
    assert model["backbone"] == expected


@pytest.mark.parametrize(
    ("stated", "pretrained", "is_small_update", "expected"),
    [
        ({}, {}, False, 1),
        ({}, dict(name="a"), False, 1),
        ({}, dict(name="a"), True, 3),
        (dict(type="mmuw.DINOv2"), dict(name="a"), False, 3),
        (dict(type="mmuw.DINOv2"), {}, False, 1),
        (dict(patch_channels=32), dict(name="a"), False, -1),
        (dict(patch_channels=32), dict(name="a", patch_channels=32), False, 1),
        (dict(frozen_stages=2), dict(name="a"), True, 2),
        (dict(type="ResNet"), {}, False, None),
    ],
)
def test_default_frozen_stages(stated, pretrained, is_small_update, expected):
    model = dict(backbone=dict(type="mmuw.TimmCut", name="a", depths=(1, 2, 3)) | stated)
    freeze_pretrained_stages(model, dict(backbone=pretrained), is_small_update)
    assert model["backbone"].get("frozen_stages") == expected
