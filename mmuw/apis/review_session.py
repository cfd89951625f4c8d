"""What the review of a survey and of a data set have in common: the log, undo, species names and training labels."""

import threading
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from mmuw.datasets.reviewed_labels import ReviewedLabels, write_reviewed_labels
from mmuw.errors import UserError
from mmuw.structures.class_names import deduplicate_names, get_class_key, normalize_name
from mmuw.survey.review_decisions import LabelledBox
from mmuw.survey.review_log import ActionLog
from mmuw.utils.progress import print_status

LABEL_WRITE_DELAY_S = 2.0
SHORTCUT_COUNT = 9
MAX_NAME_LENGTH = 200

JsonObject = dict[str, Any]


def rank_class_names(classes: Sequence[str], class_ids: np.ndarray) -> list[str]:
    """Return the names that occur in `class_ids`, the most frequent first."""
    box_counts = Counter(dict(zip(classes, np.bincount(class_ids, minlength=len(classes)).tolist(), strict=True)))
    return [name for name, box_count in box_counts.most_common() if box_count]


class ConflictError(UserError):
    """The action's target has changed since the revision that the client saw."""


class ReviewSession(ABC):
    """An open review. Its caller must hold `lock` during every method call, except where a method says otherwise.

    Attributes:
        directory: the directory that holds `review/`.
        listed_classes: names that are offered for completion, but are not counted until they are used.
    """

    def __init__(self, directory: Path, listed_classes: Sequence[str]) -> None:
        self.directory = directory
        self.listed_classes = list(listed_classes)
        self.log = ActionLog(directory)
        self.lock = threading.RLock()
        self._label_lock = threading.Lock()
        self._label_timer: threading.Timer | None = None
        self._target_revisions: dict[object, int] = {}
        self._revert_revision = 0

    @property
    @abstractmethod
    def classes(self) -> list[str]:
        """The names in use."""

    @abstractmethod
    def _describe_content(self) -> JsonObject:
        """Return `mode`, `progress` and any further fields of `describe_state`."""

    @abstractmethod
    def _list_shortcut_classes(self) -> list[str]:
        """Return the names that have boxes, the most frequent first, and then those that the review introduced."""

    @abstractmethod
    def _apply_log(self) -> None:
        """Bring the derived state up to date with `log.actions`."""

    @abstractmethod
    def _build_labels(self) -> ReviewedLabels:
        """Return the training labels. It runs without `lock`, so it may only read immutable state."""

    def describe_state(self) -> JsonObject:
        log = self.log
        return self._describe_content() | {
            "title": self.directory.name,
            "revision": log.revision,
            "classes": self.classes,
            "listed_classes": self.listed_classes,
            "shortcut_classes": list(dict.fromkeys(self._list_shortcut_classes()))[:SHORTCUT_COUNT],
            "undo": log.actions[-1]["description"] if log.actions else None,
            "redo": log.undone_actions[-1]["description"] if log.undone_actions else None,
        }

    def revert_action(self, revision: int, is_redo: bool = False) -> JsonObject:
        """Undo or redo, and return the action's `description` and `location`. `revision` must be the current one."""
        if revision != self.log.revision:
            raise ConflictError("Another tab has changed the review. The page now shows that change; try again.")
        action = self.log.redo_action() if is_redo else self.log.undo_action()
        self._revert_revision = self.log.revision
        self._handle_log_change()
        return {"description": action["description"], "location": action.get("location", {})}

    def write_labels(self) -> None:
        """Write the training labels, if there is a log. The caller must not hold `lock`.

        They record the log's size, so that training refuses them if they lack a later action.
        """
        with self._label_lock:
            with self.lock:
                log_size = self.log.path.stat().st_size if self.log.revision else 0
            if log_size:
                write_reviewed_labels(self.directory, replace(self._build_labels(), log_size=log_size))

    def schedule_label_write(self) -> None:
        """Write the training labels once no action has arrived for `LABEL_WRITE_DELAY_S`."""
        if self._label_timer:
            self._label_timer.cancel()
        self._label_timer = threading.Timer(LABEL_WRITE_DELAY_S, self._write_labels_in_background)
        self._label_timer.daemon = True
        self._label_timer.start()

    def close_session(self) -> None:
        """Write the files that are derived from the log."""
        if self._label_timer:
            self._label_timer.cancel()
        self.write_labels()

    def _check_targets(self, revision: int, targets: Iterable[object]) -> None:
        """Refuse an action if a later `revision` has changed one of its `targets`, which are hashable keys."""
        changes = (self._target_revisions.get(target, 0) for target in targets)
        if max([self._revert_revision, *changes]) > revision:
            raise ConflictError("Another tab has changed this. The page now shows that change; try again.")

    def _record_action(self, description: str, targets: Iterable[object], location: JsonObject, **fields: Any) -> None:
        """`location` tells the page what to display after an undo or a redo."""
        self.log.append_action(description, location=location, **fields)
        self._target_revisions |= dict.fromkeys(targets, self.log.revision)
        self._handle_log_change()

    def _handle_log_change(self) -> None:
        self._apply_log()
        self.schedule_label_write()

    def _write_labels_in_background(self) -> None:
        try:
            self.write_labels()
        except OSError as error:
            print_status(f"{self.directory}: the training labels could not be written ({error.strerror}).")

    def _resolve_class_names(self, names: Sequence[str]) -> list[str]:
        """Return each name in its known spelling, so that letter case and spacing never create a second species."""
        for name in map(normalize_name, names):
            if not name or len(name) > MAX_NAME_LENGTH or not name.isprintable():
                raise UserError(
                    f"A species name must be 1 to {MAX_NAME_LENGTH} printable characters, not {name!r:.60}."
                )
        spellings = {get_class_key(name): name for name in deduplicate_names([*self.listed_classes, *names])}
        spellings |= {get_class_key(name): name for name in self.classes}
        return [spellings[get_class_key(name)] for name in names]

    def _validate_boxes(self, boxes: Sequence[LabelledBox], width: int, height: int) -> tuple[LabelledBox, ...]:
        """Clip `boxes` to the image, and resolve their names."""
        names = self._resolve_class_names([box.class_name for box in boxes])
        valid_boxes = []
        for name, box in zip(names, boxes, strict=True):
            x1, y1, x2, y2 = np.clip(box.xyxy, 0, [width, height, width, height]).round(2).tolist()
            if not (x1 < x2 and y1 < y2):
                raise UserError(f"The box {list(box.xyxy)} has no area within the {width}x{height} image.")
            valid_boxes.append(LabelledBox(name, (x1, y1, x2, y2)))
        return tuple(valid_boxes)
