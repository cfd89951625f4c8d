"""The errors of estimated counts against true counts, with bootstrap intervals over deployments."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

BOOTSTRAP_ROUNDS = 2000
MIN_BOOTSTRAP_DEPLOYMENTS = 3


@dataclass(frozen=True)
class Estimate:
    """A statistic and its 95% percentile interval. Either is None where it is undefined."""

    value: float | None
    interval: tuple[float, float] | None

    def format_interval(self, number_format: str) -> str:
        """Return "" also for an interval without width: no sample differed, which does not show that none can."""
        low, high = self.interval or (0, 0)
        return f"{low:{number_format}} to {high:{number_format}}" if low < high else ""

    def format_value(self, number_format: str) -> str:
        return "" if self.value is None else f"{self.value:{number_format}}"


@dataclass(frozen=True)
class CountErrors:
    """A record is a pair of a deployment and a class with a count above 0."""

    deployment_count: int
    true_total: float
    estimated_total: float
    bias: Estimate  # estimated minus true count, as a mean over deployments
    absolute_error: Estimate  # summed over classes, as a mean over deployments
    relative_bias: Estimate  # the total difference divided by the true total
    missed_fraction: Estimate  # of the true records
    record_count: int
    missed_record_count: int
    false_record_count: int

    def to_dict(self) -> dict[str, Any]:
        """Return the fields under their names in `mmuw validate --json`."""
        fields: dict[str, Any] = {
            "deployments": self.deployment_count,
            "true_total": self.true_total,
            "estimated_total": self.estimated_total,
            "records": self.record_count,
            "missed_records": self.missed_record_count,
            "false_records": self.false_record_count,
        }
        estimates = {
            "bias": self.bias,
            "absolute_error": self.absolute_error,
            "relative_bias": self.relative_bias,
            "missed_fraction": self.missed_fraction,
        }
        for key, estimate in estimates.items():
            fields[key] = estimate.value
            fields[f"{key}_low"], fields[f"{key}_high"] = estimate.interval or (None, None)
        return fields


@dataclass(frozen=True, eq=False)
class CountComparison:
    """Paired counts. The arrays have shape (deployments, classes), with NaN where the truth is unknown.

    `true_lower_bounds` is below `true_counts` where that is a sum of several species' MaxN, which is an upper bound.
    """

    deployments: list[str]
    class_names: list[str]
    true_counts: np.ndarray
    true_lower_bounds: np.ndarray
    estimated_counts: np.ndarray
    notes: list[str]

    @cached_property
    def overall_errors(self) -> CountErrors:
        return compute_count_errors(self.true_counts, self.estimated_counts)

    @cached_property
    def class_errors(self) -> dict[str, CountErrors]:
        """The errors of each class, the most abundant first."""
        errors = {
            name: compute_count_errors(self.true_counts[:, [index]], self.estimated_counts[:, [index]])
            for index, name in enumerate(self.class_names)
        }
        return dict(sorted(errors.items(), key=lambda item: -item[1].true_total))

    def list_notes(self) -> list[str]:
        """Return `notes`, and how the estimates compare with the bounds where the truth is not exact."""
        is_bounded = self.true_lower_bounds < self.true_counts
        if not is_bounded.any():
            return self.notes
        estimates = self.estimated_counts[is_bounded]
        below_count = np.sum(estimates < self.true_lower_bounds[is_bounded])
        above_count = np.sum(estimates > self.true_counts[is_bounded])
        bounds_note = (
            f"In {len(estimates)} cases the truth is a sum of several species' MaxN. That is an upper bound on the "
            f"most in one frame, so it overstates undercounts. Of those counts, {below_count} are certainly too low "
            f"and {above_count} too high."
        )
        return [*self.notes, bounds_note]

    def list_pairs(self) -> list[dict[str, Any]]:
        """Return a row for each deployment and class with a known truth."""
        return [
            {
                "transect": self.deployments[row],
                "class": self.class_names[column],
                "truth": float(self.true_counts[row, column]),
                "truth_lower_bound": float(self.true_lower_bounds[row, column]),
                "estimate": float(self.estimated_counts[row, column]),
            }
            for row, column in np.argwhere(~np.isnan(self.true_counts))
        ]

    def to_dict(self) -> dict[str, Any]:
        """Return the object of `mmuw validate --json` for these counts."""
        return {
            "overall": self.overall_errors.to_dict(),
            "classes": {name: errors.to_dict() for name, errors in self.class_errors.items()},
            "pairs": self.list_pairs(),
            "notes": self.list_notes(),
        }


def compute_count_errors(true_counts: np.ndarray, estimated_counts: np.ndarray) -> CountErrors:
    """Compare two arrays of shape (deployments, classes). A pair with NaN on either side is left out.

    The bootstrap resamples whole deployments, as the counts of one deployment share its visibility and its animals.
    """
    is_known = ~np.isnan(true_counts + estimated_counts)
    known_deployments = is_known.any(axis=1)
    true_counts = np.where(is_known, true_counts, 0)[known_deployments]
    estimated_counts = np.where(is_known, estimated_counts, 0)[known_deployments]
    deployment_count = len(true_counts)
    differences = estimated_counts - true_counts
    is_record = true_counts > 0
    is_missed = is_record & (estimated_counts == 0)

    weights = None
    if deployment_count >= MIN_BOOTSTRAP_DEPLOYMENTS:
        probabilities = np.full(deployment_count, 1 / deployment_count)
        weights = np.random.default_rng(0).multinomial(deployment_count, probabilities, BOOTSTRAP_ROUNDS)
    ones = np.ones((deployment_count, 1))
    return CountErrors(
        deployment_count=deployment_count,
        true_total=float(true_counts.sum()),
        estimated_total=float(estimated_counts.sum()),
        bias=_estimate_ratio(differences, ones, weights),
        absolute_error=_estimate_ratio(np.abs(differences), ones, weights),
        relative_bias=_estimate_ratio(differences, true_counts, weights),
        missed_fraction=_estimate_ratio(is_missed, is_record, weights),
        record_count=int(is_record.sum()),
        missed_record_count=int(is_missed.sum()),
        false_record_count=int((~is_record & (estimated_counts > 0)).sum()),
    )


def _estimate_ratio(numerators: np.ndarray, denominators: np.ndarray, weights: np.ndarray | None) -> Estimate:
    """Divide the sums of two arrays with a row for each deployment. `weights` has shape (rounds, deployments)."""
    numerator_sums, denominator_sums = numerators.sum(axis=1), denominators.sum(axis=1)
    if not denominator_sums.any():
        return Estimate(None, None)
    value = float(numerator_sums.sum() / denominator_sums.sum())
    if weights is None or np.count_nonzero(denominator_sums) < MIN_BOOTSTRAP_DEPLOYMENTS:
        return Estimate(value, None)
    defined_weights = weights[weights @ denominator_sums > 0]
    ratios = defined_weights @ numerator_sums / (defined_weights @ denominator_sums)
    low, high = np.percentile(ratios, [2.5, 97.5])
    return Estimate(value, (float(low), float(high)))
