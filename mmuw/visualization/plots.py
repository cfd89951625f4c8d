"""The figures of a comparison, as SVG."""

import io
import math
import warnings
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter, StrMethodFormatter

_STYLE = {
    "text.parse_math": False,
    "svg.fonttype": "none",
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
}
_MAX_COLUMN_COUNT = 4
Line = tuple[Sequence[float] | np.ndarray, Sequence[float] | np.ndarray]  # x values, y values


@contextmanager
def open_figure(buffer: io.BytesIO, width: float, height: float, file_format: str = "svg") -> Iterator[Figure]:
    """Yield a figure of `width` by `height` inches, and save it to `buffer` on exit."""
    # The browser renders the text, so warnings about glyphs that matplotlib's font lacks do not apply.
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings(action="ignore"):  # type: ignore[arg-type]
        figure = Figure((width, height), layout="constrained")
        yield figure
        metadata = {"Date": None, "Creator": None} if file_format == "svg" else None
        figure.savefig(buffer, format=file_format, dpi=120, metadata=metadata)


def _get_line_style(index: int) -> dict[str, Any]:
    return {"color": f"C{index % 10}", "linestyle": ("-", "--", ":")[index // 10 % 3]}


def plot_curves(
    panels: Mapping[str, Mapping[str, Line]], models: Sequence[str], x_label: str, y_label: str, unit_axes: bool
) -> bytes:
    """Plot a panel for each title, with a line for each model in it. With `unit_axes`, both axes run from 0 to 1."""
    column_count = min(len(panels), _MAX_COLUMN_COUNT)
    row_count = math.ceil(len(panels) / column_count)
    with open_figure(svg := io.BytesIO(), 3.1 * column_count + 1.8, max(2.9 * row_count, 0.2 * len(models))) as figure:
        handles = {}
        for panel_number, (title, lines) in enumerate(panels.items(), 1):
            axes = figure.add_subplot(
                row_count, column_count, panel_number, title=title, xlabel=x_label, ylabel=y_label
            )
            for model, (x, y) in lines.items():
                handles[model] = axes.plot(x, y, linewidth=1.2, **_get_line_style(models.index(model)))[0]
            if unit_axes:
                axes.set(xlim=(0, 1), ylim=(0, 1.02))
            else:
                _scale_loss_axis(axes, lines.values())
        figure.legend(list(handles.values()), list(handles), loc="outside right upper", frameon=False)
    return svg.getvalue()


def _scale_loss_axis(axes: Axes, lines: Collection[Line]) -> None:
    final_values = [y[-1] for _, y in lines]
    if max(final_values) > 10 * min(final_values) > 0:
        axes.set_yscale("log")
        axes.yaxis.set(major_formatter=StrMethodFormatter("{x:g}"), minor_formatter=NullFormatter())
    else:
        max_value = max(max(y[len(y) // 20 :]) for _, y in lines)  # the first 5% would flatten the rest
        axes.set(ylim=(0, 1.15 * max_value or 1))


def plot_accuracy_against_speed(points: Mapping[str, tuple[float, float]]) -> bytes:
    """Plot each model at its (frames a second, mAP in percent)."""
    with open_figure(svg := io.BytesIO(), 8, 4) as figure:
        axes = figure.add_subplot(xlabel="Frames a second", ylabel="mAP (%)")
        handles = [
            axes.scatter(*point, marker="os^"[index // 10 % 3], color=_get_line_style(index)["color"])
            for index, point in enumerate(points.values())
        ]
        axes.set_xlim(left=0)
        figure.legend(handles, list(points), loc="outside right upper", frameon=False)
    return svg.getvalue()


def plot_confusion_matrix(matrix: np.ndarray, classes: Sequence[str]) -> bytes:
    """Plot the result of `compute_confusion_matrix`, shaded by each cell's fraction of its row."""
    side = 2.4 + 0.35 * len(matrix)
    with open_figure(svg := io.BytesIO(), side, side) as figure:
        axes = figure.add_subplot(xlabel="Detected as", ylabel="Labelled as")
        fractions = matrix / np.maximum(matrix.sum(1, keepdims=True), 1)
        ticks = np.arange(len(matrix))
        axes.pcolormesh(ticks, ticks, fractions, cmap="Blues", vmin=0, vmax=1)
        axes.set_xticks(ticks, [*classes, "missed"], rotation=45, ha="right")
        axes.set_yticks(ticks, [*classes, "background"])
        axes.invert_yaxis()
        for row, column in zip(*matrix.nonzero(), strict=True):
            colour = "white" if fractions[row, column] > 0.6 else "black"
            axes.text(column, row, str(matrix[row, column]), ha="center", va="center", color=colour)
    return svg.getvalue()
