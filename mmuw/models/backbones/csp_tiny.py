"""YOLOv4-tiny's backbone."""

from typing import Any

import torch
from mmengine.model import BaseModule
from torch import Tensor, nn

from mmuw.models.layers.conv import LEAKY, NORM, Cfg, Conv, scale_channels
from mmuw.registry import MODELS


class TinyBlock(nn.Module):
    """Returns the pooled output, of twice the width, and the inner feature that the neck joins."""

    def __init__(self, in_channels: int, channels: int, **cfg: Any) -> None:
        super().__init__()
        self.half_width = channels // 2
        self.enter = Conv(in_channels, channels, 3, **cfg)
        self.first = Conv(self.half_width, self.half_width, 3, **cfg)
        self.second = Conv(self.half_width, self.half_width, 3, **cfg)
        self.merge = Conv(channels, channels, **cfg)

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        x = self.enter(x)
        first = self.first(x[:, self.half_width :])
        inner = self.merge(torch.cat([self.second(first), first], 1))
        return nn.functional.max_pool2d(torch.cat([x, inner], 1), 2), inner


@MODELS.register_module()
class CSPDarknetTiny(BaseModule):
    """Gives 256 channels at stride 16 and 512 at stride 32, at full width."""

    def __init__(
        self, widen_factor: float = 1.0, norm_cfg: Cfg = NORM, act_cfg: Cfg = LEAKY, init_cfg: Cfg | None = None
    ) -> None:
        super().__init__(init_cfg)
        cfg: Cfg = dict(norm_cfg=norm_cfg, act_cfg=act_cfg)
        stem, *widths, top = (scale_channels(channels, widen_factor) for channels in (32, 64, 128, 256, 512))
        inputs = [widths[0], *(2 * width for width in widths)]
        self.stem = nn.Sequential(Conv(3, stem, 3, 2, **cfg), Conv(stem, widths[0], 3, 2, **cfg))
        self.blocks = nn.ModuleList(TinyBlock(i, width, **cfg) for i, width in zip(inputs, widths, strict=False))
        self.top = Conv(inputs[-1], top, 3, **cfg)

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        x = self.stem(x)
        for block in self.blocks:
            x, inner = block(x)
        return inner, self.top(x)
