"""The base of our heads: one linear 1x1 convolution per level, and the conversion to mmdet's predictions."""

from collections.abc import Sequence

import torch
from mmdet.registry import MODELS as MMDET_MODELS
from mmdet.structures import DetDataSample
from mmengine.model import BaseModule
from mmengine.structures import InstanceData
from torch import Tensor, nn

from mmuw.models.layers.conv import Cfg, scale_channels
from mmuw.models.task_modules.targets import BatchSamples, Targets, unpack_targets
from mmuw.structures.detections import SCORING_CONFIDENCE, Detections
from mmuw.structures.postprocess import postprocess_outputs, rescale_boxes


class DenseHead(BaseModule):
    """Each cell predicts `priors` rows of `box_values` + `num_classes` values. Levels run from fine to coarse.

    Args:
        num_classes: the number of classes, without background.
        in_channels: each level's channel count, before `widen_factor`.
        strides: each level's stride in pixels.
        loss_bbox: the config of a loss on decoded x1, y1, x2, y2 boxes.
        priors: predictions per cell.
        test_cfg: `score_thr`, `nms.iou_threshold` and `max_per_img`.
    """

    box_values: int

    def __init__(
        self,
        num_classes: int,
        in_channels: Sequence[int],
        strides: Sequence[int],
        loss_bbox: Cfg,
        priors: int = 1,
        widen_factor: float = 1.0,
        train_cfg: Cfg | None = None,
        test_cfg: Cfg | None = None,
    ) -> None:
        super().__init__()
        if len(in_channels) != len(strides):
            raise ValueError(f"in_channels has {len(in_channels)} levels, but strides has {len(strides)}.")
        self.num_classes = num_classes
        self.strides = tuple(strides)
        self.priors = priors
        self.test_cfg = test_cfg or {}
        self.loss_bbox = MMDET_MODELS.build(loss_bbox)
        out_channels = priors * (self.box_values + num_classes)
        self.convs = nn.ModuleList(
            nn.Conv2d(scale_channels(channels, widen_factor), out_channels, 1) for channels in in_channels
        )

    def view_by_prior(self, parameter: Tensor) -> Tensor:
        """View a convolution's weight or bias as (priors, box values + classes, ...)."""
        return parameter.unflatten(0, (self.priors, -1))

    def forward(self, levels: Sequence[Tensor]) -> tuple[Tensor, ...]:
        """Return each level's raw (B, H, W, priors, box values + classes) output, in float32."""
        outputs = (conv(level).float().permute(0, 2, 3, 1) for conv, level in zip(self.convs, levels, strict=True))
        return tuple(output.unflatten(3, (self.priors, self.box_values + self.num_classes)) for output in outputs)

    def decode(self, outputs: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        """Return (B, N, 4) boxes as x1, y1, x2, y2 in input pixels, and (B, N, classes) scores from 0 to 1."""
        raise NotImplementedError

    def compute_losses(self, outputs: Sequence[Tensor], targets: Targets, ignored: Targets) -> dict[str, Tensor]:
        """Return the named losses. Cells in the `ignored` regions are not trained as background."""
        raise NotImplementedError

    def compute_cell_centres(self, outputs: Sequence[Tensor]) -> list[Tensor]:
        """Return each level's (1, H, W, 1, 2) cell centres in input pixels."""
        levels = zip(outputs, self.strides, strict=True)
        return [(build_cell_grid(level)[None] + 0.5) * stride for level, stride in levels]

    def loss(self, levels: Sequence[Tensor], samples: BatchSamples) -> dict[str, Tensor]:
        outputs = self(levels)
        with torch.autocast(outputs[0].device.type, enabled=False):
            return self.compute_losses(outputs, *unpack_targets(samples))

    def predict(
        self, levels: Sequence[Tensor], samples: Sequence[DetDataSample], rescale: bool = False
    ) -> list[InstanceData]:
        threshold = self.test_cfg.get("score_thr", SCORING_CONFIDENCE)
        nms_iou = self.test_cfg.get("nms", {}).get("iou_threshold", 0.5)
        batch_boxes, batch_scores = (each.detach().cpu().numpy() for each in self.decode(self(levels)))
        results = []
        for sample, boxes, scores in zip(samples, batch_boxes, batch_scores, strict=True):
            detections = postprocess_outputs(boxes, scores, threshold, nms_iou)[: self.test_cfg.get("max_per_img")]
            if rescale:
                top, _, left, _ = sample.get("pad_param", (0, 0, 0, 0))  # mmyolo's LetterResize pads all sides
                shifted = Detections(
                    detections.xyxy - [left, top, left, top], detections.confidence, detections.class_id
                )
                height, width = sample.ori_shape[:2]
                detections = rescale_boxes(shifted, tuple(sample.scale_factor), width, height)
            instances = InstanceData(
                bboxes=torch.from_numpy(detections.xyxy).float(),
                scores=torch.from_numpy(detections.confidence),
                labels=torch.from_numpy(detections.class_id),
            )
            results.append(instances.to(levels[0].device))
        return results


def build_cell_grid(level: Tensor) -> Tensor:
    """Return the (H, W, 1, 2) column and row of each cell of a raw output level."""
    rows, columns = (torch.arange(count, device=level.device, dtype=torch.float32) for count in level.shape[1:3])
    return torch.stack(torch.meshgrid(columns, rows, indexing="xy"), -1)[:, :, None]


def flatten_levels(levels: Sequence[Tensor]) -> Tensor:
    """Concatenate (B, H, W, priors, values) levels into (B, N, values)."""
    return torch.cat([level.flatten(1, 3) for level in levels], 1)
