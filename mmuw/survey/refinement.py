"""`--refine`: a slower, more accurate model searches the few frames that could set a MaxN or a first arrival."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from mmuw.inference.detector import Detector
from mmuw.structures.bbox import box_iou
from mmuw.structures.class_names import get_class_key, match_classes
from mmuw.structures.detections import Detections
from mmuw.survey.counting import count_tracks
from mmuw.survey.detection_log import DetectionLog, FrameDetections, VideoInfo
from mmuw.survey.footage import Footage, iter_frame_images
from mmuw.survey.options import RegionFilter
from mmuw.survey.track_table import TIME_LAPSE, TrackBoxes, TrackTable
from mmuw.survey.tracker import match_pairs, select_candidates
from mmuw.utils.progress import progress_bar

_MIN_PEAK_FRAMES = 5  # for each class
_SECONDS_PER_EXTRA_PEAK_FRAME = 120
_MAX_PEAK_SEPARATION = 2.0  # seconds
_MIN_PEAK_CONFIDENCE = 0.5  # of the threshold; a class without such a detection is not refined
_FIRST_TRACK_COUNT = 3  # the earliest tracks of each class are checked
_MIN_MATCH_IOU = 0.3
_UNREFINED_CLASSES = ("holothurian", "echinus", "scallop", "starfish")  # `uw_dino` gains little on these


def describe_refine_model(detector: Detector) -> dict[str, Any]:
    """Return the manifest's `refine_model`. It names the refined classes, so that every recount refines the same."""
    refined_classes = [name for name in detector.classes if get_class_key(name) not in _UNREFINED_CLASSES]
    return detector.describe_settings() | {"refined_classes": refined_classes}


def map_refined_classes(refine_model: Mapping[str, Any], classes: list[str]) -> np.ndarray:
    """Return for each of `refine_model`'s classes its index in `classes`, or -1 if it is not refined."""
    is_refined = [name in refine_model["refined_classes"] for name in refine_model["classes"]]
    return np.where(is_refined, match_classes(refine_model["classes"], classes), -1)


def select_refinement_frames(
    table: TrackTable,
    logged_frames: Iterable[tuple[int, FrameDetections]],
    thresholds: np.ndarray,
    region_filter: RegionFilter,
    class_ids: Iterable[int],
) -> list[int]:
    """Return the ascending timeline rows to search again for `class_ids`.

    Frames are ranked by their count plus the sum of all logged confidences, which also reflects animals that the
    first model nearly found. Time-lapse stills have a count each, so all that show anything are selected.
    """
    timeline = table.timeline
    if not len(timeline):
        return []
    counts = count_tracks(table, region_filter)
    scores = np.zeros(counts.frame_counts.shape, np.float32)
    is_plausible = np.zeros(scores.shape, bool)
    for row, frame in logged_frames:
        detections = frame.detections[region_filter(frame.detections.xyxy)]
        np.add.at(scores[row], detections.class_id, detections.confidence)
        is_plausible[row, detections.filter_by_confidence(_MIN_PEAK_CONFIDENCE * thresholds).class_id] = True
    scores = np.where(is_plausible, scores + counts.frame_counts, 0)
    if table.camera == TIME_LAPSE:
        return np.flatnonzero(is_plausible[:, list(class_ids)].any(axis=1)).tolist()

    peak_count = _MIN_PEAK_FRAMES + int(counts.duration / _SECONDS_PER_EXTRA_PEAK_FRAME)
    separation = min(_MAX_PEAK_SEPARATION, counts.duration / (2 * peak_count))
    rows = set()
    for class_id in class_ids:
        class_scores = scores[:, class_id].copy()
        for _ in range(peak_count):
            row = int(class_scores.argmax())
            if class_scores[row] <= 0:
                break
            rows.add(row)
            class_scores[np.abs(timeline.time - timeline.time[row]) <= separation] = 0
        best_rows = counts.tracks.best_index[counts.tracks.class_id == class_id]
        rows.update(best_rows[:_FIRST_TRACK_COUNT].tolist())
    return sorted(rows)


def search_refinement_frames(
    detector: Detector,
    table: TrackTable,
    rows: list[int],
    footage: Mapping[str, Footage],
    logs: Mapping[str, DetectionLog],
) -> None:
    """Run the second model on the timeline `rows`, and append its detections to `logs`, which are by video name."""
    timeline = table.timeline

    def search_image(job: tuple[int, np.ndarray]) -> tuple[int, tuple[int, int], Detections]:
        row, image = job
        return row, (image.shape[1], image.shape[0]), detector.detect(image, concurrent=True)

    images = iter_frame_images(table, rows, footage, None if detector.tile else detector.size)
    with progress_bar("Refining") as update_progress:
        for done_count, (row, size, detections) in enumerate(detector.map_concurrently(search_image, images), 1):
            video_name = table.videos[timeline.video_index[row]]
            log = logs[video_name]
            video_info = VideoInfo(footage[video_name].width, footage[video_name].height, 1, None)
            detections = video_info.rescale_detections(detections, *size)
            with log.open_writer() as append_record:
                if log.video_info is None:
                    append_record(video_info)
                append_record(
                    FrameDetections(int(timeline.frame_index[row]), timeline.video_time[row], None, detections)
                )
            update_progress(done_count / len(rows), "")


