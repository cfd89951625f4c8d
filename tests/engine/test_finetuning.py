import json
from pathlib import Path

import pytest
from safetensors.torch import load_file

from mmuw import Detector
from mmuw.engine.config_loader import read_config
from mmuw.engine.finetuning import fit_input_size
from mmuw.inference.model_file import read_metadata
from tests.helpers import ROOT, build_dataset, run_cli

FIXTURES = ROOT / "tests/fixtures/format1"
FINETUNE = ("train", "--pretrained", FIXTURES / "finished_run", "--data", FIXTURES / "data", "--work-dir", "run")


def test_a_harmful_run_returns_the_initial_weights():
    result = run_cli(*FINETUNE, "--epochs", 1, "--set", "optim_wrapper.optimizer.lr=0.5", "--no-optimize")
    assert result.code == 0 and "the model file has the initial ones" in result.err
    first, last = json.loads(Path("run/history.json").read_text())["scores"]
    assert last["ap"] < first["ap"] == pytest.approx(0.712, abs=0.002)
    metadata = read_metadata(Path("run/model.safetensors"))
    assert metadata.training["validation"] == first and metadata.training["finished"]
    initial, kept = (load_file(run / "model.safetensors") for run in (FIXTURES / "finished_run", Path("run")))
    assert all(tensor.equal(initial[name]) for name, tensor in kept.items() if "num_batches" not in name)


def test_few_boxes_give_a_low_rate_and_a_frozen_backbone_and_the_run_starts_without_conversion():
    assert run_cli(*FINETUNE, "--epochs", 1).code == 0
    assert read_config("run/config.py")["optim_wrapper"]["optimizer"]["lr"] == pytest.approx(
        0.004 * (84 / 40_000) ** 0.5, abs=1e-6
    )
    initial, last = (read_weights(run) for run in (FIXTURES / "finished_run", Path("run")))
    changed = {name.partition(".")[0] for name, tensor in last.items() if not tensor.equal(initial[name])}
    assert changed == {"neck", "bbox_head"}
    detector = Detector("run", device="cpu")
    assert detector.path.parent.name == "run" and set(detector.metadata.class_thresholds) == set(detector.classes)


def read_weights(run):
    from mmuw.inference.model_file import read_tensors

    return {name: tensor for name, tensor in read_tensors(run / "last.pth")[0].items() if "num_batches" not in name}


@pytest.mark.parametrize(("side", "expected"), [(100, 416), (20, 800), (5, 1024)])
def test_input_size_grows_for_small_objects_up_to_the_image_size(side, expected):
    assert fit_input_size(build_dataset([[(0, 0, side, side, 0)]]), 416) == expected
