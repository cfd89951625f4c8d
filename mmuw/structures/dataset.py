"""The in-memory data set, whatever format it was read from."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from mmuw.errors import UserError
from mmuw.structures.class_names import build_class_mapping, get_class_key, index_classes, match_classes

# Box flags. Only a NORMAL box is a target; the others are neither targets nor background.
NORMAL = 0
DIFFICULT = 1  # one object that a detector need not find
CROWD = 2  # a region with several objects of its class
UNREVIEWED = 3  # a model's box that nobody has checked; its class is unknown, and its label is 0
SPLITS = ("train", "val", "test")


@dataclass(frozen=True, slots=True)
class Problem:
    """A defect in a file of a data set. A fatal one stops training and evaluation."""

    file: Path
    message: str
    fatal: bool = False

    def __str__(self) -> str:
        return f"{self.file}: {self.message}"

    @classmethod
    def from_error(cls, file: Path, error: Exception) -> "Problem":
        """Return a fatal problem with the message of `error`."""
        return cls(file, str(error).removeprefix(f"{file}: "), fatal=True)


@dataclass(slots=True)
class Sample:
    """One image and its annotations."""

    path: Path  # of the image; of the label file if `has_image` is false
    width: int  # after EXIF rotation
    height: int
    boxes: np.ndarray  # (N, 4) float32 x1, y1, x2, y2 in upright pixels
    labels: np.ndarray  # (N,) int64 indices into the data set's classes
    flags: np.ndarray  # (N,) NORMAL, DIFFICULT, CROWD or UNREVIEWED
    split: str | None = None
    has_image: bool = True
    unlabelled_classes: frozenset[int] = frozenset()  # classes that may be present without a box: not background
    group: str | None = None  # the video or deployment of an extracted frame; a split keeps a group on one side

    def get_targets(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the (M, 4) boxes and (M,) labels whose flag is NORMAL."""
        is_target = self.flags == NORMAL
        return self.boxes[is_target], self.labels[is_target]

    def select_boxes(self, mask: np.ndarray) -> "Sample":
        """Return a copy with the boxes for which the (N,) `mask` is true."""
        return replace(self, boxes=self.boxes[mask], labels=self.labels[mask], flags=self.flags[mask])


@dataclass
class Dataset:
    """Samples with their class names, and the problems that were found while reading them."""

    source: Path
    format: str
    classes: list[str]
    samples: list[Sample]
    problems: list[Problem] = field(default_factory=list)
    sources: tuple[Path, ...] = ()  # every source of a merged data set; `source` is the first

    def __post_init__(self) -> None:
        self.sources = self.sources or (self.source,)

    def get_split(self, split: str) -> "Dataset":
        """Return the samples of `split`: `train`, `val`, `test` or `all`."""
        samples = [sample for sample in self.samples if split in (sample.split, "all")]
        if not samples:
            present_splits = {sample.split for sample in self.samples}
            names = ", ".join(name for name in SPLITS if name in present_splits)
            raise UserError(f"{self.source} has no images in a split named {split!r}. It has: {names or 'no split'}.")
        return replace(self, samples=samples)

    def count_boxes(self) -> np.ndarray:
        """Return the (classes,) number of boxes, difficult and crowd boxes included."""
        labels = np.concatenate([sample.labels[sample.flags != UNREVIEWED] for sample in self.samples])
        return np.bincount(labels, minlength=len(self.classes))

    def get_box_sizes(self, size: int) -> np.ndarray:
        """Return the targets' (N, 2) widths and heights after each image's long side is resized to `size` pixels."""
        boxes = np.concatenate(
            [sample.get_targets()[0] * size / max(sample.width, sample.height) for sample in self.samples]
        )
        return boxes[:, 2:] - boxes[:, :2]

    def validate_annotations(self) -> "Dataset":
        """Return this data set, or raise UserError for its first fatal problem."""
        if fatal_problems := [problem for problem in self.problems if problem.fatal]:
            first_problem, *other_problems = fatal_problems
            hint = f"\n`mmuw check` lists {len(other_problems)} more such problems." if other_problems else ""
            raise UserError(f"{first_problem}{hint}")
        return self

    def validate_images(self) -> "Dataset":
        """Like `validate_annotations`, but also refuse labels without any image."""
        self.validate_annotations()
        if not any(sample.has_image for sample in self.samples):
            raise UserError(f"{self.source} holds labels but not their images. Name the directory that holds both.")
        return self

    def select_classes(self, choice: str | None) -> "Dataset":
        """Apply `--classes`. Images that lose all their boxes stay."""
        if choice is None:
            return self
        classes, label_by_key = build_class_mapping(self.classes, choice)
        return self.apply_label_mapping(classes, label_by_key)

    def remap_labels(self, classes: list[str]) -> "Dataset":
        """Renumber the labels as in `classes`, by name. A class that the data lacks becomes unlabelled."""
        rows = zip(self.classes, self.count_boxes(), match_classes(self.classes, classes), strict=True)
        if unknown_classes := [name for name, box_count, label in rows if box_count and label < 0]:
            raise UserError(
                f"{self.source} has {', '.join(unknown_classes)}, but the model knows only {', '.join(classes)}.\n"
                f"Select or rename the data's classes with --classes, as in --classes '*={classes[-1]}'."
            )
        return self.apply_label_mapping(list(classes), index_classes(classes))

    def apply_label_mapping(self, classes: list[str], label_by_key: dict[str, int]) -> "Dataset":
        """Renumber the labels as indices into `classes`. Boxes of a class that `label_by_key` lacks are dropped.

        A new class is unlabelled in an image if no class maps to it, or if one that does is unlabelled there.
        """
        new_labels = np.array([label_by_key.get(get_class_key(name), -1) for name in self.classes], np.int64)
        unmapped_labels = frozenset(range(len(classes))) - set(new_labels.tolist())
        new_unlabelled = {
            unlabelled: unmapped_labels | set(new_labels[list(unlabelled)].tolist()) - {-1}
            for unlabelled in {sample.unlabelled_classes for sample in self.samples}
        }
        samples = []
        for sample in self.samples:
            labels = np.where(sample.flags == UNREVIEWED, 0, new_labels[sample.labels])
            renumbered = replace(sample, labels=labels, unlabelled_classes=new_unlabelled[sample.unlabelled_classes])
            samples.append(renumbered.select_boxes(labels >= 0))
        return replace(self, classes=classes, samples=samples)
