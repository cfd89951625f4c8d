"""Pipeline transforms, and the collate function for crops."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
import torch
from mmcv.transforms import BaseTransform
from mmdet.structures.bbox import HorizontalBoxes
from numpy.random import uniform

from mmuw.datasets.image_cache import IMAGE_CACHE
from mmuw.datasets.image_dataset import ALL_CLASSES
from mmuw.datasets.photometric import jitter_colour, simulate_water
from mmuw.registry import FUNCTIONS, TRANSFORMS
from mmuw.structures.bbox import box_area, box_intersection
from mmuw.utils.resize import PAD_VALUE, letterbox_image

DataInfo = dict[str, Any]
_PASTE_SIZES = (12, 96)  # the range of a pasted object's long side, in pixels
_MAX_PASTED_OBJECTS = 3


@TRANSFORMS.register_module()
class LoadTrainingImage(BaseTransform):
    """Loads the image at the size that the dataset states, from memory where it can.

    Reads `img_path`, `width` and `height`. Writes `img`, `img_shape` and `ori_shape`.
    """

    def transform(self, results: DataInfo) -> DataInfo:
        image = IMAGE_CACHE.read_image((results["img_path"], results["width"], results["height"]))
        return results | dict(img=image, img_shape=image.shape[:2], ori_shape=image.shape[:2])


@TRANSFORMS.register_module()
class Letterbox(BaseTransform):
    """`Detector`'s resize and padding, for test pipelines. Reads `img`. Writes `img`, `img_shape` and `scale_factor`.

    Args:
        size: the long side in pixels.
        square: pad to a square, not only to a multiple of 32.
    """

    def __init__(self, size: int, square: bool) -> None:
        self.size = size
        self.square = square

    def transform(self, results: DataInfo) -> DataInfo:
        image, scale = letterbox_image(results["img"], self.size, self.square)
        return results | dict(img=image, img_shape=image.shape[:2], scale_factor=scale)


@TRANSFORMS.register_module()
class CropAround(BaseTransform):
    """Crops a square around the target that `CropDataset` drew, at about the scale of inference.

    Reads `img`, `targets`, `target_index` and `dataset`. Writes `img`, `img_shape`, `targets`, `gt_bboxes` and
    `gt_bboxes_labels`.

    Args:
        size: the long side of an image at inference, in pixels.
        crop: the side of the square, in pixels.
        zoom: the largest random factor of the scale, or its (smallest, largest) value.
        stretch: the largest random factor of the aspect ratio.
        colour: the largest random change of gain and gamma, as a logarithm.
        upside_down: the probability of a vertical flip. That of a horizontal flip is 0.5.
        visible: the smallest visible fraction of a box that is still labelled.
        transposed: the probability of swapping the axes, which with the flips gives quarter turns.
        water: the probability of `simulate_water`.
        paste: the probability of blending in objects from other images, to show them on new backgrounds.
        shrink: reduce the scale where the target would not fit in the crop.
    """

    def __init__(
        self,
        size: int,
        crop: int,
        zoom: float | Sequence[float] = 1.3,
        stretch: float = 1.1,
        colour: float = 0.08,
        upside_down: float = 0.0,
        visible: float = 0.35,
        transposed: float = 0.0,
        water: float = 0.0,
        paste: float = 0.0,
        shrink: bool = False,
    ) -> None:
        self.size = size
        self.crop = crop
        self.log_zoom_range = np.log(zoom if isinstance(zoom, Sequence) else (1 / zoom, zoom))
        self.stretch = stretch
        self.colour = colour
        self.upside_down = upside_down
        self.visible = visible
        self.transposed = transposed
        self.water = water
        self.paste = paste
        self.shrink = shrink

    def transform(self, results: DataInfo) -> DataInfo:
        image, targets = self._crop_image(results["img"], results["targets"], results["target_index"])
        if self.paste and uniform() < self.paste:
            dataset = results["dataset"]
            for item in np.random.randint(len(dataset), size=np.random.randint(_MAX_PASTED_OBJECTS) + 1).tolist():
                targets = self._paste_object(image, targets, dataset.draw_item(item))
        if self.transposed and uniform() < self.transposed:
            image, targets = cv2.transpose(image), targets[:, [1, 0, 3, 2, 4, 5]]
        image = jitter_colour(image, self.colour)
        if self.water and uniform() < self.water:
            image = simulate_water(image)
        objects = targets[targets[:, 5] > 0]
        return results | dict(
            img=image,
            img_shape=image.shape[:2],
            targets=targets,
            gt_bboxes=HorizontalBoxes(objects[:, :4].astype(np.float32)),
            gt_bboxes_labels=objects[:, 4].astype(np.int64),
        )

    def _crop_image(self, image: np.ndarray, targets: np.ndarray, target_index: int) -> tuple[np.ndarray, np.ndarray]:
        image_size = np.array(image.shape[1::-1], float)
        scale = self.size / image_size.max() * np.exp(uniform(*self.log_zoom_range))
        scale = scale * self.stretch ** uniform(-0.5, 0.5, 2)
        if self.shrink and target_index >= 0:
            target_size = ((targets[target_index, 2:4] - targets[target_index, :2]) * scale).max()
            scale = scale * min(1, uniform(0.6, 0.95) * self.crop / target_size)
        scaled_size = image_size * scale
        if target_index >= 0:
            low, high = targets[target_index, :4].reshape(2, 2) * scale
        else:
            low = high = uniform(0, scaled_size)
        corner = high - self.crop + uniform(0, 1, 2) * (low - high + self.crop)  # the target lies anywhere in the crop
        corner = np.clip(corner, np.minimum(scaled_size - self.crop, 0), np.maximum(scaled_size - self.crop, 0))
        is_flipped = uniform(0, 1, 2) < (0.5, self.upside_down)
        scale = np.where(is_flipped, -scale, scale)
        shift = np.where(is_flipped, self.crop + corner, -corner)
        image, targets = _warp_image(image, targets, scale, shift, (self.crop, self.crop), cv2.BORDER_CONSTANT)
        return image, self._clip_targets(targets, np.array([0, 0, self.crop, self.crop]))

    def _clip_targets(self, targets: np.ndarray, window: np.ndarray) -> np.ndarray:
        """Clip boxes to the (4,) `window`, and drop the objects of which less than `visible` remains."""
        clipped = np.hstack([targets[:, :4].clip(np.tile(window[:2], 2), np.tile(window[2:], 2)), targets[:, 4:]])
        full_areas = np.minimum(box_area(targets), box_area(window[None]))
        is_visible = box_area(clipped) >= self.visible * full_areas
        return clipped[np.where(targets[:, 5] > 0, is_visible, box_area(clipped) > 0)]

    def _paste_object(self, image: np.ndarray, targets: np.ndarray, other: DataInfo) -> np.ndarray:
        """Blend the surroundings of `other`'s target into `image`, in place. Returns the new targets.

        Random points are pasted too, so that the blended patch itself is no evidence of an object.
        """
        if other["target_index"] >= 0:
            low, high = other["targets"][other["target_index"], :4].reshape(2, 2)
        else:
            low = uniform(0, 0.85, 2) * (other["width"], other["height"])
            high = low + uniform(0.05, 0.15, 2) * (other["width"], other["height"])
        long_side = (high - low).max()
        factor = min(np.exp(uniform(*np.log(_PASTE_SIZES))), 2 * long_side, self.crop / 2) / long_side
        margin = 4 + 0.2 * factor * long_side
        width, height = np.ceil((high - low) * factor + 2 * margin).astype(int).tolist()
        left, top = np.random.randint(0, (self.crop - width + 1, self.crop - height + 1)).tolist()
        window = np.array([left, top, left + width, top + height])
        objects = targets[targets[:, 5] > 0]
        if (box_intersection(objects[:, :4], window[None])[:, 0] > 0.1 * box_area(objects)).any():
            return targets

        scale = np.array([np.random.choice((-factor, factor)), factor])
        shift = np.array([width, height]) / 2 - scale * (low + high) / 2
        source = IMAGE_CACHE.read_image((other["img_path"], other["width"], other["height"]))
        patch, pasted = _warp_image(source, other["targets"], scale, shift, (width, height), cv2.BORDER_REPLICATE)
        x_ramp, y_ramp = (np.minimum(np.arange(side), np.arange(side)[::-1]) / margin for side in (width, height))
        alpha = np.outer(y_ramp.clip(max=1), x_ramp.clip(max=1)).astype(np.float32)
        background = image[top : top + height, left : left + width]
        border = (alpha < 1).astype(np.uint8)
        colour_offset = np.subtract(cv2.mean(background, border), cv2.mean(patch, border))[:3]
        patch = cv2.transform(patch, np.column_stack([np.eye(3), colour_offset]))
        background[:] = cv2.blendLinear(patch, background, alpha, 1 - alpha)

        pasted[:, :4] += (left, top, left, top)
        is_faded = (pasted[:, :2] < window[:2] + margin / 2) | (pasted[:, 2:4] > window[2:] - margin / 2)
        pasted[is_faded.any(1) & (pasted[:, 5] > 0), 4:] = ALL_CLASSES, 0
        return np.vstack([targets, self._clip_targets(pasted, window)])


def _warp_image(
    image: np.ndarray, targets: np.ndarray, scale: np.ndarray, shift: np.ndarray, size: tuple[int, int], border: int
) -> tuple[np.ndarray, np.ndarray]:
    """Map (x, y) to `scale` * (x, y) + `shift`, in an image of (width, height) `size`. A negative scale flips."""
    boxes = np.sort(targets[:, :4].reshape(-1, 2, 2) * scale + shift, 1).reshape(-1, 4)
    while np.abs(scale).max() < 0.45 and min(image.shape[:2]) > 2:  # bilinear sampling would alias
        image = cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        scale = 2 * scale
    # warpAffine measures from the centre of the first pixel, and boxes from its corner.
    matrix = np.column_stack([np.diag(scale), shift + (scale - 1) / 2])
    image = cv2.warpAffine(image, matrix, size, borderMode=border, borderValue=(PAD_VALUE,) * 3)
    return image, np.hstack([boxes, targets[:, 4:]])


@FUNCTIONS.register_module()
def collate_crops(items: Sequence[DataInfo]) -> dict[str, Any]:
    """Batch the outputs of `CropAround` as mmyolo's `yolov5_collate` does, with weights and ignored regions."""
    image_indices = np.repeat(np.arange(len(items)), [len(item["targets"]) for item in items])
    targets = np.vstack([item["targets"] for item in items])
    table = np.column_stack([image_indices, targets[:, [4, 0, 1, 2, 3, 5]]]).astype(np.float32)
    images = torch.from_numpy(np.stack([item["img"] for item in items])).permute(0, 3, 1, 2)
    return dict(inputs=images, data_samples=dict(bboxes_labels=torch.from_numpy(table)))
