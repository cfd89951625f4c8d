"""The training loop, with a budget of epochs or minutes, and the validation loop."""

import math
import time
from dataclasses import dataclass
from typing import Any

import torch
from mmengine.dist import broadcast, is_main_process
from mmengine.runner import EpochBasedTrainLoop, ValLoop

from mmuw.errors import UserError
from mmuw.registry import LOOPS
from mmuw.utils.progress import print_status, progress_bar

WARMUP_FRACTION = 0.04
FINAL_LR_FACTOR = 0.01
_INITIAL_LR_FACTOR = 0.02
_ESTIMATE_AFTER_SECONDS = 20
_LONG_RUN_HOURS = 24


def compute_lr_factor(progress: float) -> float:
    """Return the factor of the learning rate when the fraction `progress` of the run is complete."""
    cosine = FINAL_LR_FACTOR + (1 - FINAL_LR_FACTOR) * (1 + math.cos(math.pi * progress)) / 2
    return cosine * min(1, _INITIAL_LR_FACTOR + progress / WARMUP_FRACTION)


@dataclass
class LoopState:
    """What a resumed run needs besides mmengine's epoch and iteration."""

    elapsed_seconds: float = 0
    epoch_batch_count: int = 0
    last_validation_seconds: float = 0
    epoch_length: int | None = None
    validation_seconds: float = 0

    def to_dict(self) -> dict[str, Any]:
        return {
            "seconds": self.elapsed_seconds,
            "batches_this_epoch": self.epoch_batch_count,
            "next_validation_s": self.last_validation_seconds,
            "epoch_length": self.epoch_length,
            "validation_seconds": self.validation_seconds,
        }

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> "LoopState":
        return cls(
            stored["seconds"],
            stored["batches_this_epoch"],
            stored["next_validation_s"],
            stored.get("epoch_length"),
            stored.get("validation_seconds", 0),
        )


@LOOPS.register_module()
class BudgetLoop(EpochBasedTrainLoop):
    """Trains for `max_epochs`, which may be fractional, or, if given, for `minutes`. The final validation comes on top.

    Args:
        late_from: the progress, from 0 to 1, at which the dataset's late pipeline takes over.
        cosine: scale the learning rate by `compute_lr_factor`. False leaves it to the config's schedulers.
        val_share: the largest fraction of the time that validation takes along the way.
        val_interval, val_begin, dynamic_intervals: validate by epochs instead, as mmengine's loop does.
        validate_first: also score the initial weights, before the clock starts.
    """

    _epoch: int

    def __init__(
        self,
        runner: Any,
        dataloader: Any,
        max_epochs: float,
        minutes: float | None = None,
        late_from: float = 1.0,
        cosine: bool = True,
        val_share: float = 0.05,
        val_interval: int | None = None,
        val_begin: int = 1,
        dynamic_intervals: list[tuple[int, int]] | None = None,
        validate_first: bool = False,
    ) -> None:
        super().__init__(runner, dataloader, math.ceil(max_epochs), val_begin, val_interval or 1, dynamic_intervals)
        self._max_iters = max(1, round(max_epochs * len(self.dataloader)))
        self.minutes = minutes
        self.late_from = late_from
        self.cosine = cosine
        self.val_share = val_share
        self.validates_by_epoch = bool(val_interval or dynamic_intervals)
        self.state = LoopState()
        self._validation_seconds: float | None = None
        self.validate_first = validate_first
        self.is_finished = False
        self._pending_steps = 0

    @property
    def step_count(self) -> int:
        """The completed steps. mmengine's `iter` lags by one during `after_train_iter`."""
        return self._iter + self._pending_steps

    @property
    def progress(self) -> float:
        """The completed fraction of the budget."""
        if self.minutes:
            return min(1, self.state.elapsed_seconds / (60 * self.minutes))
        return min(1, self.step_count / self._max_iters)

    @property
    def completed_epochs(self) -> float:
        return self.step_count / len(self.dataloader)

    def run(self) -> torch.nn.Module:
        self._fit_state_to_epoch_length()
        if self.minutes:  # gradient accumulation asserts that the step count stays below its maximum
            wrapper = self.runner.optim_wrapper
            wrapper.initialize_count_status(self.runner.model, self._iter, wrapper._accumulative_counts * 2**40)
        self.runner.call_hook("before_train")
        if self.validate_first and self._iter == 0:
            self.runner.val_loop.run()
        if self.dataloader.num_workers:
            self.dataloader.dataset.preload_images()
        self._start_time = time.monotonic() - self.state.elapsed_seconds
        self._needs_estimate = not self.minutes and self.state.elapsed_seconds == 0 and is_main_process()
        with progress_bar("Training", quiet=not is_main_process()) as self._update_progress:
            while self.progress < 1 and not self.stop_training:
                self.run_epoch()
                self._decide_current_val_interval()
                is_due = self._epoch >= self.val_begin and self._epoch % self.val_interval == 0
                if self.validates_by_epoch and is_due and self.progress < 1:
                    self._run_validation()
        self.runner.val_loop.run()
        self.is_finished = True
        self.runner.call_hook("after_train")
        return self.runner.model

    def _fit_state_to_epoch_length(self) -> None:
        """A run may be resumed with another number of processes, and so with another number of batches per epoch."""
        state, epoch_length = self.state, len(self.dataloader)
        if state.epoch_length not in (None, epoch_length) or state.epoch_batch_count > epoch_length:
            fraction = min(1, state.epoch_batch_count / (state.epoch_length or epoch_length))
            state.epoch_batch_count = round(fraction * epoch_length)
            self._iter = self._epoch * epoch_length + state.epoch_batch_count
        state.epoch_length = epoch_length

    def run_epoch(self) -> None:
        batch_sampler: Any = self.dataloader.batch_sampler
        sampler = batch_sampler.sampler
        sampler.set_epoch(self._epoch)
        sampler.skip_count = self.state.epoch_batch_count * batch_sampler.batch_size
        sampler.is_late_stage = self.progress >= self.late_from
        self.runner.call_hook("before_train_epoch")
        self.runner.model.train()
        for batch in self.dataloader:
            self.run_iter(self.state.epoch_batch_count, batch)
            sampler.is_late_stage = self.progress >= self.late_from
            if self.progress >= 1 and self.state.epoch_batch_count < len(self.dataloader):
                self.runner.call_hook("after_train_epoch")
                return
            if self._is_validation_affordable():
                self._run_validation()
        self.state.epoch_batch_count = len(self.dataloader)
        self.runner.call_hook("after_train_epoch")
        self._epoch += 1
        self.state.epoch_batch_count = 0

    def run_iter(self, idx: int, data_batch: Any) -> None:
        for group in self.runner.optim_wrapper.param_groups if self.cosine else ():
            group["lr"] = group.setdefault("initial_lr", group["lr"]) * compute_lr_factor(self.progress)
        self.runner.call_hook("before_train_iter", batch_idx=idx, data_batch=data_batch)
        outputs = self.runner.model.train_step(data_batch, optim_wrapper=self.runner.optim_wrapper)
        values = torch.stack([value.detach().float().mean() for value in outputs.values()]).cpu()  # one GPU sync
        outputs = dict(zip(outputs, values, strict=True))
        for name, value in reversed(outputs.items()):
            if "loss" in name and not math.isfinite(value):
                raise build_divergence_error(f"{name} became {value}", self)
        self.state.epoch_batch_count += 1
        self._pending_steps = 1
        self._update_clock()
        self.runner.call_hook("after_train_iter", batch_idx=idx, data_batch=data_batch, outputs=outputs)
        self._iter += 1
        self._pending_steps = 0
        self._update_progress(self.progress, f"epoch {self.completed_epochs:.1f}, loss {outputs['loss']:.3f}")
        if self._needs_estimate and self.state.elapsed_seconds > _ESTIMATE_AFTER_SECONDS:
            self._needs_estimate = False
            print_status(_format_estimate(self.estimate_total_seconds() / 3600))

    def estimate_total_seconds(self) -> float:
        """Extrapolate from the steps so far. On a CPU, the time of a step grows with the area of its crops."""
        late_cost = self.dataloader.dataset.late_area_ratio if self.runner.cfg.device == "cpu" else 1

        def compute_cost(progress: float) -> float:
            return progress + (late_cost - 1) * max(0, progress - self.late_from)

        return self.state.elapsed_seconds * compute_cost(1) / compute_cost(self.progress)

    def _update_clock(self) -> None:
        self.state.elapsed_seconds = _broadcast_value(time.monotonic() - self._start_time)

    def _is_validation_affordable(self) -> bool:
        """Whether the time since the last validation pays for another, at `val_share`."""
        if self.validates_by_epoch or not self.val_share or not 0.25 <= self.progress <= 0.9:
            return False
        interval = self.state.elapsed_seconds - self.state.last_validation_seconds
        if interval < 60:
            return False
        if self._validation_seconds is None:
            self._validation_seconds = _broadcast_value(_estimate_validation_seconds(self.runner))
        return self._validation_seconds <= self.val_share * interval

    def _run_validation(self) -> None:
        start_seconds = self.state.elapsed_seconds
        self.runner.val_loop.run()
        self.runner.model.train()
        self._update_clock()
        self._validation_seconds = self.state.elapsed_seconds - start_seconds
        self.state.validation_seconds += self._validation_seconds
        self.state.last_validation_seconds = self.state.elapsed_seconds


