"""Completing any config for any data. What the config states is kept, or refused by name."""

import copy
from typing import Any

from mmuw.datasets.digests import hash_dataset
from mmuw.engine import dataloader_config, finetuning, model_config, schedule_config
from mmuw.engine.options import TrainingOptions
from mmuw.engine.pretrained import PretrainedWeights
from mmuw.errors import UserError
from mmuw.inference.metadata import ModelMetadata
from mmuw.structures.dataset import Dataset
from mmuw.utils.config_dict import get_type_name, iter_dicts
from mmuw.utils.resize import STRIDE

Cfg = dict[str, Any]
_SECTION_KEYS = ("pretrained", "crops", "image_pipeline", "anchors", "fit_size", "save_every_s", "teacher_classes")
_RUN_KEYS = ("name", "pretraining", "data", "asked", "automatic")  # written to a run's config


def build_training_config(
    source: Cfg, data: Dataset, data_config: Cfg, options: TrainingOptions, pretrained: PretrainedWeights | None = None
) -> Cfg:
    """Return a complete, plain config.

    Args:
        source: the config as the user wrote it, with `options.overrides` merged in.
        data: with its `train` and `val` splits.
        data_config: the `ImageDataset` arguments that read `data`.
        pretrained: the weights that the run starts from.
    """
    config = _normalize_config(source)
    model, section, train = config["model"], config["mmuw"], data.get_split("train")
    if not any(len(sample.get_targets()[1]) for sample in train.samples):
        raise UserError(f"{data.source}: the training images have no labelled object.")
    if options.shared_budget:
        schedule_config.apply_shared_budget(config)
        model_config.set_scoring_limits(model)

    model_config.set_scale(model, options.width, options.depth)
    pretrained_model = pretrained.metadata.architecture if pretrained and pretrained.metadata else {}
    model_config.inherit_backbone_variant(model, pretrained_model)
    initial = pretrained.metadata if pretrained and not options.shared_budget else None
    if initial and not finetuning.is_finetuning(model, initial):
        initial = None
    config_size = dataloader_config.get_input_size(dataloader_config.get_pipeline(config["val_dataloader"]))
    size = _select_size(options.size, config_size, model)
    if initial and section.get("fit_size") and not options.size and size == initial.size:
        size = finetuning.fit_input_size(train, size)
    size_ratio = size / config_size

    states_anchors = any(key.endswith(("anchors", "base_sizes")) for key in options.overrides if key != "mmuw.anchors")
    clusters_anchors = section.get("anchors", True) and not states_anchors
    model_config.set_classes(model, len(data.classes), size_ratio)
    model_config.set_anchors(model, train.get_box_sizes(size) if clusters_anchors else None, size_ratio)
    pretraining = _set_initial_weights(model, options, pretrained)

    if pretrained and not initial:
        model_config.freeze_pretrained_stages(model, pretrained_model)

    replaces_our_pipeline = "image_pipeline" in section and dataloader_config.get_pipeline(config["train_dataloader"])
    use_crops = section.get("crops") is not None and not replaces_our_pipeline
    if options.crops is not None:
        use_crops = options.crops
    data_config = data_config | dict(metainfo=dict(classes=tuple(data.classes)))
    _set_loaders(config, train, data_config, use_crops, size, size_ratio)
    if options.batch:
        config["train_dataloader"]["batch_size"] = options.batch
    optimizer = config["optim_wrapper"]["optimizer"]
    if "batch_size_per_gpu" in optimizer:
        optimizer["batch_size_per_gpu"] = config["train_dataloader"]["batch_size"]
    schedule_config.set_schedule(config, options, use_crops)
    if initial:
        finetuning.configure_finetuning(config, train, initial)
    seed = config["randomness"].get("seed") if options.seed is None else options.seed
    config["randomness"]["seed"] = seed or 0

    if (scaling := config.get("auto_scale_lr")) and scaling.get("enable") and "base_batch_size" not in scaling:
        raise UserError("auto_scale_lr is enabled, but the config has no auto_scale_lr.base_batch_size to scale from.")
    _check_overrides_kept(config, options.overrides)
    config["mmuw"] = dict(
        name=options.name,
        pretraining=pretraining,
        data=hash_dataset(data),
        asked=options.to_dict(),
    )
    return config | dict(load_from=None, resume=False)


