"""The rows of a survey's tables. Each row also names the model and the options that it comes from."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

import numpy as np

from mmuw.survey.counting import NO_FRAME, TransectCounts, count_time_bins, summarize_tracks
from mmuw.survey.transects import Transect

Row = dict[str, Any]
_PROVENANCE = ["model", "threshold", "min_frames"]
COLUMNS = {
    "tracks": ["transect", "site", "track", "class", "first_time_s", "last_time_s", "confidence", "frames"]
    + ["video", "video_time_s", *_PROVENANCE, "reviewed"],
    "counts": ["transect", "site", "class", "individuals", "max_n", "max_n_time_s", "mean_count", "first_arrival_s"]
    + ["area", "density", "duration_s", "frames", "complete", *_PROVENANCE, "camera", "frames_searched"]
    + ["individuals_automatic", "max_n_automatic", "max_n_confirmed", "tracks_reviewed", "note"],
    "counts_by_time": ["transect", "site", "class", "start_s", "end_s", "arrivals", "individuals", "max_n"]
    + ["mean_count", "frames", "video", "video_time_s", *_PROVENANCE],
    "counts_by_image": ["transect", "site", "image", "datetime", "time_s", "class", "count", "count_automatic"]
    + ["model", "threshold"],
}
_ALL_COLUMNS = {column for columns in COLUMNS.values() for column in columns}
_METADATA_PREFIX = "sheet_"
_UNSEARCHED_CLASS_NOTE = "no count where the model lacks a class and the transect is not reviewed"


def get_metadata_cells(transect: Transect) -> Row:
    """Return the sheet's other columns. A title that a table already has gets a prefix."""
    cells = {}
    for title, text in transect.metadata.items():
        column = title
        while column.casefold() in _ALL_COLUMNS or (column != title and column in transect.metadata):
            column = _METADATA_PREFIX + column
        cells[column] = text
    return cells


