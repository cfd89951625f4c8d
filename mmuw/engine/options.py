"""The options of a training run."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

DEFAULT_DATA = Path("data/urpc")


@dataclass(frozen=True)
class TrainingOptions:
    """The flags of `mmuw train`. None leaves a value to the config. Without a config, `pretrained` is fine-tuned.

    Attributes:
        data: one source, or several.
        overrides: config values by dotted key.
        shared_budget: replace the config's schedule, validation and limits with those of every model in a comparison.
    """

    config: str | None = None
    data: Path | tuple[Path, ...] | None = None
    classes: str | None = None
    epochs: float | None = None
    minutes: float | None = None
    size: int | None = None
    batch: int | None = None
    width: float | None = None
    depth: float | None = None
    crops: bool | None = None
    pretrained: str | None = None
    seed: int | None = None
    overrides: dict[str, Any] = field(default_factory=dict)
    absent: tuple[str, ...] = ()
    teacher: str | None = None
    shared_budget: bool = False

    @property
    def name(self) -> str:
        return Path(self.config or "uw_edge").stem

    @property
    def sources(self) -> tuple[Path, ...]:
        return self.data if isinstance(self.data, tuple) else (self.data,) if self.data else ()

    def to_dict(self) -> dict[str, Any]:
        """Return the options that were given, except the data, as a model's metadata stores them."""
        options = {
            "config": self.config and self.name,
            "classes": self.classes,
            "epochs": self.epochs,
            "minutes": self.minutes,
            "size": self.size,
            "batch": self.batch,
            "width": self.width,
            "depth": self.depth,
            "crops": self.crops,
            "pretrained": self.pretrained,
            "seed": self.seed,
            "overrides": self.overrides or None,
            "absent": self.absent or None,
            "teacher": self.teacher,
        }
        return {name: value for name, value in options.items() if value is not None}
