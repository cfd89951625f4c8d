"""The page of `mmuw validate`: the errors of each class, and plots of the counts against the truth."""

import io
import math
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import FixedLocator, MaxNLocator

from mmuw.evaluation.count_errors import BOOTSTRAP_ROUNDS, CountComparison
from mmuw.visualization.html import render_template
from mmuw.visualization.plots import open_figure

MAX_PANEL_COUNT = 12
MAX_LISTED_DIFFERENCES = 15
_PANELS_PER_ROW = 4
_MAX_LINEAR_COUNT = 40  # above it, the axes have a square-root scale, so one school does not hide the other counts
_COLOR = "#1769aa"


def render_validation_report(
    comparisons: Mapping[str, CountComparison], measure_title: str, settings: Mapping[str, str], notes: Sequence[str]
) -> str:
    """Return a self-contained page with a section for each of `comparisons`, which are keyed by title."""
    sections = []
    for title, comparison in comparisons.items():
        differing_pairs = [pair for pair in comparison.list_pairs() if pair["estimate"] != pair["truth"]]
        differing_pairs.sort(key=lambda pair: -abs(pair["estimate"] - pair["truth"]))
        sections.append(
            {
                "title": title,
                "comparison": comparison,
                "plot": plot_counts_against_truth(comparison, measure_title),
                "largest_differences": differing_pairs[:MAX_LISTED_DIFFERENCES],
            }
        )
    return render_template(
        "validation.html",
        title=f"Validation of {measure_title}",
        measure=measure_title,
        sections=sections,
        settings=settings,
        notes=notes,
        bootstrap_rounds=BOOTSTRAP_ROUNDS,
    )


def plot_counts_against_truth(comparison: CountComparison, measure_title: str) -> bytes:
    """Return an SVG with a panel for all classes together, and one for each of the most abundant."""
    panels = {name: [comparison.class_names.index(name)] for name in comparison.class_errors}
    titled_columns = list(panels.items())
    if len(panels) > 1:
        titled_columns.insert(0, ("All classes", list(range(len(panels)))))
    titled_columns = titled_columns[:MAX_PANEL_COUNT]
    column_count = min(len(titled_columns), _PANELS_PER_ROW)
    row_count = math.ceil(len(titled_columns) / column_count)
    panel_inches = 4 if len(titled_columns) == 1 else 2.8

    output = io.BytesIO()
    with open_figure(output, panel_inches * column_count, panel_inches * row_count) as figure:
        for index, (title, columns) in enumerate(titled_columns):
            axes = figure.add_subplot(row_count, column_count, index + 1)
            _draw_panel(axes, comparison, columns)
            scale_note = "" if axes.get_xscale() == "linear" else " (square-root scale)"
            axes.set(title=title[:40], xlabel=f"True {measure_title}{scale_note}", ylabel=f"Counted {measure_title}")
    return output.getvalue()


def _draw_panel(axes: Axes, comparison: CountComparison, columns: list[int]) -> None:
    arrays = (comparison.true_counts, comparison.true_lower_bounds, comparison.estimated_counts)
    true_counts, lower_bounds, estimates = (array[:, columns].ravel() for array in arrays)
    is_known = ~np.isnan(true_counts)
    is_shown = is_known & ((true_counts + estimates > 0) | (len(columns) == 1))
    max_count = max([2, *true_counts[is_known], *estimates[is_known]])

    if max_count > _MAX_LINEAR_COUNT:
        scale_functions = (lambda x: np.sign(x) * np.sqrt(np.abs(x)), lambda x: np.sign(x) * np.square(x))
        axes.set_xscale("function", functions=scale_functions)
        axes.set_yscale("function", functions=scale_functions)
        ticks = [0, *(float(f"{max_count * (step / 4) ** 2:.1g}") for step in range(1, 5))]
        limits = (-0.003 * max_count, 1.15 * max_count)
    else:
        ticks = list(MaxNLocator(5, integer=True).tick_values(0, max_count))
        limits = (-0.07 * max_count, 1.07 * max_count)
    axes.xaxis.set_major_locator(FixedLocator(ticks))
    axes.yaxis.set_major_locator(FixedLocator(ticks))
    axes.set(xlim=limits, ylim=limits, box_aspect=1)
    axes.plot(limits, limits, color="#9aa5b0", linewidth=1, zorder=1)

    is_bounded = lower_bounds < true_counts
    axes.hlines(estimates[is_bounded], lower_bounds[is_bounded], true_counts[is_bounded], color=_COLOR, alpha=0.35)
    for point, count in Counter(zip(true_counts[is_shown], estimates[is_shown], strict=True)).items():
        axes.scatter(*point, s=30 if count == 1 else 110 + 40 * math.log10(count), color=_COLOR, zorder=2)
        if count > 1:
            axes.text(*point, str(count), color="white", fontsize=7, ha="center", va="center_baseline")
