"""The FIoU loss (the paper's equation 10), and the CIoU loss that it extends (equation 6)."""

import math

import torch
from mmdet.models.losses import weight_reduce_loss
from mmdet.structures.bbox import bbox_cxcywh_to_xyxy
from torch import Tensor, nn

from mmuw.registry import MODELS


def fiou_loss(pred: Tensor, target: Tensor, eps: float = 1e-7, side_weight: float = 1.0) -> Tensor:
    """CIoU + (w - w_gt)^2 / l_w^2 + (h - h_gt)^2 / l_h^2, where l_w and l_h are the enclosing box's sides.

    Boxes are (..., 4) as x1, y1, x2, y2. The result is (...), in at least float32, and 0 for equal boxes.
    """
    dtype = torch.promote_types(pred.dtype, torch.float32)
    (low, high), (target_low, target_high) = pred.to(dtype).split(2, -1), target.to(dtype).split(2, -1)
    size, target_size = high - low, target_high - target_low
    intersection = _compute_area((high.minimum(target_high) - low.maximum(target_low)).clamp(min=0))
    iou = intersection / (_compute_area(size) + _compute_area(target_size) - intersection + eps)

    enclosing = (high.maximum(target_high) - low.minimum(target_low)).square()
    distance = ((low + high - target_low - target_high) / 2).square().sum(-1) / (enclosing.sum(-1) + eps)
    aspect = (2 / math.pi * (_compute_angle(size, eps) - _compute_angle(target_size, eps))).square()
    alpha = (aspect / (1 - iou + aspect + eps)).detach()
    sides = ((size - target_size).square() / (enclosing + eps)).sum(-1)
    return 1 - iou + distance + alpha * aspect + side_weight * sides


def _compute_area(size: Tensor) -> Tensor:
    return size[..., 0] * size[..., 1]


def _compute_angle(size: Tensor, eps: float) -> Tensor:
    size = torch.where(size.sum(-1, keepdim=True) < 1e-3, size.detach(), size)  # the gradient is unbounded at 0
    return torch.atan2(size[..., 0], size[..., 1].clamp(min=0) + eps)


@MODELS.register_module()
class FIoULoss(nn.Module):
    """`fiou_loss` for mmdet's heads and, with `bbox_format="xywh", return_iou=True`, for YOLOv5's and v7's.

    The IoU that is returned is the penalised CIoU, as from mmyolo's loss: it becomes the objectness target, so
    anything else would change more than the box loss.

    Args:
        bbox_format: `xyxy`, or `xywh` for centre and size.
        return_iou: return `(loss, iou)`, as YOLOv5's and v7's heads expect.
        reduction: `mean`, `sum` or `none`.
    """

    side_weight = 1.0

    def __init__(
        self,
        bbox_format: str = "xyxy",
        return_iou: bool = False,
        eps: float = 1e-7,
        reduction: str = "mean",
        loss_weight: float = 1.0,
    ) -> None:
        super().__init__()
        if bbox_format not in ("xyxy", "xywh"):
            raise ValueError(f"bbox_format is 'xyxy' or 'xywh' (centre and size), not {bbox_format!r}.")
        self.bbox_format = bbox_format
        self.return_iou = return_iou
        self.eps = eps
        self.reduction = reduction
        self.loss_weight = loss_weight

    def forward(
        self,
        pred: Tensor,
        target: Tensor,
        weight: Tensor | None = None,
        avg_factor: float | Tensor | None = None,
        reduction_override: str | None = None,
    ) -> Tensor | tuple[Tensor, Tensor]:
        """`weight` is (N,), (N, 1) or (N, 4)."""
        if self.bbox_format == "xywh":
            pred, target = bbox_cxcywh_to_xyxy(pred.float()), bbox_cxcywh_to_xyxy(target.float())
        losses = fiou_loss(pred, target, self.eps, self.side_weight)
        if weight is not None and weight.dim() > losses.dim():
            weight = weight.float().mean(-1)
        reduction = reduction_override or self.reduction
        if losses.numel() == 0 and reduction == "mean":
            avg_factor = 1
        loss = self.loss_weight * weight_reduce_loss(losses, weight, reduction, avg_factor)
        if not self.return_iou:
            return loss
        return loss, (1 - fiou_loss(pred.detach(), target, self.eps, side_weight=0)).clamp(min=-1)


@MODELS.register_module()
class CIoULoss(FIoULoss):
    """FIoU without the side terms. mmdet's `CIoULoss` differs: it drops the aspect term at IoU 0.5 and below."""

    side_weight = 0.0
