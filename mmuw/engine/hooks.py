"""The hook that writes a run's files, and the one that freezes BatchNorm."""

import io
import json
from pathlib import Path
from typing import Any

import torch
from mmengine.dist import broadcast, master_only
from mmengine.hooks import Hook
from mmengine.model import is_model_wrapper
from torch.nn.modules.batchnorm import _BatchNorm

from mmuw.engine.config_builder import build_metadata
from mmuw.engine.loops import LoopState, build_divergence_error
from mmuw.engine.run_directory import CHECKPOINT_NAME, HISTORY_NAME
from mmuw.evaluation.ranking import DEFAULT_CONFIDENCE
from mmuw.fileio.files import write_atomically
from mmuw.inference.metadata import METADATA_KEY, ModelMetadata
from mmuw.inference.model_file import MODEL_NAME, read_tensors, save_model
from mmuw.registry import HOOKS
from mmuw.utils.config_dict import to_json

LOSS_POINT_COUNT = 200  # of each loss curve
_THRESHOLD_PREFIX = "threshold/"


def unwrap_model(runner: Any) -> Any:
    return runner.model.module if is_model_wrapper(runner.model) else runner.model


@HOOKS.register_module()
class RunFilesHook(Hook):
    """Records losses and scores, and saves the run atomically.

    Args:
        every_s: the seconds between saves.
        keep_best: the model file has the weights with the best validation AP, not the latest.
    """

    priority = "LOWEST"  # after EMAHook

    def __init__(self, every_s: float = 120, keep_best: bool = False) -> None:
        self.every_s = every_s
        self.keep_best = keep_best
        self.history: dict[str, Any] = {"losses": [], "scores": []}
        self._recent_losses: list[dict[str, float]] = []

    @property
    def selected_scores(self) -> dict[str, Any]:
        """The validation scores of the weights in the model file."""
        scores = self.history["scores"]
        if not scores:
            return {}
        return max(reversed(scores), key=lambda each: each["ap"]) if self.keep_best else scores[-1]

    def after_load_checkpoint(self, runner: Any, checkpoint: dict[str, Any]) -> None:
        if runner._resume and "clock" in checkpoint:
            runner.train_loop.state = LoopState.from_dict(checkpoint["clock"])
            self.history = checkpoint["history"]

    def before_save_checkpoint(self, runner: Any, checkpoint: dict[str, Any]) -> None:
        """Make every checkpoint resumable and loadable by mmuw, those of mmengine's CheckpointHook included."""
        loop = runner.train_loop
        clock = loop.state.to_dict()
        if checkpoint["meta"]["epoch"] > loop.epoch:
            clock["batches_this_epoch"] = 0
        latest_scores = self.history["scores"][-1] if self.history["scores"] else {}
        checkpoint["clock"] = clock
        checkpoint["history"] = self.history
        checkpoint["config"] = to_json(runner.cfg.to_dict())
        checkpoint[METADATA_KEY] = _describe_model(runner, latest_scores, loop.is_finished).to_json()

    def before_train(self, runner: Any) -> None:
        self._saved_at_seconds = runner.train_loop.state.elapsed_seconds

    def after_train_iter(self, runner: Any, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        loop = runner.train_loop
        losses = {name: float(value) for name, value in outputs.items() if "loss" in name}
        self._recent_losses.append(losses)
        if loop.progress * LOSS_POINT_COUNT >= len(self.history["losses"]) + 1 or loop.progress == 1:
            recent = self._recent_losses
            means = {name: sum(each[name] for each in recent) / len(recent) for name in losses}
            self.history["losses"].append({"epoch": loop.completed_epochs, **means})
            self._recent_losses = []
        if loop.state.elapsed_seconds - self._saved_at_seconds >= self.every_s or loop.progress == 1:
            self._saved_at_seconds = loop.state.elapsed_seconds
            self._save_run(runner)

    def before_val_epoch(self, runner: Any) -> None:
        for buffer in unwrap_model(runner).buffers():  # each process has its own BatchNorm statistics
            broadcast(buffer)

    def after_val_epoch(self, runner: Any, metrics: Any = None) -> None:
        if isinstance(runner._train_loop, dict | None):  # validation without training
            return
        self.before_val_epoch(runner)  # EMAHook has swapped the trained weights back in
        values = {name.removeprefix("mmuw/"): value for name, value in metrics.items()}
        scores: dict[str, Any] = {"epoch": runner.train_loop.completed_epochs, "thresholds": {}}
        for name, value in values.items():
            group = scores["thresholds"] if name.startswith(_THRESHOLD_PREFIX) else scores
            group[name.removeprefix(_THRESHOLD_PREFIX)] = value
        self.history["scores"].append(scores)
        if self.keep_best and self.selected_scores is scores:
            self._save_run(runner, is_best=True)

    def after_train(self, runner: Any) -> None:
        self._save_run(runner)

    @master_only
    def _save_run(self, runner: Any, is_best: bool = False) -> None:
        loop, directory = runner.train_loop, Path(runner.work_dir)
        checkpoint = _build_checkpoint(runner)
        content = io.BytesIO()  # torch reports a full disk as an obscure RuntimeError
        torch.save(checkpoint, content)
        weights, model_path = checkpoint["state_dict"], directory / MODEL_NAME
        metadata = _describe_model(runner, self.selected_scores, loop.is_finished)
        if is_best:  # first, so that the history never has a best score whose weights were lost
            save_model(model_path, weights, metadata)
        write_atomically(directory / CHECKPOINT_NAME, content.getvalue())
        write_atomically(directory / "last_checkpoint", str(directory / CHECKPOINT_NAME))  # for upstream's --resume
        write_atomically(directory / HISTORY_NAME, json.dumps(self.history))
        if self.keep_best and self.history["scores"] and model_path.is_file():
            weights = read_tensors(model_path)[0]
        save_model(model_path, weights, metadata)  # last, since it marks the run as finished


def _build_checkpoint(runner: Any) -> dict[str, Any]:
    """Return a checkpoint of tensors and plain values, with the keys that mmengine resumes from."""
    loop = runner.train_loop
    weights = dict(unwrap_model(runner).state_dict())
    if not all(tensor.isfinite().all() for tensor in weights.values()):
        raise build_divergence_error("the weights became infinite or NaN", loop)
    dataset_meta = loop.dataloader.dataset.metainfo
    checkpoint = {
        "meta": dict(epoch=loop.epoch, iter=loop.step_count, seed=runner.seed, dataset_meta=dataset_meta),
        "state_dict": weights,
        "optimizer": runner.optim_wrapper.state_dict(),
        "message_hub": dict(log_scalars={}, runtime_info={}, resumed_keys={}),
    }
    if runner.param_schedulers:
        checkpoint["param_schedulers"] = [scheduler.state_dict() for scheduler in runner.param_schedulers]
    runner.call_hook("before_save_checkpoint", checkpoint=checkpoint)  # EMAHook puts its weights in `state_dict`
    return checkpoint


def _describe_model(runner: Any, scores: dict[str, Any], is_finished: bool) -> ModelMetadata:
    loop = runner.train_loop
    training = {
        "epochs": round(loop.completed_epochs, 2),
        "minutes": round(loop.state.elapsed_seconds / 60, 2),
        "training_minutes": round((loop.state.elapsed_seconds - loop.state.validation_seconds) / 60, 2),
        "finished": is_finished,
        "validation": scores,
    }
    return build_metadata(runner.cfg.to_dict(), {"confidence": DEFAULT_CONFIDENCE} | scores, training)


@HOOKS.register_module()
class FreezeNormHook(Hook):
    """Keeps the BatchNorm statistics of the initial weights, which a few images would estimate poorly."""

    def before_train_iter(self, runner: Any, batch_idx: int, data_batch: Any = None) -> None:
        for module in runner.model.modules():
            if isinstance(module, _BatchNorm):
                module.training = False
