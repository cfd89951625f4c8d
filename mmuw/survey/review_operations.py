"""Turns the user's operations on tracks and frames into decisions."""

from dataclasses import replace

import numpy as np

from mmuw.errors import UserError
from mmuw.structures.bbox import box_iou
from mmuw.survey.review import ReviewedTransect, TransectReviewer
from mmuw.survey.review_decisions import (
    Decisions,
    FrameDecision,
    LabelledBox,
    TrackDecision,
    TrackStatus,
    stack_boxes,
)

_MIN_DUPLICATE_IOU = 0.1


def find_track_rows(reviewed: ReviewedTransect, track_ids: list[int]) -> list[np.ndarray]:
    """Return each track's rows of `reviewed.tracks`, in time order."""
    boxes = reviewed.tracks.boxes
    rows = np.flatnonzero(np.isin(boxes.track_id, track_ids))
    rows = rows[np.lexsort((boxes.timeline_index[rows], boxes.track_id[rows]))]
    sorted_ids = boxes.track_id[rows]
    starts, stops = sorted_ids.searchsorted(track_ids), sorted_ids.searchsorted(track_ids, "right")
    if (starts == stops).any():
        raise UserError(f"{reviewed.name} has no track {track_ids[(starts == stops).argmax()]}.")
    return [rows[start:stop] for start, stop in zip(starts, stops, strict=True)]


def label_tracks(
    reviewed: ReviewedTransect, track_ids: list[int], status: TrackStatus, class_name: str | None = None
) -> Decisions:
    """Accept or reject tracks. With `class_name`, also rename them."""
    changes = {"status": status, "is_counted": status == TrackStatus.ACCEPTED}
    decisions = [_describe_track(reviewed, rows, **changes) for rows in find_track_rows(reviewed, track_ids)]
    if class_name:
        decisions = [replace(decision, class_name=class_name) for decision in decisions]
    if status == TrackStatus.ACCEPTED and not class_name:
        return Decisions(decisions)
    return Decisions(decisions, _update_edited_frames(reviewed, track_ids, class_name))


def merge_tracks(reviewed: ReviewedTransect, track_ids: list[int]) -> Decisions:
    """Accept tracks as one individual. It takes the name of the longest accepted track, or else of the longest.

    Where the tracks share a frame, the most confident box stays and the others are rejected as duplicates.
    """
    if len(track_ids) < 2:
        raise UserError("Select at least two tracks to merge.")
    boxes, status = reviewed.tracks.boxes, reviewed.tracks.status
    track_rows = find_track_rows(reviewed, track_ids)
    leading_rows = max(track_rows, key=lambda rows: (status[rows[0]] == TrackStatus.ACCEPTED, len(rows)))
    class_name = reviewed.classes[boxes.class_id[leading_rows[0]]]
    rows = np.concatenate(track_rows)
    rows = rows[np.lexsort((-boxes.confidence[rows], boxes.timeline_index[rows]))]
    is_duplicate = np.diff(boxes.timeline_index[rows], prepend=-1) == 0
    decisions = [
        _describe_track(
            reviewed, rows[~is_duplicate], class_name=class_name, status=TrackStatus.ACCEPTED, is_counted=True
        )
    ]
    for own_rows in track_rows:
        if len(duplicates := own_rows[np.isin(own_rows, rows[is_duplicate])]):
            rejection = {"status": TrackStatus.REJECTED, "is_counted": False, "track_id": None}
            decisions.append(_describe_track(reviewed, duplicates, **rejection))
    return Decisions(decisions, _update_edited_frames(reviewed, track_ids, class_name))


def split_track(reviewed: ReviewedTransect, track_id: int, timeline_index: int, new_track_id: int) -> Decisions:
    """Make the track's boxes from `timeline_index` on a track of their own. Both parts keep their status."""
    (rows,) = find_track_rows(reviewed, [track_id])
    is_second = reviewed.tracks.boxes.timeline_index[rows] >= timeline_index
    if is_second.all() or not is_second.any():
        raise UserError(f"To split track {track_id}, choose one of its frames after the first.")
    first_part = _describe_track(reviewed, rows[~is_second])
    return Decisions([first_part, _describe_track(reviewed, rows[is_second], track_id=new_track_id)])


def edit_frame(
    reviewed: ReviewedTransect,
    timeline_index: int,
    boxes: tuple[LabelledBox, ...],
    confirm: bool,
    candidate_class: str | None = None,
) -> Decisions:
    """Replace a frame's boxes. A confirmed frame stays confirmed. `candidate_class` is the species under review."""
    timeline = reviewed.table.timeline
    video = reviewed.table.videos[timeline.video_index[timeline_index]]
    frame = reviewed.frames.get(timeline_index) or FrameDecision(video, int(timeline.frame_index[timeline_index]), ())
    frame = replace(frame, boxes=boxes, is_confirmed=frame.is_confirmed or confirm)
    if not confirm:
        return Decisions([], [frame])
    if candidate_class:
        track_count = int(reviewed.count_track_boxes(reviewed.get_class_id(candidate_class))[timeline_index])
        frame = replace(frame, candidate_counts={candidate_class: track_count} | frame.candidate_counts)
    return Decisions(_infer_track_decisions(reviewed, timeline_index, boxes), [frame])


