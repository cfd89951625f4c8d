"""YOLOv4's anchor head, for any number of levels."""

import math
from collections.abc import Sequence
from typing import Any

import torch
from mmdet.structures.bbox import bbox_overlaps
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, one_hot

from mmuw.models.dense_heads.base import DenseHead, build_cell_grid, flatten_levels
from mmuw.models.layers.conv import Cfg
from mmuw.models.task_modules.targets import Targets, compute_background_mask
from mmuw.registry import MODELS

SCALE_XY = {4: 1.2, 8: 1.2, 16: 1.1, 32: 1.05}  # by stride: the range of a box centre, in cells
MAX_LOG_SIZE = 8.0
_MIN_OBJECTNESS_LOGIT = -4.6  # below an objectness of 0.01, a prediction has almost no gradient, ignored or not


@MODELS.register_module()
class YOLOv4Head(DenseHead):
    """Each anchor predicts x, y, w, h, objectness and the class logits, as in darknet.

    Args:
        anchors: for each level, the same number of (width, height), in input pixels.
        scale_xy: the range of a box centre, in cells. By default darknet's value for each stride.
        match_iou: besides the anchor with the highest shape IoU, every anchor above this is a positive.
        ignore_iou: other predictions whose IoU with a ground-truth box exceeds this are not trained as background.
        obj_weight, cls_weight: the weights of the objectness and class losses.
        kwargs: the arguments of `DenseHead`.
    """

    box_values = 5
    anchors: Tensor

    def __init__(
        self,
        anchors: Sequence[Sequence[Sequence[float]]],
        strides: Sequence[int] = (8, 16, 32),
        scale_xy: float | None = None,
        match_iou: float = 0.213,
        ignore_iou: float = 0.7,
        loss_bbox: Cfg | None = None,
        obj_weight: float = 1.0,
        cls_weight: float = 1.0,
        **kwargs: Any,
    ) -> None:
        loss_bbox = loss_bbox or dict(type="mmuw.CIoULoss", loss_weight=2.0)
        super().__init__(strides=strides, loss_bbox=loss_bbox, priors=len(anchors[0]), **kwargs)
        if len(anchors) != len(strides):
            raise ValueError(f"anchors has {len(anchors)} levels, but strides has {len(strides)}.")
        self.register_buffer("anchors", torch.tensor(anchors, dtype=torch.float32))
        self.centre_scales = [scale_xy or SCALE_XY.get(stride, 1.05) for stride in strides]
        self.match_iou = match_iou
        self.ignore_iou = ignore_iou
        self.obj_weight = obj_weight
        self.cls_weight = cls_weight
        for conv, stride in zip(self.convs, strides, strict=True):  # the prior is 8 objects in a 640x640 image
            bias = self.view_by_prior(conv.get_parameter("bias").data).zero_()
            bias[:, 4] = math.log(8 / (640 / stride) ** 2)
            bias[:, 5:] = -math.log(max(self.num_classes - 1, 1))

    def _decode_boxes(self, outputs: Sequence[Tensor]) -> Tensor:
        boxes = []
        for level, stride, scale, anchors in zip(outputs, self.strides, self.centre_scales, self.anchors, strict=True):
            centres = (level[..., :2].sigmoid() * scale + (build_cell_grid(level) - (scale - 1) / 2)) * stride
            half_sizes = level[..., 2:4].clamp(max=MAX_LOG_SIZE).exp() * (anchors / 2)
            boxes.append(torch.cat([centres - half_sizes, centres + half_sizes], -1))
        return flatten_levels(boxes)

    def decode(self, outputs: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        probabilities = flatten_levels([level[..., 4:] for level in outputs]).sigmoid()
        return self._decode_boxes(outputs), probabilities[..., :1] * probabilities[..., 1:]

    def assign_anchors(self, outputs: Sequence[Tensor], boxes: Tensor) -> tuple[Tensor, Tensor]:
        """Return the positives as pairs: an index into the (M, 4) `boxes`, and an index into the N predictions."""
        sizes = boxes[:, None, 2:] - boxes[:, None, :2]
        anchors = self.anchors.view(-1, 2)
        intersection = sizes.minimum(anchors).prod(-1)
        shape_iou = intersection / (sizes.prod(-1) + anchors.prod(-1) - intersection)
        is_match = (shape_iou > self.match_iou).scatter_(1, shape_iou.argmax(1, keepdim=True), True)
        gt_index, anchor_index = is_match.nonzero(as_tuple=True)

        level_index = anchor_index // self.priors
        grid_sizes = torch.tensor([level.shape[2:0:-1] for level in outputs], device=boxes.device)  # columns, rows
        level_lengths = grid_sizes.prod(1) * self.priors
        level_offsets = level_lengths.cumsum(0) - level_lengths
        centres = (boxes[gt_index, :2] + boxes[gt_index, 2:]) / 2 / boxes.new_tensor(self.strides)[level_index, None]
        column, row = centres.long().clamp(min=0).minimum(grid_sizes[level_index] - 1).T
        index_in_level = (row * grid_sizes[level_index, 0] + column) * self.priors + anchor_index % self.priors
        return gt_index, level_offsets[level_index] + index_in_level

    def compute_losses(self, outputs: Sequence[Tensor], targets: Targets, ignored: Targets) -> dict[str, Tensor]:
        boxes = self._decode_boxes(outputs)
        logits = flatten_levels([level[..., 4:] for level in outputs])
        gt_index, prediction_index = self.assign_anchors(outputs, targets.boxes)
        positives = targets.image_indices[gt_index], prediction_index
        normaliser = max(len(gt_index), len(logits))

        objectness = logits[..., 0]
        target_objectness = torch.zeros_like(objectness).index_put_(positives, targets.weights[gt_index])
        weights = self._compute_overlap_mask(boxes, objectness, targets)
        if len(ignored.boxes):  # objectness is shared, so a region that is ignored for one class is ignored for all
            points = flatten_levels(self.compute_cell_centres(outputs))[0]
            mask = compute_background_mask(ignored, points, len(logits), self.num_classes).amin(2)
            weights *= mask.repeat_interleave(self.priors, 1)
        weights[positives] = 1
        target_classes = one_hot(targets.labels[gt_index], self.num_classes).float()
        loss_obj = binary_cross_entropy_with_logits(objectness, target_objectness, weights, reduction="sum")
        loss_cls = binary_cross_entropy_with_logits(logits[positives][:, 1:], target_classes, reduction="sum")
        return dict(
            loss_bbox=self.loss_bbox(boxes[positives], targets.boxes[gt_index], avg_factor=normaliser),
            loss_obj=self.obj_weight * loss_obj / normaliser,
            loss_cls=self.cls_weight * loss_cls / normaliser,
        )

    @torch.no_grad()
    def _compute_overlap_mask(self, boxes: Tensor, objectness: Tensor, targets: Targets) -> Tensor:
        """Return (B, N): 0 for predictions whose IoU with a ground-truth box exceeds `ignore_iou`, else 1."""
        weights = torch.ones_like(objectness)
        if not len(targets.boxes):
            return weights
        sorted_images, order = targets.image_indices.sort()
        slots = torch.arange(len(order), device=order.device) - torch.searchsorted(sorted_images, sorted_images)
        padded_boxes = boxes.new_zeros(len(boxes), int(slots.max()) + 1, 4)
        padded_boxes[sorted_images, slots] = targets.boxes[order]
        for chunk in (objectness > _MIN_OBJECTNESS_LOGIT).nonzero().split(2**22 // padded_boxes.shape[1]):
            image_index, prediction_index = chunk.T
            iou = bbox_overlaps(boxes[image_index, prediction_index, None], padded_boxes[image_index])
            weights[image_index, prediction_index] = (iou.flatten(1).amax(1) <= self.ignore_iou).float()
        return weights
