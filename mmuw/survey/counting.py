"""The counting stage: from a `TrackTable` to each class's individuals, MaxN, mean count and first arrival."""

from dataclasses import dataclass

import numpy as np

from mmuw.structures.bbox import box_area
from mmuw.survey.options import RegionFilter
from mmuw.survey.track_table import TIME_LAPSE, TrackBoxes, TrackTable

NO_FRAME = -1
_MIN_BIN_SECONDS = 1e-6  # the precision of logged times


@dataclass(frozen=True, eq=False)
class TrackSummaries:
    """T tracks in order of arrival. `best_xyxy` has shape (T, 4), the others (T,). An index is a timeline row."""

    track_id: np.ndarray
    class_id: np.ndarray
    first_index: np.ndarray
    last_index: np.ndarray
    best_index: np.ndarray  # where the track is largest and most confident
    best_xyxy: np.ndarray
    confidence: np.ndarray  # the mean over the detections
    detection_count: np.ndarray  # interpolated boxes are not detections
    is_reviewed: np.ndarray

    def __len__(self) -> int:
        return len(self.track_id)


@dataclass(frozen=True, eq=False)
class TransectCounts:
    """The counts of a transect with F frames and C classes. The arrays from `individuals` on have shape (C,).

    Attributes:
        boxes: The boxes that count and lie in the region.
        frame_counts: The (F, C) number of boxes.
        max_n_index: The timeline row of the MaxN, or `NO_FRAME` if it is 0.
        mean_count: The mean over time; for stills, over the images.
        first_arrival_index: The timeline row of the first box, or `NO_FRAME`.
    """

    table: TrackTable
    boxes: TrackBoxes
    tracks: TrackSummaries
    frame_counts: np.ndarray
    individuals: np.ndarray
    max_n: np.ndarray
    max_n_index: np.ndarray
    mean_count: np.ndarray
    first_arrival_index: np.ndarray

    @property
    def duration(self) -> float:
        """Seconds from the transect's start to the end of its last frame."""
        timeline = self.table.timeline
        return float(timeline.time[-1] + timeline.compute_durations()[-1]) if len(timeline) else 0.0


@dataclass(frozen=True, eq=False)
class BinCounts:
    """The counts in the B time bins that hold a frame. The arrays from `arrivals` on have shape (B, classes)."""

    bin_index: np.ndarray  # a bin starts at `bin_index` times the bins' duration
    first_index: np.ndarray  # the timeline row of its first frame
    frame_count: np.ndarray
    arrivals: np.ndarray
    individuals: np.ndarray
    max_n: np.ndarray
    mean_count: np.ndarray


def compute_clarity(xyxy: np.ndarray, confidence: np.ndarray) -> np.ndarray:
    """Return how well each of N boxes shows its animal, for choosing a thumbnail."""
    return confidence * np.abs(box_area(xyxy)) ** 0.25


def summarize_tracks(boxes: TrackBoxes) -> TrackSummaries:
    """Summarise `boxes`, which are sorted by frame, for each track id."""
    order = np.argsort(boxes.track_id, kind="stable")
    track_ids, starts, lengths = np.unique(boxes.track_id[order], return_index=True, return_counts=True)
    first_rows = order[starts]
    last_rows = order[starts + lengths - 1]
    clarity = compute_clarity(boxes.xyxy, boxes.confidence)[order]
    is_best = clarity == np.repeat(np.maximum.reduceat(clarity, starts), lengths)
    best_positions = np.flatnonzero(is_best)
    best_rows = order[best_positions[best_positions.searchsorted(starts)]]
    confidences = boxes.confidence[order].astype(float)
    detection_counts = np.add.reduceat((confidences > 0).astype(int), starts)
    mean_confidences = np.add.reduceat(confidences, starts) / np.maximum(detection_counts, 1)
    is_reviewed = np.logical_or.reduceat(boxes.is_reviewed[order], starts)
    arrival_order = np.argsort(boxes.timeline_index[first_rows], kind="stable")
    return TrackSummaries(
        track_id=track_ids[arrival_order],
        class_id=boxes.class_id[first_rows][arrival_order],
        first_index=boxes.timeline_index[first_rows][arrival_order],
        last_index=boxes.timeline_index[last_rows][arrival_order],
        best_index=boxes.timeline_index[best_rows][arrival_order],
        best_xyxy=boxes.xyxy[best_rows][arrival_order],
        confidence=mean_confidences[arrival_order],
        detection_count=detection_counts[arrival_order],
        is_reviewed=is_reviewed[arrival_order],
    )