@dataclass(frozen=True)
class TransectTables:
    """Builds the rows of one transect.

    Attributes:
        counts: The counts after review.
        automatic_counts: The counts before review. Their classes are the first ones of `counts`.
        model: The `model` cell.
        thresholds: The (classes,) thresholds.
        stills: For each frame of a time lapse, the image's name and capture time; else empty.
    """

    transect: Transect
    counts: TransectCounts
    automatic_counts: TransectCounts
    is_complete: bool
    model: str
    thresholds: np.ndarray
    min_frames: int
    bin_seconds: float
    stills: list[tuple[str, datetime]]

    def build_rows(self) -> dict[str, list[Row]]:
        """Return the rows by table name. A cell that is unknown is absent or None."""
        shared_cells: Row = {"transect": self.transect.name, "site": self.transect.site, "model": self.model}
        shared_cells |= {"min_frames": self.min_frames} | get_metadata_cells(self.transect)
        class_cells = [
            shared_cells | {"class": name, "threshold": threshold or 0}
            for name, threshold in zip(self.counts.table.classes, self.thresholds.tolist(), strict=True)
        ]
        tables = {
            "tracks": self._iter_track_rows(),
            "counts": self._iter_count_rows(),
            "counts_by_time": self._iter_time_rows(),
            "counts_by_image": self._iter_image_rows(),
        }
        return {name: [class_cells[class_id] | row for class_id, row in rows] for name, rows in tables.items()}

    @cached_property
    def _searched_class_count(self) -> int:
        """A class that a review added elsewhere has only been looked for here if this transect is reviewed too."""
        table = self.counts.table
        is_reviewed = table.max_n_indices or table.boxes.is_reviewed.any()
        return len((table if is_reviewed else self.automatic_counts.table).classes)

    def _locate_frame(self, row: int) -> Row:
        table = self.counts.table
        video_name = table.videos[table.timeline.video_index[row]]
        return {"video": video_name, "video_time_s": float(table.timeline.video_time[row])}

    def _get_time(self, row: int) -> float | None:
        return None if row == NO_FRAME else float(self.counts.table.timeline.time[row])

    def _iter_track_rows(self) -> Iterator[tuple[int, Row]]:
        tracks = self.counts.tracks
        for index in range(len(tracks)):
            row = {
                "track": int(tracks.track_id[index]),
                "first_time_s": self._get_time(tracks.first_index[index]),
                "last_time_s": self._get_time(tracks.last_index[index]),
                "confidence": float(tracks.confidence[index]),
                "frames": int(tracks.detection_count[index]),
                "reviewed": bool(tracks.is_reviewed[index]),
            }
            yield int(tracks.class_id[index]), row | self._locate_frame(tracks.first_index[index])

    def _iter_count_rows(self) -> Iterator[tuple[int, Row]]:
        counts, automatic, table = self.counts, self.automatic_counts, self.counts.table
        area = self.transect.area
        reviewed_tracks = summarize_tracks(table.boxes[table.boxes.is_reviewed])
        reviewed_counts = np.bincount(reviewed_tracks.class_id, minlength=len(table.classes))
        transect_cells = {
            "area": area,
            "duration_s": counts.duration,
            "frames": len(table.timeline),
            "frames_searched": int(table.timeline.is_searched.sum()),
            "complete": self.is_complete,
        }
        for class_id, name in enumerate(table.classes):
            if not len(table.timeline):  # nothing is known, which is not a count of zero
                yield class_id, transect_cells
                continue
            if class_id >= self._searched_class_count:
                yield class_id, transect_cells | {"camera": table.camera, "note": _UNSEARCHED_CLASS_NOTE}
                continue
            is_automatic_class = class_id < len(automatic.max_n)
            row = transect_cells | {
                "camera": table.camera,
                "max_n": int(counts.max_n[class_id]),
                "max_n_time_s": self._get_time(counts.max_n_index[class_id]),
                "mean_count": float(counts.mean_count[class_id]),
                "first_arrival_s": self._get_time(counts.first_arrival_index[class_id]),
                "max_n_automatic": int(automatic.max_n[class_id]) if is_automatic_class else 0,
                "max_n_confirmed": name in table.confirmed_classes,
                "tracks_reviewed": int(reviewed_counts[class_id]),
            }
            if table.no_individuals_reason:
                row["note"] = f"no individuals: {table.no_individuals_reason}"
            else:
                individuals = int(counts.individuals[class_id])
                row["individuals"] = individuals
                row["individuals_automatic"] = int(automatic.individuals[class_id]) if is_automatic_class else 0
                row["density"] = individuals / area if area and self.is_complete else None
            yield class_id, row

    def _iter_time_rows(self) -> Iterator[tuple[int, Row]]:
        table = self.counts.table
        if not len(table.timeline):
            return
        bins = count_time_bins(self.counts, self.bin_seconds)
        duration = self.counts.duration
        for index, bin_index in enumerate(bins.bin_index.tolist()):
            bin_cells = self._locate_frame(bins.first_index[index]) | {
                "start_s": bin_index * self.bin_seconds,
                "end_s": min((bin_index + 1) * self.bin_seconds, duration),
                "frames": int(bins.frame_count[index]),
            }
            for class_id in range(self._searched_class_count):
                row = {"max_n": int(bins.max_n[index, class_id]), "mean_count": float(bins.mean_count[index, class_id])}
                if not table.no_individuals_reason:
                    row["arrivals"] = int(bins.arrivals[index, class_id])
                    row["individuals"] = int(bins.individuals[index, class_id])
                yield class_id, bin_cells | row

    def _iter_image_rows(self) -> Iterator[tuple[int, Row]]:
        for index, (name, capture_time) in enumerate(self.stills):
            image_cells = {"image": name, "datetime": capture_time.isoformat(), "time_s": self._get_time(index)}
            automatic_counts = dict(enumerate(self.automatic_counts.frame_counts[index].tolist()))
            for class_id, count in enumerate(self.counts.frame_counts[index, : self._searched_class_count].tolist()):
                yield class_id, image_cells | {"count": count, "count_automatic": automatic_counts.get(class_id, 0)}


def format_cells(row: Row, columns: list[str]) -> list[object]:
    """Return the cells of `row`: times to the millisecond, and other measurements to five significant digits."""
    cells = []
    for column in columns:
        value = row.get(column)
        if isinstance(value, float) and column != "area":
            value = round(value, 3) if column.endswith("_s") else float(f"{value:.5g}")
        cells.append(value)
    return cells
