"""One transect of a survey under review: its tracks, MaxN candidates, frames and counts as JSON values."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from mmuw.apis.review_session import JsonObject
from mmuw.errors import UserError
from mmuw.fileio.images import read_image
from mmuw.structures.bbox import box_iou
from mmuw.structures.detections import Detections
from mmuw.structures.postprocess import apply_nms
from mmuw.survey import review_operations as operations
from mmuw.survey.counting import summarize_tracks
from mmuw.survey.reader import SurveyReader
from mmuw.survey.review import MIN_EDITED_BOX_IOU, REQUIRED_FRAME_COUNT, TransectReviewer
from mmuw.survey.review_decisions import Decisions, LabelledBox, TrackStatus, stack_boxes
from mmuw.survey.review_ranking import (
    TrackEffect,
    classify_track_effects,
    collect_weak_boxes,
    rank_candidates,
)
from mmuw.survey.review_video import VideoPool
from mmuw.survey.track_table import TrackBoxes
from mmuw.utils.resize import shrink_image

TIMELINE_BIN_COUNT = 400
MAX_SUGGESTION_COUNT = 15
MIN_SUGGESTION_CONFIDENCE = 0.1


class OpenTransect:
    """The transect at `index` in the manifest. A frame is addressed by its index in the timeline.

    `reviewed` is replaced and never mutated, so `get_track_boxes` and `read_pixels` need no lock.
    """

    def __init__(self, reader: SurveyReader, index: int, videos: VideoPool) -> None:
        transect = reader.manifest.transects[index]
        self.index, self._logs, self._videos = index, reader.logs, videos
        self.table = reader.load_tracks(transect)
        self.footage = reader.get_footage(transect)
        self.reviewer = TransectReviewer(transect.name, self.table, reader.get_region_filter(transect))
        self.reviewed = self._automatic = self.reviewer.apply_decisions(Decisions())

    @cached_property
    def weak_boxes(self) -> TrackBoxes:
        return collect_weak_boxes(self.table, [self._logs[video].read_detection_rows() for video in self.table.videos])

    def get_automatic_max_n(self, class_id: int) -> int:
        return self._automatic.max_n[class_id].value if class_id < len(self.table.classes) else 0

    def get_video(self, timeline_index: int) -> str:
        frame_count = len(self.table.timeline)
        if not 0 <= timeline_index < frame_count:
            raise UserError(f"{self.reviewed.name} has {frame_count} frames, so no frame {timeline_index}.")
        return self.table.videos[self.table.timeline.video_index[timeline_index]]

    def locate_frame(self, timeline_index: int) -> tuple[str, float | None]:
        """Return the path of the frame's file, and the time in it; None for a still."""
        footage, timeline = self.footage[self.get_video(timeline_index)], self.table.timeline
        path = footage.path.absolute()
        if footage.still_names:
            return str(path / footage.still_names[timeline.frame_index[timeline_index]]), None
        return str(path), float(timeline.video_time[timeline_index])

    def get_track_boxes(self, track_id: int) -> tuple[TrackBoxes, np.ndarray]:
        """Return a track's boxes in time order, and their times in seconds."""
        reviewed = self.reviewed
        (rows,) = operations.find_track_rows(reviewed, [track_id])
        boxes = reviewed.tracks.boxes[rows]
        return boxes, reviewed.table.timeline.time[boxes.timeline_index]

    def get_frame_size(self, timeline_index: int) -> tuple[int, int]:
        """Return the width and height that a frame's boxes refer to."""
        footage = self.footage[self.get_video(timeline_index)]
        return footage.width, footage.height

    def read_pixels(self, timeline_indices: Sequence[int], long_side: int | None = None) -> tuple[int, np.ndarray]:
        """Read whichever of the ascending `timeline_indices` is quickest to decode.

        Returns:
            The frame's timeline index, and its BGR image. Without `long_side`, it has the size of `get_frame_size`.
        """
        index = timeline_indices[-1]
        size = self.get_frame_size(index)
        path, video_time = self.locate_frame(index)
        if not Path(path).is_file():
            raise UserError(f"{path} cannot be read. If it was moved, or is on another disk, restore that path.")
        if video_time is None:
            image = read_image(Path(path), long_side)
            return index, shrink_image(image, long_side) if long_side else cv2.resize(image, size)
        timeline = self.table.timeline
        indices = [other for other in timeline_indices if timeline.video_index[other] == timeline.video_index[index]]
        position, frame = self._videos.read_frame(Path(path), timeline.video_time[indices])
        return indices[position], frame.to_bgr(long_side)

    def describe_candidates(self, class_name: str, extra_count: int = 0) -> JsonObject:
        """Return the frames confirmed for a species, the candidates that remain, and its count over time."""
        reviewed, time = self.reviewed, self.table.timeline.time
        class_id = reviewed.get_class_id(class_name)
        confirmed_indices = reviewed.list_confirmed_candidates(class_id)
        missing_count = max(REQUIRED_FRAME_COUNT - len(confirmed_indices), 1)
        if confirmed_indices and reviewed.max_n[class_id].is_complete:
            missing_count = 0
        open_indices = rank_candidates(reviewed, self.weak_boxes, class_id, missing_count + extra_count)
        counts = reviewed.apply_frame_counts(class_id, reviewed.count_track_boxes(class_id))
        peak_index = reviewed.max_n[class_id].timeline_index
        if peak_index in reviewed.frames and counts[peak_index] and peak_index not in confirmed_indices + open_indices:
            open_indices.insert(0, peak_index)  # edited, or confirmed for another species
        candidates = [
            {
                "frame": index,
                "time_s": float(time[index]),
                "count": int(counts[index]),
                "confirmed": index in reviewed.confirmed_indices,
            }
            for index in confirmed_indices + open_indices
        ]
        bins = np.array_split(np.arange(len(time)), min(TIMELINE_BIN_COUNT, len(time))) if len(time) else []
        peak_indices = [int(indices[counts[indices].argmax()]) for indices in bins]
        timeline = {
            "start_frames": [int(indices[0]) for indices in bins],
            "frames": peak_indices,
            "counts": counts[peak_indices].tolist(),
        }
        return {"candidates": candidates, "frame_count": len(time), "timeline": timeline}

    def describe_frame(self, timeline_index: int) -> JsonObject:
        """Return a frame's counted boxes, and as `suggestions` the detections that are not counted."""
        reviewed, timeline = self.reviewed, self.table.timeline
        width, height = self.get_frame_size(timeline_index)
        rows = reviewed.find_frame_rows(timeline_index)
        track_boxes = reviewed.tracks.boxes[rows[reviewed.tracks.status[rows] != TrackStatus.REJECTED]]
        if timeline_index in reviewed.frames:
            boxes = list(reviewed.frames[timeline_index].boxes)
        else:
            counted = track_boxes[track_boxes.is_counted]
            pairs = zip(counted.class_id.tolist(), counted.xyxy.tolist(), strict=True)
            boxes = [LabelledBox(reviewed.classes[class_id], tuple(xyxy)) for class_id, xyxy in pairs]
        weak_boxes = self.weak_boxes[np.flatnonzero(self.weak_boxes.timeline_index == timeline_index)]
        path, video_time = self.locate_frame(timeline_index)
        caption = Path(path).name
        if video_time is not None:
            caption += f" · {timedelta(seconds=int(video_time))} · frame {timeline.frame_index[timeline_index]}"
        return {
            "caption": caption,
            "width": width,
            "height": height,
            "status": self.get_frame_status(timeline_index),
            "boxes": [box.to_dict() for box in boxes],
            "suggestions": _list_suggestions(
                TrackBoxes.concatenate([track_boxes, weak_boxes]), boxes, reviewed.classes
            ),
        }

    def describe_tracks(self, track_ids: list[int] | None = None) -> list[JsonObject]:
        """With `track_ids`, describe only those. Their `reason`, which depends on all tracks, is then left out."""
        reviewed = self.reviewed
        boxes = reviewed.tracks.boxes
        if track_ids is not None:
            boxes = boxes[np.isin(boxes.track_id, track_ids)]
        if not len(boxes):
            return []
        tracks = summarize_tracks(boxes[np.argsort(boxes.timeline_index, kind="stable")])
        ids, time, decisions = tracks.track_id.tolist(), reviewed.table.timeline.time, reviewed.tracks.decisions
        statuses = [decisions[track_id].status if track_id in decisions else TrackStatus.UNREVIEWED for track_id in ids]
        columns = {
            "id": ids,
            "class_name": [reviewed.classes[class_id] for class_id in tracks.class_id],
            "status": [status.name.lower() for status in statuses],
            "counted": np.isin(tracks.track_id, boxes.track_id[boxes.is_counted]).tolist(),
            "confidence": tracks.confidence.round(3).tolist(),
            "frame_count": tracks.detection_count.tolist(),
            "frame": tracks.best_index.tolist(),
            "start_s": time[tracks.first_index].round(3).tolist(),
            "end_s": time[tracks.last_index].round(3).tolist(),
        }
        if track_ids is None:
            reasons = [effect.name.lower() for effect in TrackEffect]
            columns["reason"] = [reasons[effect] for effect in classify_track_effects(reviewed, tracks.track_id)]
        rows = zip(*columns.values(), strict=True)
        return [dict(zip(columns, values, strict=True), transect=self.index) for values in rows]

    def iter_counts(self) -> Iterator[JsonObject]:
        reviewed = self.reviewed
        for class_id, (name, max_n) in enumerate(zip(reviewed.classes, reviewed.max_n, strict=True)):
            yield {
                "transect": self.index,
                "class_name": name,
                "automatic_max_n": self.get_automatic_max_n(class_id),
                "max_n": max_n.value,
                "max_n_time_s": float(reviewed.table.timeline.time[max_n.timeline_index]) if max_n.value else None,
                "max_n_confirmed": max_n.is_confirmed,
                "needs_review": max_n.value > 0 and not max_n.is_complete,
                "frames_confirmed": len(reviewed.list_confirmed_candidates(class_id)),
                "tracks_reviewed": reviewed.track_counts[class_id, True],
                "tracks_unreviewed": reviewed.track_counts[class_id, False],
            }

    def get_frame_status(self, timeline_index: int) -> str:
        frame = self.reviewed.frames.get(timeline_index)
        if frame is None:
            return "unreviewed"
        return "confirmed" if frame.is_confirmed else "edited"


def _list_suggestions(candidates: TrackBoxes, boxes: list[LabelledBox], classes: list[str]) -> list[JsonObject]:
    """Return the most confident of `candidates` that overlap neither `boxes` nor each other."""
    is_separate = box_iou(candidates.xyxy, stack_boxes(boxes)).max(axis=1, initial=0) < MIN_EDITED_BOX_IOU
    detections = Detections(candidates.xyxy, candidates.confidence, candidates.class_id)[is_separate]
    detections = detections[np.argsort(-detections.confidence)].filter_by_confidence(MIN_SUGGESTION_CONFIDENCE)
    detections = apply_nms(detections, MIN_EDITED_BOX_IOU, by_class=False)[:MAX_SUGGESTION_COUNT]
    rows = zip(detections.class_id.tolist(), detections.xyxy.tolist(), detections.confidence.tolist(), strict=True)
    return [
        LabelledBox(classes[class_id], tuple(xyxy)).to_dict() | {"confidence": round(confidence, 3)}
        for class_id, xyxy, confidence in rows
    ]
