"""The last stages of a survey: apply the review, count each transect, and write the tables and pages."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from mmuw.fileio.files import FileNamer, write_atomically
from mmuw.fileio.text import format_csv
from mmuw.survey.counting import TransectCounts, count_tracks
from mmuw.survey.detection_log import VideoInfo
from mmuw.survey.evidence import get_default_min_frames
from mmuw.survey.footage import Footage
from mmuw.survey.manifest import SurveyManifest
from mmuw.survey.options import CountingOptions, RegionFilter
from mmuw.survey.rendering import ThumbnailCache, render_pictures, write_annotated_video
from mmuw.survey.review import apply_review
from mmuw.survey.tables import COLUMNS, Row, TransectTables, format_cells, get_metadata_cells
from mmuw.survey.track_table import TIME_LAPSE, TrackTable
from mmuw.survey.transects import Transect
from mmuw.survey.viame_output import ViameOutput
from mmuw.visualization.survey_report import render_index_page, render_transect_page

INDEX_NAME = "index.html"
TRACKS_DIRECTORY = "tracks"
DEFAULT_BIN_SECONDS = 10
DEFAULT_STILLS_BIN_SECONDS = 86_400


@dataclass(frozen=True)
class TrackedTransect:
    """A transect before review and counting. `is_corrected` marks one whose tracks come from VIAME files."""

    transect: Transect
    table: TrackTable
    options: CountingOptions
    video_infos: Mapping[str, VideoInfo]
    incomplete_reasons: list[str]
    footage: Mapping[str, Footage]
    is_corrected: bool = False

    def build_region_filter(self) -> RegionFilter:
        """Fractions in the region refer to the size of the first video."""
        frame_size = next(((info.width, info.height) for info in self.video_infos.values()), (1, 1))
        return self.options.build_region_filter(*frame_size)


@dataclass(frozen=True)
class SurveySummary:
    """The rows of `counts.csv`, unrounded, and why any transect is incomplete."""

    count_rows: list[Row] = field(default_factory=list)
    incomplete_reasons: list[str] = field(default_factory=list)


def get_file_stem(manifest: SurveyManifest, transect: Transect) -> str:
    """Return the name, without a suffix, of the transect's files in `pages/`, `tracks/` and `videos/`."""
    create_file_name = FileNamer()
    return {other.name: create_file_name(other.name) for other in manifest.transects}[transect.name]


def get_tracks_path(directory: Path, manifest: SurveyManifest, transect: Transect) -> Path:
    """Return the file of the transect's automatic `TrackTable`."""
    return directory / TRACKS_DIRECTORY / f"{get_file_stem(manifest, transect)}.npz"


