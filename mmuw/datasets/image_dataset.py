"""Our annotations as mmengine datasets. Every random draw follows from the seed, so a resumed run repeats it."""

import random
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from mmengine.dataset import BaseDataset, Compose

from mmuw.datasets.image_cache import IMAGE_CACHE, ImageKey
from mmuw.datasets.samplers import SamplerIndex
from mmuw.datasets.splits import read_splits
from mmuw.datasets.teacher_labels import read_teacher_labels
from mmuw.registry import DATASETS
from mmuw.structures.dataset import NORMAL, Dataset, Sample
from mmuw.utils.resize import compute_fitted_size

DataInfo = dict[str, Any]
ALL_CLASSES = -1  # the label of a region that is ignored for every class
read_cached_splits = lru_cache(maxsize=1)(read_splits)  # one read serves all loaders


def read_config_dataset(config: dict[str, Any]) -> Dataset:
    """Read the data that an `ImageDataset` config names."""
    sources = [config["source"]] if isinstance(config["source"], str) else config["source"]
    flags = config.get("allow_unlabelled", False), config.get("as_format1", False)
    return read_cached_splits(tuple(sources), config.get("choice"), tuple(config.get("absent", ())), *flags)


@DATASETS.register_module()
class ImageDataset(BaseDataset):
    """One split of anything that `--data` accepts. Images without objects are kept.

    Besides mmdet's keys, an item has `targets`: (N, 6) x1, y1, x2, y2, label and weight, as in `Targets`.

    Args:
        source: the path of the data, or several.
        split: `train`, `val` or `test`.
        choice: the value of `--classes`. Labels are numbered as in `metainfo["classes"]`, by name.
        absent: the values of `--absent`.
        allow_unlabelled: accept sources without labels.
        as_format1: split the data as format version 1 did, to resume one of its runs.
        teacher_labels: a file of boxes for the classes that the sources do not label.
        long_side: `mmuw.LoadTrainingImage` reduces larger images to this many pixels.
        late_pipeline: replaces `pipeline` in the last stage of training.
        times: how often an epoch contains each item.
    """

    def __init__(
        self,
        source: str | Sequence[str],
        split: str,
        choice: str | None = None,
        absent: Sequence[str] = (),
        allow_unlabelled: bool = False,
        as_format1: bool = False,
        teacher_labels: str | None = None,
        long_side: int | None = None,
        late_pipeline: Sequence[DataInfo] | None = None,
        times: int = 1,
        **kwargs: Any,
    ) -> None:
        self._source_config = dict(
            source=source, choice=choice, absent=absent, allow_unlabelled=allow_unlabelled, as_format1=as_format1
        )
        self.split = split
        self.teacher_labels = teacher_labels
        self.long_side = long_side
        self.late_pipeline = late_pipeline and Compose(late_pipeline)
        self.times = times
        super().__init__(serialize_data=False, **kwargs)

    def load_data_list(self) -> list[DataInfo]:
        dataset = read_config_dataset(self._source_config)
        classes = list(self._metainfo.setdefault("classes", dataset.classes))
        self.samples = dataset.remap_labels(classes).get_split(self.split).samples
        if self.teacher_labels:
            tables, labels = read_teacher_labels(Path(self.teacher_labels))
            pairs = zip(self.samples, tables, strict=True)
            self.targets = [np.vstack([_build_targets(sample, labels), table]) for sample, table in pairs]
        else:
            self.targets = [_build_targets(sample, frozenset()) for sample in self.samples]
        return [{"img_id": index} for index in range(len(self.samples))] * self.times

    @property
    def late_area_ratio(self) -> float:
        """The area of a crop in the late stage over that of an earlier one; 1 without crops."""
        pipelines = self.pipeline, self.late_pipeline or self.pipeline
        sides = [step.crop for pipeline in pipelines for step in pipeline.transforms if hasattr(step, "crop")]
        return (sides[-1] / sides[0]) ** 2 if sides else 1

    def get_image_key(self, sample: Sample) -> ImageKey:
        if self.long_side and max(sample.width, sample.height) > self.long_side:
            return str(sample.path), *compute_fitted_size(sample.width, sample.height, self.long_side)
        return str(sample.path), sample.width, sample.height

    def preload_images(self) -> None:
        IMAGE_CACHE.preload_images(map(self.get_image_key, self.samples))

    def get_data_info(self, idx: int | SamplerIndex) -> DataInfo:
        self.full_init()
        item = idx.item if isinstance(idx, SamplerIndex) else idx  # batch samplers pass the sampler's index on
        image_index = self.data_list[item % len(self.data_list)]["img_id"]
        sample = self.samples[image_index]
        path, width, height = self.get_image_key(sample)
        targets = self.targets[image_index] * (*(width / sample.width, height / sample.height) * 2, 1, 1)
        instances = [dict(bbox=row[:4], bbox_label=int(row[4]), ignore_flag=0) for row in targets.tolist() if row[5]]
        info = dict(img_id=image_index, img_path=path, width=width, height=height, instances=instances, targets=targets)
        return info | {"sample": sample} if self.test_mode else info

    def __getitem__(self, index: int | SamplerIndex) -> Any:
        item, pipeline = index, self.pipeline
        if isinstance(index, SamplerIndex):
            random.seed(index.seed)
            np.random.seed(index.seed)
            item = index.item
            if index.is_late_stage and self.late_pipeline:
                pipeline = self.late_pipeline
        assert isinstance(item, int)
        # Some upstream transforms reject an image by returning None. Mosaic reads other images from `dataset`.
        while (data := pipeline(self.draw_item(item) | {"dataset": self})) is None:
            item = np.random.randint(len(self))
        return data

    def draw_item(self, item: int) -> DataInfo:
        return self.get_data_info(item)


