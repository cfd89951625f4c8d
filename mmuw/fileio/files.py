"""Listing files, and writing them so that nothing is lost."""

import hashlib
import itertools
import os
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path

from mmuw.errors import UserError
from mmuw.fileio.write_journal import RECORD_NAME, select_write_target
from mmuw.utils.progress import print_status

MAX_CACHE_BYTES = 2**30
WORK_DIRS = "work_dirs"
MAX_STEM_BYTES = 180  # file systems allow 255 bytes, which must also hold a number, a suffix and a staging prefix
# The files that identify an output directory. Those of version 0.1 have no record.
_OUTPUT_SIGNATURES = ((RECORD_NAME,), ("survey.json", "counts.csv"), ("settings.json", "detections.csv"))


def list_files(directory: Path) -> list[Path]:
    """Every file below `directory`, sorted, except hidden files, macOS metadata and nested output directories."""
    paths = []
    for root, subdirectory_names, file_names in directory.walk(on_error=_report_unreadable, follow_symlinks=True):
        subdirectory_names[:] = sorted(name for name in subdirectory_names if not _is_excluded(root / name))
        paths += [root / name for name in sorted(file_names) if not name.startswith(".")]
    return paths


def _report_unreadable(error: OSError) -> None:
    if isinstance(error, PermissionError):
        print_status(f"{error.filename}: skipped ({error.strerror}).")


def _is_excluded(directory: Path) -> bool:
    if directory.name.startswith(".") or directory.name in ("__MACOSX", WORK_DIRS):
        return True
    if any(all(os.path.isfile(directory / name) for name in names) for names in _OUTPUT_SIGNATURES):
        return True
    return directory.is_symlink() and any(directory.samefile(parent) for parent in directory.absolute().parents)


@contextmanager
def stage_file(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write to. It replaces `path` once it is on disk, and is removed on failure.

    In an output directory, a file that the user has changed is not replaced: see `select_write_target`.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    staged_path = path.with_name(f".{os.getpid()}-{threading.get_native_id()}.{path.name}")
    try:
        yield staged_path
        with staged_path.open("rb+") as file:
            os.fsync(file.fileno())
        staged_path.replace(select_write_target(path, staged_path))
    except OSError as error:
        if error.errno and error.filename in (None, str(staged_path)):  # the error of a full disk names no file
            error.filename = str(path)
        raise
    finally:
        staged_path.unlink(missing_ok=True)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write all of `content` or nothing. Text is encoded as UTF-8."""
    with stage_file(path) as staged_path:
        staged_path.write_bytes(content.encode(errors="surrogateescape") if isinstance(content, str) else content)


def is_occupied(path: Path) -> bool:
    """Whether `path` is a file or a directory that is not empty."""
    return any(path.iterdir()) if path.is_dir() else path.exists()


def check_output_path(path: Path, hint: str = "Choose another, or remove it.") -> Path:
    """Return `path`, or raise a UserError that ends with `hint` if it is occupied."""
    if is_occupied(path):
        raise UserError(f"{path} already exists and would be overwritten. {hint}")
    return path


def iter_numbered_paths(path: Path) -> Iterator[Path]:
    """`path`, `path-2`, `path-3`, ..."""
    yield path
    for number in itertools.count(2):
        yield path.with_name(f"{path.name}-{number}")


def select_output_directory(requested: Path | None, default_name: str) -> Path:
    """`requested`, which must not be occupied; by default the first unoccupied `work_dirs/DEFAULT_NAME-n`."""
    if requested:
        return check_output_path(requested)
    return next(path for path in iter_numbered_paths(Path(WORK_DIRS) / default_name) if not is_occupied(path))


class FileNamer:
    """Converts arbitrary strings to file names that are safe, and unique in any letter case."""

    def __init__(self) -> None:
        self._use_counts: dict[str, int] = {}

    def __call__(self, text: str) -> str:
        encodable = text.encode(sys.getfilesystemencoding(), "replace").decode(sys.getfilesystemencoding())
        sanitized = re.sub(r"[^\w.\- ]", "_", encodable).strip(". ")
        stem = sanitized.encode()[:MAX_STEM_BYTES].decode(errors="ignore") or "_"
        name = stem
        while name.casefold() in self._use_counts:
            self._use_counts[stem.casefold()] += 1
            name = f"{stem}-{self._use_counts[stem.casefold()]}"
        self._use_counts[name.casefold()] = 1
        return name


def hash_file(path: Path) -> str:
    """The SHA-256 of the whole file, in hexadecimal."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def get_cache_directory() -> Path:
    """`MMUW_CACHE`, or the user's cache directory. It may not exist yet."""
    return Path(os.environ.get("MMUW_CACHE") or user_cache_path("mmuw"))


def create_cache_directory(name: str) -> Path:
    """Return the writable subdirectory `name` of the cache directory, or raise a UserError."""
    directory = get_cache_directory() / name
    with suppress(OSError):
        directory.mkdir(parents=True, exist_ok=True)
    if not (os.path.isdir(directory) and os.access(directory, os.W_OK)):
        raise UserError(f"The cache directory {directory} cannot be written. Set MMUW_CACHE to another directory.")
    return directory


def evict_cached_files(directory: Path, max_bytes: int = MAX_CACHE_BYTES) -> Path:
    """Delete the least recently used files of `directory` until it holds at most `max_bytes`, and return it."""
    with suppress(OSError):  # another process can be using or evicting the same files
        statuses = {path: path.stat() for path in directory.iterdir()}
        excess_bytes = sum(status.st_size for status in statuses.values()) - max_bytes
        for path in sorted(statuses, key=lambda path: max(statuses[path].st_atime, statuses[path].st_mtime)):
            if excess_bytes > 0:
                path.unlink()
                excess_bytes -= statuses[path].st_size
    return directory
