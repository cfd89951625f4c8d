"""A batch's ground truth as flat tensors."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from mmdet.structures import DetDataSample
from mmdet.structures.bbox import get_box_tensor
from torch import Tensor

BatchSamples = Sequence[DetDataSample] | dict[str, Any]


class Targets(NamedTuple):
    """The M boxes of a batch.

    Attributes:
        image_indices: (M,) each box's index in the batch.
        labels: (M,) class indices. In an ignored region, -1 stands for every class.
        boxes: (M, 4) x1, y1, x2, y2 in input pixels.
        weights: (M,) 1 for ground truth, between 0 and 1 for a teacher's box, and 0 for an ignored region.
    """

    image_indices: Tensor
    labels: Tensor
    boxes: Tensor
    weights: Tensor

    def select_rows(self, mask: Tensor) -> "Targets":
        indices = mask.nonzero()[:, 0]
        return Targets(*(column[indices] for column in self))


def unpack_targets(samples: BatchSamples) -> tuple[Targets, Targets]:
    """Return the objects and the ignored regions of mmdet's data samples or of a collated `bboxes_labels` table."""
    if isinstance(samples, dict):
        table = samples["bboxes_labels"].float()
        weights = table[:, 6] if table.shape[1] > 6 else table.new_ones(len(table))  # yolov5_collate has no weights
        targets = Targets(table[:, 0].long(), table[:, 1].long(), table[:, 2:6], weights)
    else:
        instances = [sample.gt_instances for sample in samples]
        image_indices = torch.cat([torch.full_like(each.labels, index) for index, each in enumerate(instances)])
        labels = torch.cat([each.labels for each in instances])
        boxes = torch.cat([get_box_tensor(each.bboxes) for each in instances]).float()
        targets = Targets(image_indices, labels, boxes, boxes.new_ones(len(boxes)))
    return targets.select_rows(targets.weights > 0), targets.select_rows(targets.weights == 0)


def compute_background_mask(regions: Targets, points: Tensor, batch_size: int, class_count: int) -> Tensor:
    """Return (B, N, classes): 0 where one of the (N, 2) `points` lies in an ignored region of that class, else 1."""
    inside = ((points >= regions.boxes[:, None, :2]) & (points <= regions.boxes[:, None, 2:])).all(2)
    coverage = points.new_zeros(batch_size * (class_count + 1), len(points))
    coverage.index_add_(0, regions.image_indices * (class_count + 1) + regions.labels + 1, inside.float())
    coverage = coverage.unflatten(0, (batch_size, class_count + 1))
    return (coverage[:, :1] + coverage[:, 1:] == 0).transpose(1, 2).float()
