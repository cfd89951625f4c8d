"""`mmuw demo`: from labels to pictures, on a synthetic sea bed."""

from pathlib import Path
from typing import Any

from mmuw.apis.detect import detect_sources
from mmuw.apis.test import evaluate_model
from mmuw.apis.train import train_and_report
from mmuw.datasets.synthetic import write_scenes
from mmuw.engine.options import TrainingOptions
from mmuw.inference.detector import Detector
from mmuw.utils.progress import print_status

SYNTHETIC_NOTE = (
    "The data is synthetic: a drawn sea bed. The score says that mmuw works, not how it does on real images."
)


def run_demo(output_directory: Path, epochs: int, device: str | None) -> dict[str, Any]:
    """Returns the scores on scenes that neither training nor the choice of threshold has seen."""
    print_status(SYNTHETIC_NOTE)
    data = write_scenes(output_directory / "data", {"train": 400, "val": 30, "test": 50})
    options = TrainingOptions("uw_edge", data.source, epochs=epochs, size=256, pretrained="none")
    train_and_report(options, output_directory / "run", device=device, notes=[SYNTHETIC_NOTE])
    detector, test_split = Detector(output_directory / "run", device=device, eager=True), data.get_split("test")
    detect_sources(detector, [sample.path for sample in test_split.samples[:12]], output_directory / "pictures")
    return evaluate_model(detector, test_split)
