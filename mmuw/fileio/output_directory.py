"""Output directories: a lock, a record of inputs and options, and a mark of incompleteness.

The record also makes `list_files` skip the directory, and `stage_file` protect the files that a user has edited in it.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from mmuw.errors import UserError, summarize_error
from mmuw.fileio.files import check_output_path, write_atomically
from mmuw.fileio.fingerprint import fingerprint_file, starts_with_content
from mmuw.fileio.write_journal import JOURNAL_NAME, RECORD_NAME

FORMAT_VERSION = 1
LOCK_NAME = ".mmuw-lock"
INCOMPLETE_NAME = "INCOMPLETE"
_BOOKKEEPING_NAMES = (INCOMPLETE_NAME, JOURNAL_NAME, RECORD_NAME, LOCK_NAME)


@dataclass
class OutputRecord:
    """The command that wrote a directory, its inputs' fingerprints by name, and its options."""

    command: str
    inputs: dict[str, str]
    options: dict[str, Any]

    def to_dict(self) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            "command": self.command,
            "inputs": self.inputs,
            "options": self.options,
        }

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> "OutputRecord":
        if stored["format_version"] > FORMAT_VERSION:
            raise ValueError(f"format version {stored['format_version']} is from a later mmuw")
        return cls(command=stored["command"], inputs=dict(stored["inputs"]), options=dict(stored["options"]))


@dataclass
class OutputDirectory:
    """An output directory that this process has locked.

    Attributes:
        options: the options in effect, as JSON values: the requested ones, and the stored ones where those are None.
        is_resumed: whether the directory held results already.
        extended_inputs: the names of the inputs to which bytes were appended since the previous run, such as a video
            whose copy was incomplete. The command must process these again.
        incomplete_reason: set it to keep the directory marked as incomplete, although no exception is raised.
    """

    path: Path
    options: dict[str, Any]
    is_resumed: bool = False
    extended_inputs: set[str] = field(default_factory=set)
    incomplete_reason: str | None = None


@contextmanager
def open_output_directory(
    path: Path,
    command: str,
    *,
    inputs: Mapping[str, Path] | Iterable[Path] = (),
    options: Mapping[str, Any] | None = None,
    adjustable_options: Mapping[str, Any] | None = None,
    resume: bool = False,
    is_legacy_output: Callable[[Path], bool] = lambda path: False,
    hint: str = "Choose another, or remove it.",
) -> Iterator[OutputDirectory]:
    """Lock `path` and record what is written to it. It holds the file `INCOMPLETE` until the context exits normally.

    If the context fails before it has written a file to a new directory, that is left empty or removed again.

    Args:
        command: the name of the command. Only the same command can resume.
        inputs: input files by a name that is stable between runs; by default the name is the path. Resuming is refused
            if a recorded name has other content. Names may be added or omitted.
        options: JSON values by the name that an error message should use, such as `--fps`. Resuming is refused if one
            differs from the stored value. None stands for the stored value.
        adjustable_options: like `options`, but a new value replaces the stored one.
        resume: whether a directory that `command` has written before may be continued.
        is_legacy_output: recognises a directory of version 0.1, which has no record, so that it can be resumed.
        hint: the last sentence of the error for an occupied directory.
    """
    named_inputs = inputs if isinstance(inputs, Mapping) else {str(input_path): input_path for input_path in inputs}
    fixed_options = json.loads(json.dumps(dict(options or {})))
    requested_options = fixed_options | json.loads(json.dumps(dict(adjustable_options or {})))

    def check_occupancy() -> bool:
        has_results = _has_results(path)
        if has_results and not (resume and ((path / RECORD_NAME).is_file() or is_legacy_output(path))):
            check_output_path(path, hint)
        return has_results

    if not (path / LOCK_NAME).exists():
        check_occupancy()  # before the lock file is created in a directory that may be the user's
    existed = path.exists()
    with lock_directory(path):
        output = OutputDirectory(path, requested_options, is_resumed=check_occupancy())
        fingerprints = _fingerprint_inputs(named_inputs)
        if output.is_resumed and (stored := read_output_record(path)):
            _check_same_options(path, stored, command, fixed_options)
            output.extended_inputs = _find_extended_inputs(path, stored, named_inputs, fingerprints)
            output.options = requested_options | stored.options
            output.options |= {name: value for name, value in requested_options.items() if value is not None}
            fingerprints = stored.inputs | fingerprints
        _mark_incomplete(path, f"`mmuw {command}` is still running, or was interrupted.")
        record = OutputRecord(command, fingerprints, output.options)
        write_atomically(path / RECORD_NAME, json.dumps(record.to_dict(), indent=1))
        try:
            yield output
        except BaseException:
            if not _has_results(path):
                _remove_bookkeeping(path, keep_directory=existed)
            raise
        if output.incomplete_reason:
            _mark_incomplete(path, output.incomplete_reason)
        else:
            (path / INCOMPLETE_NAME).unlink(missing_ok=True)


