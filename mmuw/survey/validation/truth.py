"""Turning a user's truth files into counts for each transect of a survey."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mmuw.errors import UserError
from mmuw.fileio.box_table import BOX_TABLE_SCHEMA, BoxTable, parse_box_table
from mmuw.fileio.delimited import find_table
from mmuw.fileio.parsing import split_path
from mmuw.fileio.text import format_name_list
from mmuw.fileio.viame import is_viame_file, read_viame
from mmuw.structures.class_names import get_class_key, normalize_name
from mmuw.survey.count_results import Measure
from mmuw.survey.name_matching import TransectIndex, find_video, match_viame_files
from mmuw.survey.reader import SurveyReader
from mmuw.survey.timeline import TIME_TOLERANCE_S, get_transect_length, iter_video_offsets
from mmuw.survey.transects import Transect
from mmuw.survey.validation.count_tables import CountRecord, CountTable, read_count_table
from mmuw.survey.viame_frames import locate_survey_rows


@dataclass
class TransectTruth:
    """The truth of one transect, by taxon.

    Attributes:
        counts: MaxN or individuals; NaN where the file leaves the count open. A taxon without an entry is absent.
        frame_counts: For MaxN, the animals that the file marks in each frame.
        has_complete_frames: Whether a frame's marks are all of its animals. Points mark one species at a time.
    """

    counts: dict[str, float] = field(default_factory=dict)
    frame_counts: list[Counter[str]] = field(default_factory=list)
    has_complete_frames: bool = False

    def compute_bounds(self, taxa: Collection[str], measure: Measure) -> tuple[float, float]:
        """Return the lowest and the highest count that `taxa` can have as one class.

        Species reach their MaxN in different frames, so the sum of their MaxN is only an upper bound.
        """
        counts = [self.counts.get(taxon, 0) for taxon in taxa]
        if measure == "individuals" or len(counts) < 2 or math.isnan(sum(counts)):
            return sum(counts), sum(counts)
        frame_totals = (sum(count for taxon, count in frame.items() if taxon in taxa) for frame in self.frame_counts)
        lower_bound = max([*counts, *frame_totals])
        return lower_bound, lower_bound if self.has_complete_frames else sum(counts)


@dataclass
class Truth:
    """`transects` are those that the files cover, unlike `partial_transects`. `notes` reports what was not used."""

    format_name: str
    measure: Measure
    transects: dict[str, TransectTruth] = field(default_factory=dict)
    partial_transects: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)
    _spellings: dict[str, str] = field(default_factory=dict)

    @property
    def taxa(self) -> list[str]:
        return list(self._spellings.values())

    def add_taxon(self, name: str) -> str:
        """Register a taxon, and return the first spelling of its name."""
        return self._spellings.setdefault(get_class_key(name), normalize_name(name))


class _TrueBox(NamedTuple):
    frame_index: int
    time: float  # seconds in the video
    xyxy: tuple[float, ...]
    taxon: str
    track_id: object  # None if untracked


def read_truth(paths: Sequence[Path], reader: SurveyReader, measure: Measure | None, default_measure: Measure) -> Truth:
    """Read files of one format. `measure` is the user's choice; `default_measure` applies to a plain `count` column."""
    transects = reader.manifest.transects
    transect_index = TransectIndex(transects)
    box_tables, viame_paths, count_tables = [], [], []
    for path in paths:
        if not path.is_file():
            raise UserError(f"{path}: no such file. --truth takes a file, and can be repeated.")
        if table := find_table(path, BOX_TABLE_SCHEMA):
            box_tables.append(parse_box_table(table))
        elif is_viame_file(path):
            viame_paths.append(path)
        elif count_table := read_count_table(path, measure, transect_index, transects[0].metadata):
            count_tables.append(count_table)
        else:
            raise UserError(
                f"{path} is not a count table (transect, species, count), an EventMeasure Points export, "
                "VIAME CSV, or a table of boxes (video, frame, class, x1, y1, x2, y2)."
            )
    table_kinds = {(table.measure, table.is_points_export) for table in count_tables}
    if bool(box_tables) + bool(viame_paths) + len(table_kinds) > 1:
        raise UserError(f"The --truth files have different formats: {format_name_list(list(map(str, paths)))}.")

    if box_tables:
        return _read_box_truth(box_tables, reader, measure or "max_n")
    if viame_paths:
        return _read_viame_truth(viame_paths, reader, measure or "max_n")
    return _read_table_truth(count_tables, transect_index, measure, default_measure)


