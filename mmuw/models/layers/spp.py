"""Spatial pyramid pooling."""

import torch
from torch import Tensor, nn


class SPP(nn.Module):
    """Concatenates [max-pool 13, 9, 5, x]. Pooling by 5 two and three times equals 9 and 13, and is cheaper."""

    def forward(self, x: Tensor) -> Tensor:
        pooled = [x]
        for _ in range(3):
            pooled.insert(0, nn.functional.max_pool2d(pooled[0], 5, 1, 2))
        return torch.cat(pooled, 1)
