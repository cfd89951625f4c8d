"""A frozen DINOv2 (Oquab et al., 2023) beside a small convolutional network."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import timm
import torch
from safetensors.torch import load_file
from timm.data import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from torch import Tensor, nn
from torch.nn.functional import interpolate

from mmuw.models.backbones.pruned_timm import PrunedTimmBackbone
from mmuw.models.layers.conv import RELU, Conv
from mmuw.registry import MODELS
from mmuw.utils.hub import download_timm_weights

ARCHITECTURES = {"small": "vit_small_patch14_dinov2.lvd142m", "base": "vit_base_patch14_dinov2.lvd142m"}
_TOKEN_STRIDE = 16
_PATCH_SIZE = 14
_TOKEN_GAIN = 6  # about the standard deviation of a trained MobileNetV3 level


class FrozenEncoder(nn.Module):
    """Maps (B, 3, H, W) RGB images from 0 to 1 to the (B, C, H / 16, W / 16) tokens of several blocks.

    The weights are non-persistent buffers, so optimisers, EMA and checkpoints leave them out.
    """

    def __init__(self, architecture: str, out_indices: Sequence[int], weights_path: Path) -> None:
        super().__init__()
        with torch.device("meta"):
            network = timm.create_model(architecture)
        network.load_state_dict(load_file(weights_path), assign=True)
        for module in network.modules():
            for name, parameter in list(module.named_parameters(recurse=False)):
                delattr(module, name)
                module.register_buffer(name, parameter.data.float().clone(), persistent=False)
        del network.blocks[max(out_indices) + 1 :]
        self.network = network.eval()
        self.out_indices = tuple(out_indices)
        self.out_channels = network.embed_dim * len(out_indices)

        # The colour normalisation is folded into the patch embedding, which has no padding.
        projection = network.patch_embed.proj
        projection.weight /= torch.tensor(IMAGENET_DEFAULT_STD)[:, None, None]
        projection.bias -= projection.weight.sum((2, 3)) @ torch.tensor(IMAGENET_DEFAULT_MEAN)

    def forward(self, images: Tensor) -> Tensor:
        network = self.network
        rows, columns = images.shape[2] // _TOKEN_STRIDE, images.shape[3] // _TOKEN_STRIDE
        images = interpolate(images, (rows * _PATCH_SIZE, columns * _PATCH_SIZE), mode="bilinear")
        position_grid = network.pos_embed[:, 1:].unflatten(1, network.patch_embed.grid_size).permute(0, 3, 1, 2)
        patches = network.patch_embed.proj(images)
        patches = patches + interpolate(position_grid, (rows, columns), mode="bicubic")
        class_token = (network.cls_token + network.pos_embed[:, :1]).expand(images.shape[0], -1, -1)
        tokens = torch.cat([class_token, patches.flatten(2).transpose(1, 2)], 1)
        outputs = []
        for index, block in enumerate(network.blocks):
            tokens = block(tokens)
            if index in self.out_indices:
                outputs.append(network.norm(tokens[:, 1:]))
        return torch.cat(outputs, 2).unflatten(1, (rows, columns)).permute(0, 3, 1, 2)


@MODELS.register_module()
class DINOv2(PrunedTimmBackbone):
    """Adds features of DINOv2's tokens to a small network's levels, at strides 8, 16 and 32.

    The tokens recognise animals at unseen sites, and the small network has the detail that places their boxes. The
    added features start at zero, so the weights of a `TimmCut` detector load, and give the same outputs at first.
    It takes RGB from 0 to 1, with sides that are multiples of 32. DINOv2 is downloaded from the model hub on first use.

    Args:
        arch: `small` or `base`.
        token_blocks: the transformer blocks whose tokens are used. Later blocks are dropped.
        kwargs: the arguments of `TimmCut`, for the small network.
    """

    input_branches = ("conv_stem", "encoder")  # the submodules that read the image

    def __init__(self, arch: str = "small", token_blocks: Sequence[int] = (5, 8, 11), **kwargs: Any) -> None:
        super().__init__(**kwargs)
        if arch not in ARCHITECTURES:
            raise ValueError(f"arch must be one of {', '.join(ARCHITECTURES)}, not {arch!r}.")
        self.encoder = FrozenEncoder(ARCHITECTURES[arch], token_blocks, download_timm_weights(ARCHITECTURES[arch]))
        self.project = nn.Sequential(
            Conv(self.encoder.out_channels, 192, act_cfg=RELU), Conv(192, 128, 3, act_cfg=RELU)
        )
        fine, middle, coarse = (self.blocks[index][-1].conv_pwl.out_channels for index in self.out_indices)
        self.adapters = nn.ModuleList(
            [
                nn.Sequential(nn.Conv2d(128, 4 * fine, 1, bias=False), nn.PixelShuffle(2)),
                nn.Conv2d(128, middle, 1, bias=False),
                nn.Conv2d(128, coarse, 2, 2, bias=False),
            ]
        )
        for weight in self.adapters.parameters():
            nn.init.zeros_(weight)

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        features = _TOKEN_GAIN * self.project(self.encoder(images))
        levels = super().forward(images)
        return tuple(level + adapter(features) for level, adapter in zip(levels, self.adapters, strict=True))
