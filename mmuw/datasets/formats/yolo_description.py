"""YOLO's `data.yaml`: the class names, and the images of each split."""

import os
import re
from pathlib import Path
from typing import Any

import yaml

from mmuw.datasets.formats.common import SPLIT_BY_WORD, FileIndex
from mmuw.errors import UserError, summarize_error
from mmuw.fileio.files import list_files
from mmuw.fileio.images import is_image
from mmuw.fileio.parsing import split_path
from mmuw.fileio.text import read_text
from mmuw.structures.dataset import SPLITS

_MAX_YAML_BYTES = 2**20
_MAX_CLASS_COUNT = 100_000
_CLASS_KEY = re.compile(r"""\b(names|nc)["']?\s*:""")


def is_description(path: Path) -> bool:
    """Return whether the YAML file is meant as a `data.yaml`: it has `names` or `nc`, even if its syntax is invalid."""
    if not _CLASS_KEY.search(read_text(path, _MAX_YAML_BYTES)):
        return False
    try:
        return _has_classes(_load_yaml(path))
    except UserError:
        return True


def read_description(path: Path) -> dict[str, Any]:
    """Return the content of a `data.yaml`, with every scalar as a string."""
    description = _load_yaml(path)
    if not _has_classes(description):
        raise UserError(f"{path}: it has no `names`, the list of classes.")
    return description


def _load_yaml(path: Path) -> Any:
    try:
        # BaseLoader keeps every scalar as a string: a class may be named `no` or `1.10`.
        return yaml.load(read_text(path, _MAX_YAML_BYTES), yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = f" on line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UserError(f"{path}: not valid YAML{line} ({error.problem}).") from None
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError) as error:
        raise UserError(f"{path}: not valid YAML ({summarize_error(error)}).") from None


def _has_classes(description: Any) -> bool:
    return isinstance(description, dict) and ("names" in description or "nc" in description)


def get_class_names(path: Path, description: dict[str, Any], listed_names: list[str] | None) -> list[str]:
    """Return `names`; without it `listed_names`, from a `classes.txt`; else `class_0`, ... as Ultralytics does."""
    stated_count = description.get("nc")
    names = description.get("names", listed_names)
    if names is None:
        if not re.fullmatch(r"[0-9]{1,9}", str(stated_count)) or int(description["nc"]) > _MAX_CLASS_COUNT:
            raise UserError(f"{path}: `nc` is {str(stated_count)[:40]!r}, not a number of classes. Add `names`.")
        names = [f"class_{label}" for label in range(int(description["nc"]))]
    if isinstance(names, dict):
        names = [names.get(str(label)) for label in range(len(names))]
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise UserError(f"{path}: `names` must list the classes, or map 0, 1, 2, ... to them.")
    if stated_count not in (None, str(len(names))):
        raise UserError(f"{path}: `nc` does not match the {len(names)} classes in `names`.")
    return names


def locate_splits(index: FileIndex, path: Path, description: dict[str, Any]) -> tuple[FileIndex, dict[Path, str]]:
    """Return an index that includes the images that the YAML names and their labels, and each such image's split."""
    base_directories = [path.parent]
    if isinstance(description.get("path"), str):
        base_directories.insert(0, path.parent / description["path"])
    split_by_key = {key: SPLIT_BY_WORD[key.lower()] for key in description if key.lower() in SPLIT_BY_WORD}
    split_by_image: dict[Path, str] = {}
    for key, split in sorted(split_by_key.items(), key=lambda item: SPLITS.index(item[1])):
        for entry in description[key] if isinstance(description[key], list) else [description[key]]:
            if not isinstance(entry, str) or entry in ("", "null", "~"):
                continue
            if location := _resolve_path(entry, base_directories):
                # If `val` repeats `train`, the images stay in `train`, and the automatic split applies.
                for image_path in _list_images(location, base_directories):
                    split_by_image.setdefault(image_path.absolute(), split)
            elif split != "test" and index.images:  # Roboflow names a test split even if it exports none
                raise UserError(f"{path}: `{key}: {entry}` does not exist. Correct the path.")

    files = dict.fromkeys(index.files)
    for directory in sorted({image_path.parent for image_path in split_by_image if image_path not in files}):
        files |= dict.fromkeys(list_files(directory) + list_files(_get_label_directory(directory)))
    if len(files) > len(index.files):
        index = FileIndex(Path(path.anchor), list(files))
    return index, split_by_image


def _get_label_directory(image_directory: Path) -> Path:
    """Replace the last directory named `images` with `labels`, as Ultralytics does; without one, the last such word."""
    text = f"{image_directory.as_posix()}/"
    old, new = ("/images/", "/labels/") if "/images/" in text else ("images", "labels")
    return Path(new.join(text.rsplit(old, 1)))


def _resolve_path(stated_path: str, base_directories: list[Path]) -> Path | None:
    """Return the path as stated or, for Roboflow's exports and moved data sets, its longest suffix that exists."""
    parts = split_path(stated_path)
    suffixes = [Path(*parts[start:]) for start in range(max(1, len(parts) - 1))]
    candidates = [base / suffix for suffix in [Path(stated_path.strip()), *suffixes] for base in base_directories]
    if stated_path.startswith(".."):  # Roboflow's `../train/images` is below the YAML's own directory
        candidates.insert(0, base_directories[-1] / suffixes[0])
    return next(filter(os.path.exists, candidates), None)


def _list_images(location: Path, base_directories: list[Path]) -> list[Path]:
    """Return the images in a directory, or those that a text file lists."""
    location = Path(os.path.normpath(location))
    if location.is_dir():
        return list(filter(is_image, list_files(location)))
    image_paths = []
    for line in filter(split_path, read_text(location).splitlines()):
        image_path = _resolve_path(line, [location.parent, *base_directories])
        if image_path is None:
            raise UserError(f"{location}: it lists {line.strip()[:200]}, which does not exist.")
        image_paths.append(Path(os.path.normpath(image_path)))
    return image_paths
