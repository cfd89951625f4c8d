import numpy as np
import pytest
from scipy import stats

from mmuw.evaluation.bootstrap import MapDistribution, compute_difference_interval, resample_map
from mmuw.evaluation.ranking import rank_detections
from tests.evaluation.helpers import generate_noisy_results


def test_the_interval_separates_a_real_difference_from_noise():
    good, equally_good, poor = (
        resample_map([rank_detections(*generate_noisy_results(seed, box_error))[1]])
        for seed, box_error in ((1, 4), (2, 4), (3, 14))
    )
    low, high = compute_difference_interval(good, equally_good)
    assert low < 0 < high
    assert compute_difference_interval(good, poor)[0] > 0


def test_without_image_noise_the_interval_is_students_over_seeds():
    first, second = np.array([0.60, 0.64]), np.array([0.55, 0.56, 0.60])
    actual = compute_difference_interval(MapDistribution(first, np.zeros(9)), MapDistribution(second, np.zeros(9)))
    assert actual == pytest.approx(stats.ttest_ind(first, second).confidence_interval())


def test_the_interval_covers_the_true_difference_with_two_seeds():
    generator = np.random.default_rng(0)
    covered = []
    for _ in range(1000):
        first_seeds = generator.normal(0.5 + generator.normal(0, 0.01), 0.02, 2)
        first = MapDistribution(first_seeds, generator.normal(0, 0.01, 200))
        low, high = compute_difference_interval(first, MapDistribution(generator.normal(0.5, 0.02, 2), np.zeros(200)))
        covered.append(low < 0 < high)
    assert 0.91 < np.mean(covered) < 0.98
