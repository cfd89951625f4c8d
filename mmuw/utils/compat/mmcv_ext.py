"""The replacement for `mmcv._ext`: NMS, RoIAlign and focal loss on torchvision, under mmcv's calling conventions."""

from collections.abc import Callable
from typing import Any, NoReturn

import torch
import torchvision
from torch import Tensor


def nms(boxes: Tensor, scores: Tensor, iou_threshold: float, offset: int) -> Tensor:
    boxes = boxes.float() + boxes.new_tensor([0, 0, offset, offset])
    return torchvision.ops.nms(boxes, scores.float(), iou_threshold)


def _roi_align(
    features: Tensor, rois: Tensor, *, aligned_height: int, aligned_width: int, pool_mode: int, **options: Any
) -> Tensor:
    if pool_mode != 1:
        _raise_unsupported("roi_align with pool_mode='max'")
    return torchvision.ops.roi_align(features, rois.to(features.dtype), (aligned_height, aligned_width), **options)


def roi_align_forward(features: Tensor, rois: Tensor, output: Tensor, *_argmax: Tensor, **options: Any) -> None:
    output.copy_(_roi_align(features, rois, **options))


def roi_align_backward(grad: Tensor, rois: Tensor, _y: Tensor, _x: Tensor, grad_input: Tensor, **options: Any) -> None:
    # RoIAlign is linear, so its gradient at zero is its gradient everywhere.
    grad_input.copy_(_compute_gradient(lambda x: _roi_align(x, rois, **options) * grad, torch.zeros_like(grad_input)))


def _compute_focal_loss(logits: Tensor, labels: Tensor, weight: Tensor, gamma: float, alpha: float) -> Tensor:
    """`labels` equal to the number of classes are background. `weight` is empty, or one value a class."""
    one_hot = torch.nn.functional.one_hot(labels, logits.shape[1] + 1)[:, :-1].to(logits.dtype)
    loss = torchvision.ops.sigmoid_focal_loss(logits, one_hot, alpha, gamma)
    return loss * weight[labels, None] if weight.numel() else loss


def sigmoid_focal_loss_forward(
    logits: Tensor, labels: Tensor, weight: Tensor, output: Tensor, **options: float
) -> None:
    output.copy_(_compute_focal_loss(logits, labels, weight, **options))


def sigmoid_focal_loss_backward(logits: Tensor, labels: Tensor, weight: Tensor, grad: Tensor, **options: float) -> None:
    grad.copy_(_compute_gradient(lambda x: _compute_focal_loss(x, labels, weight, **options), logits))


def _compute_gradient(function: Callable[[Tensor], Tensor], point: Tensor) -> Tensor:
    with torch.enable_grad():
        point = point.detach().requires_grad_()
        return torch.autograd.grad(function(point).sum(), point)[0]


def _raise_unsupported(op: str) -> NoReturn:
    raise NotImplementedError(f"The mmcv op {op} needs a compiled mmcv; mmcv-lite is installed.")


def __getattr__(name: str) -> Callable[..., NoReturn]:
    """mmcv checks at import that every op exists, so the others fail only when called."""
    if name.startswith("__"):
        raise AttributeError(name)
    return lambda *args, **kwargs: _raise_unsupported(name)
