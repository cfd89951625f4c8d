"""Detections ranked by confidence: precision-recall curves, all-point AP, and the choice of thresholds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from mmuw.evaluation.matching import IGNORED, match_detections, remove_unverifiable_detections
from mmuw.structures.dataset import NORMAL, Dataset
from mmuw.structures.detections import Detections

DEFAULT_CONFIDENCE = 0.25  # used if validation has no true positive
_MIN_RELATIVE_F1 = 0.98
# A class gets its own threshold only with this many boxes, and only if that threshold reaches these values.
_MIN_CLASS_BOX_COUNT = 10
_MIN_CLASS_F1 = 0.25
_MIN_CLASS_THRESHOLD = 0.05


@dataclass(frozen=True)
class RankedDetections:
    """The D detections in a data set that are not ignored, by descending confidence."""

    confidence: np.ndarray  # (D,)
    is_true_positive: np.ndarray  # (D,)
    image_indices: np.ndarray  # (D,)
    gt_counts: np.ndarray  # (images,) number of targets

    def compute_curve(self, image_weights: np.ndarray | None = None) -> tuple[np.ndarray, np.ndarray]:
        """Return (D,) interpolated precision and recall. `image_weights` is how often each image is counted."""
        if image_weights is None:
            image_weights = np.ones(len(self.gt_counts))
        weights = image_weights[self.image_indices]
        true_positives = np.cumsum(weights * self.is_true_positive)
        precision = true_positives / np.maximum(np.cumsum(weights), 1)
        recall = true_positives / max(image_weights @ self.gt_counts, 1)
        return np.maximum.accumulate(precision[::-1])[::-1], recall

    def compute_average_precision(self, image_weights: np.ndarray | None = None) -> float:
        """Return the area under `compute_curve`."""
        precision, recall = self.compute_curve(image_weights)
        return float(np.diff(recall, prepend=0) @ precision)

    def count_detections(self, threshold: float) -> tuple[int, int]:
        """Return the numbers of true positives and of all detections at or above `threshold`."""
        selected = self.is_true_positive[self.confidence >= threshold]
        return int(selected.sum()), len(selected)

    def _compute_f1(self, threshold: float) -> float:
        true_positive_count, detection_count = self.count_detections(threshold)
        return 2 * true_positive_count / max(detection_count + self.gt_counts.sum(), 1)

    def _compute_count_error(self, threshold: float) -> int:
        return abs(self.count_detections(threshold)[1] - self.gt_counts.sum())

    def select_threshold(self, minimum: float = 0.01) -> float:
        """Return, of the thresholds with nearly the best F1, the one with the least count error; of ties, the median.

        F1 is flat around its maximum, so at the maximum itself the misses can far outnumber the false positives.
        """
        if not self.is_true_positive.any():
            return DEFAULT_CONFIDENCE
        thresholds = np.arange(round(minimum * 100), 100) / 100
        f1 = np.array([self._compute_f1(threshold) for threshold in thresholds.tolist()])
        candidates = thresholds[f1 >= _MIN_RELATIVE_F1 * f1.max()]
        count_errors = np.array([self._compute_count_error(threshold) for threshold in candidates.tolist()])
        best_thresholds = candidates[count_errors == count_errors.min()]
        return float(best_thresholds[len(best_thresholds) // 2])

    def select_class_threshold(self, overall_threshold: float) -> float:
        """Return this class's own threshold if there is evidence that it counts as well, else `overall_threshold`."""
        if self.gt_counts.sum() < _MIN_CLASS_BOX_COUNT:
            return overall_threshold
        threshold = self.select_threshold(_MIN_CLASS_THRESHOLD)
        counts_as_well = self._compute_count_error(threshold) <= self._compute_count_error(overall_threshold)
        return threshold if counts_as_well and self._compute_f1(threshold) >= _MIN_CLASS_F1 else overall_threshold


def remove_unverifiable(dataset: Dataset, detections: Sequence[Detections]) -> tuple[Dataset, list[Detections]]:
    """Return the boxes and the detections that are scored.

    An image in which a class is unlabelled can show true positives of that class but no false ones, which would
    inflate precision. Its boxes of that class are therefore scored only if no fully labelled image has the class.
    """
    fully_labelled_classes: set[int] = set()
    for sample in dataset.samples:
        fully_labelled_classes |= set(sample.get_targets()[1].tolist()) - sample.unlabelled_classes
    samples, verifiable_detections = [], []
    for sample, image_detections in zip(dataset.samples, detections, strict=True):
        if skipped_classes := sample.unlabelled_classes & fully_labelled_classes:
            is_skipped = np.isin(sample.labels, list(skipped_classes)) & (sample.flags == NORMAL)
            sample = sample.select_boxes(~is_skipped)
        samples.append(sample)
        verifiable_detections.append(remove_unverifiable_detections(sample, image_detections))
    return replace(dataset, samples=samples), verifiable_detections


def rank_detections(
    dataset: Dataset, detections: Sequence[Detections]
) -> tuple[RankedDetections, list[RankedDetections]]:
    """Match one `Detections` for each sample. Returns the ranking of all classes together, and of each class."""
    dataset, detections = remove_unverifiable(dataset, detections)
    class_count = len(dataset.classes)
    matches = np.concatenate(list(map(match_detections, dataset.samples, detections)))
    confidence = np.concatenate([image_detections.confidence for image_detections in detections])
    labels = np.concatenate([image_detections.class_id for image_detections in detections])
    image_indices = np.repeat(np.arange(len(detections)), list(map(len, detections)))
    gt_counts = np.array([np.bincount(sample.get_targets()[1], minlength=class_count) for sample in dataset.samples])
    order = np.argsort(-confidence, kind="stable")
    order = order[matches[order] != IGNORED]

    def build_ranking(indices: np.ndarray, counts: np.ndarray) -> RankedDetections:
        return RankedDetections(confidence[indices], matches[indices] >= 0, image_indices[indices], counts)

    by_class = [build_ranking(order[labels[order] == label], gt_counts[:, label]) for label in range(class_count)]
    return build_ranking(order, gt_counts.sum(1)), by_class


def compute_precision_recall(rankings: Sequence[RankedDetections], thresholds: Sequence[float]) -> tuple[float, float]:
    """Return precision and recall over `rankings` together, each at its own threshold."""
    counts = [ranking.count_detections(threshold) for ranking, threshold in zip(rankings, thresholds, strict=True)]
    true_positive_count, detection_count = map(sum, zip(*counts, strict=True))
    gt_count = sum(int(ranking.gt_counts.sum()) for ranking in rankings)
    return true_positive_count / max(detection_count, 1), true_positive_count / max(gt_count, 1)
