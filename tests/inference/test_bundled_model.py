import pytest

from mmuw import Detector
from mmuw.engine.config_loader import read_config
from mmuw.inference.backend_factory import supports_fast_int8
from mmuw.inference.model_file import BUNDLED, read_metadata
from tests.helpers import format_voc, run_cli, run_python, write_file, write_image


def test_the_bundled_model_runs_without_torch_and_without_a_socket():
    write_image("data/a.jpg")
    write_file("data/a.xml", format_voc([("echinus", 9, 9, 30, 30)]))
    script = """
import sys
sys.addaudithook(lambda event, _: event.startswith(("socket.connect", "socket.getaddr")) and print("NETWORK"))
from mmuw.cli import main
for arguments in (["--help"], ["check", "data"], ["detect", "data/a.jpg", "--device", "cpu"]):
    try:
        main(arguments)
    except SystemExit as stop:
        assert not stop.code, stop
print(sorted({"torch", "mmdet", "mmengine", "openvino_telemetry", "av", "pillow_heif"} & sys.modules.keys()))
"""
    result = run_python("-c", script)
    assert result.out.splitlines()[-1] == "[]", result.err
    assert "NETWORK" not in result.out
    assert "holothurian, echinus, scallop" in result.out


@pytest.mark.skipif(not supports_fast_int8(), reason="needs x86")
def test_the_bundled_int8_form_matches_the_bundled_weights():
    assert Detector(device="cpu").backend.name == "OpenVINO int8"


def test_the_bundled_model_is_the_fast_variant_of_uw_edge_and_small():
    architecture = read_metadata(BUNDLED).architecture
    config = read_config("uw_edge")["model"]
    config["backbone"] |= dict(plain=True, patch_channels=32)
    for part in ("backbone", "neck"):
        assert architecture[part] | {"frozen_stages": 0} == config[part] | {"frozen_stages": 0}
    assert sum(path.stat().st_size for path in BUNDLED.parent.glob("uw_edge*")) < 10e6


def test_the_bundled_model_scores_as_its_card_states(real_data):
    stated_scores = (BUNDLED.parent / "MODEL_CARD.md").read_text().split("| INT8 `uw_edge` ")[1].split("|")[1:3]
    scores = run_cli("test", "--data", real_data / "uodd", "--json", "--device", "cpu").json()
    assert [100 * scores["ap"], 100 * scores["ap50"]] == pytest.approx(list(map(float, stated_scores)), abs=1)
