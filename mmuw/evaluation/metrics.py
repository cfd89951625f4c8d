"""Precision, recall and all-point AP50 (the paper's equations 11 to 14), and COCO AP."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from mmuw.datasets.writer import build_coco_annotation, to_coco
from mmuw.errors import UserError
from mmuw.evaluation.matching import FALSE_POSITIVE, find_missed_boxes, match_detections
from mmuw.evaluation.ranking import compute_precision_recall, rank_detections, remove_unverifiable
from mmuw.structures.dataset import UNREVIEWED, Dataset
from mmuw.structures.detections import Detections

_COCO_IOU_COUNT = 10
_MAX_COCO_AREA = 1e10


def compute_coco_ap(dataset: Dataset, detections: Sequence[Detections]) -> np.ndarray:
    """Return (10, classes) COCO AP at IoU 0.5 to 0.95, without COCO's limit of 100 detections in an image."""
    from faster_coco_eval import COCO, COCOeval_faster

    dataset, detections = remove_unverifiable(dataset, detections)
    results: list[dict[str, Any]] = []
    for image_id, image_detections in enumerate(detections, 1):
        columns = image_detections.xyxy, image_detections.class_id, image_detections.confidence.tolist()
        for box, label, confidence in zip(*columns, strict=True):
            results.append(build_coco_annotation(len(results) + 1, image_id, box, label) | {"score": confidence})
    if not results:
        return np.zeros((_COCO_IOU_COUNT, len(dataset.classes)))

    samples = [sample.select_boxes(sample.flags != UNREVIEWED) for sample in dataset.samples]
    content = to_coco(replace(dataset, samples=samples), [""] * len(samples))
    for annotation in content["annotations"]:
        if annotation.get("difficult"):
            # A crowd absorbs every detection inside it. A box outside the area range is ignored but matched by IoU.
            annotation.update(iscrowd=0, area=2 * _MAX_COCO_AREA)
    ground_truth = COCO(content)
    evaluation = COCOeval_faster(ground_truth, ground_truth.loadRes(results), "bbox", print_function=lambda *_: None)
    evaluation.params.maxDets = [max(map(len, detections))]
    evaluation.params.areaRng = [[0, _MAX_COCO_AREA]]
    evaluation.params.areaRngLbl = ["all"]
    evaluation.evaluate()
    evaluation.accumulate()
    return evaluation.eval["precision"][..., 0, 0].mean(1)


def evaluate_detections(
    dataset: Dataset, detections: Sequence[Detections], confidence: float | Sequence[float] | np.ndarray | None = None
) -> dict[str, Any]:
    """Score one `Detections` for each sample.

    Args:
        dataset: the ground truth, with the model's class numbers.
        detections: down to a confidence near zero, as AP needs.
        confidence: the threshold of precision and recall, or one for each class. Default: the best overall one.

    Returns:
        `ap` and `ap50` (COCO's) and `map50` (the paper's), as means over the classes that have boxes; `precision`,
        `recall` and their `confidence`, which is None if it differs between classes; `thresholds`, the threshold that
        counts each class best on these images; `images`; and `classes`, the scores of each class that has boxes.
    """
    overall, by_class = rank_detections(dataset, detections)
    if not overall.gt_counts.any():
        raise UserError(f"{dataset.source}: the images to score hold no labelled animal.")
    overall_threshold = overall.select_threshold()
    thresholds = np.broadcast_to(overall_threshold if confidence is None else confidence, len(by_class)).tolist()
    coco_ap = compute_coco_ap(dataset, detections)
    present_labels = [label for label, ranking in enumerate(by_class) if ranking.gt_counts.any()]
    class_scores = {}
    for label in present_labels:
        precision, recall = compute_precision_recall([by_class[label]], [thresholds[label]])
        class_scores[dataset.classes[label]] = {
            "boxes": int(by_class[label].gt_counts.sum()),
            "precision": precision,
            "recall": recall,
            "confidence": thresholds[label],
            "ap50": by_class[label].compute_average_precision(),
            "ap": float(coco_ap[:, label].mean()),
        }
    precision, recall = compute_precision_recall(by_class, thresholds)
    return {
        "ap": float(coco_ap[:, present_labels].mean()),
        "ap50": float(coco_ap[0, present_labels].mean()),
        "map50": float(np.mean([row["ap50"] for row in class_scores.values()])),
        "precision": precision,
        "recall": recall,
        "confidence": thresholds[0] if len(set(thresholds)) == 1 else None,
        "thresholds": {
            name: ranking.select_class_threshold(overall_threshold)
            for name, ranking in zip(dataset.classes, by_class, strict=True)
        },
        "images": len(detections),
        "classes": class_scores,
    }


def compute_confusion_matrix(
    dataset: Dataset, detections: Sequence[Detections], confidence: float | np.ndarray
) -> np.ndarray:
    """Return counts by (true class, detected class). The last row holds false positives, the last column misses."""
    dataset, detections = remove_unverifiable(dataset, detections)
    background = len(dataset.classes)
    matrix = np.zeros((background + 1, background + 1), int)
    for sample, image_detections in zip(dataset.samples, detections, strict=True):
        confident = image_detections.filter_by_confidence(confidence)
        matches = match_detections(sample, confident, by_class=False)
        is_matched = matches >= 0
        np.add.at(matrix, (sample.labels[matches[is_matched]], confident.class_id[is_matched]), 1)
        np.add.at(matrix, (background, confident.class_id[matches == FALSE_POSITIVE]), 1)
        np.add.at(matrix, (sample.labels[find_missed_boxes(sample, matches)], background), 1)
    return matrix
