"""`mmuw train`: a run, and then its report."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mmuw.apis.optimize import optimize_run
from mmuw.apis.profiling import profile_run
from mmuw.apis.test import detect_dataset
from mmuw.engine.config_loader import read_config
from mmuw.engine.hooks import RunFilesHook
from mmuw.engine.options import TrainingOptions
from mmuw.engine.trainer import train_model
from mmuw.fileio.files import WORK_DIRS, is_occupied, iter_numbered_paths, select_output_directory
from mmuw.inference.detector import Detector
from mmuw.utils.progress import print_status
from mmuw.visualization.comparison_report import write_comparison_report


def select_run(options: TrainingOptions, directory: Path | None, resume: bool | Path) -> tuple[Path, bool | Path]:
    """Return the run's directory and `resume`, from the flags or else from the config.

    The default directory is the first free `work_dirs/CONFIG-n` or, to resume, the last one in use.
    """
    config = read_config(options.config, options.overrides) if options.config else options.overrides
    if not resume and config.get("resume"):
        resume = Path(config["load_from"]) if config.get("load_from") else True
    if stated := directory or config.get("work_dir"):
        return Path(stated), resume
    if isinstance(resume, Path):
        return resume.parent, resume
    if not resume:
        return select_output_directory(None, options.name), resume
    candidates = iter_numbered_paths(Path(WORK_DIRS) / options.name)
    latest = next(candidates)
    while is_occupied(following := next(candidates)):
        latest = following
    return latest, resume


def train_and_report(
    options: TrainingOptions,
    directory: Path,
    resume: bool | Path = False,
    device: str | None = None,
    notes: Sequence[str] = (),
    optimize: bool = False,
) -> dict[str, Any] | None:
    """Returns the validation scores of the model file; None in all but the first of several processes."""
    runner = train_model(options, directory, resume, device)
    if runner.rank:
        return None
    dataset, detections = runner.val_evaluator.metrics[0].latest  # type: ignore[union-attr]
    detector = Detector(directory, device=device, eager=True)
    summary = [f"Scored on {len(detections)} validation images."]
    hook = next(hook for hook in runner.hooks if isinstance(hook, RunFilesHook))
    selected, scores = hook.selected_scores, hook.history["scores"]
    if scores[0]["epoch"] == 0:
        summary.append(f"The initial weights had AP {100 * scores[0]['ap']:.1f}.")
    if selected is not scores[-1]:
        origin = f"those of epoch {selected['epoch']:.1f}" if selected["epoch"] else "the initial ones"
        summary.append(f"The last weights had AP {100 * scores[-1]['ap']:.1f}, so the model file has {origin}.")
        detections = detect_dataset(detector, dataset)
    print_status(" ".join(summary))
    evaluation, name = profile_run(detector, dataset, detections), detector.metadata.training["name"]
    write_comparison_report(directory, name, {name: [evaluation]}, [*notes, *summary], [])
    if optimize:
        train = replace(dataset, samples=runner.train_dataloader.dataset.samples)
        optimize_run(directory, train, dataset)
    return evaluation.scores
