"""Finding the videos that a sheet refers to, by file name, by pattern or by the transect's name."""

import fnmatch
import os
import re
from pathlib import Path

from mmuw.errors import UserError
from mmuw.fileio.parsing import get_name_key, split_path
from mmuw.fileio.sources import split_numeric_parts
from mmuw.fileio.text import format_name_list
from mmuw.survey.chapters import group_chapters


def _get_path_keys(text: str) -> tuple[str, ...]:
    return tuple(map(get_name_key, split_path(text)))


class VideoLookup:
    """Searches `paths` (the videos on the command line, resolved), and then `sheet_directory`."""

    def __init__(self, paths: list[Path], sheet_directory: Path) -> None:
        self._path_keys = {path: _get_path_keys(str(path)) for path in paths}
        self._sheet_directory = sheet_directory

    def find_listed_videos(self, cell: str) -> list[Path]:
        """Return the videos of a `files` cell.

        Names are separated by `|` or `;`. Commas and spaces separate them too, unless they are part of a file's name.
        """
        paths = []
        for name in filter(None, map(str.strip, re.split(r"[|;\n]", cell))):
            matches = [self._find_videos(name)]
            if not matches[0]:
                matches = [self._find_videos(part) for part in re.split(r"[,\s]+", name) if part]
            if not all(matches):
                raise UserError(f"{name[:200]} is neither among the videos given nor beside the sheet.")
            paths += [path for match in matches for path in match]
        if len(set(paths)) < len(paths):
            raise UserError(f"a file is listed twice in {cell[:200]!r}.")
        return paths

    def find_transect_videos(self, transect_name: str) -> list[Path]:
        """Return the recording whose file or directory is named after the transect, or whose file name starts so."""
        key = get_name_key(transect_name)
        if not key:
            return []
        path_keys = self._path_keys.items()
        matches = [path for path, keys in path_keys if key in (keys[-1], get_name_key(path.stem))]
        matches = matches or self._find_directory_videos((key,))
        matches = matches or [path for path, keys in path_keys if re.match(rf"{re.escape(key)}[_ -]\D", keys[-1])]
        return _get_single_recording(transect_name, matches)

    def _find_videos(self, name: str) -> list[Path]:
        name_keys = _get_path_keys(name)
        if not name_keys:
            return []
        if "*" in name:
            return self._find_pattern_videos(name, name_keys)
        matches = []
        for path, keys in self._path_keys.items():
            tail = keys[-len(name_keys) :]
            if name_keys in (tail, (*tail[:-1], get_name_key(path.stem))):
                matches.append(path)
        if len(matches) > 1:
            raise UserError(f"{name} could be {matches[0]} or {matches[1]}. Add its directory.")
        if matches:
            return matches
        for path in (self._sheet_directory / name, self._sheet_directory / name.replace("\\", "/")):
            if os.path.isfile(path):
                return [path.resolve()]
        return _get_single_recording(name, self._find_directory_videos(name_keys))

    def _find_pattern_videos(self, name: str, patterns: tuple[str, ...]) -> list[Path]:
        """Return the videos that match, with numbers and chapters in order. They must be in one directory."""
        matches = [
            path
            for path, keys in self._path_keys.items()
            if len(keys) >= len(patterns) and all(map(fnmatch.fnmatchcase, keys[-len(patterns) :], patterns))
        ]
        if len(directories := sorted({str(path.parent) for path in matches})) > 1:
            raise UserError(f"{name} matches videos in {format_name_list(directories)}. Add the directory.")
        matches.sort(key=lambda path: split_numeric_parts(get_name_key(path.name)))
        return [path for group in group_chapters(matches) for path in group]

    def _find_directory_videos(self, directory_keys: tuple[str, ...]) -> list[Path]:
        """Return the videos in a directory whose path ends in `directory_keys`, or in its direct subdirectories."""
        count = len(directory_keys)
        return [
            path for path, keys in self._path_keys.items() if directory_keys in (keys[:-1][-count:], keys[:-2][-count:])
        ]


def _get_single_recording(name: str, paths: list[Path]) -> list[Path]:
    """Several recordings are refused: they can be consecutive, or the two cameras of a stereo pair."""
    recordings = group_chapters(paths)
    if len(recordings) > 1:
        first_names = format_name_list([str(recording[0]) for recording in recordings], max_count=3)
        raise UserError(
            f"{name} has {len(recordings)} recordings: {first_names}. "
            "List those to count in a files column, separated by | or as a pattern such as Left*.MP4."
        )
    return recordings[0] if recordings else []