@LOOPS.register_module()
class ProgressValLoop(ValLoop):
    """mmengine's validation loop, with a progress bar."""

    def run(self) -> dict[str, Any]:
        with progress_bar("Validating", quiet=not is_main_process()) as self._update_progress:
            return super().run()

    def run_iter(self, idx: int, data_batch: Any) -> None:
        super().run_iter(idx, data_batch)
        self._update_progress((idx + 1) / len(self.dataloader), "")


def _broadcast_value(value: float) -> float:
    """Return the first process's value, so that all processes make the same decisions."""
    tensor = torch.tensor(value, dtype=torch.float64)
    broadcast(tensor)
    return tensor.item()


@torch.no_grad()
def _estimate_validation_seconds(runner: Any) -> float:
    loader = runner.val_loop.dataloader
    indices = range(0, len(loader.dataset), max(1, len(loader.dataset) // 4))
    runner.model.eval()
    start_time = time.monotonic()
    for index in indices:
        runner.model.val_step(loader.collate_fn([loader.dataset[index]]))
    runner.model.train()
    return (time.monotonic() - start_time) / len(indices) * len(loader.sampler)


def _format_estimate(hours: float) -> str:
    if hours < _LONG_RUN_HOURS:
        return f"This run will take about {f'{hours:.1f} hours' if hours > 1.5 else f'{60 * hours:.0f} minutes'}."
    return (
        f"This run will take about {hours / 24:.1f} days on this machine. For a shorter one, train uw_yolov4_fiou_n or "
        "uw_edge, lower --size, or give --minutes."
    )


def build_divergence_error(cause: str, loop: BudgetLoop) -> UserError:
    lr = loop.runner.optim_wrapper.param_groups[0]["lr"]
    return UserError(
        f"Training diverged: {cause} at step {loop.iter + 1}, at a learning rate of {lr:.2g}. The last good weights "
        f"remain in {loop.runner.work_dir}.\nTrain again with a lower one: --set optim_wrapper.optimizer.lr=VALUE."
    )
