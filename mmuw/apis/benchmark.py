"""`mmuw benchmark`: timing as in the paper, at batch 1, as the mean of several passes."""

import platform
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from mmuw.apis.test import read_evaluation_split
from mmuw.datasets.synthetic import write_scenes
from mmuw.fileio.images import read_image
from mmuw.inference.detector import Detector
from mmuw.utils.parallel import get_cpu_count

STAGES = ("read_ms", "preprocess_ms", "network_ms", "nms_ms")


@contextmanager
def sample_images(data: Path | None, count: int) -> Iterator[list[Path]]:
    """Yield `count` paths from the validation split of `data`; without `data`, of synthetic 1280x720 scenes."""
    with tempfile.TemporaryDirectory() as directory:
        if data:
            dataset = read_evaluation_split(data, None, None)
        else:
            dataset = write_scenes(Path(directory), {"val": count}, 1280, 720)
        yield subsample_paths([sample.path for sample in dataset.samples], count)


def subsample_paths(paths: list[Path], max_count: int) -> list[Path]:
    stride = max(1, len(paths) // max_count)
    return paths[::stride][:max_count]


def time_stages(detector: Detector, image_paths: list[Path], pass_count: int) -> dict[str, Any]:
    """The mean milliseconds of each of `STAGES`, and `fps`, which is from array to boxes and so excludes reading.

    An additional first pass, which compiles the model for every input shape, is not timed.
    """
    timestamps = [time.perf_counter()]

    def record_time() -> None:
        timestamps.append(time.perf_counter())

    for path in image_paths * (pass_count + 1):
        image = read_image(path)
        record_time()
        detector.detect_untiled(image, concurrent=False, record_time=record_time)
        record_time()
    stage_seconds = np.diff(timestamps).reshape(-1, len(STAGES))
    mean_ms = 1000 * stage_seconds[len(image_paths) :].mean(0)
    return dict(zip(STAGES, mean_ms.tolist(), strict=True)) | {"fps": float(1000 / mean_ms[1:].sum())}


def benchmark_models(detectors: list[Detector], data: Path | None, image_count: int, pass_count: int) -> dict[str, Any]:
    """Time each detector on the same images, and return the content of `--json`."""
    with sample_images(data, image_count) as paths:
        timings = [detector.describe_settings() | time_stages(detector, paths, pass_count) for detector in detectors]
    return {
        "machine": platform.machine(),
        "cores": get_cpu_count(),
        "data": str(data or "synthetic"),
        "images": len(paths),
        "passes": pass_count,
        "models": timings,
    }
