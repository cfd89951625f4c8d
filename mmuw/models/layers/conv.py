"""Convolution, BatchNorm and activation: the building block of our networks."""

from typing import Any

from mmcv.cnn import ConvModule
from torch import Tensor

Cfg = dict[str, Any]
NORM: Cfg = dict(type="BN", momentum=0.03, eps=1e-5)  # darknet's eps
MISH: Cfg = dict(type="mmuw.Mish")
RELU: Cfg = dict(type="ReLU")
LEAKY: Cfg = dict(type="LeakyReLU", negative_slope=0.1)


def scale_channels(channels: int, widen_factor: float) -> int:
    """Scale a channel count, and round it to the nearest multiple of 8."""
    return channels if widen_factor == 1 else max(8, round(channels * widen_factor / 8) * 8)


class Conv(ConvModule):
    """mmcv's ConvModule with `same` padding and our default norm and activation."""

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: int = 1,
        stride: int = 1,
        groups: int = 1,
        norm_cfg: Cfg = NORM,
        act_cfg: Cfg | None = MISH,
    ) -> None:
        padding = kernel_size // 2
        super().__init__(
            in_channels, out_channels, kernel_size, stride, padding, groups=groups, norm_cfg=norm_cfg, act_cfg=act_cfg
        )

    def init_weights(self) -> None:
        """Keep torch's small initial weights, as YOLOv5 does: under BatchNorm they learn faster than mmcv's."""

    def reorder_inputs(self, order: Tensor) -> None:
        """Permute the leading input channels: the new channel i is the former channel `order[i]`."""
        self.conv.weight.data[:, : len(order)] = self.conv.weight.data[:, order]

    def reorder_outputs(self, order: Tensor) -> None:
        """Permute the output channels in the same way. BatchNorm must be folded."""
        for parameter in self.conv.parameters():
            parameter.data = parameter.data[order]