def apply_refinement(
    table: TrackTable,
    refined_frames: Mapping[int, Detections],
    class_map: np.ndarray,
    refine_thresholds: np.ndarray,
    region_filter: RegionFilter,
    track_ids: Iterator[int],
) -> TrackTable:
    """Let the second model decide the counts in the frames that it searched, and bound the other frames by them.

    Args:
        table: The first model's tracks.
        refined_frames: The second model's detections by timeline row.
        class_map: The result of `map_refined_classes`. Classes that the second model lacks are left unchanged.
        refine_thresholds: The second model's thresholds, for its own classes.
        region_filter: The region in which the MaxN is taken.
        track_ids: The source of ids for animals that only the second model finds.
    """
    if not refined_frames:
        return table
    boxes = table.boxes
    is_counted = boxes.is_counted.copy()
    is_refined = table.timeline.is_refined.copy()
    is_refined[list(refined_frames)] = True
    is_checked = is_refined[boxes.timeline_index] & np.isin(boxes.class_id, class_map)
    is_confirmed = np.zeros(len(boxes), bool)
    # The n-th additional animal of a class has one id in all frames, since nothing shows that they differ.
    additional_ids: dict[tuple[int, int], int] = defaultdict(lambda: next(track_ids))
    additional_boxes = []
    for row, detections in sorted(refined_frames.items()):
        detections = detections[select_candidates(detections, refine_thresholds)]
        detections = detections[class_map[detections.class_id] >= 0]
        is_confident = detections.confidence >= refine_thresholds[detections.class_id]
        class_ids = class_map[detections.class_id]
        start, stop = boxes.timeline_index.searchsorted(np.array([row, row + 1], np.int32))
        box_rows = start + np.flatnonzero(boxes.is_counted[start:stop])
        iou = box_iou(detections.xyxy, boxes.xyxy[box_rows])
        is_match = (iou >= _MIN_MATCH_IOU) & (class_ids[:, None] == boxes.class_id[box_rows])
        # As in tracking, a detection from half of the threshold up is enough to continue a track.
        matched, columns = match_pairs(np.where(is_match, iou + is_confident[:, None], 0))
        is_confirmed[box_rows[columns]] = True
        is_confident[matched] = False
        for class_id in np.unique(class_ids[is_confident]).tolist():
            added = detections[is_confident & (class_ids == class_id)]
            added_ids = [additional_ids[class_id, number] for number in range(len(added))]
            additional_boxes.append(TrackBoxes.from_columns(row, added_ids, added.xyxy, added.confidence, class_id))

    rejected_ids = np.setdiff1d(boxes.track_id[is_checked], boxes.track_id[is_confirmed])
    is_counted &= ~np.isin(boxes.track_id, rejected_ids) & (is_confirmed | ~is_checked)
    table = replace(table, timeline=replace(table.timeline, is_refined=is_refined))
    table = table.replace_boxes(replace(boxes, is_counted=is_counted), *additional_boxes)
    return table if table.camera == TIME_LAPSE else _limit_to_refined_max_n(table, class_map, region_filter)


def _limit_to_refined_max_n(table: TrackTable, class_ids: np.ndarray, region_filter: RegionFilter) -> TrackTable:
    """In frames that exceed the highest refined count, stop counting the least confident boxes."""
    boxes = table.boxes
    limits = count_tracks(table, region_filter).frame_counts[table.timeline.is_refined].max(axis=0)
    rows = np.flatnonzero(boxes.is_counted & region_filter(boxes.xyxy) & np.isin(boxes.class_id, class_ids))
    groups = boxes.timeline_index[rows].astype(np.int64) * len(table.classes) + boxes.class_id[rows]
    order = np.lexsort((-boxes.confidence[rows], groups))
    rows, groups = rows[order], groups[order]
    ranks = np.arange(len(rows)) - groups.searchsorted(groups)
    is_counted = boxes.is_counted.copy()
    is_counted[rows[ranks >= limits[boxes.class_id[rows]]]] = False
    return replace(table, boxes=replace(boxes, is_counted=is_counted))
