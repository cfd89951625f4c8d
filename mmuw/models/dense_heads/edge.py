"""The anchor-free head of `uw_edge` and `uw_dino`."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from mmuw.models.dense_heads.base import DenseHead, flatten_levels
from mmuw.models.layers.conv import Cfg
from mmuw.models.task_modules.assigner import assign_targets
from mmuw.models.task_modules.targets import Targets, compute_background_mask
from mmuw.registry import MODELS

MAX_LOG_DISTANCE = 6.0


@MODELS.register_module()
class EdgeHead(DenseHead):
    """Each cell predicts the log distance, in strides, to a box's left, top, right and bottom side, and class logits.

    Args:
        assigner: `topk`, `alpha` and `beta` of `assign_targets`.
        kwargs: the arguments of `DenseHead`.
    """

    box_values = 4
    side_signs: Tensor

    def __init__(
        self,
        strides: Sequence[int] = (8, 16, 32),
        loss_bbox: Cfg | None = None,
        assigner: Cfg | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(strides=strides, loss_bbox=loss_bbox or dict(type="mmuw.FIoULoss", loss_weight=5.0), **kwargs)
        self.assigner = assigner or {}
        self.register_buffer("side_signs", torch.tensor([-1.0, -1, 1, 1]), persistent=False)
        for conv in self.convs:
            torch.nn.init.normal_(conv.get_parameter("weight"), std=0.01)
            bias = conv.get_parameter("bias").data
            bias[:4] = 0.5
            bias[4:] = -5.0

    def decode_logits(self, outputs: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        """Return (B, N, 4) boxes and (B, N, classes) logits."""
        level_centres = self.compute_cell_centres(outputs)
        centres = flatten_levels(level_centres)
        strides = flatten_levels([each[..., :1] * 0 + s for each, s in zip(level_centres, self.strides, strict=True)])
        values = flatten_levels(outputs)  # first, so that an exported graph slices once and not for each level
        distances = values[..., :4].clamp(max=MAX_LOG_DISTANCE).exp()
        return torch.cat([centres, centres], -1) + distances * (self.side_signs * strides), values[..., 4:]

    def decode(self, outputs: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        boxes, logits = self.decode_logits(outputs)
        return boxes, logits.sigmoid()

    def compute_losses(self, outputs: Sequence[Tensor], targets: Targets, ignored: Targets) -> dict[str, Tensor]:
        boxes, logits = self.decode_logits(outputs)
        points = flatten_levels(self.compute_cell_centres(outputs))[0]
        gt_index, cell_index, scores = assign_targets(boxes, logits, points, targets, self.strides[0], **self.assigner)
        image_index = targets.image_indices[gt_index]
        positives = image_index, cell_index, targets.labels[gt_index]
        target_scores = torch.zeros_like(logits).index_put_(positives, scores)
        weights = compute_background_mask(ignored, points, len(logits), self.num_classes)
        weights[image_index, cell_index] = 1  # an object of one class is a negative for the others
        normaliser = scores.sum().clamp(min=len(logits) / 4)
        positive_boxes = boxes[image_index, cell_index]
        return dict(
            loss_bbox=self.loss_bbox(positive_boxes, targets.boxes[gt_index], scores, avg_factor=normaliser),
            loss_cls=binary_cross_entropy_with_logits(logits, target_scores, weights, reduction="sum") / normaliser,
        )
