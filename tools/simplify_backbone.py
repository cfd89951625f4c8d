"""Give a model's MobileNet ReLU and a patch stem, which are faster, and fit each stage's output to its former one.

Regression has a target at every cell, where detection losses have few. Train the result on, with `--pretrained`.
"""

import argparse
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine import ConfigDict
from torch import Tensor, nn
from torch.nn.functional import unfold

from mmuw.datasets.image_dataset import CropDataset
from mmuw.datasets.transforms import collate_crops
from mmuw.engine.loops import compute_lr_factor
from mmuw.engine.optimizers import Muon
from mmuw.inference.model_file import load_model, save_model
from mmuw.models.weight_transfer import load_matching_weights
from mmuw.registry import MODELS
from mmuw.utils.compat.allocator import keep_freed_memory
from mmuw.utils.compat.registration import use_scope
from mmuw.utils.progress import progress_bar

BATCH_SIZE = 8
LEARNING_RATE = 0.004
STEM_STEP_COUNT = 3000
STAGES = (1, 2, 3, 4, 5)


def compute_unexplained_variance(actual: Tensor, expected: Tensor) -> Tensor:
    return ((actual - expected).square().mean((0, 2, 3)) / expected.var((0, 2, 3))).mean()


def fit_stem(stem: Any, teacher: Any, images: Tensor) -> None:
    """Fit the patch stem on whitened patches. On raw pixels, which are highly correlated, it barely learns edges."""
    with torch.no_grad():
        expected = teacher.blocks[1][0](teacher.blocks[0](teacher.bn1(teacher.conv_stem(images))))
    expected = expected.permute(0, 2, 3, 1).flatten(0, 2)[..., None, None]
    conv = stem[0].conv
    patches = unfold(images, conv.kernel_size, padding=conv.padding, stride=conv.stride).mT.flatten(0, 1)
    variances, axes = torch.linalg.eigh(patches.T.cov())
    whitening = axes / (variances + 1e-4).sqrt()
    whitened = (patches @ whitening)[..., None, None]
    stem[0].conv = nn.Conv2d(len(whitening), conv.out_channels, 1, bias=False)
    stem[1].bn.load_state_dict(teacher.blocks[1][0].bn3.state_dict())  # for the scale of the output
    optimizer = torch.optim.Adam(stem.parameters())
    for step in range(STEM_STEP_COUNT):
        rows = torch.randint(len(patches), (1024,))
        optimizer.param_groups[0]["lr"] = 0.02 * compute_lr_factor(step / STEM_STEP_COUNT)
        optimizer.zero_grad()
        compute_unexplained_variance(stem(whitened[rows]), expected[rows]).backward()
        optimizer.step()
    conv.weight.data = (stem[0].conv.weight.detach().flatten(1) @ whitening.T).view_as(conv.weight)
    stem[0].conv = conv


def simplify_backbone(source: Path, data: list[str], output_path: Path, minutes: float) -> None:
    model: Any
    model, metadata = load_model(source)
    backbone_config = metadata.architecture["backbone"] | dict(plain=True, patch_channels=32, frozen_stages=-1)
    crops = dict(type="mmuw.CropAround", size=metadata.size, crop=160, zoom=(0.85, 1.8), colour=0.2, water=0.15)
    with use_scope(metadata.scope):
        student = MODELS.build(ConfigDict(backbone_config))
        dataset = CropDataset(
            source=data, split="train", anywhere=0.3, balance=0.5, pipeline=[dict(type="mmuw.LoadTrainingImage"), crops]
        )
    teacher, weights = model.backbone, model.state_dict()
    model.backbone = student
    load_matching_weights(model, weights)

    def draw_images(count: int) -> Tensor:
        batch = collate_crops([dataset[item] for item in np.random.randint(len(dataset), size=count).tolist()])
        return model.data_preprocessor(batch, training=True)["inputs"]

    fit_stem(student.conv_stem.train(), teacher, draw_images(256))
    for backbone in (teacher, student.train()):
        backbone.out_indices = STAGES
        backbone.to(memory_format=torch.channels_last)

    optimizer, start_time = Muon(student.parameters()), time.monotonic()
    with progress_bar("Fitting") as update_progress:
        while (progress := (time.monotonic() - start_time) / (60 * minutes)) < 1:
            images = draw_images(BATCH_SIZE)
            with torch.no_grad():
                expected = teacher(images)
            losses = torch.stack(list(map(compute_unexplained_variance, student(images), expected)))
            optimizer.param_groups[0]["lr"] = LEARNING_RATE * compute_lr_factor(progress)
            optimizer.zero_grad()
            losses.sum().backward()
            optimizer.step()
            update_progress(progress, f"unexplained variance {losses.detach().numpy().round(2)}")
    architecture = metadata.architecture | dict(backbone=backbone_config)
    save_model(output_path, model.state_dict(), replace(metadata, architecture=architecture))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="a model file whose backbone is mmuw.TimmCut")
    parser.add_argument("output_path", type=Path)
    parser.add_argument("--data", nargs="+", required=True, help="the data sets to draw crops from")
    parser.add_argument("--minutes", type=float, default=10)
    arguments = parser.parse_args()
    keep_freed_memory()
    simplify_backbone(arguments.source, arguments.data, arguments.output_path, arguments.minutes)
