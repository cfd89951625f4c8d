import json
import os
import resource
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from mmuw.datasets.image_dataset import CropDataset
from mmuw.engine.loops import BudgetLoop, LoopState, compute_lr_factor
from mmuw.fileio.output_directory import open_output_directory
from mmuw.inference.model_file import read_metadata
from mmuw.utils.compat.registration import use_scope
from tests.helpers import ROOT, TINY, build_command, format_voc, run_cli, run_python, write_file, write_image


def have_same_weights(first, second):
    actual, reference = (load_file(Path(directory) / "model.safetensors") for directory in (first, second))
    return all(torch.allclose(tensor, reference[name], atol=1e-5) for name, tensor in actual.items())


def test_the_demo_learns_and_says_that_it_is_synthetic(demo_run):
    directory, result = demo_run
    all_row = next(line for line in result.out.splitlines() if line.startswith("all"))
    assert float(all_row.split()[-2]) >= 80 and "synthetic" in result.out
    assert (
        len(list(directory.glob("pictures/drawn/*.jpg"))) == 12
        and "synthetic" in (directory / "run/report.html").read_text()
    )


def test_validation_and_both_test_commands_agree(demo_run):
    run, data = demo_run[0] / "run", demo_run[0] / "data"
    stored = read_metadata(run / "model.safetensors").training["validation"]
    actual = run_cli("test", run / "model.safetensors", "--data", data, "--json").json()
    tool = run_python(ROOT / "tools/test.py", run / "config.py", run / "last.pth", "--json").json()
    for scores in (actual, tool):
        assert [scores["ap"], scores["ap50"]] == pytest.approx([stored["ap"], stored["ap50"]], abs=2e-3)
        assert {name: row["confidence"] for name, row in scores["classes"].items()} == stored["thresholds"]


def test_the_schedule_is_one_cosine_with_a_short_warm_up():
    assert compute_lr_factor(0) < 0.05 and compute_lr_factor(0.05) > 0.99
    assert (compute_lr_factor(0.5), compute_lr_factor(1)) == pytest.approx((0.505, 0.01))


def test_classes_and_anchors_come_from_the_data(paper_run):
    metadata = read_metadata(paper_run / "model.safetensors")
    anchors = np.array(metadata.architecture["bbox_head"]["anchors"])
    assert len(metadata.classes) == 4 and metadata.size == 96 and anchors.shape == (4, 3, 2)
    assert anchors.min() > 4 and anchors.max() <= 53 * 96 / 160  # the largest animal that is drawn
    losses = json.loads((paper_run / "history.json").read_text())["losses"]
    assert losses[-1]["epoch"] == 2 and {"loss_bbox", "loss_obj", "loss_cls"} < losses[0].keys()


def test_a_run_by_the_clock_starts_from_the_bundled_model(scenes):
    result = run_cli(
        "train",
        "--data",
        scenes,
        "--minutes",
        0.02,
        "--size",
        96,
        "--classes",
        "echinus,starfish=sea star",
        "--no-optimize",
    )
    assert "bbox_head loaded, with new outputs" in result.err
    metadata = read_metadata(Path("work_dirs/uw_edge/model.safetensors"))
    assert (
        metadata.classes == ["echinus", "sea star"]
        and metadata.training["finished"]
        and metadata.training["minutes"] >= 0.02
    )


def test_upstreams_own_tools_accept_a_run(demo_run, paper_run):
    run = demo_run[0] / "run"
    script = """
import runpy, sys
from importlib.resources import files
from mmdet.apis import DetInferencer
run, paper, image = sys.argv[1:]
found = DetInferencer(f"{run}/config.py", f"{run}/last.pth", scope="mmyolo")(image)
print("FOUND", sum(score > 0.3 for score in found["predictions"][0]["scores"]))
longer = ["--cfg-options", "train_cfg.max_epochs=3"]
for package, tool, arguments in (
    ("mmdet", "test", [f"{run}/config.py", f"{run}/last.pth"]),
    ("mmyolo", "test", [f"{paper}/config.py", f"{paper}/last.pth"]),
    ("mmdet", "train", [f"{paper}/config.py"]),
    ("mmyolo", "train", [f"{paper}/config.py", "--resume", f"{paper}/last.pth", *longer]),
):
    sys.argv = [str(files(package) / f".mim/tools/{tool}.py"), *arguments, "--work-dir", "upstream"]
    runpy.run_path(sys.argv[0], run_name="__main__")
"""
    result = run_python("-c", script, run, paper_run, demo_run[0] / "data/images/val/scene401.jpg")
    assert result.code == 0, result.err[-2000:]
    assert abs(int(result.out.split("FOUND ")[1].split()[0]) - 4) <= 1
    expected = read_metadata(run / "model.safetensors").training["validation"]["ap"]
    assert float(result.out.split("mmuw/ap: ")[1].split()[0]) == pytest.approx(expected, abs=2e-3)
    assert read_metadata(Path("upstream/model.safetensors")).training["epochs"] == 3


