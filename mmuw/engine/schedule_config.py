"""A config's training loop, learning rate schedule and hooks."""

import math
from typing import Any

from mmuw.engine.options import TrainingOptions
from mmuw.errors import UserError
from mmuw.utils.config_dict import get_type_name, iter_dicts

Cfg = dict[str, Any]
LATE_CROPS_FROM = 0.85
_LOOP_KEYS = {"max_epochs", "minutes", "late_from", "val_share", "cosine", "val_interval", "val_begin"}
_LOOP_KEYS |= {"dynamic_intervals", "validate_first"}
# Their pipeline becomes the dataset's `late_pipeline`, which also takes effect after a resume.
_PIPELINE_SWITCH_HOOKS = ("PipelineSwitchHook", "YOLOXModeSwitchHook")
_METRICS = ("auto", "mmuw/ap", "mmuw/ap50", "mmuw/map50", "mmuw/precision", "mmuw/recall")


def apply_shared_budget(config: Cfg) -> None:
    """Replace the config's own schedule, validation interval and checkpoints with ours."""
    loop = config["train_cfg"]
    kept = {key: loop[key] for key in ("max_epochs", "late_from", "val_share") if key in loop}
    config["train_cfg"] = dict(type="mmuw.BudgetLoop", **kept)
    config["param_scheduler"] = None
    config["default_hooks"] = (config.get("default_hooks") or {}) | dict(param_scheduler=None, checkpoint=None)
    for dataset in iter_dicts(config["train_dataloader"]):
        dataset.pop("times", None)  # an epoch is the same for every model
    config["val_dataloader"]["batch_size"] = 1  # a batch would pad its images to the largest
    config["optim_wrapper"]["type"] = None
    if config.get("auto_scale_lr"):  # mmdet's learning rates are for eight GPUs
        config["auto_scale_lr"]["enable"] = True


def set_schedule(config: Cfg, options: TrainingOptions, use_crops: bool) -> None:
    """Turn `train_cfg` into a `BudgetLoop` that does what the config states, and add our hook."""
    stated = {key: value for key, value in config["train_cfg"].items() if value is not None}
    loop_type = get_type_name(stated) or "EpochBasedTrainLoop"
    if loop_type not in ("EpochBasedTrainLoop", "BudgetLoop") or not stated.get("by_epoch", True):
        raise UserError(
            f"train_cfg: {stated.get('type', 'by_epoch=False')} is not supported. Train by epochs or minutes."
        )
    if unknown := stated.keys() - _LOOP_KEYS - {"type", "by_epoch"}:
        raise UserError(f"train_cfg.{min(unknown)} is not supported. These are: {', '.join(sorted(_LOOP_KEYS))}.")

    loop: Cfg = dict(type="mmuw.BudgetLoop", max_epochs=stated.get("max_epochs", 100))
    hooks = config.get("custom_hooks") or []
    for hook in hooks:
        if get_type_name(hook) in _PIPELINE_SWITCH_HOOKS:
            switch_epoch = hook.get("switch_epoch", loop["max_epochs"] - hook.get("num_last_epochs", 15))
            loop["late_from"] = switch_epoch / loop["max_epochs"]
    if use_crops:
        loop["late_from"] = LATE_CROPS_FROM
    if loop_type == "EpochBasedTrainLoop":
        loop["val_interval"] = 1
    loop |= {key: stated[key] for key in _LOOP_KEYS & stated.keys()}
    if options.epochs or options.minutes:
        loop |= dict(max_epochs=options.epochs or loop["max_epochs"], minutes=options.minutes)

    default_hooks = config["default_hooks"] = config.get("default_hooks") or {}
    scheduler_hook = default_hooks.get("param_scheduler") or {}
    if "max_epochs" in scheduler_hook and options.epochs:  # mmyolo's hooks hold a copy
        scheduler_hook["max_epochs"] = math.ceil(options.epochs)
    if config.get("param_scheduler") and not scheduler_hook:
        default_hooks["param_scheduler"] = dict(type="ParamSchedulerHook")
    has_own_schedule = config.get("param_scheduler") or get_type_name(scheduler_hook) not in ("", "ParamSchedulerHook")
    if has_own_schedule or loop_type == "EpochBasedTrainLoop":
        loop["cosine"] = False
    _complete_checkpoint_hook(default_hooks)

    config["train_cfg"] = loop
    replaced = (*_PIPELINE_SWITCH_HOOKS, "RunFilesHook")
    run_files_hook = dict(type="mmuw.RunFilesHook", every_s=config["mmuw"].get("save_every_s", 120))
    config["custom_hooks"] = [*(hook for hook in hooks if get_type_name(hook) not in replaced), run_files_hook]


def _complete_checkpoint_hook(default_hooks: Cfg) -> None:
    hook = default_hooks.setdefault("checkpoint", None)  # mmengine would add one
    if not hook:
        return
    hook.setdefault("type", "CheckpointHook")
    save_best = hook.get("save_best") or []
    for metric in [save_best] if isinstance(save_best, str) else save_best:
        if metric not in _METRICS:
            raise UserError(f"default_hooks.checkpoint.save_best is {metric!r}. Choose from {', '.join(_METRICS)}.")
    if save_best:
        hook.setdefault("rule", "greater")