def _normalize_config(source: Cfg) -> Cfg:
    config = copy.deepcopy(source)
    for key in ("model", "train_dataloader", "val_dataloader", "train_cfg", "optim_wrapper"):
        if not config.get(key):
            raise UserError(f"The config has no {key}, which training needs.")
    for key in ("mmuw", "randomness", "val_cfg", "test_cfg"):
        config[key] = config.get(key) or {}
    if unknown := config["mmuw"].keys() - {*_SECTION_KEYS, *_RUN_KEYS}:
        raise UserError(f"mmuw.{min(unknown)} is not a setting. These are: {', '.join(_SECTION_KEYS)}.")
    scope = config.setdefault("default_scope", "mmdet")
    for each in iter_dicts(config):
        if each.get("backend_args") is None:
            each.pop("backend_args", None)
        if each.get("_scope_") == scope:
            del each["_scope_"]
    return config


def _select_size(requested: int | None, config_size: int, model: Cfg) -> int:
    if requested is None or any(get_type_name(module) == "SSDAnchorGenerator" for module in iter_dicts(model)):
        return config_size  # SSD's layers and anchors are designed for one size
    if requested % STRIDE or requested < 2 * STRIDE:
        raise UserError(f"--size must be a multiple of {STRIDE}, from {2 * STRIDE} up, not {requested}.")
    return requested


def _set_initial_weights(model: Cfg, options: TrainingOptions, pretrained: PretrainedWeights | None) -> str | None:
    """Returns a description of the weights that the run starts from."""
    if pretrained or options.pretrained:
        model_config.remove_pretrained_init(model)
    if model_config.has_pretrained_init(model):
        return "as its config says"
    if pretrained is None:
        model_config.unfreeze_stages(model)
    return pretrained.name if pretrained else None


def _set_loaders(config: Cfg, train: Dataset, data_config: Cfg, use_crops: bool, size: int, size_ratio: float) -> None:
    loader = dataloader_config.build_train_loader(config, train, use_crops, size, size_ratio)
    loader["dataset"] |= copy.deepcopy(data_config)
    config["train_dataloader"] = loader
    stated = config["val_dataloader"]
    for phase in ("val", "test"):
        # Validation has the padding that inference will have, so both loaders take its pipeline.
        loader = (config.get(f"{phase}_dataloader") or stated) | dict(dataset=stated["dataset"])
        config[f"{phase}_dataloader"] = dataloader_config.build_test_loader(loader, data_config, size_ratio)
        config[f"{phase}_evaluator"] = dict(type="mmuw.Metric")
    if get_type_name(config["val_cfg"]) in ("", "ValLoop"):
        config["val_cfg"]["type"] = "mmuw.ProgressValLoop"


def _check_overrides_kept(config: Cfg, overrides: Cfg) -> None:
    """Refuse a --set value that the data or another flag has replaced."""
    for key, expected in overrides.items():
        if expected is None or isinstance(expected, dict) or key in ("load_from", "resume", "train_cfg.type"):
            continue
        actual: Any = config
        try:
            for name in key.split("."):
                actual = actual[int(name) if isinstance(actual, list | tuple) else name]
        except (KeyError, IndexError, TypeError):
            actual = None
        if actual != expected and not isinstance(actual, list | tuple):
            raise UserError(
                f"{key}={expected!r} cannot be honoured: it follows from --data or from another flag. Leave it out."
            )


def build_metadata(config: Cfg, scores: Cfg, training: Cfg) -> ModelMetadata:
    """Describe the model that a complete config trains. `scores` has its `confidence` and `thresholds`."""
    architecture = copy.deepcopy(config["model"])
    model_config.remove_pretrained_init(architecture)
    dataset = config["test_dataloader"]["dataset"]
    steps = dataset["pipeline"][1:]
    is_letterboxed = [get_type_name(step) for step in steps] == ["Letterbox", "PackDetInputs"]
    provenance = {key: config["mmuw"][key] for key in ("name", "pretraining", "data", "asked")}
    return ModelMetadata(
        classes=list(dataset["metainfo"]["classes"]),
        size=dataloader_config.get_input_size(steps),
        square=steps[0].get("square", True),
        confidence=scores["confidence"],
        class_thresholds=scores.get("thresholds", {}),
        nms_iou=model_config.get_final_test_cfg(architecture).get("nms", {}).get("iou_threshold", 0.5),
        architecture=architecture,
        scope=config["default_scope"],
        test_pipeline=None if is_letterboxed and model_config.is_native_model(architecture) else steps,
        training=provenance | {"seed": config["randomness"]["seed"]} | training,
    )
