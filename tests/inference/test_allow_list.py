import pickle
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import torch

from mmuw import Detector
from mmuw.errors import UserError
from mmuw.inference.model_file import read_metadata, read_tensors, save_model
from mmuw.models.dense_heads.ssd import SSDHead
from tests.helpers import run_cli, write_file, write_image
from tests.inference.helpers import FIXTURES, PAPER_MODEL

MARKER_CODE = "open('executed', 'w')"


class MarkerPayload:
    def __reduce__(self):
        return open, ("executed", "w")


@pytest.mark.parametrize("container", ["pickle", "zip"])
def test_a_checkpoint_never_runs_code(container):
    """A bare pickle is refused. A zip checkpoint is used, without its code."""
    shutil.copytree(FIXTURES / "interrupted_edge_run", "run")
    shutil.copytree(FIXTURES / "data", "data")
    content = torch.load("run/last.pth") | {"extra": MarkerPayload()}
    content["meta"] |= {"config": MARKER_CODE, "cfg": MARKER_CODE}
    if container == "zip":
        torch.save(content, "run/last.pth")
    else:
        write_file("run/last.pth", pickle.dumps(content))
    short_training = ("--epochs", 1, "--size", 64, "--work-dir", "other")
    results = [
        run_cli("benchmark", "run/last.pth", "--eager", "--images", 1, "--passes", 1),
        run_cli("train", "uw_yolov4_fiou_n", "--data", "data", "--pretrained", "run/last.pth", *short_training),
        run_cli("train", "--resume", "--work-dir", "run", "--data", "data"),
    ]
    assert not Path("executed").exists()
    if container == "zip":
        assert [results[0].code, results[2].code] == [0, 0], [result.err for result in results]
        assert "holds code" not in results[1].err
    else:
        assert all(result.code == 1 and "holds code" in result.err for result in results)


@pytest.mark.parametrize(
    "change",
    [
        {"type": "builtins.open", "file": "executed", "mode": "w"},
        {"type": "marker.Thing"},
        {"type": f"{SSDHead.__module__}.{SSDHead.__name__}"},
        {"_scope_": "marker"},
        {"test_cfg": {"nms": {"type": MARKER_CODE}}},
        {"init_cfg": {"type": "Pretrained", "checkpoint": "marker.pth"}},
        {"custom_imports": {"imports": ["marker"]}},
        {"type": "mmdet.KnowledgeDistillationSingleStageDetector", "teacher_config": "marker.py"},
        {"backbone": {"type": "mmuw.TimmCut", "name": "local-dir:marker", "depths": [1], "out_indices": [0]}},
    ],
)
def test_a_stored_architecture_never_runs_code(change, monkeypatch):
    write_file("marker.py", MARKER_CODE)
    monkeypatch.syspath_prepend(Path.cwd())
    metadata = read_metadata(PAPER_MODEL)
    metadata = replace(metadata, architecture=metadata.architecture | change)
    save_model(Path("a.safetensors"), read_tensors(PAPER_MODEL)[0], metadata)
    with pytest.raises(UserError, match="will not load|one of timm's architectures"):
        Detector("a.safetensors")
    assert not Path("executed").exists()


@pytest.mark.parametrize("name", ["a.safetensors", "a.onnx", "a.xml", "a.pth", "a.py"])
def test_a_file_that_is_no_model_gets_one_line(name):
    result = run_cli("detect", write_image("a.jpg"), "--model", write_file(name, MARKER_CODE))
    assert result.code == 1
    assert name in result.err and len(result.err.splitlines()) == 1
    assert not Path("executed").exists()
