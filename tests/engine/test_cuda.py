import json
from pathlib import Path

import numpy as np
import pytest
import torch

from mmuw import Detector
from mmuw.models import EdgeHead
from tests.helpers import ROOT, run_cli

pytestmark = pytest.mark.cuda
FIXTURES = ROOT / "tests/fixtures/format1"


def test_training_uses_half_precision_and_lowers_the_loss(monkeypatch):
    dtypes, compute_loss = set(), EdgeHead.loss

    def record_dtype(head, levels, samples):
        dtypes.add(levels[0].dtype)
        return compute_loss(head, levels, samples)

    monkeypatch.setattr(EdgeHead, "loss", record_dtype)
    options = ("--pretrained", "none", "--size", 256, "--epochs", 12, "--no-optimize", "--device", "cuda")
    result = run_cli("train", "uw_edge", "--data", FIXTURES / "data", "--work-dir", "run", *options)
    assert result.code == 0, result.err
    losses = [point["loss"] for point in json.loads(Path("run/history.json").read_text())["losses"]]
    assert dtypes and dtypes <= {torch.float16, torch.bfloat16}
    assert np.mean(losses[-10:]) < np.mean(losses[:10])


@pytest.mark.parametrize("model", ["finished_run", "paper_model.safetensors"])
def test_cuda_backend_gives_the_cpu_outputs(model):
    images = np.random.default_rng(0).integers(0, 256, (3, 1, 96, 128, 3), np.uint8)
    cpu, cuda = (Detector(FIXTURES / model, device=device, eager=True).backend for device in ("cpu", "cuda"))
    for batch in images:
        (expected_boxes, expected_scores), (boxes, scores) = cpu.run_network(batch), cuda.run_network(batch)
        assert boxes == pytest.approx(expected_boxes, rel=0.03, abs=0.5)
        assert scores == pytest.approx(expected_scores, rel=0.1, abs=1e-3)


def test_cuda_scores_as_the_cpu_does():
    arguments = ("test", FIXTURES / "finished_run/last.pth", "--data", FIXTURES / "data", "--json", "--device", "cuda")
    expected = json.loads((FIXTURES / "expected.json").read_text())["finished_run"]["scores"]
    assert run_cli(*arguments).json()["ap"] == pytest.approx(expected["ap"], abs=0.01)
