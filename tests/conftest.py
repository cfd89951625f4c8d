import os
from pathlib import Path

import pytest

from mmuw.datasets.synthetic import write_scenes
from mmuw.errors import UserError
from mmuw.utils.hub import download_timm_weights
from tests.helpers import TINY, run_cli


def pytest_runtest_setup(item):
    if "dino" in item.name:
        from mmuw.models.backbones.dinov2 import ARCHITECTURES

        try:
            download_timm_weights(ARCHITECTURES["small"])
        except UserError as error:
            pytest.skip(f"needs the model hub: {error}")
    if item.get_closest_marker("cuda"):
        from mmuw.utils.device import select_device

        if select_device(None) == "cpu":
            pytest.skip("needs a CUDA device")


@pytest.fixture(scope="session", autouse=True)
def isolate_cache(tmp_path_factory):
    os.environ["MMUW_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def isolate_working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def real_data():
    if "MMUW_DATA" not in os.environ:
        pytest.skip("MMUW_DATA does not name the directory of real data")
    return _REAL


_REAL = Path(os.environ.get("MMUW_DATA", "")).absolute()


@pytest.fixture(scope="session")
def scenes(tmp_path_factory):
    """A small synthetic data set."""
    return write_scenes(tmp_path_factory.mktemp("scenes"), {"train": 16, "val": 6}, 160, 120).source


@pytest.fixture(scope="session")
def paper_run(tmp_path_factory, scenes):
    """The paper's model, very small and barely trained."""
    directory = tmp_path_factory.mktemp("paper") / "run"
    assert run_cli("train", *TINY, "--data", scenes, "--epochs", 2, "--work-dir", directory).code == 0
    return directory


@pytest.fixture(scope="session")
def demo_run(tmp_path_factory):
    """The demo's directory and what it printed. Its model really finds the synthetic animals."""
    directory = tmp_path_factory.mktemp("demo")
    result = run_cli("demo", "--out", directory)
    assert result.code == 0, result.err
    return directory, result
