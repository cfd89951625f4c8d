"""Writing the counted tracks as one VIAME CSV file for each video."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np

from mmuw.fileio.files import write_atomically
from mmuw.fileio.sources import split_numeric_parts
from mmuw.fileio.text import format_csv
from mmuw.fileio.viame import format_viame_header, format_viame_row, format_viame_timestamp
from mmuw.survey.counting import TransectCounts
from mmuw.survey.detection_log import VideoInfo
from mmuw.survey.manifest import SurveyManifest
from mmuw.survey.track_table import TrackBoxes


class ViameOutput:
    """A video's file is rewritten for each transect in it.

    Attributes:
        joined_track_ids: The tracks so far that have boxes in more than one video.
    """

    def __init__(self, directory: Path, manifest: SurveyManifest) -> None:
        self._directory = directory
        self._stills = manifest.stills
        self._remaining_uses = Counter(name for transect in manifest.transects for name in transect.videos)
        self._shared_texts: dict[str, str] = {}  # of the videos that a later transect also covers
        self.joined_track_ids: list[int] = []

    def write_transect(self, counts: TransectCounts, video_infos: Mapping[str, VideoInfo], note: str) -> None:
        """Add the counted boxes to their videos' files. `note` is a comment for the header."""
        table = counts.table
        video_indices = table.timeline.video_index[counts.boxes.timeline_index]
        video_counts = Counter[int]()
        for video_index, name in enumerate(table.videos):
            boxes = counts.boxes[video_indices == video_index]
            video_counts.update(np.unique(boxes.track_id).tolist())
            rate = video_infos[name].rate if name in video_infos and name not in self._stills else None
            text = self._shared_texts.pop(name, None) or format_viame_header(rate, note)
            text += format_csv(self._iter_rows(counts, boxes, self._stills.get(name)))
            write_atomically(self._directory / f"{name}.csv", text)
            self._remaining_uses[name] -= 1
            if self._remaining_uses[name] > 0:
                self._shared_texts[name] = text
        self.joined_track_ids += sorted(track_id for track_id, count in video_counts.items() if count > 1)

    def _iter_rows(
        self, counts: TransectCounts, boxes: TrackBoxes, still_names: list[str] | None
    ) -> Iterator[list[object]]:
        table = counts.table
        track_scores = dict(zip(counts.tracks.track_id.tolist(), counts.tracks.confidence.tolist(), strict=True))
        # DIVE numbers images in the order of their names, not of their capture times.
        name_ranks = {name: rank for rank, name in enumerate(sorted(still_names or [], key=split_numeric_parts))}
        for index, row in enumerate(boxes.timeline_index):
            track_id, frame_index = int(boxes.track_id[index]), int(table.timeline.frame_index[row])
            if still_names:
                location = still_names[frame_index]
                frame_index = name_ranks[location]
            else:
                location = format_viame_timestamp(table.timeline.video_time[row])
            xyxy, confidence = boxes.xyxy[index].tolist(), boxes.confidence[index]
            class_name = table.classes[boxes.class_id[index]]
            yield format_viame_row(
                track_id, location, frame_index, xyxy, confidence, class_name, track_scores[track_id]
            )
