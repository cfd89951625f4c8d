"""YOLO-Fish's neck (Muksit et al., 2022), on mmdet's YOLOv3."""

from collections.abc import Sequence
from typing import Any

import torch
from mmdet.models.necks import YOLOV3Neck
from torch import Tensor, nn

from mmuw.models.layers.conv import LEAKY, Conv
from mmuw.models.layers.spp import SPP
from mmuw.registry import MODELS


@MODELS.register_module()
class YOLOFishNeck(YOLOV3Neck):
    """Upsamples to whatever level comes next, where mmdet's always doubles. `spp` makes it YOLO-Fish-2."""

    def __init__(self, spp: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        if spp:
            width = self.out_channels[0]
            self.detect1.conv3 = nn.Sequential(self.detect1.conv3, SPP(), Conv(4 * width, width, act_cfg=LEAKY))

    def forward(self, feats: Sequence[Tensor]) -> tuple[Tensor, ...]:
        outputs = [self.detect1(feats[-1])]
        for index, skip in enumerate(reversed(feats[:-1]), 1):
            up = nn.functional.interpolate(getattr(self, f"conv{index}")(outputs[-1]), size=skip.shape[2:])
            outputs.append(getattr(self, f"detect{index + 1}")(torch.cat([up, skip], 1)))
        return tuple(outputs)
