"""Thumbnails, filmstrips and looping clips of tracks."""

import io

import cv2
import numpy as np
from PIL import Image

from mmuw.apis.review_transect import OpenTransect
from mmuw.fileio.images import encode_jpeg
from mmuw.survey.counting import compute_clarity
from mmuw.survey.track_table import TrackBoxes

CROP_SIZE = np.array([320, 240])
CROP_MARGIN = 1.6  # the crop's side relative to the box's
MIN_CROP_WIDTH_PX = 48
FILMSTRIP_LENGTH = 6
CLIP_DURATION_S = 2.0
CLIP_FRAME_COUNT = 20
MIN_RELATIVE_CLARITY = 0.75  # of a thumbnail, which may then come from a frame that is quicker to decode
_BORDER_FRACTION = 0.01


def select_filmstrip(times: np.ndarray) -> np.ndarray:
    """Return indices spread over a track's `times`. One follows its longest gap, where it may have changed animal."""
    indices = _spread_indices(len(times), FILMSTRIP_LENGTH)
    gaps = np.diff(times)
    if len(times) > FILMSTRIP_LENGTH and gaps.max() > 2 * np.median(gaps):
        index_after_gap = gaps.argmax() + 1
        indices[1 + np.abs(indices[1:] - index_after_gap).argmin()] = index_after_gap
    return indices


def render_track_crop(transect: OpenTransect, track_id: int, timeline_index: int | None = None) -> bytes:
    """Return a JPEG of the track in the frame nearest to `timeline_index`; by default in a clear frame."""
    boxes, _ = transect.get_track_boxes(track_id)
    if timeline_index is None:
        clarity = _rate_boxes(transect, boxes)
        rows = np.flatnonzero(clarity[: clarity.argmax() + 1] >= MIN_RELATIVE_CLARITY * clarity.max())
    else:
        rows = np.abs(boxes.timeline_index - float(timeline_index)).argmin(keepdims=True)
    index, image = transect.read_pixels(boxes.timeline_index[rows].tolist())
    xyxy = boxes.xyxy[boxes.timeline_index.searchsorted(index)]
    return encode_jpeg(_crop_box(image, xyxy, _compute_crop_width(xyxy), (xyxy[:2] + xyxy[2:]) / 2))


def render_track_clip(transect: OpenTransect, track_id: int) -> bytes:
    """Return a looping WebP that follows the track for `CLIP_DURATION_S` around its clearest frame."""
    boxes, times = transect.get_track_boxes(track_id)
    best_time = times[_rate_boxes(transect, boxes).argmax()]
    start_time = max(times[0], min(best_time - CLIP_DURATION_S / 2, times[-1] - CLIP_DURATION_S))
    rows = np.flatnonzero((times >= start_time) & (times <= start_time + CLIP_DURATION_S))
    rows = rows[_spread_indices(len(rows), CLIP_FRAME_COUNT)]
    xyxy = boxes.xyxy[rows]
    crop_width = max(map(_compute_crop_width, xyxy))
    # Averaging neighbouring centres removes the detector's jitter from the crop's motion.
    centers = np.pad((xyxy[:, :2] + xyxy[:, 2:]) / 2, ((1, 1), (0, 0)), "edge")
    centers = (centers[:-2] + centers[1:-1] + centers[2:]) / 3
    images = (transect.read_pixels([index])[1] for index in boxes.timeline_index[rows].tolist())
    frames = [
        Image.fromarray(_crop_box(image, box, crop_width, center)[..., ::-1])
        for image, box, center in zip(images, xyxy, centers, strict=True)
    ]
    duration_ms = round(1000 * np.ptp(times[rows]) / max(len(rows) - 1, 1))
    buffer = io.BytesIO()
    frames[0].save(buffer, "WEBP", append_images=frames[1:], save_all=True, duration=max(duration_ms, 80), method=0)
    return buffer.getvalue()


def _rate_boxes(transect: OpenTransect, boxes: TrackBoxes) -> np.ndarray:
    """Return each box's clarity. It is halved at the frame's border, where a part of the animal is out of view."""
    frame_size = np.array(transect.get_frame_size(int(boxes.timeline_index[0])))
    margins = np.minimum(boxes.xyxy[:, :2], frame_size - boxes.xyxy[:, 2:]) / frame_size
    return compute_clarity(boxes.xyxy, boxes.confidence) * np.where(margins.min(axis=1) < _BORDER_FRACTION, 0.5, 1)


def _spread_indices(length: int, max_count: int) -> np.ndarray:
    return np.linspace(0, length - 1, min(length, max_count)).round().astype(int)


def _compute_crop_width(xyxy: np.ndarray) -> float:
    return max(CROP_MARGIN * float(((xyxy[2:] - xyxy[:2]) / CROP_SIZE).max() * CROP_SIZE[0]), MIN_CROP_WIDTH_PX)


def _crop_box(image: np.ndarray, xyxy: np.ndarray, crop_width: float, center: np.ndarray) -> np.ndarray:
    """Cut `crop_width` pixels around `center`, shifted into the image, and mark the corners of the box `xyxy`."""
    image_size = np.array(image.shape[1::-1])
    size = np.minimum(CROP_SIZE * crop_width / CROP_SIZE[0], image_size.max()).round().astype(int)
    slack = image_size - size
    left, top = origin = np.where(slack < 0, slack // 2, (center - size / 2).clip(0, np.abs(slack))).astype(int)
    shift = np.array([[1.0, 0, -left], [0, 1.0, -top]])
    crop = cv2.warpAffine(image, shift, size.tolist(), flags=cv2.INTER_NEAREST)
    crop = cv2.resize(
        crop, CROP_SIZE.tolist(), interpolation=cv2.INTER_AREA if size[0] > CROP_SIZE[0] else cv2.INTER_CUBIC
    )
    x1, y1, x2, y2 = ((xyxy.reshape(2, 2) - origin) * CROP_SIZE / size).round().astype(int).ravel().tolist()
    length = max(min(x2 - x1, y2 - y1) // 6, 3)
    corners = [
        [(x + step_x, y), (x, y), (x, y + step_y)]
        for x, step_x in ((x1, length), (x2, -length))
        for y, step_y in ((y1, length), (y2, -length))
    ]
    crop = cv2.polylines(crop, np.array(corners, np.int32), False, (0, 0, 0), 4)
    return cv2.polylines(crop, np.array(corners, np.int32), False, (255, 255, 255), 2)
