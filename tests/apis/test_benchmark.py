from types import SimpleNamespace

import pytest

from mmuw import Detector
from mmuw.apis import benchmark
from tests.helpers import run_cli, write_image


def test_each_stage_is_charged_with_its_own_time(monkeypatch):
    clock = SimpleNamespace(seconds=0.0)
    monkeypatch.setattr(benchmark, "time", SimpleNamespace(perf_counter=lambda: clock.seconds))

    def add_delay(owner, name, milliseconds):
        function = getattr(owner, name)

        def delayed_function(*arguments):
            clock.seconds += milliseconds / 1000
            return function(*arguments)

        monkeypatch.setattr(owner, name, delayed_function)

    detector = Detector(device="cpu")
    add_delay(benchmark, "read_image", 7)
    add_delay(detector.backend, "preprocess_image", 1)
    add_delay(detector.backend, "run_network", 16)
    add_delay(detector.backend, "postprocess_outputs", 3)
    expected = {"read_ms": 7, "preprocess_ms": 1, "network_ms": 16, "nms_ms": 3, "fps": 50}
    assert benchmark.time_stages(detector, [write_image("a.jpg")], 2) == pytest.approx(expected)


def test_the_command_reports_its_settings():
    result = run_cli("benchmark", "--json", "--images", 1, "--passes", 2, "--size", 64).json()
    assert (result["images"], result["passes"], result["models"][0]["size"]) == (1, 2, 64)
