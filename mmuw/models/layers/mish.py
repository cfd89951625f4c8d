"""Mish, x * tanh(softplus(x)), at a fraction of the cost of torch's CPU kernel.

With p = sigmoid(x) and q = p * (2 - p), tanh(softplus(x)) is q / (2 - q): one transcendental function, not three.
"""

from typing import Any

import torch
from torch import Tensor, nn

from mmuw.registry import MODELS

_CHUNK_SIZE = 2**15  # elements per thread, so that the temporaries stay in its cache


def _flatten_in_memory_order(x: Tensor) -> Tensor:
    return x.as_strided((x.numel(),), (1,))


def _compute_mish(x: Tensor, with_gradient: bool) -> tuple[Tensor, Tensor]:
    if not (x.is_contiguous() or x.is_contiguous(memory_format=torch.channels_last)):
        x = x.contiguous()
    y = torch.empty_like(x)
    gradient = torch.empty_like(x) if with_gradient else y
    two = torch.tensor(2.0)
    chunks = (_flatten_in_memory_order(each).split(_CHUNK_SIZE * torch.get_num_threads()) for each in (x, y, gradient))
    for x_chunk, y_chunk, gradient_chunk in zip(*chunks, strict=True):
        x_chunk = x_chunk.float()
        p = x_chunk.sigmoid()
        tanh = torch.sub(two, p).mul_(p)
        tanh.div_(torch.sub(two, tanh))
        torch.mul(x_chunk, tanh, out=y_chunk)
        if with_gradient:  # tanh + x * p * (1 - tanh^2)
            torch.addcmul(tanh, p, torch.addcmul(x_chunk, x_chunk * tanh, tanh, value=-1), out=gradient_chunk)
    return y, gradient


class _MishFunction(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor) -> Tensor:
        y, gradient = _compute_mish(x, with_gradient=True)
        ctx.save_for_backward(gradient)
        return y

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(ctx: Any, grad: Tensor) -> Tensor:
        return ctx.saved_tensors[0] * grad


@MODELS.register_module()
class Mish(nn.Module):
    """Use as `act_cfg=dict(type="mmuw.Mish")`. GPUs, float64 and exported graphs get the native op."""

    def __init__(self, inplace: bool = False) -> None:  # mmcv's ConvModule always passes `inplace`
        super().__init__()

    def forward(self, x: Tensor) -> Tensor:
        if not x.is_cpu or x.dtype == torch.float64 or torch.compiler.is_compiling():
            return nn.functional.mish(x)
        if x.requires_grad and torch.is_grad_enabled():
            return _MishFunction.apply(x)
        return _compute_mish(x, with_gradient=False)[0]