class ResultWriter:
    """Writes the results of `manifest`'s transects to `directory`. `write_tables` may be called after each."""

    def __init__(self, directory: Path, manifest: SurveyManifest) -> None:
        self._directory = directory
        self._manifest = manifest
        self._viame_output = ViameOutput(directory / "viame", manifest)
        metadata_columns = {column: None for transect in manifest.transects for column in get_metadata_cells(transect)}
        self._columns = {
            name: [*columns, *metadata_columns]
            for name, columns in COLUMNS.items()
            if name != "counts_by_image" or manifest.stills
        }
        self._table_texts = {name: [format_csv([columns])] for name, columns in self._columns.items()}
        self._page_paths: dict[str, str] = {}
        self.summary = SurveySummary()

    def add_transect(
        self, tracked: TrackedTransect, thumbnail_cache: ThumbnailCache | None = None, tables_only: bool = False
    ) -> None:
        """Count a transect, keep its rows for `write_tables`, and write its other files.

        With `tables_only`, the page and the annotated video, which need decoding, are not written.
        """
        manifest, transect = self._manifest, tracked.transect
        tracked.table.save(get_tracks_path(self._directory, manifest, transect))
        reasons = tracked.incomplete_reasons
        if not reasons and not len(tracked.table.timeline):
            reasons = [f"{transect.name}: no frame lies between its start and end."]
        tables = self._count_transect(tracked, is_complete=not reasons)
        rows = tables.build_rows()
        for name, columns in self._columns.items():
            self._table_texts[name].append(format_csv(format_cells(row, columns) for row in rows[name]))
        self.summary.count_rows.extend(rows["counts"])
        known_reasons = self.summary.incomplete_reasons
        known_reasons.extend(reason for reason in reasons if reason not in known_reasons)

        stem = get_file_stem(manifest, transect)
        self._page_paths[transect.name] = f"pages/{stem}.html"
        if manifest.outputs.viame:
            note = f"Model-labelled by mmuw: {tables.model} from a confidence of {tracked.options.confidence}"
            self._viame_output.write_transect(tables.counts, tracked.video_infos, note)
        if tables_only:
            return
        pictures = render_pictures(tables.counts, tracked.footage, thumbnail_cache or {})
        title = ", ".join(filter(None, (transect.name, transect.site)))
        page = render_transect_page(title, rows, *pictures, self._describe_settings(tracked, tables), reasons)
        write_atomically(self._directory / self._page_paths[transect.name], page)
        if manifest.outputs.video:
            write_annotated_video(self._directory / "videos" / f"{stem}.mp4", tables.counts, tracked.footage)

    def _count_transect(self, tracked: TrackedTransect, is_complete: bool) -> TransectTables:
        options, table = tracked.options, tracked.table
        region_filter = tracked.build_region_filter()
        counts = automatic_counts = count_tracks(table, region_filter)
        if not tracked.is_corrected:
            source_directory = (self._directory / self._manifest.detections_directory).parent
            reviewed_table = apply_review(source_directory, tracked.transect, table, region_filter)
            if reviewed_table is not table:
                counts = count_tracks(reviewed_table, region_filter)
        is_time_lapse = table.camera == TIME_LAPSE
        rates = [info.rate for info in tracked.video_infos.values()]
        frame_rate = min([*rates, self._manifest.search.fps or float("inf")])
        return TransectTables(
            transect=tracked.transect,
            counts=counts,
            automatic_counts=automatic_counts,
            is_complete=is_complete,
            model=self._manifest.describe_model(tracked.is_corrected),
            thresholds=options.get_thresholds(counts.table.classes),
            min_frames=1 if is_time_lapse else options.min_frames or get_default_min_frames(frame_rate),
            bin_seconds=options.bin_seconds or (DEFAULT_STILLS_BIN_SECONDS if is_time_lapse else DEFAULT_BIN_SECONDS),
            stills=self._list_stills(counts) if is_time_lapse else [],
        )

    def _list_stills(self, counts: TransectCounts) -> list[tuple[str, datetime]]:
        table, manifest = counts.table, self._manifest
        names = [table.videos[video_index] for video_index in table.timeline.video_index]
        frames = zip(names, table.timeline.frame_index.tolist(), strict=True)
        return [(manifest.stills[name][index], manifest.capture_times[name][index]) for name, index in frames]

    def _describe_settings(self, tracked: TrackedTransect, tables: TransectTables) -> dict[str, Any]:
        manifest, table = self._manifest, tables.counts.table
        thresholds = [f"{name} {value:g}" for name, value in zip(table.classes, tables.thresholds, strict=True)]
        settings = {
            "Model": tables.model,
            "Model file": manifest.model.get("file"),
            "Input size": manifest.model.get("size"),
            "Tile size": manifest.model.get("tile"),
            "Back end": manifest.model.get("backend"),
            "mmuw": manifest.model.get("mmuw"),
            "Thresholds": thresholds,
            "Minimum frames": tables.min_frames,
            "Region": tracked.options.region,
            "Frames a second": manifest.search.fps,
            "Source": [manifest.videos[name] for name in tracked.transect.videos],
            "Corrected files": manifest.corrected_files if tracked.is_corrected else None,
        }
        return settings | {f"Sheet: {title}": text for title, text in tracked.transect.metadata.items()}

    def write_tables(self) -> None:
        """Write the tables and the index of the transects so far, and the manifest."""
        for name, texts in self._table_texts.items():
            write_atomically(self._directory / f"{name}.csv", "".join(texts))
        title = self._directory.absolute().name
        page = render_index_page(title, self.summary.count_rows, self._page_paths, self.summary.incomplete_reasons)
        write_atomically(self._directory / INDEX_NAME, page)
        replace(self._manifest, joined_track_ids=self._viame_output.joined_track_ids).save(self._directory)


def write_results(
    directory: Path, manifest: SurveyManifest, transects: Iterable[TrackedTransect], tables_only: bool = False
) -> SurveySummary:
    """Count `transects`, which are those of `manifest`, and write all results to `directory`."""
    writer = ResultWriter(directory, manifest)
    for tracked in transects:
        writer.add_transect(tracked, tables_only=tables_only)
    writer.write_tables()
    return writer.summary
