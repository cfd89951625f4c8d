"""Finding, reading and printing configs."""

from pathlib import Path
from pprint import pformat
from types import FunctionType, ModuleType
from typing import Any

from mmuw.engine.options import DEFAULT_DATA
from mmuw.errors import UserError, summarize_error

Cfg = dict[str, Any]
RUNNER_KEYS = frozenset(  # the top-level keys that mmengine's Runner or mmuw reads
    {
        *("model", "data_preprocessor", "model_wrapper_cfg", "find_unused_parameters", "sync_bn", "compile"),
        *("activation_checkpointing", "efficient_conv_bn_eval", "optim_wrapper", "param_scheduler", "auto_scale_lr"),
        *("train_dataloader", "val_dataloader", "test_dataloader", "train_cfg", "val_cfg", "test_cfg"),
        *("val_evaluator", "test_evaluator", "default_hooks", "custom_hooks", "custom_imports", "default_scope"),
        *("work_dir", "load_from", "resume", "launcher", "env_cfg", "randomness", "experiment_name"),
        *("log_processor", "log_level", "visualizer", "device", "mmuw"),
    }
)


def get_config_directory() -> Path:
    """Return `configs`: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / "configs" if (package / "configs").is_dir() else package.parent / "configs"


def list_shipped_configs() -> dict[str, Path]:
    """Return the paths by name, as in `uw_edge` or `baselines/ssd`."""
    directory = get_config_directory()
    paths = sorted(path for path in directory.rglob("*.py") if path.parent.name != "_base_")
    return {path.relative_to(directory).with_suffix("").as_posix(): path for path in paths}


def find_config(name: str | Path) -> Path:
    if Path(name).is_file() and Path(name).suffix == ".py":
        return Path(name)
    shipped = list_shipped_configs()
    short_name = Path(name).as_posix().removeprefix("configs/").removesuffix(".py")
    for full_name, path in shipped.items():
        if short_name in (full_name, path.stem):
            return path
    raise UserError(f"{name} is neither a .py file nor a shipped config.\nThese are shipped: {', '.join(shipped)}.")


def read_config(name: str | Path, overrides: Cfg | None = None) -> Cfg:
    """Execute a config that the user has named. `overrides` has dotted keys, as in mmengine's --cfg-options."""
    from mmengine import Config

    path = find_config(name)
    try:
        config = Config.fromfile(path)
    except Exception as error:  # the file is a program, and can raise anything
        raise UserError(f"{path}: {type(error).__name__}: {summarize_error(error)}") from None
    values = {
        key: value
        for key, value in config.to_dict().items()
        if not key.startswith("_") and not isinstance(value, FunctionType | ModuleType | type)
    }
    return apply_overrides(values, overrides or {})


def apply_overrides(config: Cfg, overrides: Cfg) -> Cfg:
    """Return `config` with the values of `overrides` merged in at their dotted keys."""
    from mmengine import Config

    merged = Config(config)
    for key, value in overrides.items():
        if key.partition(".")[0] not in RUNNER_KEYS:
            raise UserError(
                f"Setting {key} would have no effect, since training does not read that top-level key.\n"
                "Give the value's full path, as in train_cfg.max_epochs. `mmuw config NAME` prints them all."
            )
        try:
            merged.merge_from_dict({key: value})
        except (KeyError, TypeError) as error:
            raise UserError(f"Cannot set {key}: {summarize_error(error)}") from None
    return merged.to_dict()


def parse_overrides(pairs: list[str]) -> Cfg:
    """Parse `a.b=1` items as mmengine's --cfg-options does."""
    from mmengine import DictAction

    if invalid := [pair for pair in pairs if "=" not in pair]:
        raise UserError(f"{invalid[0]!r} is not of the form KEY=VALUE.")
    return {key: DictAction._parse_iterable(value) for key, _, value in (pair.partition("=") for pair in pairs)}


def get_data_config(config: Cfg) -> Cfg:
    """Return the `source`, `choice` and `absent` that a config names, as a run's does. By default `data/urpc`."""
    dataset = (config.get("val_dataloader") or {}).get("dataset", {})
    if "source" not in dataset and dataset.get("data_root", "data/coco/") != "data/coco/":
        raise UserError(
            f"The config has data_root={dataset['data_root']!r}, but mmuw reads datasets with its own reader.\n"
            "Name that directory with --data."
        )
    keys = ("source", "choice", "absent", "allow_unlabelled")
    return {"source": str(DEFAULT_DATA)} | {key: dataset[key] for key in keys if key in dataset}


def format_config(config: Cfg) -> str:
    """Return Python source that mmengine reads back as `config`."""
    return "".join(f"{key} = {pformat(value, width=110, sort_dicts=False)}\n" for key, value in config.items())
