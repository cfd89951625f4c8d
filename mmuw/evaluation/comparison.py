"""The tables of a comparison: accuracy, cost, and the differences with their intervals."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from mmuw.evaluation.bootstrap import compute_difference_interval, resample_map
from mmuw.evaluation.metrics import evaluate_detections
from mmuw.evaluation.ranking import RankedDetections, rank_detections
from mmuw.structures.class_names import get_class_key
from mmuw.structures.dataset import Dataset
from mmuw.structures.detections import Detections

# Evidence that a run is under-trained.
_MIN_EPOCHS = 3
_MIN_CLASS_AP50 = 0.1  # for a class with at least _MIN_CLASS_BOX_COUNT boxes
_MIN_CLASS_BOX_COUNT = 10
_LATE_PROGRESS = 0.6  # validation mAP still grew by _MAX_LATE_GROWTH after this fraction of the epochs
_MAX_LATE_GROWTH = 1.15


@dataclass(frozen=True)
class RunEvaluation:
    """One trained model with its detections in the comparison's images."""

    dataset: Dataset
    detections: list[Detections]
    confidence: float | np.ndarray  # the model's own threshold, or one for each class
    size: int
    training: dict[str, Any]  # from the model's metadata
    history: dict[str, list[dict[str, float]]]  # `losses` and `scores` of history.json; empty lists without one
    parameter_count: int
    flops: float
    fps: float

    @cached_property
    def scores(self) -> dict[str, Any]:
        return evaluate_detections(self.dataset, self.detections, self.confidence)

    @cached_property
    def rankings(self) -> dict[str, RankedDetections]:
        """The ranking of each class that has boxes, by the class's key."""
        by_class = rank_detections(self.dataset, self.detections)[1]
        return {
            get_class_key(name): ranking
            for name, ranking in zip(self.dataset.classes, by_class, strict=True)
            if ranking.gt_counts.any()
        }

    @property
    def training_minutes(self) -> float:
        """Minutes in training steps. Runs of format 1 store only `minutes`, which includes validation."""
        return self.training.get("training_minutes", self.training.get("minutes", 0))

    def find_undertraining_evidence(self) -> list[str]:
        """Return the reasons to think that a larger budget would improve this run materially."""
        reasons = []
        epochs = self.training.get("epochs", np.inf)
        if epochs < _MIN_EPOCHS:
            reasons.append(f"under {_MIN_EPOCHS} epochs")
        late_scores = [row["map50"] for row in self.history["scores"] if row["epoch"] >= _LATE_PROGRESS * epochs]
        if late_scores and late_scores[-1] > _MAX_LATE_GROWTH * late_scores[0]:
            reasons.append("mAP still rising")
        for name, row in self.scores["classes"].items():
            if row["boxes"] >= _MIN_CLASS_BOX_COUNT and row["ap50"] < _MIN_CLASS_AP50:
                reasons.append(f"{name} not learnt")
        return reasons


Comparison = dict[str, list[RunEvaluation]]  # by model name, one evaluation for each seed
Table = list[list[Any]]  # the first row is the header


def compute_mean_percent(values: Iterable[float]) -> float:
    """Return the mean of fractions in percent, to one decimal."""
    return round(100 * float(np.mean(list(values))), 1) + 0.0  # adding 0.0 turns -0.0 into 0.0


def _describe_undertraining(runs: list[RunEvaluation]) -> str:
    return "; ".join(dict.fromkeys(reason for run in runs for reason in run.find_undertraining_evidence()))


def build_accuracy_table(comparison: Comparison) -> Table:
    """Return each model's scores in percent, as means over its seeds. Models may number their classes differently."""
    classes = list(next(iter(comparison.values()))[0].scores["classes"])
    titles = {"map50": "mAP", "ap": "COCO AP", "precision": "Precision", "recall": "Recall"}
    table: Table = [["Model", *(f"{name} AP50" for name in classes), *titles.values(), "Under-trained"]]
    for model, runs in comparison.items():
        class_values = [
            compute_mean_percent(run.rankings[get_class_key(name)].compute_average_precision() for run in runs)
            for name in classes
        ]
        overall_values = [compute_mean_percent(run.scores[key] for run in runs) for key in titles]
        table.append([model, *class_values, *overall_values, _describe_undertraining(runs)])
    return table


def build_cost_table(comparison: Comparison) -> Table:
    """Return each model's size, speed and training budget, as means over its seeds."""
    table: Table = [["Model", "Size", "Parameters (M)", "GFLOPs", "FPS", "Pretraining", "Epochs", "Minutes", "Seeds"]]
    for model, runs in comparison.items():
        first_run = runs[0]
        values = [[run.fps, run.training.get("epochs", 0), run.training_minutes] for run in runs]
        fps, epochs, minutes = np.mean(values, 0).round(1).tolist()
        complexity = [round(first_run.parameter_count / 1e6, 2), round(first_run.flops / 1e9, 1)]
        pretraining = first_run.training.get("pretraining") or "none"
        table.append([model, first_run.size, *complexity, fps, pretraining, epochs, minutes, len(runs)])
    return table


def build_difference_table(comparison: Comparison) -> Table:
    """Return the difference in mAP between each model and each model before it."""
    table: Table = [
        ["Model", "Against", "mAP difference", "95% low", "95% high", "Verdict", "Interval covers", "Under-trained"]
    ]
    if len(comparison) < 2:
        return table
    models = list(comparison)
    distributions = {
        model: resample_map([list(run.rankings.values()) for run in runs]) for model, runs in comparison.items()
    }
    for index, model in enumerate(models):
        for baseline in reversed(models[:index]):
            difference = distributions[model].by_seed.mean() - distributions[baseline].by_seed.mean()
            low, high = compute_difference_interval(distributions[model], distributions[baseline])
            verdict = "better" if low > 0 else "worse" if high < 0 else "within noise"
            has_seeds = len(comparison[model]) + len(comparison[baseline]) > 2
            coverage = "images and seeds" if has_seeds else "images only"
            undertrained = [name for name in (model, baseline) if _describe_undertraining(comparison[name])]
            values = [compute_mean_percent([value]) for value in (difference, low, high)]
            table.append([model, baseline, *values, verdict, coverage, "; ".join(undertrained)])
    return table


def format_markdown(table: Table) -> str:
    """Return `table` as Markdown, with markup characters in its cells escaped."""

    def escape_cell(value: Any) -> str:
        return re.sub(r"[\\`*\[\]<>|&]", r"\\\g<0>", " ".join(str(value).split()))

    header, *rows = (" | ".join(map(escape_cell, row)) for row in table)
    separator = " | ".join(["---"] * len(table[0]))
    return "".join(f"| {line} |\n" for line in [header, separator, *rows])
