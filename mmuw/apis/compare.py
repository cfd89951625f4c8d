"""`mmuw compare`: train the missing runs, score every run alike, and write one report."""

import gc
import io
import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from mmuw.apis.profiling import profile_run
from mmuw.apis.test import detect_dataset, read_evaluation_split
from mmuw.datasets.digests import hash_dataset, is_format1_digest, matches_digest
from mmuw.datasets.splits import read_splits
from mmuw.engine.config_loader import find_config
from mmuw.engine.options import TrainingOptions
from mmuw.engine.trainer import ensure_finished_run
from mmuw.errors import UserError, summarize_error
from mmuw.evaluation.comparison import Comparison, RunEvaluation
from mmuw.fileio.files import FileNamer, hash_file, write_atomically
from mmuw.fileio.output_directory import open_output_directory
from mmuw.inference.detector import Detector
from mmuw.inference.model_file import MODEL_NAME, locate_model, read_metadata
from mmuw.structures.dataset import Dataset
from mmuw.structures.detections import Detections
from mmuw.utils.progress import print_status
from mmuw.visualization.comparison_report import write_comparison_report

_FORMAT1_MARKER = ".mmuw-study"


def compare_models(
    models: list[str],
    budget: TrainingOptions,
    output_directory: Path,
    seed_count: int = 1,
    split: str | None = None,
    device: str | None = None,
) -> tuple[Comparison, list[str]]:
    """Compare models, reusing the runs and detections that `output_directory` holds already.

    Args:
        models: configs, which are trained under `budget`, or finished runs. Runs named `NAME-seedN` are one model.
        seed_count: the number of runs of each config.
        split: the split to score on.

    Returns:
        The comparison, and a message for each run that failed.
    """
    if not isinstance(budget.data, Path):
        raise UserError("`mmuw compare` takes exactly one --data.")
    read_evaluation_split(budget.data, split, budget.classes)  # invalid data must fail before any training
    plan = _plan_runs(models, budget, output_directory / "runs", seed_count)
    with open_output_directory(
        output_directory, "compare", resume=True, is_legacy_output=lambda path: (path / _FORMAT1_MARKER).is_file()
    ) as output:
        failures = []
        finished_runs = []
        training_sections = []
        for name, run_path, options in plan:
            try:
                if options:
                    run_path = _select_run_directory(run_path, options)
                    ensure_finished_run(options, run_path, device)
                training_sections.append(read_metadata(locate_model(run_path)).training)
                finished_runs.append((name, run_path))
            except Exception as error:  # a failure of any kind must not lose the other models
                failures.append(_report_failure(name, error))
            gc.collect()

        dataset = _read_common_split(budget.data, split, budget.classes, training_sections)
        comparison: Comparison = {}
        for name, run_path in finished_runs:  # after all training, so that every model is timed under the same load
            try:
                evaluation = _evaluate_run(run_path, dataset, output_directory / "scored", device)
                comparison.setdefault(name, []).append(evaluation)
            except Exception as error:
                failures.append(_report_failure(name, error))
        if comparison:
            notes = [f"Scored on {len(dataset.samples)} images of {dataset.source}."]
            warnings = failures + _check_same_training_data(comparison)
            write_comparison_report(output_directory, "Comparison", comparison, notes, warnings)
        output.incomplete_reason = "\n".join(failures) or None
    return comparison, failures


def _plan_runs(
    models: list[str], budget: TrainingOptions, runs_directory: Path, seed_count: int
) -> list[tuple[str, Path, TrainingOptions | None]]:
    """Return each run's model name, its path and, if `compare` trains it, its options."""
    create_name = FileNamer()
    names_by_series: dict[tuple[Path, str], str] = {}
    plan: list[tuple[str, Path, TrainingOptions | None]] = []
    for model in models:
        path = Path(os.path.abspath(model))
        if not path.is_dir() and path.stem in ("model", "last", "config"):
            path = path.parent
        stem = path.name if path.is_dir() else path.stem
        if not Path(model).exists() or Path(model).suffix == ".py":
            name, config = create_name(stem), str(find_config(model))
            for seed in range(seed_count):
                plan.append((name, runs_directory / f"{name}-seed{seed}", replace(budget, config=config, seed=seed)))
        elif match := re.fullmatch(r"(.+)-seed\d+", stem):
            if (path.parent, match[1]) not in names_by_series:
                names_by_series[path.parent, match[1]] = create_name(match[1])
            plan.append((names_by_series[path.parent, match[1]], Path(model), None))
        else:
            plan.append((create_name(stem), Path(model), None))
    return plan


def _select_run_directory(default_directory: Path, options: TrainingOptions) -> Path:
    """Return `default_directory`; if its run had other images or labels, a directory for the current data."""
    model_path = default_directory / MODEL_NAME
    if not model_path.is_file():
        return default_directory
    digest = read_metadata(model_path).training["data"]
    dataset = read_splits(options.sources, options.classes, as_format1=is_format1_digest(digest))
    if matches_digest(dataset, digest):
        return default_directory
    return default_directory.with_name(f"{default_directory.name}-{hash_dataset(dataset)[:8]}")


def _read_common_split(
    source: Path, split: str | None, classes: str | None, training_sections: list[dict[str, Any]]
) -> Dataset:
    """Return the images that are in `split` for every run. A run of format 1 can have another automatic split."""
    section_by_digest = {section.get("data"): section for section in training_sections} or {None: {}}
    dataset, *other_datasets = (
        read_evaluation_split(source, split, classes, section) for section in section_by_digest.values()
    )
    for other_dataset in other_datasets:
        other_paths = {sample.path for sample in other_dataset.samples}
        dataset = replace(dataset, samples=[sample for sample in dataset.samples if sample.path in other_paths])
    if not dataset.samples:
        raise UserError(f"{source}: the runs share no validation image. Train them again in a new --out.")
    return dataset


def _report_failure(name: str, error: Exception) -> str:
    cause = error if isinstance(error, UserError) else f"{type(error).__name__}: {summarize_error(error)}"
    message = f"{name} failed: {cause}"
    print_status(message)
    return message


def _evaluate_run(run_path: Path, dataset: Dataset, cache_directory: Path, device: str | None) -> RunEvaluation:
    detector = Detector(run_path, device=device, eager=True)
    if not detector.metadata.training.get("finished"):
        raise UserError(f"{run_path} has not finished training. Continue it with `mmuw train --resume`.")
    dataset = dataset.remap_labels(detector.classes)
    cache_path = cache_directory / f"{hash_file(detector.path)[:16]}-{hash_dataset(dataset)}.npz"
    if not cache_path.is_file():
        _write_detections(cache_path, detect_dataset(detector, dataset))
    return profile_run(detector, dataset, _read_detections(cache_path))


def _write_detections(path: Path, detections: list[Detections]) -> None:
    joined = Detections.concatenate(detections)
    buffer = io.BytesIO()
    counts = list(map(len, detections))
    np.savez(buffer, counts=counts, xyxy=joined.xyxy, confidence=joined.confidence, class_id=joined.class_id)
    write_atomically(path, buffer.getvalue())


def _read_detections(path: Path) -> list[Detections]:
    with np.load(path) as arrays:
        offsets = arrays["counts"].cumsum()[:-1]
        columns = [np.split(arrays[key], offsets) for key in ("xyxy", "confidence", "class_id")]
    return list(map(Detections, *columns))


def _check_same_training_data(comparison: Comparison) -> list[str]:
    if len({run.training.get("data") for runs in comparison.values() for run in runs}) == 1:
        return []
    return ["These models were not all trained on the same images and labels. Some may have seen the scored ones."]
