import numpy as np

from mmuw.datasets.synthetic import draw_scene
from mmuw.inference.tiling import compute_tile_windows, merge_tiles
from mmuw.structures.bbox import box_area, box_iou
from tests.helpers import build_detections


def detect_visible_parts(boxes, window):
    """A perfect detector for any part of at least a tenth of an object, unless that is tiny in its tile."""
    origin = np.tile(window[:2], 2)
    parts = boxes.clip(origin, np.tile(window[2:], 2))
    min_areas = np.maximum(0.1 * box_area(boxes), (0.02 * (window[2] - window[0])) ** 2)
    return build_detections([(*(box - origin), 0.9, 0) for box in parts[box_area(parts) > min_areas]])


def test_the_tiles_of_a_4k_frame_give_each_object_once():
    boxes = np.vstack([draw_scene(3840, 2160, 400, 0)[1], [[300, 300, 1000, 800]]]).astype(np.float32)
    windows = compute_tile_windows(3840, 2160, 416)
    merged = merge_tiles(windows, [detect_visible_parts(boxes, window) for window in windows], 0.6)
    assert len(merged) == len(boxes)
    assert box_iou(boxes, merged.xyxy).max(1).min() > 0.9