@contextmanager
def lock_directory(path: Path) -> Iterator[None]:
    """Create `path` if necessary and be its only writer. The lock is released when the process ends, even by a kill."""
    path.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(path / LOCK_NAME).acquire(blocking=False)
    except Timeout:
        raise UserError(f"{path} is in use by another mmuw command. Wait for it, or choose another.") from None
    with lock:
        yield


def read_output_record(path: Path) -> OutputRecord | None:
    """The record of the directory at `path`, or None if it has none."""
    record_path = path / RECORD_NAME
    if not record_path.is_file():
        return None
    try:
        return OutputRecord.from_dict(json.loads(record_path.read_bytes()))
    except (ValueError, KeyError, TypeError) as error:
        raise UserError(f"{record_path} cannot be read ({summarize_error(error)}). Choose another directory.") from None


def check_complete(path: Path) -> None:
    """Raise a UserError if `path` is an output directory whose command has not finished."""
    if (path / INCOMPLETE_NAME).is_file():
        reason = (path / INCOMPLETE_NAME).read_text("utf-8", "replace").strip()
        raise UserError(f"{path} is incomplete: {reason} To use it as it is, delete {path / INCOMPLETE_NAME}.")


def _has_results(path: Path) -> bool:
    if not path.is_dir():
        return path.exists()
    return any(child.name not in _BOOKKEEPING_NAMES for child in path.iterdir())


def _mark_incomplete(path: Path, reason: str) -> None:
    (path / INCOMPLETE_NAME).write_text(f"{reason}\n", "utf-8", "backslashreplace")


def _remove_bookkeeping(path: Path, keep_directory: bool) -> None:
    try:
        for name in _BOOKKEEPING_NAMES:
            (path / name).unlink(missing_ok=True)
        if not keep_directory:
            path.rmdir()
    except OSError:
        pass  # Windows cannot remove a lock file that is open


def _fingerprint_inputs(inputs: Mapping[str, Path]) -> dict[str, str]:
    fingerprints = {}
    for name, input_path in inputs.items():
        with suppress(OSError):  # the command reports an unreadable input, and processes the others
            if input_path.is_file():  # opening a pipe would consume it
                fingerprints[name] = fingerprint_file(input_path)
    return fingerprints


def _check_same_options(path: Path, stored: OutputRecord, command: str, options: dict[str, Any]) -> None:
    if stored.command != command:
        raise UserError(f"{path} was written by `mmuw {stored.command}`, not `mmuw {command}`. Choose another.")
    for name, value in options.items():
        if value is not None and value != stored.options.get(name, value):
            raise UserError(
                f"{path} was started with {name} {stored.options[name]}, not {value}. "
                "Repeat its command, or choose another directory."
            )


def _find_extended_inputs(
    path: Path, stored: OutputRecord, inputs: Mapping[str, Path], fingerprints: dict[str, str]
) -> set[str]:
    changed_names = [name for name, value in fingerprints.items() if value != stored.inputs.get(name, value)]
    for name in changed_names:
        if not starts_with_content(inputs[name], stored.inputs[name]):
            raise UserError(
                f"{inputs[name]} has other content than the file with which {path} was started. "
                "Name the original file, or choose another directory."
            )
    return set(changed_names)
