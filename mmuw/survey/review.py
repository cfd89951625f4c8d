"""Applies a survey's review log to its tracks, and decides which frame holds each species' reviewed MaxN."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mmuw.errors import UserError
from mmuw.structures.bbox import box_iou
from mmuw.survey.options import RegionFilter
from mmuw.survey.review_decisions import Confirmation, Decisions, FrameDecision, LabelledBox, TrackStatus, stack_boxes
from mmuw.survey.review_log import LOG_PATH, ActionLog
from mmuw.survey.review_tracks import FALLBACK_TRACK_ID_BASE, ReviewedTracks, TrackMatcher, find_frames
from mmuw.survey.track_table import TrackBoxes, TrackTable
from mmuw.survey.transects import Transect

REQUIRED_FRAME_COUNT = 3  # confirmed candidates after which the unconfirmed frames no longer set MaxN
MIN_EDITED_BOX_IOU = 0.3  # between a box that the user may have moved and the detection that it came from
_ADDED_TRACK_ID_BASE = 2 * FALLBACK_TRACK_ID_BASE
_NEIGHBORHOOD_FRACTION = 1 / 12  # of the transect's duration
_NEIGHBORHOOD_LIMITS_S = (0.5, 5.0)


class ReviewedMaxN(NamedTuple):
    """`timeline_index` is -1 without frames. `is_complete` says that no candidate is left to confirm."""

    value: int
    timeline_index: int
    is_confirmed: bool
    is_complete: bool


@dataclass(frozen=True, eq=False)
class ReviewedTransect:
    """One transect under a list of decisions. Its derived values are computed on first use.

    Attributes:
        table: the automatic tracks.
        classes: the table's classes, followed by those that the review introduced.
        frames: the latest decision about each edited or confirmed frame, by timeline index.
    """

    name: str
    table: TrackTable
    region_filter: RegionFilter
    classes: list[str]
    tracks: ReviewedTracks
    frames: dict[int, FrameDecision]

    @cached_property
    def is_counted(self) -> np.ndarray:
        """Shape (N,): whether each box of `tracks` is counted and inside the region."""
        return self.tracks.boxes.is_counted & self.region_filter(self.tracks.boxes.xyxy)

    @cached_property
    def confirmed_indices(self) -> np.ndarray:
        return np.array(sorted(index for index, frame in self.frames.items() if frame.is_confirmed), np.int64)

    @cached_property
    def _edited_counts(self) -> dict[int, Counter[str]]:
        counts = {}
        for index, frame in self.frames.items():
            is_inside = self.region_filter(stack_boxes(frame.boxes))
            counts[index] = Counter(
                box.class_name for box, inside in zip(frame.boxes, is_inside, strict=True) if inside
            )
        return counts

    @cached_property
    def max_n(self) -> list[ReviewedMaxN]:
        """The reviewed MaxN of each class."""
        return [self.compute_max_n(class_id) for class_id in range(len(self.classes))]

    @cached_property
    def track_counts(self) -> Counter[tuple[int, bool]]:
        """The number of tracks, counted or not, by (class id, whether the track is reviewed)."""
        boxes = self.tracks.boxes
        rows = np.unique(boxes.track_id, return_index=True)[1]
        return Counter(zip(boxes.class_id[rows].tolist(), boxes.is_reviewed[rows].tolist(), strict=True))

    def get_class_id(self, class_name: str) -> int:
        if class_name not in self.classes:
            raise UserError(f"The survey has no species {class_name!r}.")
        return self.classes.index(class_name)

    def count_track_boxes(self, class_id: int, only_accepted: bool = False) -> np.ndarray:
        """Shape (F,): the class's count in each frame according to the tracks, without the frame decisions."""
        boxes = self.tracks.boxes
        is_selected = self.is_counted & (boxes.class_id == class_id)
        if only_accepted:
            is_selected &= self.tracks.status == TrackStatus.ACCEPTED
        return np.bincount(boxes.timeline_index[is_selected], minlength=len(self.table.timeline))

    def apply_frame_counts(self, class_id: int, track_counts: np.ndarray) -> np.ndarray:
        """Return a copy of `track_counts` with the counts of the edited and confirmed frames."""
        counts = track_counts.copy()
        counts[list(self._edited_counts)] = [edited[self.classes[class_id]] for edited in self._edited_counts.values()]
        return counts

    def list_confirmed_candidates(self, class_id: int) -> list[int]:
        """Return the timeline indices of the frames that were confirmed for this class's MaxN."""
        return [index for index, frame in self.frames.items() if self.classes[class_id] in frame.candidate_counts]

    def get_neighborhood(self, timeline_index: int) -> slice:
        """Return the frames that are so close in time that they show the same situation."""
        time = self.table.timeline.time
        radius = min(max(_NEIGHBORHOOD_FRACTION * time[-1], _NEIGHBORHOOD_LIMITS_S[0]), _NEIGHBORHOOD_LIMITS_S[1])
        start, stop = time.searchsorted([time[timeline_index] - radius, time[timeline_index] + radius])
        return slice(start, stop)

    @cached_property
    def _confirmed_neighborhoods(self) -> list[tuple[int, slice]]:
        return [(index, self.get_neighborhood(index)) for index in self.confirmed_indices.tolist()]

    def find_superseded_frames(self, track_counts: np.ndarray) -> np.ndarray:
        """Shape (F,): the confirmed frames, and their neighbours for which the tracks claim no higher count."""
        is_superseded = np.zeros(len(track_counts), bool)
        for index, neighborhood in self._confirmed_neighborhoods:
            is_superseded[neighborhood] |= track_counts[neighborhood] <= track_counts[index]
        return is_superseded

    def compute_max_n(self, class_id: int) -> ReviewedMaxN:
        """Take the highest count among the frames that the user edited or confirmed, and those still open.

        A frame is open unless it is superseded by a confirmed neighbour, or a `Confirmation` applies to it.
        """
        if not len(self.table.timeline):
            return ReviewedMaxN(0, -1, is_confirmed=False, is_complete=True)
        track_counts = self.count_track_boxes(class_id)
        counts = self.apply_frame_counts(class_id, track_counts)
        is_unchecked = ~self.find_superseded_frames(track_counts)
        is_open = is_unchecked.copy()
        if confirmation := self._get_confirmation(class_id):
            is_new = self.table.timeline.time > confirmation.end_time
            is_open &= is_new | (self.count_track_boxes(class_id, only_accepted=True) > confirmation.accepted_count)
        is_open[list(self.frames)] = True

        scores = np.where(is_open, 2 * counts, -1)
        scores[self.confirmed_indices] += 1  # wins a tie
        index = int(scores.argmax())
        candidate_count = len(self.list_confirmed_candidates(class_id))
        is_confirmed = index in self.confirmed_indices and bool(counts[index] or candidate_count)
        is_exhausted = candidate_count >= REQUIRED_FRAME_COUNT or not track_counts[is_unchecked].any()
        return ReviewedMaxN(int(counts[index]), index, is_confirmed, is_confirmed and is_exhausted)

    def create_confirmation(self, class_id: int) -> Confirmation | None:
        """Return a `Confirmation` if a confirmed frame holds MaxN, or enough of the highest candidates were checked."""
        name = self.classes[class_id]
        candidate_counts = [
            self.frames[index].candidate_counts[name] for index in self.list_confirmed_candidates(class_id)
        ]
        has_enough_frames = len(candidate_counts) >= REQUIRED_FRAME_COUNT
        track_counts = self.count_track_boxes(class_id)
        highest_checked_count = max([*candidate_counts, *track_counts[self.confirmed_indices]])
        includes_peak = highest_checked_count >= track_counts.max()
        if not (has_enough_frames and includes_peak or self.compute_max_n(class_id).is_confirmed):
            return None
        accepted_count = int(self.count_track_boxes(class_id, only_accepted=True).max())
        return Confirmation(self.name, float(self.table.timeline.time[-1]), accepted_count)

    def _get_confirmation(self, class_id: int) -> Confirmation | None:
        confirmations = (frame.confirmations.get(self.classes[class_id]) for frame in self.frames.values())
        applicable = [entry for entry in confirmations if entry and entry.transect == self.name]
        return max(applicable, default=None)

    def find_frame_rows(self, timeline_index: int) -> np.ndarray:
        """Return the rows of `tracks.boxes` in a frame."""
        return np.flatnonzero(self.tracks.boxes.timeline_index == timeline_index)

    def match_frame_boxes(self, timeline_index: int, boxes: tuple[LabelledBox, ...]) -> dict[int, int]:
        """Pair `boxes` with the frame's track boxes by descending IoU, as {index in `boxes`: row of `tracks`}."""
        rows = self.find_frame_rows(timeline_index)
        iou = box_iou(stack_boxes(boxes), self.tracks.boxes.xyxy[rows])
        matches = {}
        while iou.max(initial=0) >= MIN_EDITED_BOX_IOU:
            box_index, row_index = np.unravel_index(iou.argmax(), iou.shape)
            matches[int(box_index)] = int(rows[row_index])
            iou[box_index] = iou[:, row_index] = 0
        return matches

    def to_table(self) -> TrackTable:
        """Return the reviewed table, to be counted."""
        boxes = self.tracks.boxes
        is_replaced = np.isin(boxes.timeline_index, list(self.frames))
        edited_parts = [self._convert_frame(index, frame) for index, frame in self.frames.items()]
        class_max_n = dict(zip(self.classes, self.max_n, strict=True))
        return replace(
            self.table.replace_boxes(boxes[~is_replaced], *edited_parts),
            classes=self.classes,
            confirmed_classes=[name for name, max_n in class_max_n.items() if max_n.is_confirmed],
            max_n_indices={name: max_n.timeline_index for name, max_n in class_max_n.items() if self.frames},
        )

    def _convert_frame(self, timeline_index: int, frame: FrameDecision) -> TrackBoxes:
        """A box keeps the track of the detection that it came from.

        The n-th box of a class that has no track gets the same id in every frame, as it may be the same individual.
        """
        boxes = self.tracks.boxes
        matches = self.match_frame_boxes(timeline_index, frame.boxes)
        class_ids = [self.classes.index(box.class_name) for box in frame.boxes]
        added_counts = Counter[int]()
        track_ids, confidences, reviewed_flags = [], [], []
        for box_index, class_id in enumerate(class_ids):
            row = matches.get(box_index)
            if row is not None and boxes.class_id[row] == class_id:
                track_ids.append(boxes.track_id[row])
                confidences.append(boxes.confidence[row] or 1)
                reviewed_flags.append(self.tracks.status[row] == TrackStatus.ACCEPTED)
            else:
                track_ids.append(_ADDED_TRACK_ID_BASE + added_counts[class_id] * len(self.classes) + class_id)
                confidences.append(1)
                reviewed_flags.append(True)
                added_counts[class_id] += 1
        xyxy = stack_boxes(frame.boxes)
        return TrackBoxes.from_columns(
            timeline_index, track_ids, xyxy, confidences, class_ids, is_reviewed=reviewed_flags
        )