@pytest.mark.parametrize("crops", ["--no-crops", "--crops"])
def test_killed_runs_resume_to_the_same_weights(scenes, crops):
    epochs = 1 if crops == "--crops" else 3
    arguments = ["train", *TINY, crops, "--data", scenes, "--epochs", epochs, "--set", "mmuw.save_every_s=0"]
    assert run_cli(*arguments, "--work-dir", "whole").code == 0
    with subprocess.Popen(
        build_command("-m", "mmuw", *arguments, "--work-dir", "cut"), stderr=subprocess.DEVNULL
    ) as process:
        while not (
            Path("cut/model.safetensors").exists()
            and read_metadata(Path("cut/model.safetensors")).training["epochs"] > 0.4 * epochs
        ):
            assert process.poll() is None
            time.sleep(0.02)
        process.kill()
    assert not read_metadata(Path("cut/model.safetensors")).training["finished"]
    assert "--resume" in run_cli(*arguments, "--work-dir", "cut").err
    assert "keeps its settings" in run_cli("train", "--resume", "--work-dir", "cut", "--epochs", 9).err

    before = Path("cut/last.pth").read_bytes()
    handler, limits = signal.signal(signal.SIGXFSZ, signal.SIG_IGN), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) // 2, limits[1]))  # as a full disk does, it fails the write
    try:
        assert "File too large" in run_cli("train", "--resume", "--work-dir", "cut", "--no-optimize").err
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits), signal.signal(signal.SIGXFSZ, handler)
    assert Path("cut/last.pth").read_bytes() == before

    write_file("cut/config.py", "open('ran', 'w')")
    assert run_cli("train", "--resume", "--work-dir", "cut", "--no-optimize").code == 0
    assert have_same_weights("whole", "cut") and not Path("ran").exists()


def test_a_fractional_epoch_count_stops_within_an_epoch(scenes):
    options = ("--no-crops", "--data", scenes, "--epochs", 1.5, "--work-dir", "run", "--no-optimize")
    assert run_cli("train", *TINY, *options).code == 0
    training = read_metadata(Path("run/model.safetensors")).training
    assert training["finished"] and 1.3 < training["epochs"] < 1.7


def test_a_diverging_run_stops_with_its_cause_and_keeps_good_weights(scenes):
    settings = ["--set", "optim_wrapper.optimizer.lr=1e20", "--set", "mmuw.save_every_s=0"]
    result = run_cli("train", *TINY, "--data", scenes, "--epochs", 5, "--work-dir", "run", *settings)
    assert result.code == 1 and "diverged" in result.err and "learning rate" in result.err
    assert all(tensor.isfinite().all() for tensor in load_file("run/model.safetensors").values())


def test_a_damaged_image_stops_the_run_before_it_starts():
    for name in ("train/a", "train/b", "val/c"):
        write_image(f"data/{name}.jpg"), write_file(f"data/{name}.xml", format_voc([("x", 9, 9, 30, 30)]))
    write_file("data/train/b.jpg", Path("data/train/b.jpg").read_bytes()[:700])
    assert "b.jpg: the image is damaged" in run_cli("train", *TINY, "--data", "data", "--work-dir", "run").err
    assert not Path("run").exists()


def find_free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def test_weights_that_cannot_be_downloaded_say_how_to_go_without(scenes, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    result = run_cli(
        "train", "yolov5", "--data", scenes, "--set", f"mmuw.pretrained=http://127.0.0.1:{find_free_port()}/a.pth"
    )
    assert result.code == 1 and "--pretrained none" in result.err


def train_in_two_processes(config, *options):
    environment = dict(PYTHON=sys.executable, PORT=str(find_free_port()), PYTHONPATH=".", GLOO_SOCKET_IFNAME="lo")
    options = (*options, "--work-dir", "run", "--no-optimize", "--device", "cpu")
    command = [ROOT / "tools/dist_train.sh", config, "2", *map(str, options)]
    process = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=400)
    assert process.returncode == 0, process.stderr[-3000:]


