"""Pointing a config's loaders at the user's data, so that every model sees the same images and labels."""

import copy
from importlib.util import find_spec
from typing import Any

import numpy as np

from mmuw.engine.model_config import is_native_model
from mmuw.errors import UserError
from mmuw.structures.dataset import Dataset
from mmuw.utils.config_dict import get_type_name, iter_dicts
from mmuw.utils.progress import print_status
from mmuw.utils.resize import round_up_to_stride

Cfg = dict[str, Any]
_PIXEL_KEYS = ("img_scale", "scale", "scales", "size", "crop_size", "border")
_TEST_META_KEYS = ("img_id", "img_path", "ori_shape", "img_shape", "scale_factor", "pad_param", "sample")
_CROP_DATASET_KEYS = ("anywhere", "balance", "class_weights")
MIN_CROP_SIZE = 128
_IMAGE_PIPELINE_SIZE = 640  # the input size for which `mmuw.image_pipeline` is written


def get_pipeline(loader: Cfg) -> list[Cfg]:
    """Return the transforms of a loader's dataset, through any wrappers such as RepeatDataset."""
    return [step for dataset in reversed(list(iter_dicts(loader["dataset"]))) for step in dataset.get("pipeline", ())]


def get_input_size(pipeline: list[Cfg]) -> int:
    """Return the long side, in pixels, to which a test pipeline resizes an image."""
    return next(int(np.max(step[key])) for step in pipeline for key in ("scale", "size") if key in step)


def rescale_pipeline(pipeline: list[Cfg], ratio: float) -> list[Cfg]:
    """Return a copy with every length in pixels multiplied by `ratio`."""

    def scale_value(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return type(value)(map(scale_value, value))
        return round(value * ratio) if isinstance(value, int) else value

    pipeline = copy.deepcopy(pipeline)
    for step in iter_dicts(pipeline):
        step.update({key: scale_value(step[key]) for key in _PIXEL_KEYS if key in step})
    return pipeline


def build_test_loader(loader: Cfg, data_config: Cfg, size_ratio: float) -> Cfg:
    """Labels reach the metric whole, as `sample`: upstream's LoadAnnotations would delete the difficult ones."""
    steps = rescale_pipeline(get_pipeline(loader), size_ratio)[1:]
    resizing = [step for step in steps if get_type_name(step) not in ("LoadAnnotations", "PackDetInputs")]
    pipeline = [dict(type="LoadImageFromFile"), *resizing, dict(type="mmdet.PackDetInputs", meta_keys=_TEST_META_KEYS)]
    dataset = dict(type="mmuw.ImageDataset", split="val", test_mode=True, pipeline=pipeline)
    return loader | dict(dataset=dataset | copy.deepcopy(data_config))


def build_train_loader(config: Cfg, train: Dataset, use_crops: bool, size: int, size_ratio: float) -> Cfg:
    """Return `config`'s training loader with our dataset, still without its source, and our sampler."""
    loader = dict(config["train_dataloader"])
    sampler = loader.get("sampler") or {}
    if get_type_name(sampler) not in ("", "DefaultSampler", "ResumableSampler"):
        raise UserError(f"train_dataloader.sampler: {sampler['type']} is not supported. Use DefaultSampler.")
    loader["sampler"] = dict(shuffle=True) | sampler | dict(type="mmuw.ResumableSampler")
    times = 1
    for dataset in iter_dicts(loader["dataset"]):
        if get_type_name(dataset) in ("ConcatDataset", "ClassBalancedDataset"):
            raise UserError(
                f"train_dataloader.dataset: {dataset['type']} is not supported. Repeat --data, or use --crops."
            )
        times *= dataset.get("times", 1)

    if use_crops:
        is_native = is_native_model(config["model"])
        dataset = _build_crop_dataset(train, size, config["mmuw"].get("crops") or {}, is_native)
        loader.pop("batch_sampler", None)  # crops have one shape, so there is nothing to group
        if is_native:
            loader["collate_fn"] = dict(type="mmuw.collate_crops")
    else:
        dataset = _build_image_dataset(config, size, size_ratio)
    return loader | dict(dataset=dataset | dict(split="train") | (dict(times=times) if times > 1 else {}))


def _build_image_dataset(config: Cfg, size: int, size_ratio: float) -> Cfg:
    stated = config["train_dataloader"]["dataset"]
    pipelines = {"pipeline": get_pipeline(config["train_dataloader"])}
    if not pipelines["pipeline"]:
        pipelines["pipeline"] = config["mmuw"].get("image_pipeline", [])
        size_ratio = size / _IMAGE_PIPELINE_SIZE
    if stated.get("late_pipeline"):
        pipelines["late_pipeline"] = stated["late_pipeline"]
    for hook in config.get("custom_hooks") or ():
        if late_pipeline := hook.get("switch_pipeline") or hook.get("new_train_pipeline"):
            pipelines["late_pipeline"] = late_pipeline
    pipelines = {name: _build_train_pipeline(rescale_pipeline(steps, size_ratio)) for name, steps in pipelines.items()}
    if stated.get("type") == "mmuw.CropDataset":  # the config of an earlier run
        return stated | pipelines
    zooms_in = any(get_type_name(step) == "MinIoURandomCrop" for step in pipelines["pipeline"])
    return dict(type="mmuw.ImageDataset", long_side=2 * size if zooms_in else size, **pipelines)


def _build_train_pipeline(pipeline: list[Cfg]) -> list[Cfg]:
    for step in iter_dicts(pipeline):
        if get_type_name(step) == "LoadImageFromFile":
            step.clear()
            step["type"] = "mmuw.LoadTrainingImage"
    available = [step for step in pipeline if get_type_name(step) != "Albu" or find_spec("albumentations")]
    if len(available) < len(pipeline):
        print_status("The config's mmdet.Albu transform is left out, since albumentations is not installed.")
    return available


def compute_crop_size(train: Dataset, size: int) -> int:
    """Return a side that holds a median object with its surroundings, and nearly every object whole."""
    median, large = np.percentile(train.get_box_sizes(size).max(1), [50, 90])
    return min(size, max(MIN_CROP_SIZE, round_up_to_stride(max(3.5 * median, 1.5 * large) - 16)))


def _build_crop_dataset(train: Dataset, size: int, options: Cfg, is_native: bool) -> Cfg:
    """The crop recipe. Its late stage has larger crops, whose context is closer to a whole image's."""
    options = dict(options)
    sampling = {key: options.pop(key) for key in _CROP_DATASET_KEYS if key in options}
    crop_size = min(size, options.pop("crop", None) or compute_crop_size(train, size))
    late_crop_size = min(size, options.pop("late_crop", None) or 2 * crop_size)

    def build_pipeline(side: int) -> list[Cfg]:
        steps = [dict(type="mmuw.LoadTrainingImage"), dict(type="mmuw.CropAround", size=size, crop=side, **options)]
        return steps if is_native else [*steps, dict(type="mmdet.PackDetInputs")]

    pipelines = dict(pipeline=build_pipeline(crop_size), late_pipeline=build_pipeline(late_crop_size))
    return dict(type="mmuw.CropDataset", long_side=round(1.25 * size), **sampling, **pipelines)
