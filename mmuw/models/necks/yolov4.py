"""YOLOv4's SPP-PAN neck, plain or with the paper's SemiDS layers."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import torch
from mmengine.model import BaseModule
from torch import Tensor, nn

from mmuw.models.layers.conv import LEAKY, NORM, Cfg, Conv, scale_channels
from mmuw.models.layers.semids import SemiDSConv, SemiDSCSP
from mmuw.models.layers.spp import SPP
from mmuw.registry import MODELS


def build_five_convs(in_channels: int, channels: int, **cfg: Any) -> nn.Sequential:
    widths = (in_channels, channels, 2 * channels, channels, 2 * channels, channels)
    return nn.Sequential(*(Conv(a, b, 3 if i % 2 else 1, **cfg) for i, (a, b) in enumerate(pairwise(widths))))


class TopDown(nn.Module):
    def __init__(self, coarser: int, in_channels: int, channels: int, fuse: nn.Module, **cfg: Any) -> None:
        super().__init__()
        self.reduce = Conv(coarser, channels, **cfg)
        self.lateral = Conv(in_channels, channels, **cfg)
        self.fuse = fuse

    def forward(self, coarser: Tensor, x: Tensor) -> Tensor:
        up = nn.functional.interpolate(self.reduce(coarser), size=x.shape[2:])
        return self.fuse(torch.cat([self.lateral(x), up], 1))


@MODELS.register_module()
class YOLOv4Neck(BaseModule):
    """Takes and returns levels from fine to coarse, each ending in the 3x3 that precedes a head.

    Args:
        in_channels: the backbone's widths.
        channels: the width inside each level that is used; by default half of its input's.
        out_channels: one width for all outputs, as in an FPN, or one per level; by default twice `channels`.
        start_level: the first input to use.
        num_outs: outputs beyond the inputs' number are made by stride-2 convolutions.
        semi_ds: SemiDSConv for every 3x3, and SemiDSCSP with `num_blocks` pairs for every five convolutions.
        spp: whether the top level has the SPP block, or only a 1x1.
        widen_factor: scales all widths, `in_channels` included, as in mmyolo.
    """

    def __init__(
        self,
        in_channels: Sequence[int],
        channels: Sequence[int] | None = None,
        out_channels: int | Sequence[int] | None = None,
        start_level: int = 0,
        num_outs: int | None = None,
        semi_ds: bool = False,
        num_blocks: int = 1,
        spp: bool = True,
        widen_factor: float = 1.0,
        norm_cfg: Cfg = NORM,
        act_cfg: Cfg = LEAKY,
        init_cfg: Cfg | None = None,
    ) -> None:
        super().__init__(init_cfg)
        self.start_level, self.semi_ds = start_level, semi_ds
        inputs = in_channels[start_level:]
        channels = channels or [width // 2 for width in inputs]
        if isinstance(out_channels, int):
            out_channels = [out_channels] * len(inputs)
        inputs, inner, outputs = (
            [scale_channels(width, widen_factor) for width in widths]
            for widths in (inputs, channels, out_channels or [2 * width for width in channels])
        )
        if (extra_count := (num_outs or len(inputs)) - len(inputs)) < 0:
            raise ValueError(f"num_outs is {num_outs}, but {len(inputs)} levels are used. Raise start_level.")

        cfg: Cfg = dict(norm_cfg=norm_cfg, act_cfg=act_cfg)
        conv3: Any = partial(SemiDSConv if semi_ds else Conv, kernel_size=3, **cfg)
        fuse: Any = partial(SemiDSCSP, num_blocks=num_blocks, **cfg) if semi_ds else partial(build_five_convs, **cfg)

        def build_three_convs(width: int) -> list[nn.Module]:
            return [
                Conv(width, inner[-1], **cfg),
                conv3(inner[-1], 2 * inner[-1]),
                Conv(2 * inner[-1], inner[-1], **cfg),
            ]

        top = (
            [*build_three_convs(inputs[-1]), SPP(), *build_three_convs(4 * inner[-1])]
            if spp
            else [Conv(inputs[-1], inner[-1], **cfg)]
        )
        self.top = nn.Sequential(*top)
        self.top_down = nn.ModuleList(
            TopDown(inner[i + 1], inputs[i], inner[i], fuse(2 * inner[i], inner[i]), **cfg)
            for i in reversed(range(len(inputs) - 1))
        )
        self.downs = nn.ModuleList(conv3(below, width, stride=2) for below, width in pairwise(inner))
        self.fuses = nn.ModuleList(fuse(2 * width, width) for width in inner[1:])
        self.outs = nn.ModuleList(conv3(a, b) for a, b in zip(inner, outputs, strict=True))
        self.extras = nn.ModuleList(conv3(outputs[-1], outputs[-1], stride=2) for _ in range(extra_count))

    def forward(self, inputs: Sequence[Tensor]) -> tuple[Tensor, ...]:
        *lower, top = inputs[self.start_level :]
        levels = [self.top(top)]
        for step, x in zip(self.top_down, reversed(lower), strict=True):
            levels.insert(0, step(levels[0], x))
        for index, (down, fuse) in enumerate(zip(self.downs, self.fuses, strict=True), 1):
            levels[index] = fuse(torch.cat([down(levels[index - 1]), levels[index]], 1))
        outputs = [out(level) for out, level in zip(self.outs, levels, strict=True)]
        for extra in self.extras:
            outputs.append(extra(outputs[-1]))
        return tuple(outputs)

    def fold_shuffles(self, head_convs: Iterable[Any]) -> None:
        """Move every channel shuffle into the weights after it. `head_convs` are the head's 1x1, one per output."""
        if not self.semi_ds:
            return
        for module in self.modules():
            if isinstance(module, SemiDSCSP):
                module.fold_shuffles()
        links: list[tuple[Any, Any]] = [*pairwise(self.top), *zip(self.downs, self.fuses, strict=True)]
        for source, consumer in links:
            if isinstance(source, SemiDSConv):
                consumer.reorder_inputs(source.drop_shuffle())
        outputs: list[Any] = [*self.outs, *self.extras]
        for index, (source, consumer) in enumerate(zip(outputs, head_convs, strict=True), 1):
            order = source.drop_shuffle()
            consumer.weight.data = consumer.weight.data[:, order]
            if len(self.outs) <= index < len(outputs):
                outputs[index].reorder_inputs(order)
