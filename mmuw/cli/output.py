"""Tables for people, and JSON for programs."""

import json
from collections.abc import Sequence
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

_UNLIMITED_WIDTH = 10_000  # so that no cell is wrapped or truncated


def print_json(result: dict[str, Any]) -> None:
    print(json.dumps(result))


def print_table(rows: Sequence[Sequence[Any]]) -> None:
    """Print `rows` with the first column left-aligned and the others right-aligned. None is an empty cell."""
    table = Table(box=None, show_header=False, pad_edge=False)
    for index in range(len(rows[0])):
        table.add_column(justify="right" if index else "left")
    for row in rows:
        table.add_row(*(Text("" if cell is None else str(cell)) for cell in row))
    Console(width=_UNLIMITED_WIDTH).print(table)
