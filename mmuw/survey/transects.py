"""Planning a survey: which time ranges of which videos make up each transect."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mmuw.errors import UserError
from mmuw.fileio.files import FileNamer
from mmuw.fileio.sources import redact_source
from mmuw.fileio.text import format_name_list
from mmuw.survey.chapters import find_later_chapters, group_chapters
from mmuw.survey.sheet import SheetRow, read_sheet
from mmuw.survey.video_lookup import VideoLookup
from mmuw.utils.progress import print_status

Source = Path | str


@dataclass(frozen=True)
class Transect:
    """One sampling unit: a transect, or a deployment of a fixed camera.

    `videos` are played back to back, and `start` and `end` are seconds from the start of the first. `metadata` holds
    the sheet's other columns, title to text, in the sheet's order; all transects of a sheet have the same titles.
    """

    name: str
    videos: list[str]
    site: str = ""
    start: float = 0
    end: float | None = None
    area: float | None = None
    metadata: dict[str, str] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        """Return the entry of `transects` in `survey.json`."""
        fields = {
            "name": self.name,
            "videos": self.videos,
            "site": self.site,
            "start": self.start,
            "end": self.end,
            "area": self.area,
        }
        return fields | {"metadata": self.metadata} if self.metadata else fields

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> "Transect":
        """Invert `to_dict`. A malformed entry raises KeyError, TypeError, ValueError or AttributeError."""
        return cls(
            name=str(fields["name"]),
            videos=[str(video) for video in fields["videos"]],
            site=str(fields["site"]),
            start=float(fields["start"]),
            end=None if fields["end"] is None else float(fields["end"]),
            area=None if fields["area"] is None else float(fields["area"]),
            metadata={title: str(text) for title, text in fields.get("metadata", {}).items()},
        )


def plan_transects(
    sources: list[Source], sheet_path: Path | None, join_chapters: bool = True
) -> tuple[dict[str, Source], list[Transect]]:
    """Return the videos by distinct names that are safe as file names, and the transects.

    Without a sheet, each recording is one transect. With `join_chapters`, the chapters of a GoPro recording are one
    recording. Videos that are left out are reported on standard error.
    """
    sources = list(dict.fromkeys(source.resolve() if isinstance(source, Path) else source for source in sources))
    create_file_name = FileNamer()
    video_names: dict[Source, str] = {}

    def get_video_name(source: Source) -> str:
        if source not in video_names:
            stem = source.stem if isinstance(source, Path) else redact_source(source).rpartition("/")[2]
            video_names[source] = create_file_name(stem)
        return video_names[source]

    transects = []
    if sheet_path is None:
        if not sources:
            raise UserError("Name at least one video, or a --transects sheet.")
        recordings = _group_recordings(sources) if join_chapters else [[source] for source in sources]
        for recording in recordings:
            videos = [get_video_name(source) for source in recording]
            transects.append(Transect(videos[0], videos))
    else:
        line_numbers: dict[str, int] = {}
        for row, paths in _match_sheet_rows(sheet_path, sources, join_chapters):
            videos = [get_video_name(path) for path in paths]
            name = row.name or videos[0]
            if line_numbers.setdefault(name, row.line_number) != row.line_number:
                raise UserError(
                    f"{sheet_path}, line {row.line_number}: the transect {name} is listed twice (see line "
                    f"{line_numbers[name]}). Give each one row and its own name, with its files separated by |."
                )
            transects.append(Transect(name, videos, row.site, row.start, row.end, row.area, row.metadata))
    return {name: source for source, name in video_names.items()}, transects


def _group_recordings(sources: list[Source]) -> list[list[Source]]:
    """Group the chapters among `sources`. Each recording has the position of its first chapter."""
    groups = group_chapters(source for source in sources if isinstance(source, Path))
    for group in groups:
        _report_omitted_chapters(group[-1])
    recordings: dict[Source, list[Source]] = {group[0]: list(group) for group in groups}
    return [recordings.get(source, [source]) for source in sources if source in recordings or isinstance(source, str)]


def _report_omitted_chapters(last_path: Path) -> None:
    if later_paths := find_later_chapters(last_path):
        is_consecutive = len(group_chapters([last_path, later_paths[0]])) == 1
        cause = "it was not named" if is_consecutive else "a chapter between them is missing"
        print_status(f"{later_paths[0]} is not joined to {last_path.name}: {cause}.")


def _match_sheet_rows(
    sheet_path: Path, sources: list[Source], join_chapters: bool
) -> list[tuple[SheetRow, list[Path]]]:
    """Return each row that has videos, with their paths in playing order."""
    rows = read_sheet(sheet_path)
    if not rows:
        raise UserError(f"{sheet_path} lists no transect. Add a row for each below the header.")
    lookup = VideoLookup([source for source in sources if isinstance(source, Path)], sheet_path.parent)
    names_files = any(row.files for row in rows)
    matches, unmatched_names = [], []
    for row in rows:
        try:
            if row.files:
                paths = lookup.find_listed_videos(row.files)
            else:
                paths = lookup.find_transect_videos(row.recording_name)
            if not paths and (names_files or not row.name):
                raise UserError("no file is named. List the transect's videos in the files column.")
        except UserError as error:
            raise UserError(f"{sheet_path}, line {row.line_number}: {error}") from None
        if paths:
            matches.append((row, paths))
        else:
            unmatched_names.append(row.name)
    if not matches:
        raise UserError(
            f"{sheet_path}: no video or directory is named after a transect ({format_name_list(unmatched_names)}). "
            "Name the videos on the command line, or add a files column."
        )
    if unmatched_names:
        print_status(f"{sheet_path}: rows without a video are not surveyed: {format_name_list(unmatched_names)}.")

    if join_chapters:
        listed_paths = {path for _, paths in matches for path in paths}
        matches = [(row, _append_later_chapters(paths, listed_paths)) for row, paths in matches]
    used_paths = {path for _, paths in matches for path in paths}
    if omitted := [redact_source(source) for source in sources if source not in used_paths]:
        print_status(f"Videos that {sheet_path} does not list are not surveyed: {format_name_list(omitted)}.")
    return matches


def _append_later_chapters(paths: list[Path], listed_paths: set[Path]) -> list[Path]:
    """After each file that ends its recording in `paths`, insert the next chapters, up to one that the sheet lists."""
    joined_paths = []
    for path in paths:
        later_paths = find_later_chapters(path)
        joined_paths.append(path)
        if set(later_paths).isdisjoint(paths):
            consecutive_paths = group_chapters([path, *later_paths])[0][1:]
            joined_paths += itertools.takewhile(lambda later_path: later_path not in listed_paths, consecutive_paths)
            if later_paths and listed_paths.isdisjoint(later_paths):
                _report_omitted_chapters(joined_paths[-1])
    return joined_paths
