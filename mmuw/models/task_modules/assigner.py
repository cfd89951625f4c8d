"""Task-aligned assignment (Feng et al., TOOD, 2021).

mmyolo's assigner pads every image to the largest box count in the batch, and assigns no cell to a box that lies
between cell centres. This one works on the flat list of boxes and gives every box at least one candidate.
"""

import torch
from mmdet.structures.bbox import bbox_overlaps
from torch import Tensor

from mmuw.models.task_modules.targets import Targets

_MAX_PAIRS_PER_CHUNK = 2**24


@torch.no_grad()
def assign_targets(
    predicted_boxes: Tensor,
    logits: Tensor,
    points: Tensor,
    targets: Targets,
    min_size: float,
    topk: int = 10,
    alpha: float = 0.5,
    beta: float = 6.0,
) -> tuple[Tensor, Tensor, Tensor]:
    """Assign to each ground-truth box the `topk` cells inside it with the highest score^alpha * IoU^beta.

    Args:
        predicted_boxes: (B, N, 4) x1, y1, x2, y2.
        logits: (B, N, classes).
        points: (N, 2) cell centres in pixels.
        targets: the batch's ground truth.
        min_size: the minimum width and height, in pixels, of the area in which a box's candidates lie.

    Returns:
        For each assigned cell: the index of its ground-truth box, its own index, and its target score.
    """
    image_indices, labels, boxes, weights = targets
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    half_sizes = (boxes[:, 2:] - boxes[:, :2]).clamp(min=min_size + 0.01) / 2
    candidates = []
    for chunk in torch.arange(len(boxes), device=boxes.device).split(max(1, _MAX_PAIRS_PER_CHUNK // len(points))):
        x_inside = (points[:, 0] - centres[chunk, :1]).abs() < half_sizes[chunk, :1]
        y_inside = (points[:, 1] - centres[chunk, 1:]).abs() < half_sizes[chunk, 1:]
        rows, cell_index = (x_inside & y_inside).nonzero(as_tuple=True)
        gt_index = chunk[rows]
        image_index = image_indices[gt_index]
        iou = bbox_overlaps(predicted_boxes[image_index, cell_index], boxes[gt_index], is_aligned=True).reshape(-1)
        score = logits[image_index, cell_index, labels[gt_index]].sigmoid()
        alignment = (score**alpha * iou**beta).clamp(min=1e-30)
        best = (_rank_within_groups(gt_index, alignment) < topk).nonzero()[:, 0]
        candidates.append((gt_index[best], cell_index[best], iou[best], alignment[best]))
    gt_index, cell_index, iou, alignment = map(torch.cat, zip(*candidates, strict=True))

    # A cell that several boxes selected goes to the one with the highest IoU.
    kept = (_rank_within_groups(image_indices[gt_index] * len(points) + cell_index, iou) == 0).nonzero()[:, 0]
    gt_index, cell_index, iou, alignment = gt_index[kept], cell_index[kept], iou[kept], alignment[kept]
    max_iou = boxes.new_zeros(len(boxes)).scatter_reduce(0, gt_index, iou, "amax")
    max_alignment = boxes.new_zeros(len(boxes)).scatter_reduce(0, gt_index, alignment, "amax")
    return gt_index, cell_index, alignment / max_alignment[gt_index] * (max_iou * weights)[gt_index]


def _rank_within_groups(groups: Tensor, values: Tensor) -> Tensor:
    """Return 0 for the highest value of each group, 1 for the next, and so on."""
    order = values.argsort(descending=True, stable=True)
    sorted_groups, group_order = groups[order].sort(stable=True)
    ranks = torch.arange(len(groups), device=groups.device) - torch.searchsorted(sorted_groups, sorted_groups)
    return torch.empty_like(ranks).scatter_(0, order[group_order], ranks)