def _count_pairs(rows: np.ndarray, class_ids: np.ndarray, row_count: int, class_count: int) -> np.ndarray:
    """Return the (row_count, class_count) number of each (row, class id)."""
    cells = rows.astype(np.int64) * class_count + class_ids
    return np.bincount(cells, minlength=row_count * class_count).reshape(row_count, class_count).astype(np.int32)


def _compute_means(table: TrackTable, frame_counts: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """Return the weighted mean of `frame_counts` over the runs of frames that begin at the rows `starts`."""
    timeline = table.timeline
    if table.camera == TIME_LAPSE or len(timeline) == 1:
        weights = np.ones(len(timeline))
    else:
        weights = np.maximum(timeline.compute_durations(), 1e-9)
    # Interpolation stops at a track's last detection, so skipped frames would bias the mean downwards.
    sampled_counts = frame_counts[timeline.find_nearest_searched()]
    return np.add.reduceat(sampled_counts * weights[:, None], starts) / np.add.reduceat(weights, starts)[:, None]


def count_tracks(table: TrackTable, region_filter: RegionFilter) -> TransectCounts:
    """Count the boxes of `table` that have `is_counted` and pass `region_filter`."""
    boxes = table.boxes[table.boxes.is_counted & region_filter(table.boxes.xyxy)]
    tracks = summarize_tracks(boxes)
    timeline = table.timeline
    class_count = len(table.classes)
    frame_counts = _count_pairs(boxes.timeline_index, boxes.class_id, len(timeline), class_count)
    individuals = np.bincount(tracks.class_id, minlength=class_count)
    if not len(timeline):
        zeros, no_frames = np.zeros(class_count, int), np.full(class_count, NO_FRAME)
        return TransectCounts(table, boxes, tracks, frame_counts, zeros, zeros, no_frames, zeros, no_frames)

    # Of the frames with the highest count, the first refined one is preferred.
    max_n_index = (2 * frame_counts + timeline.is_refined[:, None]).argmax(axis=0)
    for name, index in table.max_n_indices.items():
        max_n_index[table.classes.index(name)] = index
    max_n = frame_counts[max_n_index, np.arange(class_count)]
    is_present = frame_counts > 0
    return TransectCounts(
        table=table,
        boxes=boxes,
        tracks=tracks,
        frame_counts=frame_counts,
        individuals=individuals,
        max_n=max_n,
        max_n_index=np.where(max_n > 0, max_n_index, NO_FRAME),
        mean_count=_compute_means(table, frame_counts, np.array([0]))[0],
        first_arrival_index=np.where(is_present.any(axis=0), is_present.argmax(axis=0), NO_FRAME),
    )


def count_time_bins(counts: TransectCounts, bin_seconds: float) -> BinCounts:
    """Split the counts of a transect, which must have a frame, into bins of `bin_seconds`."""
    table, boxes, tracks = counts.table, counts.boxes, counts.tracks
    frame_bins = np.floor(table.timeline.time / max(bin_seconds, _MIN_BIN_SECONDS) + 1e-6).astype(np.int64)
    bin_indices, starts, bin_rows, frame_counts = np.unique(frame_bins, True, True, True)
    shape = len(bin_indices), len(table.classes)
    box_bin_rows = bin_rows[boxes.timeline_index]
    _, track_index = np.unique(boxes.track_id, return_inverse=True)
    _, first_in_bin = np.unique(track_index * len(bin_indices) + box_bin_rows, return_index=True)
    return BinCounts(
        bin_index=bin_indices,
        first_index=starts,
        frame_count=frame_counts,
        arrivals=_count_pairs(bin_rows[tracks.first_index], tracks.class_id, *shape),
        individuals=_count_pairs(box_bin_rows[first_in_bin], boxes.class_id[first_in_bin], *shape),
        max_n=np.maximum.reduceat(counts.frame_counts, starts),
        mean_count=_compute_means(table, counts.frame_counts, starts),
    )
