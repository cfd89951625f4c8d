"""The loss study: boxes regress onto targets by gradient descent, as in Zheng et al.'s simulation for DIoU (2020)."""

import math
from collections.abc import Callable
from pathlib import Path

import torch
from mmdet.structures.bbox import bbox_cxcywh_to_xyxy as to_corners
from mmdet.structures.bbox import bbox_overlaps
from torch import Tensor
from torchvision import ops

from mmuw.fileio.files import check_output_path, write_atomically
from mmuw.fileio.text import write_csv
from mmuw.models import Mish, fiou_loss
from mmuw.visualization import loss_plots

LOSSES: dict[str, Callable[[Tensor, Tensor], Tensor]] = {
    "IoU": lambda pred, target: 1 - bbox_overlaps(pred, target, is_aligned=True),
    "GIoU": ops.generalized_box_iou_loss,
    "DIoU": ops.distance_box_iou_loss,
    "CIoU": ops.complete_box_iou_loss,
    "FIoU": fiou_loss,
}
EXAMPLE_BOXES = (2.0, 1.5, 0.6, 1.8), (0.0, 0.0, 1.4, 0.7)  # the start and the target whose path is drawn


def sample_box_pairs(count: int) -> tuple[Tensor, Tensor]:
    """Targets of area 1 at the origin, and starts of area 0.5 to 2 within a radius of 3; aspect ratios up to 4."""
    uniforms = torch.rand(5, count, generator=torch.Generator().manual_seed(0), dtype=torch.float64)
    radius, angle, side = 3 * uniforms[0].sqrt(), 2 * math.pi * uniforms[1], 2 ** (uniforms[2] - 0.5)
    stretch, target_stretch = 2 ** (2 * uniforms[3:] - 1)
    starts = torch.stack([radius * angle.cos(), radius * angle.sin(), side * stretch, side / stretch], 1)
    return starts, torch.stack([0 * side, 0 * side, target_stretch, 1 / target_stretch], 1)


def regress_boxes(name: str, starts: Tensor, targets: Tensor, steps: int) -> tuple[Tensor, Tensor]:
    """Boxes are centre and size. Returns the mean L1 error, and the first box's corners, at each step."""
    boxes = starts.clone().requires_grad_()
    errors, path = [], []
    for step in range(steps + 1):
        errors.append((boxes.detach() - targets).abs().sum(1).mean())
        path.append(to_corners(boxes.detach()[:1])[0])
        learning_rate = 0.15 * (1 + math.cos(math.pi * step / steps)) / 2
        (gradient,) = torch.autograd.grad(LOSSES[name](to_corners(boxes), to_corners(targets)).sum(), boxes)
        boxes.data -= learning_rate * gradient
        boxes.data[:, 2:].clamp_(min=0.01)
    return torch.stack(errors), torch.stack(path)


def run_loss_study(output_directory: Path, box_count: int, step_count: int) -> dict[str, float]:
    """Returns each loss's final error."""
    check_output_path(output_directory)
    starts, targets = sample_box_pairs(box_count)
    starts[0], targets[0] = map(torch.tensor, EXAMPLE_BOXES)
    runs = {name: regress_boxes(name, starts, targets, step_count) for name in LOSSES}
    errors = {name: error.numpy() for name, (error, _) in runs.items()}
    paths = {name: path.numpy() for name, (_, path) in runs.items()}
    write_csv(
        output_directory / "error_by_step.csv",
        ["step", *errors],
        zip(range(step_count + 1), *errors.values(), strict=True),
    )
    write_atomically(
        output_directory / "regression.png",
        loss_plots.plot_regression(paths, to_corners(targets[:1])[0].numpy(), errors),
    )
    x = torch.linspace(-5, 3, 400)
    activations = {"ReLU": x.relu(), "Leaky ReLU": torch.nn.functional.leaky_relu(x, 0.1), "Mish": Mish()(x)}
    write_atomically(
        output_directory / "activations.png",
        loss_plots.plot_activations(x.numpy(), {name: y.numpy() for name, y in activations.items()}),
    )
    return {name: float(error[-1]) for name, error in errors.items()}
