"""mmengine's Runner: safe with checkpoints, and quiet on standard output."""

import itertools
import logging
from pathlib import Path
from typing import Any
from urllib.error import URLError

import mmengine.runner
import torch
from mmengine import Config
from mmengine.dist import is_distributed, master_only
from mmengine.hooks import EMAHook
from mmengine.model import MMDistributedDataParallel, convert_sync_batchnorm, revert_sync_batchnorm

from mmuw.engine.config_loader import format_config
from mmuw.engine.hooks import unwrap_model
from mmuw.engine.machine_config import configure_for_machine
from mmuw.engine.pretrained import PretrainedWeights, build_download_error
from mmuw.engine.run_directory import CONFIG_NAME
from mmuw.errors import UserError
from mmuw.fileio.files import write_atomically
from mmuw.models.weight_transfer import load_matching_weights
from mmuw.utils.compat.allocator import keep_freed_memory
from mmuw.utils.compat.checkpoints import read_checkpoint
from mmuw.utils.compat.registration import register_scope
from mmuw.utils.device import select_device
from mmuw.utils.progress import print_status

_RUN_NUMBERS = itertools.count()


class Runner(mmengine.runner.Runner):
    pretrained: PretrainedWeights | None = None

    def __init__(self, **options: Any) -> None:
        # mmengine keeps one scope, logger and message hub per name, and its names are only unique to the second.
        name = f"{options.get('experiment_name') or 'mmuw'}-{next(_RUN_NUMBERS)}"
        super().__init__(**options | {"experiment_name": name})

    def setup_env(self, env_cfg: dict[str, Any]) -> None:
        if self.distributed and not is_distributed() and self.cfg.device == "cpu":
            torch.distributed.init_process_group("gloo")  # mmengine's own initialisation requires a GPU
        super().setup_env(env_cfg)

    def wrap_model(self, model_wrapper_cfg: Any, model: Any) -> Any:
        device = torch.device(self.cfg.device)
        if device.type == "cuda" and not self.distributed:
            torch.cuda.set_device(device.index or 0)
        if device.type == "cpu" or not self.distributed:
            model = revert_sync_batchnorm(model)
        elif self.cfg.get("sync_bn"):
            model = convert_sync_batchnorm(model, self.cfg.sync_bn)
        model = model.to(device.type)
        torch.nn.Module.to(model, memory_format=torch.channels_last)
        if not self.distributed:
            return model
        if model_wrapper_cfg:
            return super().wrap_model(model_wrapper_cfg, model)
        return MMDistributedDataParallel(
            model,
            device_ids=[torch.cuda.current_device()] if device.type == "cuda" else None,
            forward_sync_buffers=False,
            find_unused_parameters=self.cfg.get("find_unused_parameters", False),
        )

    def build_logger(self, *args: Any, **kwargs: Any) -> Any:
        logger = super().build_logger(*args, **kwargs)
        logger.handlers = [handler for handler in logger.handlers if isinstance(handler, logging.FileHandler)]
        logger.addHandler(logging.NullHandler())
        return logger

    def build_visualizer(self, visualizer: Any = None) -> Any:
        # Upstream's configs all give it one name, which would write a second run's logs to the first one's directory.
        return super().build_visualizer(visualizer and visualizer | {"name": self.experiment_name})

    def _log_env(self, env_cfg: Any) -> None:
        """Skipped, since it spends seconds on running compilers."""

    @master_only
    def dump_config(self) -> None:
        write_atomically(Path(self.work_dir) / CONFIG_NAME, format_config(self.cfg.to_dict()))

    def _init_model_weights(self) -> None:
        try:
            super()._init_model_weights()
        except URLError as error:
            raise build_download_error("that the config names", error) from None
        if self.pretrained is None:
            return
        model, metadata = unwrap_model(self), self.pretrained.metadata
        classes = self.train_dataloader.dataset.metainfo["classes"]
        result = load_matching_weights(model, self.pretrained.tensors, metadata.classes if metadata else (), classes)
        if not result.loaded_keys:
            raise UserError(f"No tensor of {self.pretrained.name} fits this model. Check the config and --width.")
        for hook in self.hooks:
            if isinstance(hook, EMAHook):  # it copied the model before this, and the first validation reads the copy
                hook.ema_model.module.load_state_dict(model.state_dict())
        if self.rank == 0:
            print_status(f"From {self.pretrained.name}: {result}.")

    def load_checkpoint(self, filename: str, *args: Any, **kwargs: Any) -> dict[str, Any]:
        checkpoint = read_checkpoint(Path(filename))
        checkpoint["meta"].pop("config", None)  # Python source, which `resume` would execute
        checkpoint["message_hub"] = dict(log_scalars={}, runtime_info={}, resumed_keys={})  # it names files to delete
        self.call_hook("after_load_checkpoint", checkpoint=checkpoint)
        unwrap_model(self).load_state_dict(checkpoint["state_dict"])
        self._has_loaded = True
        return checkpoint


def build_runner(config: dict[str, Any], work_dir: Path, device: str | None) -> Runner:
    """Build the runner of a complete config, on `device` or else on the best one."""
    config = configure_for_machine(config | dict(work_dir=str(work_dir)), select_device(device))
    register_scope(config["default_scope"])
    keep_freed_memory()
    return Runner.from_cfg(Config(config))
