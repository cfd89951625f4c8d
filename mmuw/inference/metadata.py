"""The metadata that every model file and export stores."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mmuw.errors import UserError, summarize_error
from mmuw.utils.config_dict import from_json, to_json

FORMAT_VERSION = 2  # version 2 added `class_thresholds` and `source_sha256`
METADATA_KEY = "mmuw"  # the key of the JSON text in a file's own metadata
MAX_INPUT_SIZE = 2**14


@dataclass(frozen=True)
class ModelMetadata:
    """How to build and run a model.

    Attributes:
        classes: class names, in the order of the class ids.
        size: the long side of the input, in pixels.
        square: whether the input is padded to a square, or only to a multiple of 32.
        confidence: the threshold of every class that is not in `class_thresholds`.
        nms_iou: the IoU above which NMS removes a box.
        architecture: mmengine's `model` config.
        scope: the registry scope in which `architecture` is built.
        test_pipeline: the pipeline of a detector that runs through mmdet; None for one that is letterboxed.
        training: how the model was trained.
        precision: `float32` or `int8`.
        class_thresholds: confidence thresholds by class name.
        source_sha256: in an export, the hash of the model file from which it was made.
    """

    classes: list[str]
    size: int
    square: bool
    confidence: float
    nms_iou: float
    architecture: dict[str, Any]
    scope: str
    test_pipeline: list[dict[str, Any]] | None = None
    training: dict[str, Any] = field(default_factory=dict)
    precision: str = "float32"
    class_thresholds: dict[str, float] = field(default_factory=dict)
    source_sha256: str | None = None

    def to_dict(self) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            "classes": self.classes,
            "size": self.size,
            "square": self.square,
            "confidence": self.confidence,
            "nms_iou": self.nms_iou,
            "architecture": self.architecture,
            "scope": self.scope,
            "test_pipeline": self.test_pipeline,
            "training": self.training,
            "precision": self.precision,
            "class_thresholds": self.class_thresholds,
            "source_sha256": self.source_sha256,
        }

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> "ModelMetadata":
        """Raises KeyError for a missing key, and ValueError for a value of the wrong type or range."""
        metadata = cls(
            classes=stored["classes"],
            size=stored["size"],
            square=stored["square"],
            confidence=stored["confidence"],
            nms_iou=stored["nms_iou"],
            architecture=stored["architecture"],
            scope=stored["scope"],
            test_pipeline=stored.get("test_pipeline"),
            training=stored.get("training", {}),
            precision=stored.get("precision", "float32"),
            class_thresholds=stored.get("class_thresholds", {}),
            source_sha256=stored.get("source_sha256"),
        )
        metadata._validate_fields()
        return metadata

    def to_json(self) -> str:
        return to_json(self.to_dict())

    @classmethod
    def from_json(cls, text: str | None, path: Path) -> "ModelMetadata":
        """Parse `text`, which was read from the file at `path`."""
        if not text:
            raise UserError(f"{path} was not written by mmuw. To start training from it, use --pretrained.")
        try:
            stored = from_json(text)
            if (version := stored["format_version"]) > FORMAT_VERSION:
                raise UserError(f"{path} has format version {version}, from a later mmuw. Upgrade mmuw.")
            return cls.from_dict(stored)
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
            raise UserError(f"{path}: the model's metadata is damaged ({summarize_error(error)}).") from None

    def _validate_fields(self) -> None:
        has_classes = isinstance(self.classes, list | tuple) and len(self.classes) > 0
        validity = {
            "classes": has_classes and all(isinstance(name, str) for name in self.classes),
            "size": isinstance(self.size, int) and 0 < self.size <= MAX_INPUT_SIZE,
            "square": isinstance(self.square, bool),
            "confidence": _is_fraction(self.confidence),
            "nms_iou": _is_fraction(self.nms_iou),
            "architecture": isinstance(self.architecture, dict),
            "scope": isinstance(self.scope, str),
            "test_pipeline": isinstance(self.test_pipeline, list | tuple | None),
            "training": isinstance(self.training, dict) and isinstance(self.training.get("name", ""), str),
            "precision": isinstance(self.precision, str),
            "class_thresholds": all(map(_is_fraction, self.class_thresholds.values())),
        }
        for key, is_valid in validity.items():
            if not is_valid:
                raise ValueError(f"invalid {key}")


def _is_fraction(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value <= 1
