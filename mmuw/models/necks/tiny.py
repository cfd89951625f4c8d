"""YOLOv4-tiny's neck."""

from collections.abc import Sequence

import torch
from mmengine.model import BaseModule
from torch import Tensor, nn

from mmuw.models.layers.conv import LEAKY, NORM, Cfg, Conv, scale_channels
from mmuw.registry import MODELS


@MODELS.register_module()
class YOLOv4TinyNeck(BaseModule):
    """Takes and returns 256 channels at stride 16 and 512 at stride 32, at full width."""

    def __init__(self, widen_factor: float = 1.0, norm_cfg: Cfg = NORM, act_cfg: Cfg = LEAKY) -> None:
        super().__init__()
        cfg: Cfg = dict(norm_cfg=norm_cfg, act_cfg=act_cfg)
        small, middle, large = (scale_channels(channels, widen_factor) for channels in (128, 256, 512))
        self.top = Conv(large, middle, **cfg)
        self.coarse = Conv(middle, large, 3, **cfg)
        self.reduce = Conv(middle, small, **cfg)
        self.fine = Conv(small + middle, middle, 3, **cfg)

    def forward(self, inputs: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        skip, top = inputs[0], self.top(inputs[1])
        up = nn.functional.interpolate(self.reduce(top), size=skip.shape[2:])
        return self.fine(torch.cat([up, skip], 1)), self.coarse(top)
