"""The review of a survey: the actions that change its tracks and frames.

A transect is addressed by its index in the manifest, and a frame by its index in the transect's timeline.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import numpy as np

from mmuw.apis.review_session import JsonObject, ReviewSession, rank_class_names
from mmuw.apis.review_transect import OpenTransect
from mmuw.apis.survey import rewrite_results
from mmuw.datasets.reviewed_labels import ReviewedLabels
from mmuw.errors import UserError
from mmuw.survey import review_operations as operations
from mmuw.survey.reader import SurveyReader
from mmuw.survey.review_decisions import Decisions, LabelledBox, TrackStatus
from mmuw.survey.review_labels import iter_training_frames
from mmuw.survey.review_ranking import (
    TrackEffect,
    order_tracks,
)
from mmuw.survey.review_tracks import SPLIT_TRACK_ID_BASE
from mmuw.survey.review_video import VideoPool
from mmuw.utils.progress import print_status

TrackOperation = Literal["accept", "reject", "rename", "merge", "split"]


class SurveySession(ReviewSession):
    """`directory` is the output of `mmuw survey`, or of `mmuw count`, which shares the log of its survey."""

    def __init__(self, directory: Path, reader: SurveyReader, listed_classes: Sequence[str] = ()) -> None:
        super().__init__(reader.source_directory, listed_classes)
        self._results_directory = directory
        self._videos = VideoPool()
        self._transects = [OpenTransect(reader, index, self._videos) for index in range(len(reader.manifest.transects))]
        self._model_classes = list(self._transects[0].table.classes)
        counted_ids = [opened.table.boxes.class_id[opened.table.boxes.is_counted] for opened in self._transects]
        self._frequent_classes = rank_class_names(self._model_classes, np.concatenate(counted_ids))
        self._decisions_by_action: dict[int, Decisions] = {}
        self._decisions = Decisions()
        self._apply_log()

    @property
    def classes(self) -> list[str]:
        return self._transects[0].reviewed.classes

    def list_tracks(self) -> list[JsonObject]:
        """Return every track. Those that could change a result come first."""
        tracks = [track for transect in self._transects for track in transect.describe_tracks()]
        effects = np.array([TrackEffect[track["reason"].upper()] for track in tracks], int)
        transect_indices = np.array([track["transect"] for track in tracks], int)
        evidence = np.array([track["confidence"] * track["frame_count"] for track in tracks])
        return [tracks[index] for index in order_tracks(effects, transect_indices, evidence)]

    def list_counts(self, transect_index: int | None = None) -> list[JsonObject]:
        """Return a row for each species of one transect or of all, the highest MaxN first within a transect."""
        transects = self._transects if transect_index is None else [self.get_transect(transect_index)]
        return [row for transect in transects for row in sorted(transect.iter_counts(), key=lambda row: -row["max_n"])]

    def change_tracks(
        self,
        revision: int,
        operation: TrackOperation,
        tracks: Sequence[tuple[int, int]],
        class_name: str | None = None,
        timeline_index: int | None = None,
    ) -> JsonObject:
        """Apply `operation` to `tracks`, which are (transect index, track id), and return the resulting tracks.

        `rename` needs `class_name`, and `split` the `timeline_index` at which the second part starts.
        """
        tracks = list(dict.fromkeys(tracks))
        targets: list[tuple[object, ...]] = [("track", *track) for track in tracks]
        self._check_targets(revision, targets)
        ids_by_transect = defaultdict(list)
        for transect_index, track_id in tracks:
            ids_by_transect[transect_index].append(track_id)
        description = f"{operation} " + (f"track {tracks[0][1]}" if len(tracks) == 1 else f"{len(tracks)} tracks")
        if operation == "rename":
            (class_name,) = self._resolve_class_names([class_name or ""])
            description += f" as {class_name}"
        if operation == "merge" and len(ids_by_transect) > 1:
            raise UserError("Only tracks of one deployment can be merged.")
        if operation == "split" and (len(tracks) != 1 or timeline_index is None):
            raise UserError("A split needs one track and a frame.")

        parts = []
        new_track_id = SPLIT_TRACK_ID_BASE + self.log.revision
        for transect_index, track_ids in ids_by_transect.items():
            reviewed = self.get_transect(transect_index).reviewed
            if operation == "merge":
                parts.append(operations.merge_tracks(reviewed, track_ids))
            elif operation == "split":
                parts.append(operations.split_track(reviewed, track_ids[0], timeline_index or 0, new_track_id))
            else:
                status = TrackStatus.REJECTED if operation == "reject" else TrackStatus.ACCEPTED
                new_name = class_name if operation == "rename" else None
                parts.append(operations.label_tracks(reviewed, track_ids, status, new_name))
            targets += self._list_frame_targets(parts[-1])
        location = {"transect": tracks[0][0], "track": tracks[0][1]}
        self._record_action(description, targets, location, **Decisions.concatenate(parts).to_dict())

        new_decisions = set(self._decisions_by_action[self.log.revision].tracks)
        changed_tracks = []
        for transect_index in ids_by_transect:
            decisions = self._transects[transect_index].reviewed.tracks.decisions
            track_ids = [track_id for track_id, decision in decisions.items() if decision in new_decisions]
            changed_tracks += self._transects[transect_index].describe_tracks(track_ids)
        return {"description": f"Saved: {description}", "tracks": changed_tracks}

    def save_frame(
        self,
        revision: int,
        transect_index: int,
        timeline_index: int,
        boxes: Sequence[LabelledBox],
        confirm: bool,
        class_name: str | None = None,
    ) -> JsonObject:
        """Replace a frame's boxes. With `confirm`, `class_name` is the species whose MaxN is under review."""
        transect = self.get_transect(transect_index)
        valid_boxes = self._validate_boxes(boxes, *transect.get_frame_size(timeline_index))
        candidate_class = self._resolve_class_names([class_name])[0] if class_name else None
        decisions = operations.edit_frame(transect.reviewed, timeline_index, valid_boxes, confirm, candidate_class)
        targets = self._list_frame_targets(decisions)
        self._check_targets(revision, targets)
        if decisions.frames[0].is_confirmed:
            decisions = operations.add_confirmations(transect.reviewer, self._decisions, decisions)
        description = f"{'confirm' if confirm else 'edit'} frame {decisions.frames[0].frame_index}"
        location = {"transect": transect_index, "frame": timeline_index, "class_name": candidate_class}
        self._record_action(f"{description} of {decisions.frames[0].video}", targets, location, **decisions.to_dict())
        note = None
        if track_count := len(decisions.tracks):
            note = (
                f"The correction also applies to the rest of {track_count} unreviewed track{'s' * (track_count > 1)}."
            )
        return {"status": transect.get_frame_status(timeline_index), "note": note}

    def write_tables(self) -> Path:
        """Write the survey's tables again, and return their directory."""
        rewrite_results(self._results_directory, tables_only=True)
        return self._results_directory

    def close_session(self) -> None:
        """The tables are written before the pages, which need decoding and can take minutes."""
        self._videos.close_videos()
        super().close_session()
        if self.log.revision:
            print_status(f"The tables in {self.write_tables()} are up to date. Writing the pages; Ctrl-C skips them.")
            rewrite_results(self._results_directory)

    def get_transect(self, index: int) -> OpenTransect:
        if not 0 <= index < len(self._transects):
            raise UserError(f"The transect index must be from 0 to {len(self._transects) - 1}, not {index}.")
        return self._transects[index]

    def _list_frame_targets(self, decisions: Decisions) -> list[tuple[object, ...]]:
        return [("frame", frame.video, frame.frame_index) for frame in decisions.frames]

    def _describe_content(self) -> JsonObject:
        track_counts = Counter[bool]()
        for transect in self._transects:
            for (_, is_reviewed), count in transect.reviewed.track_counts.items():
                track_counts[is_reviewed] += count
        return {
            "mode": "survey",
            "transects": [transect.reviewed.name for transect in self._transects],
            "progress": {"reviewed": track_counts[True], "total": track_counts.total(), "noun": "tracks reviewed"},
        }

    def _list_shortcut_classes(self) -> list[str]:
        return [*self._frequent_classes, *self.classes[len(self._model_classes) :]]

    def _apply_log(self) -> None:
        """Apply the decisions again to each transect whose videos they touch, or to all if the species changed."""
        previous = self._decisions_by_action
        current = {
            action["id"]: previous.get(action["id"]) or Decisions.from_action(self.log, action)
            for action in self.log.actions
        }
        changes = [current.get(action_id) or previous[action_id] for action_id in previous.keys() ^ current.keys()]
        changed_videos = Decisions.concatenate(changes).list_videos()
        self._decisions_by_action = current
        self._decisions = Decisions.concatenate(current.values())
        classes = list(dict.fromkeys([*self._model_classes, *self._decisions.list_class_names()]))
        for transect in self._transects:
            if transect.reviewed.classes != classes or not changed_videos.isdisjoint(transect.table.videos):
                transect.reviewed = transect.reviewer.apply_decisions(self._decisions)

    def _build_labels(self) -> ReviewedLabels:
        parts = (iter_training_frames(opened.reviewed, opened.locate_frame) for opened in self._transects)
        return ReviewedLabels(tuple(frame for part in parts for frame in part))
