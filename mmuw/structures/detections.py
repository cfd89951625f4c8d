"""A model's detections in one image."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    import supervision

SCORING_CONFIDENCE = 0.001  # AP needs the whole precision-recall curve


@dataclass(frozen=True)
class Detections:
    """(N, 4) `xyxy` in the upright image's pixels, (N,) `confidence` and (N,) `class_id`, by descending confidence."""

    xyxy: np.ndarray = field(default_factory=lambda: np.zeros((0, 4), np.float32))
    confidence: np.ndarray = field(default_factory=lambda: np.zeros(0, np.float32))
    class_id: np.ndarray = field(default_factory=lambda: np.zeros(0, np.int64))

    @classmethod
    def from_mmdet(cls, instances: Any) -> "Detections":
        """Convert a data sample's `pred_instances`."""
        boxes, scores, labels = (instances[key].cpu().numpy() for key in ("bboxes", "scores", "labels"))
        detections = cls(boxes.astype(np.float32), scores.astype(np.float32), labels)
        return detections[np.argsort(-detections.confidence, kind="stable")]

    @classmethod
    def concatenate(cls, parts: Sequence["Detections"]) -> "Detections":
        """Concatenate `parts` in order, without sorting."""
        return cls(
            np.concatenate([part.xyxy for part in parts]),
            np.concatenate([part.confidence for part in parts]),
            np.concatenate([part.class_id for part in parts]),
        )

    def __len__(self) -> int:
        return len(self.confidence)

    def __getitem__(self, index: np.ndarray | slice) -> "Detections":
        return Detections(self.xyxy[index], self.confidence[index], self.class_id[index])

    def filter_by_confidence(self, confidence: float | np.ndarray) -> "Detections":
        """Keep the detections that reach `confidence`: one threshold, or a (classes,) array with one for each class."""
        thresholds = np.asarray(confidence, self.confidence.dtype)
        return self[self.confidence >= (thresholds[self.class_id] if thresholds.ndim else thresholds)]

    def to_supervision(self) -> "supervision.Detections":
        import supervision  # takes over a second, which is why this class exists

        return supervision.Detections(xyxy=self.xyxy, confidence=self.confidence, class_id=self.class_id)