def test_a_run_interrupted_late_in_an_epoch_resumes_in_two_processes(scenes, monkeypatch):
    run_iter = BudgetLoop.run_iter

    def interrupt_fourth_batch(loop, index, batch):
        if index == 3:  # of four, where two processes have only two
            raise KeyboardInterrupt
        run_iter(loop, index, batch)

    monkeypatch.setattr(BudgetLoop, "run_iter", interrupt_fourth_batch)
    options = ("--no-crops", "--data", scenes, "--epochs", 2, "--set", "mmuw.save_every_s=0")
    assert run_cli("train", *TINY, *options, "--work-dir", "run").code
    assert read_metadata(Path("run/model.safetensors")).training["epochs"] == 0.75
    train_in_two_processes(*TINY, *options, "--resume")
    training = read_metadata(Path("run/model.safetensors")).training
    assert (training["finished"], training["epochs"]) == (True, 2)


def test_two_processes_end_alike_and_score_as_one(demo_run):
    write_file("spy.py", """
import torch
from mmengine.hooks import Hook
from mmengine.registry import HOOKS

@HOOKS.register_module()
class Spy(Hook):
    def after_train(self, runner):
        torch.save(runner.model.module.state_dict(), f"rank{runner.rank}.pt")
""")  # fmt: skip
    write_file("own.py", f"""
_base_ = {str(ROOT / "configs/uw_yolov4_fiou_n.py")!r}
custom_imports = dict(imports=["spy"])
custom_hooks = [dict(type="Spy")]
""")  # fmt: skip
    data = demo_run[0] / "data"
    train_in_two_processes("own.py", "--data", data, "--epochs", 1, "--size", 96, "--width", 0.125, "--batch", 5)
    first, second = (torch.load(f"rank{rank}.pt") for rank in (0, 1))
    assert "bbox_head.anchors" in first and all(tensor.equal(second[name]) for name, tensor in first.items())
    stored, alone = (
        read_metadata(Path("run/model.safetensors")).training["validation"],
        run_cli("test", "run", "--data", data, "--json").json(),
    )
    assert stored["ap50"] > 0 and alone["ap50"] == pytest.approx(stored["ap50"], rel=0.02)


def test_minutes_with_gradient_accumulation(scenes):
    overrides = ["--set", "optim_wrapper.accumulative_counts=3", "--set", "train_cfg.max_epochs=1"]
    result = run_cli("train", *TINY, "--no-crops", "--data", scenes, "--minutes", 0.08, "--work-dir", "run", *overrides)
    assert result.code == 0, result.err
    assert read_metadata(Path("run/model.safetensors")).training["minutes"] >= 0.08


def test_resume_with_fewer_batches_per_epoch_keeps_the_completed_fraction():
    loop = SimpleNamespace(state=LoopState(epoch_batch_count=13, epoch_length=20), dataloader=range(10), _epoch=2)
    BudgetLoop._fit_state_to_epoch_length(loop)
    assert (loop.state.epoch_batch_count, loop._iter) == (6, 26)


def test_the_time_estimate_includes_the_larger_crops_of_the_late_stage(scenes):
    pipeline, late_pipeline = ([dict(type="mmuw.CropAround", size=256, crop=side)] for side in (64, 128))
    with use_scope("mmyolo"):
        dataset = CropDataset(source=str(scenes), split="train", pipeline=pipeline, late_pipeline=late_pipeline)
    loop = SimpleNamespace(
        dataloader=SimpleNamespace(dataset=dataset), state=LoopState(20), progress=0.1, late_from=0.8
    )
    loop.runner = SimpleNamespace(cfg=SimpleNamespace(device="cpu"))
    assert BudgetLoop.estimate_total_seconds(loop) == pytest.approx(160 + 4 * 40)


def test_validation_that_would_exceed_its_share_is_skipped():
    def is_affordable(elapsed_seconds, validation_seconds):
        loop = SimpleNamespace(validates_by_epoch=False, val_share=0.05, progress=0.5)
        loop.state, loop._validation_seconds = LoopState(elapsed_seconds), validation_seconds
        return BudgetLoop._is_validation_affordable(loop)

    assert not is_affordable(75, 77) and not is_affordable(1500, 77) and is_affordable(1600, 77)


def test_resume_never_overwrites_a_users_config(scenes):
    write_file("run/config.py", "mine = 1")
    assert run_cli("train", *TINY, "--data", scenes, "--resume", "--work-dir", "run").code == 1
    assert Path("run/config.py").read_text() == "mine = 1"


def test_a_second_run_in_the_same_directory_is_refused(scenes):
    with open_output_directory(Path("run"), "train"):
        result = run_cli("train", *TINY, "--data", scenes, "--resume", "--work-dir", "run")
    assert result.code == 1 and "another" in result.err.lower()
