"""The first blocks of one of timm's mobile networks, with pruned inner channels."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Self

import timm
import torch
from mmengine.model import BaseModule
from timm.layers import BatchNormAct2d
from torch import Tensor, nn
from torch.nn.modules.batchnorm import _BatchNorm

from mmuw.models.layers.conv import RELU, Conv, scale_channels
from mmuw.registry import MODELS

# The layers of an inverted residual block that have its inner channels, and the axis of their weights that does.
_INNER_AXES = {"conv_pw": 0, "bn1": 0, "conv_dw": 0, "bn2": 0, "se.conv_reduce": 1, "se.conv_expand": 0, "conv_pwl": 1}


@MODELS.register_module(name="TimmCut")
class PrunedTimmBackbone(BaseModule):
    """A truncated and pruned timm network. Parameters keep timm's names, so `--pretrained timm:NAME` loads them.

    Args:
        name: a timm architecture with inverted residual blocks, such as `mobilenetv3_large_100`.
        depths: the number of blocks to keep in each stage.
        out_indices: the stages whose outputs are returned.
        inner_share: the fraction of each block's inner channels to keep.
        frozen_stages: 0 freezes the stem, and n also the first n stages. BatchNorm statistics are still updated.
        norm_eval: never update the BatchNorm statistics of the stem and the stages.
        plain: use ReLU throughout and drop squeeze-and-excitation, which INT8 engines run slowly.
        patch_channels: if given, one 5x5 convolution of this width and of stride 4 replaces all layers at stride 2.
    """

    def __init__(
        self,
        name: str,
        depths: Sequence[int],
        out_indices: Sequence[int],
        inner_share: float = 1.0,
        frozen_stages: int = -1,
        norm_eval: bool = False,
        plain: bool = False,
        patch_channels: int | None = None,
    ) -> None:
        super().__init__()
        if not re.fullmatch(r"\w+", name):  # timm reads other names as locations to load from
            raise ValueError(f"name must be one of timm's architectures, not {name!r}.")
        network = timm.create_model(name)
        self.conv_stem, self.bn1 = network.conv_stem, network.bn1
        blocks: Any = nn.ModuleList(stage[:depth] for stage, depth in zip(network.blocks, depths, strict=False))
        self.blocks = blocks
        self.out_indices = tuple(out_indices)
        self.norm_eval = norm_eval
        self.has_patch_stem = patch_channels is not None
        if patch_channels is not None:
            self.conv_stem = nn.Sequential(
                Conv(3, patch_channels, 5, 4, act_cfg=RELU),
                Conv(patch_channels, blocks[1][0].conv_pwl.out_channels, act_cfg=None),
            )
            self.bn1 = nn.Identity()
            blocks[0] = nn.Sequential()
            blocks[1][0] = nn.Identity()
        for module_name, module in list(self.named_modules()) if plain else ():
            if isinstance(module, nn.Hardswish | nn.SiLU):
                self.set_submodule(module_name, nn.ReLU(inplace=True))
            elif module_name.endswith(".se"):
                self.set_submodule(module_name, nn.Identity())
        for block in self._get_inverted_blocks().values():
            _narrow_block(block, scale_channels(block.conv_dw.groups, inner_share))
        for module in self.modules():
            if isinstance(module, nn.Conv2d):
                module.reset_parameters()  # under BatchNorm, torch's small initial weights learn faster than timm's
        if frozen_stages >= 0:
            nn.ModuleList([self.conv_stem, self.bn1, *self.blocks[:frozen_stages]]).requires_grad_(False)

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        for module in (self.conv_stem, self.bn1, self.blocks):
            module.train(mode and not self.norm_eval)
        _restore_activations(self)
        return self

    def _get_inverted_blocks(self) -> dict[str, Any]:
        return {name: module for name, module in self.named_modules() if hasattr(module, "conv_pwl")}

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        x = self.bn1(self.conv_stem(x))
        levels = []
        for index, stage in enumerate(self.blocks):
            x = stage(x)
            if index in self.out_indices:
                levels.append(x)
        return tuple(levels)

    def prune_weights(self, weights: Mapping[str, Tensor], prefix: str) -> dict[str, Tensor]:
        """Return `weights` with each wider block cut to the inner channels that contribute most to its output."""
        pruned = dict(weights)
        for name, block in self._get_inverted_blocks().items():
            block_prefix = f"{prefix}{name}."
            tensors = {key.removeprefix(block_prefix): weights[key] for key in weights if key.startswith(block_prefix)}
            if "conv_pwl.weight" not in tensors or len(tensors["bn2.weight"]) <= block.conv_dw.groups:
                continue
            kept_channels = _compute_channel_importance(block, tensors).topk(block.conv_dw.groups).indices
            for key, tensor in tensors.items():
                axis = _INNER_AXES.get(key.rpartition(".")[0])
                if axis is not None and axis < tensor.dim():
                    pruned[block_prefix + key] = tensor.index_select(axis, kept_channels)
        return pruned


def _restore_activations(backbone: nn.Module) -> None:
    """timm's norm layers include their activation, which a conversion to SyncBatchNorm keeps but never calls.

    mmyolo converts every model that trains in several processes.
    """
    for module in backbone.modules():
        is_converted = isinstance(module, _BatchNorm) and not isinstance(module, BatchNormAct2d)
        if is_converted and hasattr(module, "act") and not module._forward_hooks:
            module.register_forward_hook(_apply_activation)


def _apply_activation(module: Any, _: Any, output: Tensor) -> Tensor:
    return module.act(output)


def _compute_channel_importance(block: Any, tensors: Mapping[str, Tensor]) -> Tensor:
    """Each inner channel's standard deviation after its activation, times the norm of its output weights."""
    normal_quantiles = torch.special.ndtri(torch.linspace(0.01, 0.99, 99))[:, None]
    variance = tensors["bn2.running_var"] / (tensors["bn2.running_var"] + block.bn2.eps)
    activations = block.bn2.act(normal_quantiles * variance.sqrt() * tensors["bn2.weight"] + tensors["bn2.bias"])
    output_gain = tensors["bn3.weight"] / (tensors["bn3.running_var"] + block.bn3.eps).sqrt()
    return activations.std(0) * (tensors["conv_pwl.weight"].flatten(1) * output_gain[:, None]).norm(dim=0)


def _narrow_block(block: nn.Module, width: int) -> None:
    """Reduce an inverted residual block's inner channels to `width`, in place."""
    for name, layer in block.named_modules():
        axis = _INNER_AXES.get(name)
        if axis is None:
            continue
        for tensor in (*layer.parameters(), *layer.buffers()):
            if axis < tensor.dim():
                tensor.data = tensor.data.narrow(axis, 0, width).clone()
        attributes = ["in_channels"] if axis else ["out_channels", "num_features"]
        if name == "conv_dw":
            attributes += ["in_channels", "groups"]
        vars(layer).update({attribute: width for attribute in attributes if hasattr(layer, attribute)})
