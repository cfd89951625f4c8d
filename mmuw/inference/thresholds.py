"""Confidence thresholds: one default, and optional ones by class name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from mmuw.errors import UserError

OTHER_CLASSES = "*"  # in a mapping, the key of the threshold for the classes that it does not name

type ThresholdOverride = float | Mapping[str, float] | None


@dataclass(frozen=True)
class ConfidenceThresholds:
    """`default` applies to each class that is not in `by_class`."""

    default: float
    by_class: Mapping[str, float] = field(default_factory=dict)

    def apply_override(self, conf: ThresholdOverride, classes: Sequence[str]) -> "ConfidenceThresholds":
        """Return these thresholds as changed by a user's `conf`.

        Args:
            conf: None changes nothing. A number sets every class. A mapping sets the classes that it names, in any
                letter case, and with the key `"*"` all others.
            classes: the valid class names.
        """
        if conf is None:
            return self
        requested = dict(conf) if isinstance(conf, Mapping) else {OTHER_CLASSES: conf}
        for value in requested.values():
            if not isinstance(value, int | float | np.number) or not 0 <= value <= 1:
                raise UserError(f"A confidence threshold must be a number from 0 to 1, not {value!r}.")
        by_class = {} if OTHER_CLASSES in requested else dict(self.by_class)
        default = float(requested.pop(OTHER_CLASSES, self.default))
        by_class |= {_match_class(name, classes): float(value) for name, value in requested.items()}
        return ConfidenceThresholds(default, by_class)

    def to_array(self, classes: Sequence[str]) -> np.ndarray:
        """The (classes,) thresholds, in float32 like the scores to which they are compared."""
        return np.array([self.by_class.get(name, self.default) for name in classes], np.float32)

    def __str__(self) -> str:
        exceptions = ", ".join(f"{name} {value:g}" for name, value in self.by_class.items())
        return f"{self.default:g} ({exceptions})" if exceptions else f"{self.default:g}"


def _match_class(name: str, classes: Sequence[str]) -> str:
    matches = [name] if name in classes else [known for known in classes if known.casefold() == str(name).casefold()]
    if len(matches) != 1:
        raise UserError(f"A threshold is given for the class {name!r}, but the classes are {', '.join(classes)}.")
    return matches[0]
