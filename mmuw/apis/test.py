"""`mmuw test`: score a model on labelled images."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from mmuw.datasets.digests import is_format1_digest, matches_digest
from mmuw.datasets.reader import read_dataset
from mmuw.datasets.splits import ensure_validation_split, select_evaluation_split
from mmuw.errors import UserError
from mmuw.evaluation.metrics import evaluate_detections
from mmuw.evaluation.ranking import compute_precision_recall, rank_detections
from mmuw.inference.detector import Detector
from mmuw.structures.class_names import WILDCARD, index_classes
from mmuw.structures.dataset import Dataset, Sample
from mmuw.structures.detections import SCORING_CONFIDENCE, Detections
from mmuw.structures.postprocess import apply_nms
from mmuw.utils.progress import progress_bar

MERGED_CLASS = "animal"
_GENERIC_CLASS = "fish"


def read_evaluation_split(
    source: Path, split: str | None, classes: str | None, training: dict[str, Any] | None = None
) -> Dataset:
    """Read the images to score.

    Args:
        split: the value of `--split`.
        classes: the value of `--classes`.
        training: the `training` section of the model's metadata. A model of format 1 that was trained on `source`
            is scored on the automatic split of that format, which holds none of its training images.
    """
    dataset = read_dataset(source).validate_images()
    digest = str((training or {}).get("data"))
    if training and is_format1_digest(digest) and all(sample.split != "val" for sample in dataset.samples):
        with suppress(UserError):  # other data may lack the run's classes, or be too small to split
            format1_dataset = ensure_validation_split(read_dataset(source, keep_repeated_rows=True), as_format1=True)
            if matches_digest(format1_dataset.select_classes(training.get("asked", {}).get("classes")), digest):
                dataset = ensure_validation_split(dataset, as_format1=True)
    return select_evaluation_split(dataset, split).select_classes(classes)


def detect_dataset(detector: Detector, dataset: Dataset) -> list[Detections]:
    """Return the detections in each image, down to the confidence that AP needs."""
    detector = detector.copy_with_threshold(SCORING_CONFIDENCE)

    def detect_sample(sample: Sample) -> Detections:
        return detector.detect_file(sample.path, concurrent=True).detections

    detections = []
    with progress_bar("Scoring") as update_progress:
        for image_detections in detector.map_concurrently(detect_sample, dataset.samples):
            detections.append(image_detections)
            update_progress(len(detections) / len(dataset.samples), "")
    return detections


def get_thresholds(detector: Detector) -> np.ndarray:
    """Return the detector's (classes,) thresholds as they were stated, without float32's rounding error."""
    return detector.thresholds.astype(float).round(6)


def evaluate_model(detector: Detector, dataset: Dataset, as_one_class: bool = False) -> dict[str, Any]:
    """Return `evaluate_detections`'s scores and the detector's `settings`.

    Precision and recall are at the detector's thresholds, not at ones that are tuned on these images.
    `as_one_class` scores only whether an animal is found, not its class.
    """
    if as_one_class:
        scores = _evaluate_as_one_class(detector, dataset)
    else:
        dataset = dataset.remap_labels(detector.classes)
        scores = evaluate_detections(dataset, detect_dataset(detector, dataset), get_thresholds(detector))
    return scores | {"settings": detector.describe_settings()}


def select_counted_labels(model_classes: list[str], data_classes: list[str]) -> list[int]:
    """Return the labels of the model's classes whose detections count under `--as-one-class`.

    These are the data's classes, if the model has them all. Other detections may be of animals that the data does not
    label. If the data has species that the model lacks, a model's `fish` stands for them; without it, every class does.
    """
    model_labels = index_classes(model_classes)
    data_keys = set(index_classes(data_classes))
    if not data_keys <= model_labels.keys():
        if _GENERIC_CLASS not in model_labels:
            return list(range(len(model_classes)))
        data_keys.add(_GENERIC_CLASS)
    return sorted(model_labels[key] for key in data_keys if key in model_labels)


def _evaluate_as_one_class(detector: Detector, dataset: Dataset) -> dict[str, Any]:
    counted_labels = select_counted_labels(detector.classes, dataset.classes)
    thresholds = get_thresholds(detector)

    def merge_classes(detections: Detections) -> Detections:
        counted = detections[np.isin(detections.class_id, counted_labels)]
        merged = replace(counted, class_id=np.zeros_like(counted.class_id))
        return apply_nms(merged, detector.metadata.nms_iou) if len(counted_labels) > 1 else merged

    detections = detect_dataset(detector, dataset)
    dataset = dataset.select_classes(f"{WILDCARD}={MERGED_CLASS}")
    scores = evaluate_detections(dataset, list(map(merge_classes, detections)))
    # Each class's own threshold applies before the classes are merged.
    confident = [merge_classes(image_detections.filter_by_confidence(thresholds)) for image_detections in detections]
    precision, recall = compute_precision_recall(rank_detections(dataset, confident)[1], [0])
    confidence, *other_thresholds = set(thresholds[counted_labels].tolist())
    at_thresholds = {"precision": precision, "recall": recall, "confidence": None if other_thresholds else confidence}
    scores["classes"][MERGED_CLASS] |= at_thresholds
    return scores | at_thresholds | {"counted_classes": [detector.classes[label] for label in counted_labels]}
