"""Configs as plain data: traversal, and JSON that preserves tuples, which OpenMMLab distinguishes from lists."""

import json
from collections.abc import Iterator
from typing import Any


def iter_dicts(value: Any) -> Iterator[dict[str, Any]]:
    """Every dict at any depth, outermost first. Each may be modified when it is yielded."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list | tuple):
        for item in list(value.values() if isinstance(value, dict) else value):
            yield from iter_dicts(item)


def get_type_name(config: dict[str, Any]) -> str:
    """A config's `type` without its scope."""
    return str(config.get("type", "")).rpartition(".")[2]


def to_json(value: Any) -> str:
    def mark_tuples(item: Any) -> Any:
        if isinstance(item, dict):
            return {key: mark_tuples(child) for key, child in item.items()}
        if isinstance(item, tuple):
            return {"__tuple__": mark_tuples(list(item))}
        return [mark_tuples(child) for child in item] if isinstance(item, list) else item

    return json.dumps(mark_tuples(value))


def from_json(text: str) -> Any:
    return json.loads(text, object_hook=lambda item: tuple(item["__tuple__"]) if "__tuple__" in item else item)
