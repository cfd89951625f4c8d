"""Muon (Jordan et al., 2024) for convolutions."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch
from timm.optim.muon import zeropower_via_newtonschulz

from mmuw.registry import OPTIMIZERS

DEFAULT_LR = 0.004
_QUINTIC_COEFFICIENTS = [(3.4445, -4.7750, 2.0315)]


@OPTIMIZERS.register_module()
class Muon(torch.optim.AdamW):
    """Orthogonalised momentum with weight decay for dense kernels, and AdamW without decay for other parameters.

    torch's and timm's optimisers process one kernel at a time, and always in bfloat16, which most CPUs emulate.

    Args:
        lr: one learning rate for both, since Muon's updates are scaled to the size of AdamW's.
        weight_decay, momentum: of the dense kernels.
    """

    def __init__(
        self, params: Iterable[Any], lr: float = DEFAULT_LR, weight_decay: float = 0.05, momentum: float = 0.9
    ) -> None:
        super().__init__(params, lr, weight_decay=0, foreach=True)
        self.kernel_decay = weight_decay
        self.momentum = momentum

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            kernels = [p for p in group["params"] if p.grad is not None and p.dim() == 4 and min(p.shape[:2]) >= 16]
            if kernels:
                self._update_kernels(kernels, group["lr"])
        super().step()

    def _update_kernels(self, kernels: list[Any], lr: float) -> None:
        for kernel in kernels:
            if not self.state[kernel]:  # AdamW requires a `step` in every state that it loads
                self.state[kernel].update(step=torch.zeros(()), momentum=torch.zeros_like(kernel))
        gradients = [kernel.grad for kernel in kernels]
        momenta = [self.state[kernel]["momentum"] for kernel in kernels]
        torch._foreach_lerp_(momenta, gradients, 1 - self.momentum)
        directions = torch._foreach_lerp(gradients, momenta, self.momentum)
        torch._foreach_mul_(kernels, 1 - lr * self.kernel_decay)

        indices_by_shape = defaultdict(list)
        for index, kernel in enumerate(kernels):
            indices_by_shape[kernel.shape].append(index)
            kernel.grad = None  # so that AdamW skips it
        for indices in indices_by_shape.values():
            # Channels last, as the kernels are stored. The order of the columns does not affect the result.
            stacked = torch.stack([directions[index].permute(0, 2, 3, 1) for index in indices])
            matrices = stacked.flatten(2)
            updates = zeropower_via_newtonschulz(matrices, 5, _QUINTIC_COEFFICIENTS, dtype=torch.float32)
            updates = updates.reshape(stacked.shape).permute(0, 1, 4, 2, 3)
            scale = 0.2 * max(matrices.shape[1:]) ** 0.5
            torch._foreach_add_([kernels[index] for index in indices], updates.unbind(), alpha=-lr * scale)
