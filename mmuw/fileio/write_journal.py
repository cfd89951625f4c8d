"""The journal of the files that mmuw has written to an output directory, which tells them from a user's edits."""

import itertools
import json
from pathlib import Path

from mmuw.fileio.fingerprint import fingerprint_file
from mmuw.utils.progress import print_status

RECORD_NAME = ".mmuw-output.json"
JOURNAL_NAME = ".mmuw-files"
MAX_DEPTH = 4  # of a file below its output directory
_DOCUMENT_SUFFIXES = frozenset([".csv", ".tsv", ".txt", ".md", ".yaml", ".py"])
# Files of other types hold a command's state, which it must be able to replace.
_JOURNALED_SUFFIXES = _DOCUMENT_SUFFIXES | {".html", ".jpg", ".png"}


def select_write_target(path: Path, staged_path: Path) -> Path:
    """Return the path to which `staged_path`, the new content of `path`, may be moved, and journal that write.

    Outside an output directory it is `path`. Inside, a file that differs from every version that mmuw wrote stays as
    it is, and the target is `NAME.new`. A text file of unknown origin is first renamed to `NAME.bak`.
    """
    if path.suffix not in _JOURNALED_SUFFIXES:
        return path
    absolute_path = path.absolute()
    root = next((parent for parent in absolute_path.parents[:MAX_DEPTH] if (parent / RECORD_NAME).is_file()), None)
    if root is None:
        return path
    key = json.dumps(absolute_path.relative_to(root).as_posix())
    new_fingerprint = fingerprint_file(staged_path)
    with (root / JOURNAL_NAME).open("a+", encoding="ascii") as journal_file:
        if path.is_file() and (old_fingerprint := fingerprint_file(path)) != new_fingerprint:
            journal_file.seek(0)
            journal = journal_file.read()
            if f"\n{key} " not in journal:
                _back_up_document(path)
            elif f"\n{key} {old_fingerprint}" not in journal:
                print_status(f"{path} has been edited, so it is left unchanged. The new version is {path.name}.new.")
                return path.with_name(f"{path.name}.new")
        journal_file.write(f"\n{key} {new_fingerprint}")
    return path


def _back_up_document(path: Path) -> None:
    if path.suffix in _DOCUMENT_SUFFIXES:
        candidates = (path.with_name(f"{path.name}.bak{number or ''}") for number in itertools.count())
        backup_path = path.rename(next(candidate for candidate in candidates if not candidate.exists()))
        print_status(f"{path} may have been edited, so its previous content is kept as {backup_path.name}.")
