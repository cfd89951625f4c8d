"""Matching the transect and video names in a user's file with those of a survey."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path, PurePosixPath

from mmuw.errors import UserError
from mmuw.fileio.delimited import get_column_key
from mmuw.fileio.parsing import get_name_key, split_path
from mmuw.fileio.text import format_name_list
from mmuw.survey.transects import Transect


def _get_identifier_key(name: str) -> str:
    """Ignore case, spacing, and how a spreadsheet rewrites a number: `007`, `7` and `7.0` have one key."""
    key = " ".join(get_name_key(name).split())
    number = re.fullmatch(r"(\d+)(\.0)?", key)
    return (number[1].lstrip("0") or "0") if number else key


def _list_identifier_columns(transect: Transect) -> list[str]:
    return [text for title, text in transect.metadata.items() if get_column_key(title) in ("opcode", "sample")]


class TransectIndex:
    """Finds a transect by its name, by the sheet's opcode or sample, or by one of its videos."""

    def __init__(self, transects: Sequence[Transect]) -> None:
        self._names = {transect.name for transect in transects}
        self._indices: list[dict[str, set[str]]] = []
        list_functions: list[Callable[[Transect], list[str]]]
        list_functions = [lambda transect: [transect.name], _list_identifier_columns, lambda transect: transect.videos]
        for list_identifiers in list_functions:
            index = defaultdict(set)
            for transect in transects:
                for identifier in filter(None, list_identifiers(transect)):
                    index[_get_identifier_key(identifier)].add(transect.name)
            self._indices.append(index)

    def find_transect(self, name: str, period: str = "") -> str | None:
        """Return the transect's name, or None if there is no single match. `period` is EventMeasure's label."""
        candidates = [f"{name}_{period.removesuffix('.0')}"] if period else []
        candidates.append(name)
        if file_name := re.fullmatch(r"(?:.*[\\/])?(.+)\.[A-Za-z]\w{1,3}", name):
            candidates.append(file_name[1])
        for candidate in candidates:
            if candidate in self._names:
                return candidate
            for index in self._indices:
                if len(matches := index.get(_get_identifier_key(candidate), ())) == 1:
                    return next(iter(matches))
        return None


def find_video(reference: str, locations: Mapping[str, str]) -> str | None:
    """Return the survey's name for the video that `reference` gives as a path, a file name or a stem.

    `locations` maps the survey's names to paths. Among files of one name, the longest common path suffix decides.
    """
    *directories, file_name = [get_name_key(part) for part in split_path(reference)] or [""]
    suffix_lengths = {}
    for name, location in locations.items():
        *video_directories, video_file_name = [get_name_key(part) for part in split_path(location)] or [""]
        stem = PurePosixPath(video_file_name).stem
        if stem in (file_name, PurePosixPath(file_name).stem) or get_name_key(name) == file_name:
            differs = [a != b for a, b in zip(reversed(directories), reversed(video_directories), strict=False)]
            suffix_lengths[name] = ([*differs, True].index(True), video_file_name == file_name)
    matches = [name for name, length in suffix_lengths.items() if length == max(suffix_lengths.values())]
    if len(matches) > 1:
        paths = format_name_list([locations[name] for name in matches], max_count=2)
        raise UserError(f"{reference} could be any of {paths}. Add its directory.")
    return matches[0] if matches else None


def match_viame_files(paths: Sequence[Path], video_names: Sequence[str]) -> dict[str, Path]:
    """Map videos to their VIAME files, in the order of `video_names`.

    A file belongs to the video with the longest name that its own name contains; `dive12` does not contain `dive1`.
    """
    files: dict[str, Path] = {}
    for path in paths:
        matches = [name for name in video_names if len(video_names) == 1 or _contains_name(path.stem, name)]
        longest_matches = [name for name in matches if len(name) == max(map(len, matches))]
        if len(longest_matches) != 1 or files.setdefault(longest_matches[0], path) != path:
            raise UserError(
                f"{path}: give one VIAME file for each video, named after it: {format_name_list(video_names)}."
            )
    return {name: files[name] for name in video_names if name in files}


def _contains_name(text: str, name: str) -> bool:
    before = r"(?<!\d)" if name[0].isdecimal() else ""
    after = r"(?!\d)" if name[-1].isdecimal() else ""
    return re.search(before + re.escape(get_name_key(name)) + after, get_name_key(text)) is not None
