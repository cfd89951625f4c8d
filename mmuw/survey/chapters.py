"""GoPro chapters: the files into which a camera splits one recording.

`GOPR0293` continues in `GP010293`, and `GH010293` or `GX010293` in `GH020293` or `GX020293`. The chapter number comes
before the recording number, so sorting by name interleaves recordings.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

# A prefix or a suffix, as in `Left_GH010293`, is part of the recording's identity.
_CHAPTER_NAME = re.compile(r"(|.*[^a-z])(?:gopr|(gp|gh|gx)(\d\d))(\d{4})(|\D.*)")


class Chapter(NamedTuple):
    recording: tuple[Path, str]  # the directory, and the file name without the chapter number
    number: int


def parse_chapter(path: Path) -> Chapter | None:
    """Return None unless `path` has a GoPro name."""
    match = _CHAPTER_NAME.fullmatch(path.name.lower())
    if match is None:
        return None
    prefix, series, chapter_number, recording_number, suffix = match.groups()
    return Chapter((path.parent, f"{prefix}{series or 'gp'}{recording_number}{suffix}"), int(chapter_number or 0))


def group_chapters(paths: Iterable[Path]) -> list[list[Path]]:
    """Group consecutive chapters of a recording, in playing order. Any other file is a group of one.

    A missing chapter starts a new group, as the times after it are unknown.
    """
    recordings: dict[object, list[tuple[int, Path]]] = {}
    for path in paths:
        chapter = parse_chapter(path)
        key, number = chapter or (path, 0)
        recordings.setdefault(key, []).append((number, path))

    groups: list[list[Path]] = []
    for chapters in recordings.values():
        expected_number = None
        for number, path in sorted(chapters):
            if number != expected_number:
                groups.append([])
            groups[-1].append(path)
            expected_number = number + 1
    return groups


def find_later_chapters(path: Path) -> list[Path]:
    """Return the later chapters of the recording in the directory of `path`, in playing order, with any gaps."""
    first = parse_chapter(path)
    if first is None or not path.parent.is_dir():
        return []
    siblings = [(chapter, sibling) for sibling in path.parent.iterdir() if (chapter := parse_chapter(sibling))]
    return [
        sibling for chapter, sibling in sorted(siblings) if chapter.recording == first.recording and chapter > first
    ]