def _build_targets(sample: Sample, teacher_classes: frozenset[int]) -> np.ndarray:
    """A sample's boxes, and a region over the whole image for each class that neither it nor the teacher labels."""
    is_normal = sample.flags == NORMAL
    rows = np.column_stack([sample.boxes, np.where(is_normal, sample.labels, ALL_CLASSES), is_normal])
    regions = [(0, 0, sample.width, sample.height, label, 0) for label in sample.unlabelled_classes - teacher_classes]
    return np.vstack([rows, np.reshape(regions, (-1, 6))])


@DATASETS.register_module()
class CropDataset(ImageDataset):
    """Each item is a target for `mmuw.CropAround`. `target_index` is its row in `targets`, or -1 for a random point.

    An epoch has one item for each object and each image.

    Args:
        anywhere: the fraction of items that are random points.
        balance: an object's probability falls with its class's frequency to this power. It also falls with the square
            root of its image's object count, since a crop shows the neighbours too.
        class_weights: a further factor for each named class.
        kwargs: the arguments of `ImageDataset`.
    """

    def __init__(
        self,
        anywhere: float = 0.15,
        balance: float = 0.75,
        class_weights: dict[str, float] | None = None,
        **kwargs: Any,
    ) -> None:
        self.class_weights = class_weights or {}
        self.anywhere = anywhere
        self.balance = balance
        super().__init__(**kwargs)

    def load_data_list(self) -> list[DataInfo]:
        data_list = super().load_data_list()
        object_rows = [np.flatnonzero(targets[:, 5]).tolist() for targets in self.targets]
        self.crop_targets = [(image_index, row) for image_index, rows in enumerate(object_rows) for row in rows]
        labels = np.array([self.targets[image_index][row, 4] for image_index, row in self.crop_targets], int)
        weights = np.array([len(object_rows[image_index]) for image_index, _ in self.crop_targets]) ** -0.5
        weights *= np.bincount(labels, weights)[labels] ** -self.balance
        weights *= np.array([self.class_weights.get(name, 1) for name in self._metainfo["classes"]])[labels]
        image_count = len(self.samples)
        self.crop_targets += [(image_index, -1) for image_index in range(image_count)]
        object_probabilities = weights / weights.sum() * (1 - self.anywhere)
        point_probabilities = np.full(image_count, self.anywhere / image_count)
        self.cumulative_probabilities = np.concatenate([object_probabilities, point_probabilities]).cumsum()
        return data_list

    def __len__(self) -> int:
        self.full_init()
        return len(self.crop_targets) * self.times

    def draw_item(self, item: int) -> DataInfo:
        # Stratified sampling: each item draws from its own interval of the distribution.
        index = int(self.cumulative_probabilities.searchsorted((item + np.random.random()) / len(self)))
        image_index, target_index = self.crop_targets[min(index, len(self.crop_targets) - 1)]
        return self.get_data_info(image_index) | {"target_index": target_index}
