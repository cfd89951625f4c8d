"""The confidence interval of a difference in mAP, over the choice of images and of training seeds."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mmuw.evaluation.ranking import RankedDetections

RESAMPLE_COUNT = 1000


@dataclass(frozen=True)
class MapDistribution:
    """One model's mAP: `by_seed` (seeds,) on all images, and `by_resample` (1000,) as the mean over the seeds."""

    by_seed: np.ndarray
    by_resample: np.ndarray


def resample_map(rankings_by_seed: Sequence[list[RankedDetections]]) -> MapDistribution:
    """Bootstrap the images. Every model gets the same resamples, so the comparison of two models is paired."""
    image_count = len(rankings_by_seed[0][0].gt_counts)
    probabilities = np.full(image_count, 1 / image_count)
    resamples = np.random.default_rng(0).multinomial(image_count, probabilities, RESAMPLE_COUNT)
    by_seed = [_compute_map(rankings, np.ones(image_count)) for rankings in rankings_by_seed]
    by_resample = [[_compute_map(rankings, weights) for weights in resamples] for rankings in rankings_by_seed]
    return MapDistribution(np.array(by_seed), np.mean(by_resample, 0))


def _compute_map(rankings: list[RankedDetections], image_weights: np.ndarray) -> float:
    values = [
        ranking.compute_average_precision(image_weights) for ranking in rankings if image_weights @ ranking.gt_counts
    ]
    return float(np.mean(values)) if values else 0.0


def compute_difference_interval(first: MapDistribution, second: MapDistribution) -> tuple[float, float]:
    """Return the 95% interval of `first - second`.

    The variance is the bootstrap's over images plus the two models' pooled variance over seeds. Student's t with
    Satterthwaite's degrees of freedom allows for the few seeds, which a bootstrap over two or three seeds does not.
    If both models have one seed, the interval covers only the images.
    """
    from scipy.special import stdtrit

    seed_values = first.by_seed, second.by_seed
    variance = float(np.var(first.by_resample - second.by_resample))
    degrees_of_freedom = np.inf
    squared_deviations = sum(len(values) * float(np.var(values)) for values in seed_values)
    if squared_deviations:
        seed_degrees = sum(len(values) - 1 for values in seed_values)
        seed_variance = squared_deviations / seed_degrees * sum(1 / len(values) for values in seed_values)
        variance += seed_variance
        degrees_of_freedom = seed_degrees * (variance / seed_variance) ** 2
    margin = float(stdtrit(min(degrees_of_freedom, 1e6), 0.975) * np.sqrt(variance))
    difference = float(first.by_seed.mean() - second.by_seed.mean())
    return max(difference - margin, -1), min(difference + margin, 1)
