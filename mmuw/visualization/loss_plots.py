"""The loss study's figures, as PNG."""

import io

import numpy as np
from matplotlib.patches import Rectangle

from mmuw.visualization.plots import open_figure

_DRAWN_PROGRESS = (0, 0.05, 0.1, 0.2, 0.4, 1)


def plot_regression(trajectories: dict[str, np.ndarray], target: np.ndarray, errors: dict[str, np.ndarray]) -> bytes:
    """Plot each loss's trajectory of (steps, 4) boxes towards the (4,) `target`, and its (steps,) mean error."""
    with open_figure(png := io.BytesIO(), 11, 6, "png") as figure:
        upper_figure, lower_figure = np.ravel(figure.subfigures(2))  # type: ignore[arg-type]
        for index, (name, trajectory) in enumerate(trajectories.items()):
            axes = upper_figure.add_subplot(1, len(trajectories), index + 1)
            axes.add_patch(Rectangle(tuple(target[:2]), *(target[2:] - target[:2]), color="0.8"))
            for progress in _DRAWN_PROGRESS:
                box = trajectory[round(progress * (len(trajectory) - 1))]
                alpha = 0.3 + 0.7 * progress
                axes.add_patch(Rectangle(box[:2], *(box[2:] - box[:2]), fill=False, color=f"C{index}", alpha=alpha))
            centres = (trajectory[:, :2] + trajectory[:, 2:]) / 2
            axes.plot(*centres.T, color="black", linewidth=0.8)
            axes.set(title=name, aspect="equal", xlim=(-1.5, 3.5), ylim=(-1.5, 3.5))
        axes = lower_figure.add_subplot(xlabel="Step", ylabel="Mean L1 error")
        for name, error in errors.items():
            axes.plot(error, label=name)
        axes.legend(frameon=False)
    return png.getvalue()


def plot_activations(x: np.ndarray, values: dict[str, np.ndarray]) -> bytes:
    """Plot each activation's `values` at `x`, and their gradient."""
    with open_figure(png := io.BytesIO(), 8, 3, "png") as figure:
        value_axes, slope_axes = figure.subplots(1, 2)
        for name, y in values.items():
            value_axes.plot(x, y, label=name)
            slope_axes.plot(x, np.gradient(y, x))
        value_axes.set_title("Value")
        slope_axes.set_title("Slope")
        value_axes.legend(frameon=False)
    return png.getvalue()
