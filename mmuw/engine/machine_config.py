"""The values that depend on the machine, for those that a config leaves open."""

import copy
import os
import sys
from typing import Any

from mmuw.engine.model_config import has_frozen_encoder
from mmuw.errors import UserError
from mmuw.utils.config_dict import get_type_name
from mmuw.utils.parallel import get_cpu_count

Cfg = dict[str, Any]
_LOADERS = ("train_dataloader", "val_dataloader", "test_dataloader")
_LOADER_KEYS = ("num_workers", "persistent_workers", "pin_memory")
_FEATURE_REPEATS = 6


def configure_for_machine(config: Cfg, device: str) -> Cfg:
    """Return a copy with loader workers, precision and hooks for `device`. `mmuw.automatic` lists the keys it chose."""
    config = _remove_automatic_values(copy.deepcopy(config))
    automatic: list[str] = []

    def set_default(section: str, key: str, value: Any) -> None:
        if config[section].get(key) is None:
            config[section][key] = value
            automatic.append(f"{section}.{key}")

    on_gpu = device != "cpu"
    is_distributed = "RANK" in os.environ
    if config.get("launcher") not in (None, "none", "pytorch"):
        raise UserError(f"launcher={config['launcher']!r} is not supported. Start the processes with torchrun.")
    config |= dict(device=device, launcher="pytorch" if is_distributed else "none")
    environment = config["env_cfg"] = config.get("env_cfg") or dict(dist_cfg=dict(backend="nccl"))
    environment.setdefault("mp_cfg", {}).setdefault("mp_start_method", "fork" if sys.platform == "linux" else "spawn")

    wrapper = config["optim_wrapper"]
    if get_type_name(wrapper) == "AmpOptimWrapper" and not on_gpu:
        raise UserError("optim_wrapper.type is AmpOptimWrapper, which needs a CUDA device. Leave the type out.")
    set_default("optim_wrapper", "type", "AmpOptimWrapper" if on_gpu else "OptimWrapper")

    sampler = config["train_dataloader"]["sampler"]
    if not on_gpu and has_frozen_encoder(config["model"]) and "repeats" not in sampler:
        sampler["repeats"] = _FEATURE_REPEATS
        config["train_cfg"]["late_from"] = 1  # repeated crops keep their size
        config["custom_hooks"].insert(0, dict(type="mmuw.FeatureCacheHook"))

    cpu_count = get_cpu_count() // int(os.environ.get("LOCAL_WORLD_SIZE", 1))
    worker_count = max(0, min(12, cpu_count - 1) if on_gpu else min(8, cpu_count // 4))
    for name in _LOADERS:
        set_default(name, "num_workers", worker_count if name == "train_dataloader" else min(worker_count, 2))
        set_default(name, "pin_memory", on_gpu)
        if not config[name]["num_workers"]:
            config[name].pop("persistent_workers", None)  # torch rejects it without workers
        set_default(name, "persistent_workers", config[name]["num_workers"] > 0)
    config["mmuw"]["automatic"] = automatic
    return config


def _remove_automatic_values(config: Cfg) -> Cfg:
    """Undo `configure_for_machine` in a resumed run's config. Format 1 has no list, and chose all of these itself."""
    if config.get("resume"):
        format1_keys = ["optim_wrapper.type", *(f"{loader}.{key}" for loader in _LOADERS for key in _LOADER_KEYS)]
        for dotted_key in config["mmuw"].get("automatic", format1_keys):
            section, _, key = dotted_key.partition(".")
            config[section].pop(key, None)
    return config
