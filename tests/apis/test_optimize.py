import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from mmuw import Detector
from mmuw.apis import optimize
from mmuw.apis.int8 import PrecisionScores, QuantizationReport
from mmuw.datasets.synthetic import write_scenes
from mmuw.inference.backend_factory import supports_fast_int8
from tests.helpers import run_python
from tests.inference.helpers import PAPER_MODEL, TRAINED_MODEL

pytestmark = pytest.mark.skipif(not supports_fast_int8(), reason="needs x86")


def optimize_copy(model_path):
    dataset = write_scenes(Path("data"), {"train": 12, "val": 20}, 160, 120)
    Path("run").mkdir()
    shutil.copy(model_path, "run/model.safetensors")
    return optimize.optimize_run(Path("run"), dataset.get_split("train"), dataset.get_split("val"))


def test_a_run_starts_in_int8_without_torch_until_its_model_file_changes(monkeypatch):
    monkeypatch.setattr(optimize, "find_reason_to_reject_int8", lambda report, speedup: None)
    assert optimize_copy(TRAINED_MODEL) == "int8"
    script = "import sys, mmuw; print(mmuw.Detector('run', device='cpu').backend.name, 'torch' in sys.modules)"
    assert run_python("-c", script).out.strip() == "OpenVINO int8 False"
    assert Detector("run/model.safetensors", device="cpu").backend.name == "OpenVINO float32"
    graph_path = Path("run/model.openvino.xml")
    sha256 = Detector("run", device="cpu").metadata.source_sha256
    graph_path.write_text(graph_path.read_text().replace(sha256, "0" * 64))
    assert Detector("run", device="cpu").backend.name == "OpenVINO float32"


def test_a_mish_model_stays_in_float32_and_needs_no_cache(capsys, monkeypatch):
    assert optimize_copy(PAPER_MODEL) == "float32"
    assert "INT8 is slower with its layers" in capsys.readouterr().err
    monkeypatch.setenv("MMUW_CACHE", "cache")
    assert Detector("run", device="cpu").backend.name == "OpenVINO float32"
    assert not Path("cache/converted").exists()


@pytest.mark.parametrize(
    ("change", "speedup", "expected"),
    [
        ({"ap": 0.495, "recall": 0.98}, 1.5, None),
        ({}, 1.02, "INT8 is only 1.02 times as fast"),
        ({"ap": 0.48}, 1.5, "INT8 lowers AP from 50.0 to 48.0"),
        ({"recall": 0.9}, 1.5, "INT8 lowers recall from 99.0% to 90.0%"),
        ({"count_error": 0.15}, 1.5, "INT8 raises the count error from 10.0% to 15.0%"),
    ],
)
def test_int8_is_rejected_unless_it_is_faster_and_as_accurate(change, speedup, expected):
    scores = PrecisionScores(ap=0.5, recall=0.99, counts={}, count_error=0.1)
    report = QuantizationReport(scores, replace(scores, **change), {})
    assert optimize.find_reason_to_reject_int8(report, speedup) == expected
