"""`evaluate_detections` as an mmengine metric."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mmengine.evaluator import BaseMetric

from mmuw.evaluation.metrics import evaluate_detections
from mmuw.registry import METRICS
from mmuw.structures.dataset import Dataset
from mmuw.structures.detections import Detections


@METRICS.register_module()
class Metric(BaseMetric):
    """Reads each image's ground truth from the meta key `sample`, which `mmuw.ImageDataset` sets.

    After an evaluation, `latest` holds its data set and detections.
    """

    default_prefix = "mmuw"

    def process(self, data_batch: Any, data_samples: Sequence[dict[str, Any]]) -> None:
        for data_sample in data_samples:
            self.results.append((data_sample["sample"], Detections.from_mmdet(data_sample["pred_instances"])))

    def compute_metrics(self, results: list[Any]) -> dict[str, float]:
        samples, detections = map(list, zip(*results, strict=True))
        self.latest = Dataset(Path("validation"), "", list(self.dataset_meta["classes"]), samples), detections
        scores = evaluate_detections(*self.latest)
        thresholds = {f"threshold/{name}": threshold for name, threshold in scores["thresholds"].items()}
        return {name: value for name, value in scores.items() if isinstance(value, float)} | thresholds