def _read_table_truth(
    tables: list[CountTable], transect_index: TransectIndex, measure: Measure | None, default_measure: Measure
) -> Truth:
    records = [record for table in tables for record in table.records]
    is_points_export = tables[0].is_points_export
    if is_points_export:
        truth = Truth("EventMeasure points", measure or "max_n")
    else:
        truth = Truth("count table", tables[0].measure or measure or default_measure)

    transect_records = defaultdict(list)
    unmatched_names: dict[str, None] = {}
    for record in records:
        name = transect_index.find_transect(record.deployment, record.period)
        if name is None and record.frame:
            name = transect_index.find_transect(record.frame[0])
        if name is None:
            unmatched_names[record.deployment] = None
        else:
            transect_records[name].append(record)
    if unmatched_names:
        truth.notes.append(f"Not in the survey, so not compared: {format_name_list(list(unmatched_names))}.")

    if is_points_export:
        _add_points(truth, transect_records)
    else:
        _add_counts(truth, transect_records)
    return truth


def _add_counts(truth: Truth, transect_records: dict[str, list[CountRecord]]) -> None:
    """Rows of one species with different stages or sexes are added, as CheckEM does. Other repeats are refused."""
    for name, records in transect_records.items():
        counts = truth.transects.setdefault(name, TransectTruth()).counts
        seen_keys = set()
        for record in (record for record in records if record.taxon):
            taxon = truth.add_taxon(record.taxon)
            if (taxon, record.stage) in seen_keys:
                raise UserError(
                    f"--truth has two counts of {taxon} for {name}. Give one row for each, or a frame column."
                )
            seen_keys.add((taxon, record.stage))
            counts[taxon] = counts.get(taxon, 0) + (math.nan if record.count is None else record.count)
    open_count = sum(math.isnan(count) for transect in truth.transects.values() for count in transect.counts.values())
    if open_count:
        truth.notes.append(f"Counts that are empty or NA are not compared: {open_count}. Write 0 for an absence.")


def _add_points(truth: Truth, transect_records: dict[str, list[CountRecord]]) -> None:
    """Where a deployment has a period, points outside it do not count. Nor do points without a taxon (comments)."""
    unused_count = 0
    for name, records in transect_records.items():
        has_period = any(record.period for record in records)
        frames: dict[object, Counter[str]] = defaultdict(Counter)
        for record in records:
            if record.taxon and (record.period or not has_period):
                frames[record.frame][truth.add_taxon(record.taxon)] += round(record.count or 0)
            else:
                unused_count += 1
        frame_counts = list(frames.values())
        counts = _compute_max_n(frame_counts) if truth.measure == "max_n" else sum(frame_counts, Counter())
        truth.transects[name] = TransectTruth(dict(counts), frame_counts)
    if unused_count:
        truth.notes.append(f"Points without a species, or outside the period, are not counted: {unused_count}.")


def _compute_max_n(frame_counts: list[Counter[str]]) -> Counter[str]:
    max_n: Counter[str] = Counter()
    for counts in frame_counts:
        max_n |= counts
    return max_n


def _compute_frame_time(reader: SurveyReader, video: str, frame_index: int) -> float:
    """Return the seconds from the start of the video, or infinity if it has no such frame."""
    if capture_times := reader.manifest.capture_times.get(video):
        is_listed = frame_index < len(capture_times)
        return (capture_times[frame_index] - capture_times[0]).total_seconds() if is_listed else math.inf
    video_info = reader.logs[video].video_info
    return frame_index / video_info.rate if video_info else math.inf


