"""CSPDarknet53. Modules are declared in the order of darknet's weight files."""

from collections.abc import Sequence
from typing import Any

import torch
from mmdet.models.layers import SELayer
from mmengine.model import BaseModule
from torch import Tensor, nn

from mmuw.models.layers.conv import MISH, NORM, Cfg, Conv, scale_channels
from mmuw.registry import MODELS

STAGES = ((64, 1), (128, 2), (256, 8), (512, 8), (1024, 4))  # channels, residual units


class Residual(nn.Sequential):
    """Starts as the identity, which speeds up the first steps from scratch."""

    def __init__(self, reduce: Conv, expand: Conv) -> None:
        super().__init__(reduce, expand)
        for parameter in expand.norm.parameters() if expand.with_norm else ():
            nn.init.zeros_(parameter)

    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


class CSPStage(nn.Module):
    def __init__(self, in_channels: int, channels: int, units: int, first: bool, se_ratio: int | None, **cfg: Any):
        super().__init__()
        hidden, half = channels if first else channels // 2, channels // 2
        self.down = Conv(in_channels, channels, 3, 2, **cfg)
        self.bypass = Conv(channels, hidden, **cfg)
        self.enter = Conv(channels, hidden, **cfg)
        self.units = nn.Sequential(
            *(Residual(Conv(hidden, half, **cfg), Conv(half, hidden, 3, **cfg)) for _ in range(units))
        )
        self.leave = Conv(hidden, hidden, **cfg)
        self.merge = Conv(2 * hidden, channels, **cfg)
        self.se = nn.Identity()
        if se_ratio:
            self.se = SELayer(channels, min(se_ratio, channels), act_cfg=(cfg["act_cfg"], dict(type="Sigmoid")))
            # The gates start constant. mmcv's random weights would scale each image's channels by noise.
            nn.init.zeros_(self.se.get_parameter("conv2.conv.weight"))

    def forward(self, x: Tensor) -> Tensor:
        x = self.down(x)
        return self.se(self.merge(torch.cat([self.leave(self.units(self.enter(x))), self.bypass(x)], 1)))


@MODELS.register_module()
class CSPDarknet53(BaseModule):
    """YOLOv4's backbone, with squeeze-and-excitation after each stage if `se_ratio` is given.

    Stages 0 to 4 have strides 2 to 32 and, at full width, 64 to 1024 channels. `out_indices` selects among them.

    Args:
        se_ratio: the channel reduction of squeeze-and-excitation. None leaves it out.
        widen_factor, deepen_factor: scale the channel counts, and the number of residual units.
    """

    def __init__(
        self,
        out_indices: Sequence[int] = (2, 3, 4),
        se_ratio: int | None = None,
        widen_factor: float = 1.0,
        deepen_factor: float = 1.0,
        norm_cfg: Cfg = NORM,
        act_cfg: Cfg = MISH,
        init_cfg: Cfg | None = None,
    ) -> None:
        super().__init__(init_cfg)
        self.out_indices = tuple(out_indices)
        cfg: Cfg = dict(norm_cfg=norm_cfg, act_cfg=act_cfg)
        previous = scale_channels(32, widen_factor)
        self.stem = Conv(3, previous, 3, **cfg)
        self.stages = nn.ModuleList()
        for index, (channels, units) in enumerate(STAGES[: max(out_indices) + 1]):
            channels, units = scale_channels(channels, widen_factor), max(1, round(units * deepen_factor))
            self.stages.append(CSPStage(previous, channels, units, index == 0, se_ratio, **cfg))
            previous = channels

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        x = self.stem(x)
        levels = []
        for index, stage in enumerate(self.stages):
            x = stage(x)
            if index in self.out_indices:
                levels.append(x)
        return tuple(levels)
