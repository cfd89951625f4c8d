import shutil
from pathlib import Path

import pytest
from mmengine.registry import MODELS

from mmuw.datasets.digests import hash_dataset
from mmuw.datasets.splits import read_splits
from mmuw.inference.model_file import read_metadata, read_tensors, save_model
from tests.helpers import ROOT, read_csv_rows, run_cli, run_python, write_file, write_image

FINISHED_RUN = ROOT / "tests/fixtures/format1/finished_run"


def test_compare_trains_what_is_missing_survives_a_failure_and_resumes(scenes):
    write_file(
        "broken.py", f"_base_ = {str(ROOT / 'configs/baselines/yolov4_tiny.py')!r}\nmodel = dict(neck=dict(nonsense=1))"
    )
    shutil.copytree(FINISHED_RUN, "<b>")
    write_file("<b>/config.py", "open('ran', 'w')")
    budget = (
        "--data",
        scenes,
        "--out",
        "comparison",
        "--epochs",
        1,
        "--size",
        64,
        "--width",
        0.125,
        "--pretrained",
        "none",
    )
    result = run_cli("compare", "yolov4_tiny", "broken.py", "<b>", *budget, "--seeds", 2)
    assert result.code == 1 and "broken failed" in result.err and not Path("ran").exists()
    assert [(row["Model"], row["Seeds"]) for row in read_csv_rows("comparison/cost.csv")] == [
        ("yolov4_tiny", "2"),
        ("_b_", "1"),
    ]
    assert [row["Verdict"] for row in read_csv_rows("comparison/differences.csv")] == ["better"]
    test_scores = run_cli("test", "<b>", "--data", scenes, "--json").json()
    assert float(read_csv_rows("comparison/accuracy.csv")[1]["mAP"]) == pytest.approx(
        100 * test_scores["map50"], abs=0.3
    )
    report = Path("comparison/report.html").read_text()
    assert "broken failed" in report and "not all trained on the same images" in report and 'src="http' not in report

    weights = Path("comparison/runs/yolov4_tiny-seed1/model.safetensors")
    modification_time = weights.stat().st_mtime_ns
    assert (
        run_cli("compare", "yolov4_tiny", "yolov5", *budget).code == 0
        and weights.stat().st_mtime_ns == modification_time
    )
    assert run_cli("detect", write_image("a.jpg"), "--model", "comparison/runs/yolov5-seed0", "--conf", 0.001).code == 0
    assert "keeps its settings" in run_cli("compare", "yolov4_tiny", *budget, "--epochs", 2).err


def test_cached_detections_are_dropped_when_an_image_changes(scenes, monkeypatch):
    shutil.copytree(scenes, "data")
    for seed in range(2):
        shutil.copytree(FINISHED_RUN, f"edge-seed{seed}")
    build_count = []
    build_model = MODELS.build

    def count_detector_builds(config, *arguments, **options):
        build_count.append("bbox_head" in config)
        return build_model(config, *arguments, **options)

    monkeypatch.setattr(MODELS, "build", count_detector_builds)
    command = ("compare", "edge-seed0", "edge-seed1", "--data", "data", "--out", "comparison")
    assert run_cli(*command).code == 0
    assert sum(build_count) == 2
    assert [(row["Model"], row["Seeds"]) for row in read_csv_rows("comparison/cost.csv")] == [("edge", "2")]
    assert float(read_csv_rows("comparison/accuracy.csv")[0]["mAP"]) > 50

    for path in Path("data/images/val").iterdir():
        write_image(path, 160, 120)
    assert run_cli(*command).code == 0
    assert float(read_csv_rows("comparison/accuracy.csv")[0]["mAP"]) < 10


def test_changed_images_give_a_new_run_and_keep_the_earlier_one(scenes, monkeypatch):
    def write_finished_run(options, directory, device):
        """Stand in for training: store the trained fixture with the digest of the current data."""
        if not directory.exists():
            weights, metadata = (
                read_tensors(FINISHED_RUN / "model.safetensors")[0],
                read_metadata(FINISHED_RUN / "model.safetensors"),
            )
            metadata.training["data"] = hash_dataset(read_splits(options.data, None))
            save_model(directory / "model.safetensors", weights, metadata)

    monkeypatch.setattr("mmuw.apis.compare.ensure_finished_run", write_finished_run)
    shutil.copytree(scenes, "data")
    run_counts = []
    for seed in (1, 1, 2):
        write_image("data/images/train/scene0.jpg", 160, 120, seed)
        assert run_cli("compare", "uw_edge", "--data", "data", "--out", "comparison").code == 0
        run_counts.append(len(list(Path("comparison/runs").iterdir())))
    assert run_counts == [1, 1, 2]


def test_class_names_stay_text_on_a_runs_report(scenes):
    names = "holothurian=<b>,echinus==1+1,scallop=$\\x$"
    options = ("--epochs", 1, "--size", 64, "--width", 0.125, "--work-dir", "run", "--classes", names)
    assert run_cli("train", "yolov4_tiny", "--data", scenes, *options).code == 0
    report = Path("run/report.html").read_text()
    assert "<b>" not in report and "&lt;b&gt; AP50" in report
    assert "'=1+1 AP50" in Path("run/accuracy.csv").read_text()


def test_in_the_loss_study_only_plain_iou_is_stuck_without_overlap():
    assert run_python(ROOT / "tools/loss_study.py", "--out", "out", "--boxes", 200).code == 0
    errors = read_csv_rows("out/error_by_step.csv")
    assert all(float(errors[-1][name]) < 0.3 * float(errors[-1]["IoU"]) for name in ("DIoU", "CIoU", "FIoU"))
    assert {path.name for path in Path("out").glob("*.png")} == {"regression.png", "activations.png"}
