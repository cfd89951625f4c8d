"""Training data from `review/labels.json`: a reviewed survey, or the corrections to a data set."""

import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from mmuw.datasets.formats.common import AnnotationRecord, ParseResult
from mmuw.datasets.formats.frame_thinning import select_distinct_frames
from mmuw.datasets.formats.video_labels import list_reviewed_classes
from mmuw.datasets.frame_cache import FrameCache
from mmuw.datasets.reviewed_labels import REVIEWED_LABELS_PATH, ReviewedFrame, ReviewedLabels, read_reviewed_labels
from mmuw.errors import UserError
from mmuw.structures.dataset import NORMAL, UNREVIEWED, Problem


def is_survey(directory: Path) -> bool:
    return (directory / "survey.json").is_file()


def parse_survey(directory: Path) -> ParseResult:
    """Return every confirmed frame, and those frames of reviewed tracks that are not near-duplicates."""
    labels = _read_current_labels(directory)
    frames_by_media = defaultdict(list)
    for frame in labels.frames if labels else ():
        if frame.complete or any(box.is_reviewed for box in frame.boxes):
            frames_by_media[_resolve_path(directory, frame)].append(frame)
    result = ParseResult()
    for media_path, frames in frames_by_media.items():
        try:
            if not media_path.is_file():
                raise UserError(f"the survey's {media_path} is missing. Put it back at that path.")
            if frames[0].time_s is None:
                result.records.append(_build_record(directory, frames[-1]))
            else:
                result.records += _extract_frames(directory, media_path, frames)
        except UserError as error:
            result.problems.append(Problem.from_error(directory, error))
    result.classes = list_reviewed_classes(result.records)
    if not result.classes and not result.problems:
        raise UserError(f"{directory}: no box of this survey has been reviewed. Run `mmuw review {directory}` first.")
    if result.records and all(record.labelled_classes == () for record in result.records):
        message = "no frame is confirmed, so nothing is known to be background. Confirm some frames in `mmuw review`."
        result.problems.append(Problem(directory, message, fatal=True))
    return result


def apply_corrections(directory: Path, result: ParseResult) -> None:
    """Replace the labels of the images that were reviewed in `directory`, and drop unreviewed pre-labels."""
    labels = _read_current_labels(directory)
    if labels is None:
        return
    corrections = {_resolve_path(directory, frame): _build_record(directory, frame) for frame in labels.frames}
    records = []
    for record in result.records:
        if record.image_path in corrections:
            records.append(corrections.pop(record.image_path))
            records[-1].split = record.split
        elif not (labels.is_prelabelled and record.label_path.is_relative_to(directory)):
            records.append(record)
    if not records:
        raise UserError(
            f"{directory}: a model wrote its labels, and none has been reviewed. Run `mmuw review {directory}`.\n"
            f"If you corrected them all in another tool, delete {directory / REVIEWED_LABELS_PATH}."
        )
    if unreviewed_count := len(result.records) - len(records):
        result.problems.append(Problem(directory, f"{unreviewed_count} unreviewed image(s) are left out."))
    result.problems += [Problem(path, "was reviewed, but is no longer in the data set.") for path in corrections]
    reviewed_classes = list_reviewed_classes(records)
    result.classes = reviewed_classes if labels.is_prelabelled else result.classes + reviewed_classes
    result.records = records


def _read_current_labels(directory: Path) -> ReviewedLabels | None:
    """Refuse labels that lag behind the action log, as they do after the review app was killed."""
    labels = read_reviewed_labels(directory)
    log_path = (directory / REVIEWED_LABELS_PATH).with_name("actions.jsonl")
    if labels and log_path.is_file() and labels.log_size not in (None, log_path.stat().st_size):
        raise UserError(
            f"{log_path} has actions that are not in labels.json yet. Open and close `mmuw review {directory}`."
        )
    return labels


def _resolve_path(directory: Path, frame: ReviewedFrame) -> Path:
    return Path(os.path.normpath(directory / frame.path))


def _build_record(directory: Path, frame: ReviewedFrame) -> AnnotationRecord:
    path = _resolve_path(directory, frame)
    record = AnnotationRecord(directory / REVIEWED_LABELS_PATH, path.name, path, is_upright=True, group=frame.group)
    if frame.complete is not True:
        record.labelled_classes = frame.complete or ()
    for box in frame.boxes:
        record.add_box(box.box, box.class_name, NORMAL if box.is_reviewed else UNREVIEWED)
    return record


def _extract_frames(directory: Path, video_path: Path, frames: Sequence[ReviewedFrame]) -> list[AnnotationRecord]:
    records = {frame.time_s or 0.0: _build_record(directory, frame) for frame in frames}
    times_s = sorted(records)
    distinct_indices = select_distinct_frames(times_s, [records[time_s] for time_s in times_s])
    confirmed_times_s = {time_s for time_s, record in records.items() if record.labelled_classes != ()}
    times_s = sorted(confirmed_times_s.union(times_s[index] for index in distinct_indices))
    image_paths = FrameCache(video_path).extract_by_time(times_s)
    for time_s in times_s:
        if time_s not in image_paths:
            raise UserError(f"{video_path} has no frame at {time_s:.2f} s. It is not the video that was reviewed.")
        record = records[time_s]
        record.image_path = image_paths[time_s]
        record.group = record.group or video_path.stem
    return [records[time_s] for time_s in times_s]
