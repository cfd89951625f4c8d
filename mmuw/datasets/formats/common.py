"""What the format parsers return to the reader, and how they find images and splits."""

import math
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from mmuw.errors import UserError
from mmuw.fileio.images import is_image
from mmuw.fileio.parsing import get_name_key
from mmuw.structures.dataset import Problem

MAX_LABEL_BYTES = 2**24  # of one image's label file
SPLIT_BY_WORD = {
    **dict.fromkeys(["train", "training", "trainval"], "train"),
    **dict.fromkeys(["val", "valid", "validation"], "val"),
    **dict.fromkeys(["test", "testing"], "test"),
}
_IMAGE_DIRECTORY_NAMES = frozenset(["jpegimages", "images", "image"])


@dataclass(slots=True)
class AnnotationRecord:
    """One image's annotations as the label file states them."""

    label_path: Path
    image_name: str  # as the label file spells it
    image_path: Path | None
    split: str | None = None
    stated_size: tuple[float, float] | None = None  # width, height
    is_relative: bool = False  # whether coordinates are fractions of the image's size
    is_upright: bool = False  # whether coordinates are known to refer to the image after EXIF rotation
    labelled_classes: Sequence[str] | None = None  # the classes of which every object has a box; None for all
    group: str | None = None
    boxes: list[Sequence[float]] = field(default_factory=list)  # x1, y1, x2, y2
    class_names: list[str] = field(default_factory=list)
    flags: list[int] = field(default_factory=list)

    def add_box(self, box: Sequence[float], class_name: str, flag: int) -> None:
        self.boxes.append(box)
        self.class_names.append(class_name)
        self.flags.append(flag)


@dataclass
class ParseResult:
    classes: list[str] = field(default_factory=list)
    records: list[AnnotationRecord] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def infer_split(path_parts: Iterable[str]) -> str | None:
    """Return the split that the innermost part names, as in `valid`, `instances_train2017` or `test-A-image`."""
    for part in reversed(list(path_parts)):
        splits = {SPLIT_BY_WORD[word] for word in re.findall("[a-z]+", part.lower()) if word in SPLIT_BY_WORD}
        if len(splits) == 1:
            return splits.pop()
    return None


def get_stem(name: str) -> str:
    """Return `name` without its suffix, if that is an image's."""
    return os.path.splitext(name)[0] if is_image(Path(name)) else name


def enclose_rotated_box(box: Sequence[float], degrees: float) -> Sequence[float]:
    """Return the axis-aligned box around `box` (x1, y1, x2, y2) after it is rotated about its centre."""
    x1, y1, x2, y2 = box
    if degrees % 180 == 0 or x2 <= x1 or y2 <= y1:
        return box
    cosine, sine = abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))
    half_width = ((x2 - x1) * cosine + (y2 - y1) * sine) / 2
    half_height = ((x2 - x1) * sine + (y2 - y1) * cosine) / 2
    centre_x, centre_y = (x1 + x2) / 2, (y1 + y2) / 2
    return centre_x - half_width, centre_y - half_height, centre_x + half_width, centre_y + half_height


class FileIndex:
    """The files below a data set's root directory, with the images indexed by stem."""

    def __init__(self, root: Path, files: list[Path]) -> None:
        self.root = root
        self.files = files
        self.images = [path for path in files if is_image(path)]
        self._images_by_stem: dict[str, list[Path]] = defaultdict(list)
        for path in self.images:
            self._images_by_stem[get_name_key(path.stem)].append(path)

    def filter_by_suffix(self, *suffixes: str) -> list[Path]:
        return [path for path in self.files if path.name.lower().endswith(suffixes)]

    def get_directory_names(self, path: Path) -> tuple[str, ...]:
        """Return the names of the directories between the root and `path`."""
        return path.parts[len(self.root.parts) : -1]

    def find_image(self, name: str, directory_hints: Sequence[str], split: str | None = None) -> Path | None:
        """Return the image with the stem of `name`; of several, the one whose directories best match the hints."""
        candidates = self._images_by_stem.get(get_name_key(get_stem(name)), [])
        if len(candidates) < 2:
            return candidates[0] if candidates else None

        def score_candidate(path: Path) -> tuple[int, ...]:
            directories = self.get_directory_names(path)
            return (
                len(set(directories).intersection(directory_hints)),
                split is not None and infer_split(directories) == split,
                not _IMAGE_DIRECTORY_NAMES.isdisjoint(map(str.lower, directories)),
                -len(set(directories).difference(directory_hints)),
                path.name == name,
                path.stem == get_stem(name),
            )

        best, second_best = sorted(candidates, key=score_candidate, reverse=True)[:2]
        if score_candidate(best) == score_candidate(second_best):
            raise UserError(f"its labels could belong to {best} or to {second_best}. Rename or remove one.")
        return best
