"""Reading the config that a checkpoint stores. It is JSON and validated, so nothing in a run is ever executed."""

from pathlib import Path
from typing import Any

from mmuw.engine.config_loader import RUNNER_KEYS, read_config
from mmuw.engine.model_config import remove_pretrained_init
from mmuw.engine.options import TrainingOptions
from mmuw.errors import UserError
from mmuw.inference.allow_list import validate_stored_config
from mmuw.utils.compat.checkpoints import read_checkpoint
from mmuw.utils.config_dict import from_json

Cfg = dict[str, Any]
# CheckpointHook's other arguments name files, so a stored config may only have these.
_CHECKPOINT_HOOK_KEYS = {"interval", "by_epoch", "max_keep_ckpts", "save_best", "rule", "save_last", "save_begin"}
_CHECKPOINT_HOOK_KEYS |= {"save_optimizer", "save_param_scheduler"}


def read_stored_config(path: Path, options: TrainingOptions) -> Cfg:
    """Return the config that resumes the checkpoint at `path`. `options` may only repeat the run's own."""
    named = read_config(options.config, options.overrides) if options.config else {}  # runs its custom_imports
    try:
        config = from_json(read_checkpoint(path)["config"])
        stored_options, scope, hooks = config["mmuw"]["asked"], config["default_scope"], config["default_hooks"]
    except (KeyError, TypeError, ValueError):
        raise UserError(f"{path} is not the checkpoint of an mmuw run.") from None
    check_same_options(stored_options, options.to_dict(), path.parent)
    config.pop("custom_imports", None)
    remove_pretrained_init(config["model"])

    untrusted = {key: value for key, value in config.items() if key in RUNNER_KEYS - {"mmuw"}}
    hook = hooks.get("checkpoint") or {}
    arguments = {key: value for key, value in hook.items() if key != "type"}
    is_standard = hook.get("type") == "CheckpointHook" and arguments.keys() <= _CHECKPOINT_HOOK_KEYS
    named_hook = (named.get("default_hooks") or {}).get("checkpoint") or {}
    is_named = hook == dict(type="CheckpointHook", rule="greater") | named_hook or hook == named_hook
    untrusted["default_hooks"] = [each for each in hooks.values() if each is not hook or not (is_standard or is_named)]
    validate_stored_config(untrusted, scope, path)
    return config | dict(resume=True, load_from=str(path))


def check_same_options(stored: Cfg, requested: Cfg, directory: Path) -> None:
    for name, value in requested.items():
        if stored.get(name) != value:
            raise UserError(
                f"The run in {directory} began with {name} = {stored.get(name, 'the default')}, not {value}.\n"
                "A run keeps its settings: leave that out, or start a new one."
            )
