"""Choosing the validation scenes, so that they hold a given fraction of the images and of every class."""

import numpy as np

_MAX_IMAGE_FRACTION = 0.5  # covering classes may enlarge the validation split up to this fraction
# Penalties, in descending priority. All exceed any difference in imbalance.
_OVERSIZE_PENALTY = 1e9
_UNTRAINED_CLASS_PENALTY = 1e6
_UNVALIDATED_CLASS_PENALTY = 1e3


def _get_restart_count(scene_count: int) -> int:
    return max(1, min(50, 5000 // scene_count))


def _normalize_counts(counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return each non-zero column as fractions of its sum, and the columns' weights in the imbalance."""
    nonzero_counts = counts[:, counts.any(0)]
    weights = np.ones(nonzero_counts.shape[1])
    weights[-1] = max(1, len(weights) - 1)  # the images weigh as much as all classes together
    return nonzero_counts / nonzero_counts.sum(0), weights


def balance_scenes(counts: np.ndarray, fraction: float, generator: np.random.Generator) -> np.ndarray:
    """Return the (scenes,) validation mask that minimises the squared deviation of every column from `fraction`.

    Runs of format 1 were split by this function alone, so its result must not change.

    Args:
        counts: (scenes, classes + 1) the number of boxes of each class, then the number of images.
    """
    fractions, weights = _normalize_counts(counts)
    scene_count = len(fractions)
    best_mask = np.arange(scene_count) == fractions[:, -1].argmin()
    best_cost = np.inf
    for _ in range(_get_restart_count(scene_count)):
        mask = np.zeros(scene_count, bool)
        deviation = np.full(fractions.shape[1], -fraction)
        for scene in np.tile(generator.permutation(scene_count), 3):
            new_deviation = deviation - fractions[scene] if mask[scene] else deviation + fractions[scene]
            if weights @ new_deviation**2 < weights @ deviation**2:
                mask[scene] = not mask[scene]
                deviation = new_deviation
        cost = weights @ deviation**2
        if cost < best_cost and 0 < mask.sum() < scene_count:
            best_mask, best_cost = mask, cost
    return best_mask


def cover_classes(mask: np.ndarray, counts: np.ndarray, fraction: float, generator: np.random.Generator) -> np.ndarray:
    """Change the validation `mask` so that every class is in training and, if it has two scenes, in validation.

    A mask that does so already is returned unchanged. `counts` is as in `balance_scenes`.
    """
    fractions, weights = _normalize_counts(counts)
    has_class = (fractions > 0).astype(int)  # the last column makes "has any image" one more class to cover
    scene_counts = has_class.sum(0)
    max_image_fraction = max(_MAX_IMAGE_FRACTION, 1.25 * fraction, fractions[mask, -1].sum()) + 1e-9

    def compute_costs(val_fractions: np.ndarray, val_scene_counts: np.ndarray) -> np.ndarray:
        untrained = val_scene_counts == scene_counts
        unvalidated = (val_scene_counts == 0) & (scene_counts > 1)
        is_invalid = (val_fractions[..., -1] > max_image_fraction) | untrained[..., -1] | unvalidated[..., -1]
        return (
            _OVERSIZE_PENALTY * is_invalid
            + _UNTRAINED_CLASS_PENALTY * untrained.sum(-1)
            + _UNVALIDATED_CLASS_PENALTY * unvalidated.sum(-1)
            + (val_fractions - fraction) ** 2 @ weights / weights.sum()
        )

    def compute_cost(candidate: np.ndarray) -> float:
        return float(compute_costs(candidate @ fractions, candidate @ has_class))

    def minimize_cost(candidate: np.ndarray) -> np.ndarray:
        """Move the best scene to the other side until no move lowers the cost."""
        while True:
            signs = np.where(candidate, -1, 1)[:, None]
            costs = compute_costs(candidate @ fractions + signs * fractions, candidate @ has_class + signs * has_class)
            if costs.min() >= compute_cost(candidate) - 1e-6:
                return candidate
            candidate[costs.argmin()] ^= True

    if compute_cost(mask) < _UNVALIDATED_CLASS_PENALTY:
        return mask
    starts = [mask.copy(), *(generator.random((4 * _get_restart_count(len(mask)), len(mask))) < fraction)]
    return min(map(minimize_cost, starts), key=compute_cost)
