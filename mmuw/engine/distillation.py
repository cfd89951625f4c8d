"""Learning from a teacher: its boxes for the classes that the data does not label, and its outputs on every crop."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine.hooks import Hook
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, layer_norm

from mmuw.datasets.teacher_labels import TeacherLabels
from mmuw.engine.hooks import unwrap_model
from mmuw.errors import UserError
from mmuw.fileio.images import read_image
from mmuw.inference.detector import Detector
from mmuw.inference.model_file import load_model
from mmuw.models.losses.fiou import fiou_loss
from mmuw.registry import HOOKS
from mmuw.structures.class_names import match_classes
from mmuw.structures.dataset import Dataset, Sample
from mmuw.utils.config_dict import get_type_name
from mmuw.utils.progress import progress_bar

_UNCERTAIN_FRACTION = 0.5  # from this fraction of its threshold, a teacher's box is neither object nor background
_FULL_WEIGHT_CONFIDENCE = 0.7


def label_with_teacher(teacher: Detector, train: Dataset, class_names: Sequence[str] | None = None) -> TeacherLabels:
    """Detect, in each image, the classes that its source does not label. Weights follow the teacher's confidence.

    With `class_names`, other classes stay unlabelled, and images that lack none of these are skipped.
    """
    label_table = np.array(match_classes(teacher.classes, train.classes))
    student_labels = frozenset(label_table.tolist()) - {-1}
    if not student_labels:
        raise UserError(f"The teacher knows {', '.join(teacher.classes)}, but the data has {', '.join(train.classes)}.")
    if class_names is not None:
        selected_labels = frozenset(match_classes(class_names, train.classes))
        if not selected_labels <= student_labels:
            shared_names = ", ".join(train.classes[label] for label in sorted(student_labels))
            raise UserError(f"mmuw.teacher_classes is {class_names!r}. It must be a list from: {shared_names}.")
        student_labels = selected_labels
    thresholds = teacher.thresholds
    teacher = teacher.copy_with_threshold(_UNCERTAIN_FRACTION * float(thresholds.min()))

    def label_image(sample: Sample) -> np.ndarray:
        missing_labels = list(sample.unlabelled_classes & student_labels)
        if not missing_labels:
            return np.zeros((0, 6))
        detections = teacher.detect(read_image(sample.path), concurrent=True)
        detections = detections.filter_by_confidence(_UNCERTAIN_FRACTION * thresholds)
        detections = detections[np.isin(label_table[detections.class_id], missing_labels)]
        weights = np.minimum(detections.confidence / _FULL_WEIGHT_CONFIDENCE, 1)
        weights[detections.confidence < thresholds[detections.class_id]] = 0
        return np.column_stack([detections.xyxy, label_table[detections.class_id], weights])

    tables = []
    with progress_bar("Labelling with the teacher") as update_progress:
        for table in teacher.map_concurrently(label_image, train.samples):
            tables.append(table)
            update_progress(len(tables) / len(train.samples), "")
    return TeacherLabels(tables, student_labels)


def has_same_grid(teacher: dict[str, Any], student: dict[str, Any]) -> bool:
    """Whether two model configs take the same input and predict for the same cells."""
    heads = [model.get("bbox_head") or {} for model in (teacher, student)]
    return (
        all(get_type_name(head) == "EdgeHead" for head in heads)
        and len({tuple(head.get("strides", (8, 16, 32))) for head in heads}) == 1
        and teacher["data_preprocessor"] == student["data_preprocessor"]
    )


def compute_feature_loss(student: Tensor, teacher: Tensor) -> Tensor:
    """Return the fraction of `teacher`'s variance that no linear map of `student` explains. Both are (B, *, H, W).

    The map is solved for each batch by ridge regression, so it needs no parameters.
    """
    x, y = (level.permute(0, 2, 3, 1).flatten(0, 2).float() for level in (student, teacher))
    y = layer_norm(y, y.shape[1:])
    x, y = x - x.mean(0), y - y.mean(0)
    with torch.no_grad():
        covariance = x.T @ x
        ridge = 1e-3 * covariance.diagonal().mean() * torch.eye(len(covariance), device=x.device)
        projection = torch.linalg.solve_ex(covariance + ridge, x.T @ y).result
    return (x @ projection - y).square().mean() / y.square().mean()


@HOOKS.register_module()
class DistillationHook(Hook):
    """Adds losses against a teacher's outputs for every cell of every crop. Both models must have `EdgeHead`.

    Args:
        teacher: the path of a model file.
        weight: of the class and box losses.
        feature_weight: of `compute_feature_loss`, between the backbones' second levels.
    """

    def __init__(self, teacher: str, weight: float = 1.0, feature_weight: float = 4.0) -> None:
        self.teacher_path = Path(teacher)
        self.weight = weight
        self.feature_weight = feature_weight

    def before_train(self, runner: Any) -> None:
        self._student = unwrap_model(runner)
        device = next(self._student.parameters()).device
        teacher, metadata = load_model(self.teacher_path)
        self._teacher: Any = torch.nn.Module.to(teacher.to(device), memory_format=torch.channels_last)
        labels = match_classes(metadata.classes, runner.train_dataloader.dataset.metainfo["classes"])
        shared_labels = [(teacher_label, label) for teacher_label, label in enumerate(labels) if label >= 0]
        self._teacher_labels, self._student_labels = torch.tensor(shared_labels, device=device).T
        self._student.loss = self._compute_losses

    def _compute_losses(self, images: Tensor, samples: Any) -> dict[str, Tensor]:
        student, teacher = self._student, self._teacher
        with torch.no_grad():
            teacher_levels = teacher.backbone(images)
            teacher_outputs = teacher.bbox_head(teacher.neck(teacher_levels))
        backbone_levels = student.backbone(images)
        neck_levels = student.neck(backbone_levels)
        losses = student.bbox_head.loss(neck_levels, samples)
        outputs = student.bbox_head(neck_levels)
        with torch.autocast(images.device.type, enabled=False):
            teacher_boxes, teacher_scores = teacher.bbox_head.decode(teacher_outputs)
            teacher_scores = teacher_scores[..., self._teacher_labels]
            boxes, logits = student.bbox_head.decode_logits(outputs)
            cell_weights = teacher_scores.amax(2).square()
            class_loss = binary_cross_entropy_with_logits(
                logits[..., self._student_labels], teacher_scores, reduction="sum"
            )
            box_loss = (fiou_loss(boxes, teacher_boxes) * cell_weights).sum() / cell_weights.sum().clamp(min=1)
            feature_loss = compute_feature_loss(backbone_levels[1], teacher_levels[1])
        return losses | dict(
            loss_teacher_cls=self.weight * class_loss / teacher_scores.sum().clamp(min=len(images) / 4),
            loss_teacher_bbox=self.weight * 3 * box_loss,
            loss_teacher_features=self.feature_weight * feature_loss,
        )
