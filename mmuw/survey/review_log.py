"""`review/actions.jsonl`: an append-only log of review actions, with undo and redo.

Each line is a JSON object with `format_version`, `id` (its line number) and `time`. An action also has `description`
and its own fields. A line with `undo` or `redo` names the id of the action that it reverts or restores.
"""

import json
import os
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from mmuw.errors import UserError, summarize_error

REVIEW_DIRECTORY_NAME = "review"
LOG_PATH = Path(REVIEW_DIRECTORY_NAME, "actions.jsonl")
FORMAT_VERSION = 1

Action = dict[str, Any]


class ActionLog:
    """The log of the survey or data set in `directory`. The file need not exist. A writer must hold a lock.

    Attributes:
        actions: the actions in effect, oldest first.
        undone_actions: the actions that `redo_action` can restore, the next one last.
        revision: the number of lines.
    """

    def __init__(self, directory: Path) -> None:
        self.path = directory / LOG_PATH
        self.actions: list[Action] = []
        self.undone_actions: list[Action] = []
        self.revision = 0
        self._byte_count = 0
        if self.path.is_file():
            self._read_entries()

    def append_action(self, description: str, **fields: Any) -> Action:
        """Write an action to disk, and return it. `fields` are JSON values."""
        self._append_entry({"description": description, **fields})
        return self.actions[-1]

    def undo_action(self) -> Action:
        """Revert the latest action in effect, and return it."""
        if not self.actions:
            raise UserError("There is no action to undo.")
        self._append_entry({"undo": self.actions[-1]["id"]})
        return self.undone_actions[-1]

    def redo_action(self) -> Action:
        """Restore the action that was undone last, and return it."""
        if not self.undone_actions:
            raise UserError("There is no action to redo.")
        self._append_entry({"redo": self.undone_actions[-1]["id"]})
        return self.actions[-1]

    def _read_entries(self) -> None:
        with self.path.open("rb") as file:
            for line_number, line in enumerate(file, 1):
                if not line.endswith(b"\n"):
                    return  # an interrupted write, which was never acknowledged
                try:
                    self._apply_entry(json.loads(line), len(line))
                except (ValueError, KeyError, TypeError, IndexError, RecursionError) as error:
                    raise UserError(
                        f"{self.path}: line {line_number} is invalid ({summarize_error(error)}). "
                        "Restore the file, or remove that line and the later ones."
                    ) from None

    def _apply_entry(self, entry: Action, byte_count: int) -> None:
        if entry["format_version"] != FORMAT_VERSION:
            raise ValueError(f"format_version is {entry['format_version']}, expected {FORMAT_VERSION}")
        if entry["id"] != self.revision + 1:
            raise ValueError(f"id is {entry['id']}, expected {self.revision + 1}")
        if "undo" in entry:
            self.undone_actions.append(self.actions.pop())
        elif "redo" in entry:
            self.actions.append(self.undone_actions.pop())
        else:
            self.actions.append(entry)
            self.undone_actions.clear()
        self.revision += 1
        self._byte_count += byte_count

    def _append_entry(self, fields: dict[str, Any]) -> None:
        time = datetime.now(UTC).isoformat(timespec="seconds")
        entry = {"format_version": FORMAT_VERSION, "id": self.revision + 1, "time": time, **fields}
        line = json.dumps(entry, separators=(",", ":"), allow_nan=False).encode() + b"\n"
        self.path.parent.mkdir(exist_ok=True)
        with self.path.open("ab") as file:
            file.truncate(self._byte_count)  # removes the remainder of an interrupted write
            file.write(line)
            file.flush()
            os.fsync(file.fileno())
        self._apply_entry(entry, len(line))
