"""Identifying a file by its content, in constant time for large media files."""

import hashlib
from pathlib import Path

BLOCK_BYTES = 2**16
BLOCK_COUNT = 16
# An edit of a text file can change a single byte, so these are hashed in full.
TEXT_SUFFIXES = frozenset([".csv", ".tsv", ".txt", ".md", ".yaml", ".yml", ".py", ".json", ".jsonl", ".xml", ".html"])


def fingerprint_file(path: Path, byte_count: int | None = None) -> str:
    """Return `SIZE-HASH`. Of a binary file over 1 MiB, 16 evenly spaced blocks are hashed, with the first and last.

    Args:
        byte_count: fingerprint only this many leading bytes, as if the file ended there.
    """
    size = path.stat().st_size if byte_count is None else byte_count
    if size <= BLOCK_COUNT * BLOCK_BYTES or path.suffix.lower() in TEXT_SUFFIXES:
        offsets = list(range(0, size, BLOCK_BYTES))
    else:
        offsets = [index * (size - BLOCK_BYTES) // (BLOCK_COUNT - 1) for index in range(BLOCK_COUNT)]
    digest = hashlib.sha256()
    with path.open("rb") as file:
        for offset in offsets:
            file.seek(offset)
            digest.update(file.read(min(BLOCK_BYTES, size - offset)))
    return f"{size}-{digest.hexdigest()[:32]}"


def starts_with_content(path: Path, fingerprint: str) -> bool:
    """Whether the file begins with the content that had `fingerprint`, as a completed copy does."""
    return fingerprint_file(path, int(fingerprint.partition("-")[0])) == fingerprint
