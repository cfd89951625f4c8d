"""The paper's SemiDSConv and SemiDSCSP."""

import copy

import torch
from torch import Tensor, nn

from mmuw.models.layers.conv import MISH, NORM, Cfg, Conv
from mmuw.registry import MODELS


@MODELS.register_module()
class SemiDSConv(nn.Module):
    """A 1x1 to half the width; on that, a dense and a depthwise-separable convolution; concat; channel shuffle.

    Maps (B, `in_channels`, H, W) to (B, `out_channels`, H / `stride`, W / `stride`). `out_channels` must be even.
    """

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: int = 3,
        stride: int = 1,
        norm_cfg: Cfg = NORM,
        act_cfg: Cfg = MISH,
    ) -> None:
        super().__init__()
        if out_channels % 2:
            raise ValueError(f"SemiDSConv needs an even out_channels, not {out_channels}.")
        half = out_channels // 2
        self.reduce = Conv(in_channels, half, norm_cfg=norm_cfg, act_cfg=act_cfg)
        self.dense = Conv(half, half, kernel_size, stride, norm_cfg=norm_cfg, act_cfg=act_cfg)
        self.depthwise = Conv(half, half, kernel_size, stride, groups=half, norm_cfg=norm_cfg, act_cfg=None)
        self.pointwise = Conv(half, half, norm_cfg=norm_cfg, act_cfg=act_cfg)
        self.shuffles = True

    def forward(self, x: Tensor) -> Tensor:
        x = self.reduce(x)
        halves = self.dense(x), self.pointwise(self.depthwise(x))
        if not self.shuffles:
            return torch.cat(halves, 1)
        # Interleaved as NHWC, which is one copy and leaves the result channels-last.
        return torch.stack([half.permute(0, 2, 3, 1) for half in halves], -1).flatten(3).permute(0, 3, 1, 2)

    def reorder_inputs(self, order: Tensor) -> None:
        self.reduce.reorder_inputs(order)

    def drop_shuffle(self) -> Tensor:
        """Remove the shuffle. Returns the permutation for `reorder_inputs` of the next layer."""
        self.shuffles = False
        return torch.arange(2 * self.dense.out_channels).view(-1, 2).T.flatten()

    def merge_branches(self) -> nn.Module:
        """Return an equivalent module with one dense convolution. BatchNorm and the shuffle must be folded."""
        merged = copy.deepcopy(self.dense)
        pointwise = self.pointwise.conv.weight
        merged.conv.weight.data = torch.cat(
            [merged.conv.weight, pointwise * self.depthwise.conv.weight.transpose(0, 1)]
        )
        bias = self.pointwise.conv.bias + pointwise.flatten(1) @ self.depthwise.conv.bias
        merged.conv.bias.data = torch.cat([merged.conv.bias, bias])
        return nn.Sequential(self.reduce, merged)


@MODELS.register_module()
class SemiDSCSP(nn.Module):
    """Two 1x1 to half the width, one of which passes `num_blocks` residual pairs of SemiDSConv; concat; 1x1.

    Maps (B, `in_channels`, H, W) to (B, `out_channels`, H, W). `out_channels` must be a multiple of 4.
    """

    def __init__(
        self, in_channels: int, out_channels: int, num_blocks: int = 1, norm_cfg: Cfg = NORM, act_cfg: Cfg = MISH
    ) -> None:
        super().__init__()
        half = out_channels // 2
        self.main = Conv(in_channels, half, norm_cfg=norm_cfg, act_cfg=act_cfg)
        self.bypass = Conv(in_channels, half, norm_cfg=norm_cfg, act_cfg=act_cfg)
        self.pairs = nn.ModuleList(
            nn.Sequential(*(SemiDSConv(half, half, norm_cfg=norm_cfg, act_cfg=act_cfg) for _ in range(2)))
            for _ in range(num_blocks)
        )
        self.merge = Conv(2 * half, out_channels, norm_cfg=norm_cfg, act_cfg=act_cfg)

    def forward(self, x: Tensor) -> Tensor:
        main = self.main(x)
        for pair in self.pairs:
            main = main + pair(main)
        return self.merge(torch.cat([main, self.bypass(x)], 1))

    def reorder_inputs(self, order: Tensor) -> None:
        self.main.reorder_inputs(order)
        self.bypass.reorder_inputs(order)

    def fold_shuffles(self) -> None:
        """Keep the whole residual path in unshuffled order. BatchNorm must be folded."""
        convs = [module for module in self.pairs.modules() if isinstance(module, SemiDSConv)]
        for conv in convs:
            order = conv.drop_shuffle()
            conv.reorder_inputs(order)
        if convs:
            self.main.reorder_outputs(order)
            self.merge.reorder_inputs(order)