class TransectReviewer:
    """Applies changing lists of decisions to one transect's automatic tracks."""

    def __init__(self, name: str, table: TrackTable, region_filter: RegionFilter) -> None:
        self.name, self.table, self.region_filter = name, table, region_filter
        self._matcher = TrackMatcher(table)

    def apply_decisions(self, decisions: Decisions) -> ReviewedTransect:
        """`decisions` may include those about other transects, whose species then count as zero here."""
        classes = list(dict.fromkeys([*self.table.classes, *decisions.list_class_names()]))
        frames = [frame for frame in decisions.frames if frame.video in self.table.videos]
        indices = find_frames(
            self.table.timeline,
            np.array([self.table.videos.index(frame.video) for frame in frames]),
            np.array([frame.frame_index for frame in frames]),
        )
        frames_by_index = {index: frame for index, frame in zip(indices.tolist(), frames, strict=True) if index >= 0}
        tracks = self._matcher.apply_decisions(decisions.tracks, classes)
        return ReviewedTransect(self.name, self.table, self.region_filter, classes, tracks, frames_by_index)


def apply_review(
    source_directory: Path, transect: Transect, table: TrackTable, region_filter: RegionFilter
) -> TrackTable:
    """Return `table` with the review log of the survey in `source_directory` applied; `table` itself without one."""
    log_path = source_directory / LOG_PATH
    if not log_path.is_file():
        return table
    file_status = log_path.stat()
    decisions = _read_decisions(source_directory.absolute(), file_status.st_size, file_status.st_mtime_ns)
    if not decisions.tracks and not decisions.frames:
        return table
    return TransectReviewer(transect.name, table, region_filter).apply_decisions(decisions).to_table()


@lru_cache(maxsize=1)
def _read_decisions(directory: Path, byte_count: int, modified_ns: int) -> Decisions:
    """Parse the log once for all transects. `byte_count` and `modified_ns` only invalidate the cache."""
    log = ActionLog(directory)
    return Decisions.concatenate(Decisions.from_action(log, action) for action in log.actions)