def add_confirmations(reviewer: TransectReviewer, earlier: Decisions, decisions: Decisions) -> Decisions:
    """Record, in the one frame of `decisions`, each species whose MaxN is confirmed once they follow `earlier`."""
    frame = replace(decisions.frames[0], confirmations={})
    outcome = reviewer.apply_decisions(Decisions.concatenate([earlier, Decisions(decisions.tracks, [frame])]))
    names = {*frame.candidate_counts, *(box.class_name for box in frame.boxes)} & set(outcome.classes)
    confirmations = {name: outcome.create_confirmation(outcome.classes.index(name)) for name in sorted(names)}
    frame = replace(frame, confirmations={name: value for name, value in confirmations.items() if value})
    return Decisions(decisions.tracks, [frame])


def _infer_track_decisions(
    reviewed: ReviewedTransect, timeline_index: int, frame_boxes: tuple[LabelledBox, ...]
) -> list[TrackDecision]:
    """Give unreviewed tracks the name of their box in a confirmed frame, and stop counting those whose box is gone.

    The tracks stay unreviewed, since the user has seen only one of their frames. A deleted box that overlaps a
    remaining one was a duplicate, which says nothing about the rest of its track.
    """
    boxes = reviewed.tracks.boxes
    matches = reviewed.match_frame_boxes(timeline_index, frame_boxes)
    names_by_row = {row: frame_boxes[box_index].class_name for box_index, row in matches.items()}
    changes_by_track: dict[int, dict[str, object]] = {}
    for row in reviewed.find_frame_rows(timeline_index).tolist():
        if reviewed.tracks.status[row] != TrackStatus.UNREVIEWED:
            continue
        track_id = int(boxes.track_id[row])
        if row in names_by_row:
            if names_by_row[row] != reviewed.classes[boxes.class_id[row]]:
                changes_by_track[track_id] = {"class_name": names_by_row[row]}
        elif boxes.is_counted[row] and boxes.confidence[row] > 0:
            overlap = box_iou(boxes.xyxy[[row]], stack_boxes(frame_boxes)).max(initial=0)
            if overlap < _MIN_DUPLICATE_IOU:
                changes_by_track[track_id] = {"is_counted": False}
    track_rows = find_track_rows(reviewed, list(changes_by_track))
    pairs = zip(track_rows, changes_by_track.values(), strict=True)
    return [_describe_track(reviewed, rows, **changes) for rows, changes in pairs]


def _describe_track(reviewed: ReviewedTransect, rows: np.ndarray, **changes: object) -> TrackDecision:
    """Return a decision that restates the track of `rows` as it is now, apart from the fields in `changes`."""
    boxes, timeline = reviewed.tracks.boxes[rows], reviewed.table.timeline
    values = np.column_stack([timeline.frame_index[boxes.timeline_index], boxes.xyxy, boxes.confidence])
    video_indices = timeline.video_index[boxes.timeline_index]
    anchors = {
        reviewed.table.videos[index]: values[video_indices == index] for index in dict.fromkeys(video_indices.tolist())
    }
    current = reviewed.tracks.decisions.get(int(boxes.track_id[0]))
    current = current or TrackDecision({}, reviewed.classes[boxes.class_id[0]], TrackStatus.UNREVIEWED, None)
    return replace(current, anchors=anchors, **changes)  # type: ignore[arg-type]


def _update_edited_frames(
    reviewed: ReviewedTransect, track_ids: list[int], class_name: str | None
) -> list[FrameDecision]:
    """Rename the tracks' boxes in edited frames, or delete them if `class_name` is None.

    A box that the user named differently from its track is left unchanged.
    """
    boxes = reviewed.tracks.boxes
    occupied_indices = set(boxes.timeline_index[np.isin(boxes.track_id, track_ids)].tolist())
    updated_frames = []
    for timeline_index in sorted(occupied_indices & reviewed.frames.keys()):
        frame = reviewed.frames[timeline_index]
        affected_indices = {
            box_index
            for box_index, row in reviewed.match_frame_boxes(timeline_index, frame.boxes).items()
            if boxes.track_id[row] in track_ids
            and frame.boxes[box_index].class_name == reviewed.classes[boxes.class_id[row]]
        }
        new_boxes = tuple(
            box._replace(class_name=class_name) if class_name and index in affected_indices else box
            for index, box in enumerate(frame.boxes)
            if class_name or index not in affected_indices
        )
        if new_boxes != frame.boxes:
            updated_frames.append(replace(frame, boxes=new_boxes))
    return updated_frames