def _read_box_truth(tables: list[BoxTable], reader: SurveyReader, measure: Measure) -> Truth:
    truth = Truth("table of boxes", measure)
    manifest = reader.manifest
    still_frames = {
        f"{video}/{still}": (video, index)
        for video, stills in manifest.stills.items()
        for index, still in enumerate(stills)
    }
    still_locations: dict[str, dict[str, str]] = defaultdict(dict)
    for location in still_frames:
        still_locations[split_path(location)[-1]][location] = location

    video_boxes: dict[str, list[_TrueBox]] = {}
    unmatched_names = []
    for table in tables:
        targets: dict[str, tuple[str, int | None]] = {}
        for reference in table.frames:
            file_name = "".join(split_path(reference)[-1:])
            if still := find_video(reference, still_locations.get(file_name, {})):
                targets[reference] = still_frames[still]
            elif video := find_video(reference, manifest.videos):
                targets[reference] = video, None
            else:
                unmatched_names.append(reference)
        for video, _ in targets.values():
            video_boxes.setdefault(video, [])
        for row in (row for row in table.rows if row.video in targets):
            video, still_index = targets[row.video]
            frame_index = row.frame_index if still_index is None else still_index
            time = _compute_frame_time(reader, video, frame_index) if row.time is None else row.time
            video_boxes[video].append(_TrueBox(frame_index, time, row.box, row.class_name, row.track_id))
    if unmatched_names:
        truth.notes.append(f"Not in the survey, so not compared: {format_name_list(unmatched_names)}.")
    _add_boxes(truth, video_boxes, reader, requires_all_videos=False)
    return truth


def _read_viame_truth(paths: list[Path], reader: SurveyReader, measure: Measure) -> Truth:
    truth = Truth("VIAME CSV", measure)
    video_boxes = {}
    for video, path in match_viame_files(paths, list(reader.manifest.videos)).items():
        file = read_viame(path)
        if file.is_model_labelled:
            truth.notes.append(f"{path} says that it is model-labelled. Unless it was corrected, it is not a truth.")
        is_tracked = file.is_tracked
        times = locate_survey_rows(file, reader, video).row_times.tolist()
        video_boxes[video] = [
            _TrueBox(row.frame_index, time, row.box, row.class_name, row.track_id if is_tracked else None)
            for row, time in zip(file.rows, times, strict=True)
        ]
    _add_boxes(truth, video_boxes, reader, requires_all_videos=True)
    return truth


def _add_boxes(
    truth: Truth, video_boxes: dict[str, list[_TrueBox]], reader: SurveyReader, requires_all_videos: bool
) -> None:
    """Count the boxes within each transect's time range and region, as the survey counts its own."""
    used_boxes = set()
    for transect in reader.manifest.transects:
        offsets = _get_covered_offsets(transect, reader)
        missing_videos = [video for video in offsets if video not in video_boxes]
        if len(missing_videos) == len(offsets):
            continue
        if missing_videos:
            outcome = "it is not compared" if requires_all_videos else "that part is taken as empty"
            truth.notes.append(f"The truth lacks {format_name_list(missing_videos)} of {transect.name}, so {outcome}.")
            if requires_all_videos:
                truth.partial_transects.add(transect.name)
                continue
        region_filter = reader.get_region_filter(transect)
        frames: dict[tuple[str, int], Counter[str]] = defaultdict(Counter)
        track_taxa = {}
        for video, offset in offsets.items():
            boxes = video_boxes.get(video, [])
            times = offset + np.array([box.time for box in boxes])
            is_inside = region_filter(np.reshape([box.xyxy for box in boxes], (-1, 4)))
            is_inside &= (times >= -TIME_TOLERANCE_S) & (times < get_transect_length(transect) - 1e-6)
            for index in np.flatnonzero(is_inside):
                box = boxes[index]
                if box.track_id is None and truth.measure == "individuals":
                    raise UserError(
                        f"The truth of {video} has no tracks, so it has no individuals. Use --measure max_n."
                    )
                taxon = truth.add_taxon(box.taxon)
                frames[video, box.frame_index][taxon] += 1
                is_joined = box.track_id in reader.manifest.joined_track_ids
                track_taxa[None if is_joined else video, box.track_id] = taxon
                used_boxes.add((video, index))
        frame_counts = list(frames.values())
        counts = _compute_max_n(frame_counts) if truth.measure == "max_n" else Counter(track_taxa.values())
        truth.transects[transect.name] = TransectTruth(dict(counts), frame_counts, has_complete_frames=True)
    if unused_count := sum(map(len, video_boxes.values())) - len(used_boxes):
        truth.notes.append(f"Boxes outside the transects' times or --region are not counted: {unused_count}.")


def _get_covered_offsets(transect: Transect, reader: SurveyReader) -> dict[str, float]:
    """Map the videos that overlap the transect's time range to the transect's time at their start."""
    length = get_transect_length(transect)
    offsets = iter_video_offsets(transect, reader.durations)
    return {video: offset for video, offset in offsets if -(reader.durations[video] or math.inf) < offset < length}
