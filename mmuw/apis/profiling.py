"""Measuring a trained model's parameters, FLOPs and speed for a report."""

import json
from pathlib import Path

import numpy as np
from torch.utils.flop_counter import FlopCounterMode

from mmuw.apis.benchmark import subsample_paths, time_stages
from mmuw.apis.test import get_thresholds
from mmuw.engine.run_directory import HISTORY_NAME
from mmuw.errors import UserError
from mmuw.evaluation.comparison import RunEvaluation
from mmuw.fileio.text import read_text
from mmuw.inference.backends.cuda import CudaBackend
from mmuw.inference.backends.eager import EagerBackend
from mmuw.inference.detector import Detector
from mmuw.structures.dataset import Dataset
from mmuw.structures.detections import Detections
from mmuw.utils.resize import PAD_VALUE

_TIMED_IMAGE_COUNT = 4
_TIMED_SECONDS = 2
_MAX_PASS_COUNT = 10


def profile_run(detector: Detector, dataset: Dataset, detections: list[Detections]) -> RunEvaluation:
    """Measure an eager `detector`. `dataset` has its class numbers, and `detections` are its results there."""
    return RunEvaluation(
        dataset=dataset,
        detections=detections,
        confidence=get_thresholds(detector),
        size=detector.size,
        training=detector.metadata.training,
        history=_read_history(detector.path.with_name(HISTORY_NAME)),
        parameter_count=sum(parameter.numel() for parameter in detector.backend.module.parameters()),
        flops=_count_flops(detector),
        fps=_measure_fps(detector, dataset),
    )


def _count_flops(detector: Detector) -> int:
    """Return the FLOPs for a square image."""
    backend = detector.backend
    if isinstance(backend, CudaBackend):  # the counter cannot see into a CUDA graph
        backend = EagerBackend(backend.module, detector.metadata)
    image = np.full((detector.size, detector.size, 3), PAD_VALUE, np.uint8)
    with FlopCounterMode(display=False) as counter:
        backend.run_network(backend.preprocess_image(image, detector.size)[0])
    return counter.get_total_flops()


def _measure_fps(detector: Detector, dataset: Dataset) -> float:
    image_paths = subsample_paths([sample.path for sample in dataset.samples], _TIMED_IMAGE_COUNT)
    fps = time_stages(detector, image_paths, 1)["fps"]
    pass_count = min(_MAX_PASS_COUNT, int(_TIMED_SECONDS * fps / len(image_paths)))
    return time_stages(detector, image_paths, pass_count)["fps"] if pass_count > 1 else fps


def _read_history(path: Path) -> dict[str, list[dict[str, float]]]:
    if not path.is_file():
        return {"losses": [], "scores": []}
    try:
        history = json.loads(read_text(path))
        return {"losses": list(history["losses"]), "scores": list(history["scores"])}
    except (ValueError, KeyError, TypeError):
        raise UserError(f"{path} is damaged. Remove it to go without loss curves.") from None
