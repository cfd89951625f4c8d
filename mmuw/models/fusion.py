"""A trained detector as one graph for inference: pixels in, boxes and scores out."""

import copy

import torch
from torch import Tensor, nn
from torch.nn.modules.batchnorm import _BatchNorm
from torch.nn.utils import fuse_conv_bn_eval

from mmuw.models.dense_heads.base import DenseHead
from mmuw.models.layers.semids import SemiDSConv
from mmuw.models.necks.yolov4 import YOLOv4Neck

# Up to this many channels per branch, three more graph nodes cost an engine more than twice the arithmetic.
MAX_MERGED_CHANNELS = 16


def fold_batch_norm(module: nn.Module) -> None:
    """Fold each BatchNorm into the convolution declared before it. timm's include their activation, which stays."""
    conv_name = None
    for name, child in list(module.named_children()):
        if isinstance(child, _BatchNorm) and conv_name:
            setattr(module, conv_name, fuse_conv_bn_eval(getattr(module, conv_name), child))
            setattr(module, name, getattr(child, "act", nn.Identity()))
        else:
            fold_batch_norm(child)
        conv_name = name if isinstance(child, nn.Conv2d) else None


def _has_norm_layers(module: nn.Module) -> bool:
    return any("Norm" in type(child).__name__ for child in module.modules())


def _get_input_convs(backbone: nn.Module) -> list[nn.Conv2d]:
    """Return the first convolution of the backbone, or of each of its `input_branches`."""
    branches = map(backbone.get_submodule, getattr(backbone, "input_branches", [""]))
    return [next(module for module in branch.modules() if isinstance(module, nn.Conv2d)) for branch in branches]


class FusedDetector(nn.Module):
    """Maps letterboxed (B, H, W, 3) BGR bytes to (B, N, 4) boxes and (B, N, classes) scores.

    BatchNorm, channel shuffles, the channel order and the input's scale are folded into the weights.
    """

    mean: Tensor | None

    @torch.no_grad()
    def __init__(self, detector: nn.Module) -> None:
        super().__init__()
        detector = copy.deepcopy(detector).eval().float()
        fold_batch_norm(detector)
        self.backbone = detector.get_submodule("backbone")
        self.neck = detector.get_submodule("neck")
        head = detector.bbox_head
        assert isinstance(head, DenseHead)
        self.head = head
        # A norm layer that cannot be folded, such as GroupNorm, depends on the order of its channels.
        if isinstance(self.neck, YOLOv4Neck) and not _has_norm_layers(self.neck):
            self.neck.fold_shuffles(head.convs)

        preprocessor = detector.get_submodule("data_preprocessor")
        mean = getattr(preprocessor, "mean", torch.zeros(3, 1, 1))
        std = getattr(preprocessor, "std", 1)
        channel_order = [2, 1, 0] if preprocessor._channel_conversion else [0, 1, 2]
        for conv in _get_input_convs(self.backbone):
            conv.weight.data = (conv.weight * (255 / std))[:, channel_order]
        self.register_buffer("mean", mean[channel_order].flatten() / 255 if mean.any() else None)
        self.eval().requires_grad_(False).to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def merge_branches(self) -> "FusedDetector":
        """Replace the two branches of each narrow SemiDSConv with one dense convolution."""
        for name, module in list(self.named_modules()):
            is_mergeable = isinstance(module, SemiDSConv) and not module.shuffles
            if is_mergeable and module.dense.out_channels <= MAX_MERGED_CHANNELS:
                self.set_submodule(name, module.merge_branches())
        return self

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        x = images.to(next(self.parameters()).dtype) * (1 / 255)
        x = x if self.mean is None else x - self.mean.to(x.dtype)
        x = x.permute(0, 3, 1, 2)  # last, so that a channels-last engine can drop it
        return self.head.decode(self.head(self.neck(self.backbone(x))))
