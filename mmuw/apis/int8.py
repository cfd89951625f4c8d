"""Quantising an export to INT8, and measuring what that changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from mmuw.apis.test import detect_dataset
from mmuw.evaluation.metrics import evaluate_detections
from mmuw.inference.detector import Detector
from mmuw.inference.export.exporter import FloatExport
from mmuw.inference.export.quantization import load_calibration_batches, quantize_graph
from mmuw.inference.export.serialization import save_graph
from mmuw.structures.dataset import Dataset
from mmuw.structures.detections import Detections

COUNT_TOLERANCE = 0.02  # a class whose count changes by a smaller fraction keeps its threshold
MIN_COUNT_FOR_THRESHOLD = 20  # fewer detections do not support a new threshold
MAX_THRESHOLD_SHIFT = 0.1


@dataclass(frozen=True)
class PrecisionScores:
    """One precision's results on the validation images, at its own thresholds.

    Attributes:
        counts: the number of detections of each class.
        count_error: the sum over images and classes of the absolute count errors, divided by the number of true boxes.
    """

    ap: float
    recall: float
    counts: dict[str, int]
    count_error: float


@dataclass(frozen=True)
class QuantizationReport:
    float_scores: PrecisionScores
    int8_scores: PrecisionScores
    changed_thresholds: dict[str, float]


def quantize_export(
    export: FloatExport,
    float_path: Path,
    int8_path: Path,
    calibration_paths: Sequence[Path],
    validation: Dataset,
    calibration_count: int,
) -> QuantizationReport:
    """Write the INT8 form of `export` to `int8_path`, with thresholds at which it counts as float32 does.

    Args:
        export: the graph that was saved at `float_path`. It must not be used afterwards.
        calibration_paths: training images, of which `calibration_count` are used.
        validation: images with the model's class ids.
    """
    graph = quantize_graph(
        export.graph, load_calibration_batches(calibration_paths, export.metadata, calibration_count)
    )
    metadata = replace(export.metadata, precision="int8")
    save_graph(graph, metadata, int8_path)

    float_detector = Detector(float_path)
    float_detections = detect_dataset(float_detector, validation)
    int8_detections = detect_dataset(Detector(int8_path), validation)
    float_thresholds = float_detector.thresholds
    int8_thresholds = match_thresholds(float_detections, int8_detections, float_thresholds)
    changed_thresholds = {
        metadata.classes[class_id]: round(float(int8_thresholds[class_id]), 4)
        for class_id in np.flatnonzero(int8_thresholds != float_thresholds)
    }
    if changed_thresholds:
        save_graph(graph, replace(metadata, class_thresholds=metadata.class_thresholds | changed_thresholds), int8_path)
    return QuantizationReport(
        score_detections(validation, float_detections, float_thresholds),
        score_detections(validation, int8_detections, int8_thresholds),
        changed_thresholds,
    )


def match_thresholds(
    reference: Sequence[Detections], quantized: Sequence[Detections], thresholds: np.ndarray
) -> np.ndarray:
    """The (classes,) thresholds at which `quantized` has the counts that `reference` has at `thresholds`."""
    all_reference = Detections.concatenate(reference).filter_by_confidence(thresholds)
    all_quantized = Detections.concatenate(quantized)
    matched = thresholds.copy()
    for class_id, threshold in enumerate(thresholds):
        target_count = np.count_nonzero(all_reference.class_id == class_id)
        scores = np.sort(all_quantized.confidence[all_quantized.class_id == class_id])[::-1]
        count_change = abs(np.count_nonzero(scores >= threshold) - target_count)
        if MIN_COUNT_FOR_THRESHOLD <= target_count < len(scores) and count_change > max(
            1, COUNT_TOLERANCE * target_count
        ):
            midpoint = scores[target_count - 1 : target_count + 1].mean()
            matched[class_id] = np.clip(
                midpoint, threshold - MAX_THRESHOLD_SHIFT, threshold + MAX_THRESHOLD_SHIFT
            ).round(4)
    return matched


def score_detections(dataset: Dataset, detections: Sequence[Detections], thresholds: np.ndarray) -> PrecisionScores:
    class_count = len(dataset.classes)
    counts = np.array(
        [np.bincount(item.filter_by_confidence(thresholds).class_id, minlength=class_count) for item in detections]
    )
    true_counts = np.array([np.bincount(sample.get_targets()[1], minlength=class_count) for sample in dataset.samples])
    scores = evaluate_detections(dataset, detections, thresholds)
    return PrecisionScores(
        ap=scores["ap"],
        recall=scores["recall"],
        counts=dict(zip(dataset.classes, counts.sum(0).tolist(), strict=True)),
        count_error=float(np.abs(counts - true_counts).sum() / true_counts.sum()),
    )
