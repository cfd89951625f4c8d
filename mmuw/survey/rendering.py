"""The pictures with which a user checks the counts: MaxN frames, thumbnails of tracks, and annotated video."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from mmuw.fileio.images import encode_jpeg
from mmuw.fileio.video_writer import open_video_writer
from mmuw.survey.counting import NO_FRAME, TransectCounts, compute_clarity
from mmuw.survey.footage import Footage, iter_frame_images
from mmuw.survey.track_table import TIME_LAPSE, TrackBoxes, TrackTable
from mmuw.utils.resize import shrink_image
from mmuw.visualization.drawing import BoxOverlay, draw_overlays, get_class_colour

THUMBNAIL_SIZE = 128
PICTURE_SIZE = 1280
MAX_STILL_THUMBNAILS = 48  # for each class; every detection in a still is a track of its own
_STILLS_PER_SECOND = 2

# JPEGs that were cropped during the search, which saves decoding the video again.
# The key is (video name, frame index, detection index).
ThumbnailCache = dict[tuple[str, int, int], bytes]


def render_thumbnail(image: np.ndarray, xyxy: np.ndarray, class_id: int) -> bytes:
    """Return a square JPEG of the box `xyxy` in `image`, with a margin."""
    scale = THUMBNAIL_SIZE / (1.5 * max(*(xyxy[2:] - xyxy[:2]), 8))
    shift = THUMBNAIL_SIZE / 2 - scale * (xyxy[:2] + xyxy[2:]) / 2
    crop = cv2.warpAffine(image, np.column_stack([np.eye(2) * scale, shift]), (THUMBNAIL_SIZE, THUMBNAIL_SIZE))
    overlay = BoxOverlay(xyxy * scale + np.tile(shift, 2), "", get_class_colour(class_id))
    return encode_jpeg(draw_overlays(crop, [overlay]))


def render_pictures(
    counts: TransectCounts, footage: Mapping[str, Footage], thumbnail_cache: ThumbnailCache
) -> tuple[dict[int, bytes], dict[int, bytes]]:
    """Return JPEGs of the MaxN frames by class id, and of the tracks by track id."""
    table, tracks = counts.table, counts.tracks
    thumbnails = _find_cached_thumbnails(counts, thumbnail_cache)
    tracks_by_row = defaultdict(list)
    for track in _select_illustrated_tracks(counts):
        if tracks.track_id[track] not in thumbnails:
            tracks_by_row[int(tracks.best_index[track])].append(track)
    rows = (tracks_by_row.keys() | set(counts.max_n_index.tolist())) - {NO_FRAME}

    max_n_pictures = {}
    counted_table = replace(table, boxes=counts.boxes)
    for row, image in iter_frame_images(table, sorted(rows), footage):
        source = footage[table.videos[table.timeline.video_index[row]]]
        for track in tracks_by_row[row]:
            xyxy = tracks.best_xyxy[track] * source.get_box_scale(image)
            thumbnails[int(tracks.track_id[track])] = render_thumbnail(image, xyxy, tracks.class_id[track])
        for class_id in np.flatnonzero(counts.max_n_index == row).tolist():
            boxes = counted_table.get_frame_boxes(row)
            picture = shrink_image(image, PICTURE_SIZE).copy()
            _draw_boxes(picture, boxes[boxes.class_id == class_id], table, source)
            max_n_pictures[class_id] = encode_jpeg(picture)
    return max_n_pictures, thumbnails


def _select_illustrated_tracks(counts: TransectCounts) -> list[int]:
    """Return rows of `counts.tracks`: all, or for stills an even sample of each class."""
    if counts.table.camera != TIME_LAPSE:
        return list(range(len(counts.tracks)))
    selected = []
    for class_id in np.flatnonzero(counts.individuals):
        rows = np.flatnonzero(counts.tracks.class_id == class_id)
        selected += rows[:: -(-len(rows) // MAX_STILL_THUMBNAILS)].tolist()
    return selected


def _find_cached_thumbnails(counts: TransectCounts, thumbnail_cache: ThumbnailCache) -> dict[int, bytes]:
    """Return the clearest cached thumbnail of each track that has one."""
    table, timeline = counts.table, counts.table.timeline
    cached_frames = [frame_index for _, frame_index, _ in thumbnail_cache]
    boxes = counts.boxes[np.isin(timeline.frame_index, cached_frames)[counts.boxes.timeline_index]]
    boxes = boxes[np.argsort(compute_clarity(boxes.xyxy, boxes.confidence), kind="stable")]
    frames = timeline[boxes.timeline_index]
    columns = (boxes.track_id, frames.video_index, frames.frame_index, boxes.detection_index)
    thumbnails = {}
    for track_id, video_index, frame_index, detection_index in np.column_stack(columns).tolist():
        if thumbnail := thumbnail_cache.get((table.videos[video_index], frame_index, detection_index)):
            thumbnails[track_id] = thumbnail
    return thumbnails


def _draw_boxes(image: np.ndarray, boxes: TrackBoxes, table: TrackTable, source: Footage) -> None:
    rows = zip(boxes.xyxy * source.get_box_scale(image), boxes.track_id, boxes.class_id, strict=True)
    overlays = [
        BoxOverlay(xyxy, f"{track_id} {table.classes[class_id]}", get_class_colour(class_id))
        for xyxy, track_id, class_id in rows
    ]
    draw_overlays(image, overlays)


def write_annotated_video(path: Path, counts: TransectCounts, footage: Mapping[str, Footage]) -> None:
    """Write the transect with its counted boxes drawn. Stills follow each other at a constant rate."""
    table = replace(counts.table, boxes=counts.boxes)
    timeline = table.timeline
    if not len(timeline):
        return
    if table.camera == TIME_LAPSE:
        rate, times = float(_STILLS_PER_SECOND), np.arange(len(timeline)) / _STILLS_PER_SECOND
    else:
        rate, times = len(timeline) / (counts.duration or 1), timeline.time
    with open_video_writer(path, rate) as write_frame:
        for row, image in iter_frame_images(table, range(len(timeline)), footage, PICTURE_SIZE):
            _draw_boxes(image, table.get_frame_boxes(row), table, footage[table.videos[timeline.video_index[row]]])
            write_frame(image, times[row])
