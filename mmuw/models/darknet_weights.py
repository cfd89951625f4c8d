"""Reading darknet's `yolov4.weights` and `yolov4.conv.137`."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from mmuw.errors import UserError
from mmuw.models.backbones.csp_darknet import CSPDarknet53
from mmuw.models.necks.yolov4 import YOLOv4Neck
from mmuw.models.weight_transfer import LoadResult, load_matching_weights

HEADER_BYTES = 20
_WIDTHS = (256, 512, 1024)


def load_darknet(model: nn.Module, path: Path | str) -> LoadResult:
    """Load the matching layers of a YOLOv4 weight file into a detector. The result lists the missing ones."""
    return load_matching_weights(model, read_darknet(Path(path)))


def read_darknet(path: Path) -> dict[str, Tensor]:
    """The file's tensors under our names. It is YOLOv4 with any number of classes, or its first layers."""
    size = path.stat().st_size - HEADER_BYTES
    values = torch.from_numpy(np.fromfile(path, "<f4", offset=HEADER_BYTES))
    classless_count = sum(shape.numel() for layer in _iter_layers(0) for shape in layer.values())
    classes = max(1, (len(values) - classless_count) // (3 * (sum(_WIDTHS) + len(_WIDTHS))))
    weights: dict[str, Tensor] = {}
    offset = 0
    for layer in _iter_layers(classes):
        if offset + sum(shape.numel() for shape in layer.values()) > len(values):
            break
        for name, shape in layer.items():
            weights[name] = values[offset : offset + shape.numel()].view(shape)
            offset += shape.numel()
    if not weights or 4 * offset != size:
        raise UserError(
            f"{path}: {size} bytes of weights do not end on a YOLOv4 layer boundary. It is truncated or not YOLOv4."
        )
    return weights


def _iter_layers(classes: int) -> Iterator[dict[str, torch.Size]]:
    """For each convolution in the file, its tensors' names and shapes in order."""
    with torch.device("meta"):
        heads = nn.ModuleList(nn.Conv2d(width, 3 * (5 + classes), 1) for width in _WIDTHS)
        parts: dict[str, nn.Module] = dict(
            backbone=CSPDarknet53(), neck=YOLOv4Neck(_WIDTHS), bbox_head=nn.ModuleDict(dict(convs=heads))
        )
    model = nn.ModuleDict(parts)
    shapes = {name: tensor.shape for name, tensor in model.state_dict().items()}
    order = ["backbone", "neck.top", "neck.top_down"]
    for level in range(len(_WIDTHS)):
        order += [f"neck.downs.{level - 1}", f"neck.fuses.{level - 1}"] if level else []
        order += [f"neck.outs.{level}", f"bbox_head.convs.{level}"]
    for prefix in order:
        for name, module in model.get_submodule(prefix).named_modules(prefix=prefix):
            if isinstance(module, nn.Conv2d):
                norm = name.removesuffix("conv") + "bn"
                norm_keys = [f"{norm}.{key}" for key in ("bias", "weight", "running_mean", "running_var")]
                keys = [*(norm_keys if module.bias is None else [f"{name}.bias"]), f"{name}.weight"]
                yield {key: shapes[key] for key in keys}
