import numpy as np
import pytest
from scipy import stats

from mmuw.evaluation.count_errors import compute_count_errors


def test_errors_match_values_worked_by_hand():
    true_counts = np.array([[4, 0], [2, 1], [0, np.nan], [np.nan, np.nan]])
    errors = compute_count_errors(true_counts, np.array([[3, 2], [2, 0], [1, 9], [9, 9]]))
    assert (errors.deployment_count, errors.true_total, errors.estimated_total) == (3, 7, 8)
    assert errors.bias.value == pytest.approx((1 - 1 + 1) / 3)
    assert errors.absolute_error.value == pytest.approx((3 + 1 + 1) / 3)
    assert errors.relative_bias.value == pytest.approx(1 / 7)
    assert (errors.record_count, errors.missed_record_count, errors.false_record_count) == (3, 1, 2)


def test_intervals_agree_with_scipy():
    generator = np.random.default_rng(1)
    true_counts = generator.poisson(6, (40, 3))
    estimates = generator.binomial(true_counts, generator.uniform(0.3, 1, (40, 1)))
    errors = compute_count_errors(true_counts.astype(float), estimates)
    samples = ((estimates - true_counts).sum(axis=1), true_counts.sum(axis=1))
    for estimate, statistic in [
        (errors.bias, lambda differences, totals, axis: differences.mean(axis)),
        (errors.relative_bias, lambda differences, totals, axis: differences.sum(axis) / totals.sum(axis)),
    ]:
        reference = stats.bootstrap(samples, statistic, paired=True, method="percentile", rng=2).confidence_interval
        assert estimate.interval == pytest.approx(tuple(reference), abs=0.05 * (reference.high - reference.low))


def test_too_few_deployments_give_no_interval():
    errors = compute_count_errors(np.array([[0.0], [0.0]]), np.array([[1], [0]]))
    assert (errors.bias.value, errors.bias.interval, errors.relative_bias.value) == (0.5, None, None)
