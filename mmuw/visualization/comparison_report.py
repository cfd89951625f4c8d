"""The report of a comparison, or of one run."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from mmuw.evaluation.comparison import (
    Comparison,
    RunEvaluation,
    Table,
    build_accuracy_table,
    build_cost_table,
    build_difference_table,
    format_markdown,
)
from mmuw.evaluation.matching import (
    FALSE_POSITIVE,
    find_missed_boxes,
    match_detections,
    remove_unverifiable_detections,
)
from mmuw.evaluation.metrics import compute_confusion_matrix
from mmuw.fileio.files import write_atomically
from mmuw.fileio.images import encode_jpeg, read_image
from mmuw.fileio.text import format_csv
from mmuw.utils.resize import shrink_image
from mmuw.visualization import plots
from mmuw.visualization.drawing import BoxOverlay, build_overlays, draw_overlays
from mmuw.visualization.html import render_template

REPORT_NAME = "report.html"
_EXAMPLE_COUNT = 6
_EXAMPLE_SIDE = 560  # pixels
_TRUE_POSITIVE_COLOUR = (90, 230, 90)
_FALSE_POSITIVE_COLOUR = (70, 70, 255)
_MISSED_COLOUR = (0, 220, 255)
_LOSS_SUFFIXES = {
    "Box loss": ("bbox", "xy", "wh", "dfl"),
    "Objectness loss": ("obj", "conf", "rpn_cls"),
    "Class loss": ("cls",),
}

_Panels = dict[str, dict[str, plots.Line]]  # by title, then by model


def write_comparison_report(
    output_directory: Path, title: str, comparison: Comparison, notes: list[str], warnings: list[str]
) -> Path:
    """Write the HTML report, and its tables as CSV and Markdown. Returns the report's path."""
    tables = {"accuracy": build_accuracy_table(comparison), "cost": build_cost_table(comparison)}
    if len(comparison) > 1:
        tables["differences"] = build_difference_table(comparison)
    else:
        (output_directory / "differences.csv").unlink(missing_ok=True)  # of an earlier call with more models
    for name, table in tables.items():
        write_atomically(output_directory / f"{name}.csv", format_csv(table))
    sections = [f"## {name.title()}\n\n{format_markdown(table)}" for name, table in tables.items()]
    write_atomically(output_directory / "tables.md", "\n".join(sections))

    models = list(comparison)
    first_runs = {model: runs[0] for model, runs in comparison.items()}
    speeds_and_accuracies = zip(_get_column(tables["cost"], "FPS"), _get_column(tables["accuracy"], "mAP"), strict=True)
    points = dict(zip(models, speeds_and_accuracies, strict=True))
    loss_panels = _build_loss_panels(first_runs)
    report = render_template(
        "study.html",
        title=title,
        notes=notes,
        warnings=warnings,
        tables=tables,
        speed=plots.plot_accuracy_against_speed(points) if len(models) > 1 else None,
        precision=plots.plot_curves(_build_precision_panels(first_runs), models, "Recall", "Precision", unit_axes=True),
        losses=plots.plot_curves(loss_panels, models, "Epoch", "Loss", unit_axes=False) if loss_panels else None,
        confusion={model: _plot_confusion(run) for model, run in first_runs.items()},
        examples=list(_draw_examples(first_runs)),
    )
    write_atomically(output_directory / REPORT_NAME, report)
    return output_directory / REPORT_NAME


def _get_column(table: Table, title: str) -> list[float]:
    return [row[table[0].index(title)] for row in table[1:]]


def _plot_confusion(run: RunEvaluation) -> bytes:
    matrix = compute_confusion_matrix(run.dataset, run.detections, run.confidence)
    return plots.plot_confusion_matrix(matrix, run.dataset.classes)


def _build_precision_panels(runs: dict[str, RunEvaluation]) -> _Panels:
    panels: _Panels = defaultdict(dict)
    recall_grid = np.linspace(0, 1, 201)
    titles: dict[str, str] = {}
    for model, run in runs.items():
        for name, (class_key, ranking) in zip(run.scores["classes"], run.rankings.items(), strict=True):
            precision, recall = ranking.compute_curve()
            title = titles.setdefault(class_key, name)
            panels[title][model] = recall_grid, np.append(precision, 0)[recall.searchsorted(recall_grid)]
    return panels


def _build_loss_panels(runs: dict[str, RunEvaluation]) -> _Panels:
    """Add each of a model's losses to the first panel that has a suffix of its name."""
    panels: _Panels = {title: {} for title in _LOSS_SUFFIXES}
    for model, run in runs.items():
        rows = run.history["losses"]
        remaining_names = set(rows[0]) if rows else set()
        for title, suffixes in _LOSS_SUFFIXES.items():
            if names := {name for name in remaining_names if name.endswith(suffixes)}:
                totals = [sum(row[name] for name in names) for row in rows]
                panels[title][model] = [row["epoch"] for row in rows], totals
                remaining_names -= names
    return {title: lines for title, lines in panels.items() if lines}


def _draw_examples(runs: dict[str, RunEvaluation]) -> Iterator[tuple[str, list[tuple[str, bytes]]]]:
    """Yield the name of each image in a seeded choice, with a JPEG of every model's detections in it."""
    samples = next(iter(runs.values())).dataset.samples
    candidates = [index for index, sample in enumerate(samples) if len(sample.boxes)]
    for index in np.random.default_rng(0).permutation(candidates)[:_EXAMPLE_COUNT]:
        image = shrink_image(read_image(samples[index].path, _EXAMPLE_SIDE), _EXAMPLE_SIDE)
        scale = image.shape[1] / samples[index].width
        images = [
            (model, encode_jpeg(draw_overlays(image.copy(), _build_match_overlays(run, index, scale))))
            for model, run in runs.items()
        ]
        yield samples[index].path.name, images


def _build_match_overlays(run: RunEvaluation, sample_index: int, scale: float) -> list[BoxOverlay]:
    sample = run.dataset.samples[sample_index]
    confident = run.detections[sample_index].filter_by_confidence(run.confidence)
    detections = remove_unverifiable_detections(sample, confident)
    matches = match_detections(sample, detections)
    missed_boxes = sample.boxes[find_missed_boxes(sample, matches)]
    overlays = [BoxOverlay(box * scale, "missed", _MISSED_COLOUR) for box in missed_boxes]
    for overlay, match in zip(build_overlays(detections, run.dataset.classes, scale), matches, strict=True):
        if match == FALSE_POSITIVE:
            overlays.append(overlay._replace(colour=_FALSE_POSITIVE_COLOUR))
        elif match >= 0:
            overlays.append(BoxOverlay(overlay.box, "", _TRUE_POSITIVE_COLOUR))
    return overlays
