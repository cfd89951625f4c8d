"""Class names, which are compared without regard to white space and letter case."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from mmuw.errors import UserError

WILDCARD = "*"


def normalize_name(name: str) -> str:
    """Return `name` in NFC, with each run of white space reduced to one space."""
    return " ".join(unicodedata.normalize("NFC", name).split())


@lru_cache(maxsize=4096)
def get_class_key(name: str) -> str:
    """Return the key by which two spellings of one class compare equal."""
    return normalize_name(name).casefold()


def deduplicate_names(names: Iterable[str]) -> list[str]:
    """Return the first spelling of each class, in order of first appearance."""
    spellings: dict[str, str] = {}
    for name in names:
        spellings.setdefault(get_class_key(name), normalize_name(name))
    return list(spellings.values())


def index_classes(classes: Iterable[str]) -> dict[str, int]:
    """Return each class's label by its key."""
    return {get_class_key(name): label for label, name in enumerate(classes)}


def match_classes(source_classes: Iterable[str], classes: Iterable[str]) -> list[int]:
    """Return for each of `source_classes` its label in `classes`, or -1."""
    labels = index_classes(classes)
    return [labels.get(get_class_key(name), -1) for name in source_classes]


def build_class_mapping(classes: list[str], choice: str) -> tuple[list[str], dict[str, int]]:
    """Parse `--classes`: `a,b` selects, `a=x` renames, `a=x,b=x` merges, and `*` stands for every other class.

    Returns:
        The new classes, and the new label of each selected class by its key.
    """
    spellings = {get_class_key(name): name for name in classes}
    items = []
    for item in filter(str.strip, choice.split(",")):
        old_name, _, new_name = (item, "", "") if get_class_key(item) in spellings else item.partition("=")
        if get_class_key(old_name) not in (*spellings, WILDCARD):
            raise UserError(
                f"--classes names {normalize_name(old_name)!r}, but the data has only: {', '.join(classes)}."
            )
        items.append((get_class_key(old_name), normalize_name(new_name)))
    named_keys = {key for key, _ in items}
    if not items or len(named_keys) < len(items):
        raise UserError(f"--classes {choice!r} must name each class to keep once, as in `a,b=x`.")

    new_names: dict[str, str] = {}
    for item_key, new_name in items:
        keys = [item_key] if item_key in spellings else [key for key in spellings if key not in named_keys]
        new_names |= {key: new_name or spellings[key] for key in keys}
    new_classes = deduplicate_names(new_names.values())
    new_labels = index_classes(new_classes)
    return new_classes, {key: new_labels[get_class_key(name)] for key, name in new_names.items()}
