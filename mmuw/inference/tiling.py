"""Slicing a large image into tiles, and merging their detections so that each object is reported once."""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from mmuw.structures.bbox import box_area, box_intersection
from mmuw.structures.detections import Detections
from mmuw.structures.postprocess import apply_nms

OVERLAP = 0.25  # of a tile's side
LEVEL_FACTOR = 3  # each level's tiles are this much larger, for objects that no smaller tile contains
_BORDER_TOLERANCE = 0.015  # of a tile's side
_MAX_MERGE_IOU = 0.45
_CHUNK_SIZE = 256


def compute_tile_windows(width: int, height: int, side: int) -> np.ndarray:
    """(N, 4) windows as x1, y1, x2, y2, from tiles of `side` pixels up to the whole image, which is last."""
    windows = []
    while side * (1 + OVERLAP) < max(width, height):
        corners = itertools.product(_compute_tile_offsets(width, side), _compute_tile_offsets(height, side))
        windows += [(x, y, min(x + side, width), min(y + side, height)) for x, y in corners]
        side *= LEVEL_FACTOR
    return np.array([*windows, (0, 0, width, height)])


def _compute_tile_offsets(length: int, side: int) -> np.ndarray:
    max_offset = max(0, length - side)
    step_count = math.ceil(max_offset / (side * (1 - OVERLAP)))
    return np.linspace(0, max_offset, step_count + 1).round().astype(int)


def merge_tiles(windows: np.ndarray, tile_detections: Sequence[Detections], iou: float) -> Detections:
    """Merge one `Detections` for each of `windows`, in that window's pixels, into the image's.

    A box that touches a tile's inner border is a fragment. It is only used where no tile contains that object.
    """
    box_windows = np.repeat(windows, [len(detections) for detections in tile_detections], 0)
    local = Detections.concatenate(tile_detections)
    xyxy = (local.xyxy + np.tile(box_windows[:, :2], 2)).astype(np.float32)
    detections = Detections(xyxy, local.confidence, local.class_id)
    tile_sides = _compute_long_sides(box_windows)
    touches_border = np.abs(xyxy - box_windows) < _BORDER_TOLERANCE * tile_sides[:, None]
    is_fragment = (touches_border & (box_windows != windows[-1])).any(1)

    # An object that fits in the next finer level's overlap is contained in one of its tiles, at a higher resolution.
    level_sides = np.unique([0, *_compute_long_sides(windows)])
    finer_sides = level_sides[level_sides.searchsorted(tile_sides) - 1]
    keep = _compute_long_sides(xyxy) > 0.8 * OVERLAP * finer_sides
    keep[keep] = ~_find_coarse_duplicates(detections[keep], tile_sides[keep], is_fragment[keep])

    complete = apply_nms(detections[keep & ~is_fragment], min(iou, _MAX_MERGE_IOU))
    fragments = detections[keep & is_fragment]
    rows, _, intersections = _find_intersections(fragments.xyxy, complete.xyxy)
    is_covered = np.zeros(len(fragments), bool)
    is_covered[rows[intersections > 0.5 * box_area(fragments.xyxy)[rows]]] = True
    merged = Detections.concatenate([complete, _join_fragments(fragments[~is_covered])])
    return merged[np.argsort(-merged.confidence, kind="stable")]


def _find_intersections(first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The indices into (N, 4) `first` and (M, 4) `second` of the boxes that intersect, and each pair's shared area.

    A photo mosaic can hold too many boxes for an (N, M) matrix, so `first` is processed in chunks.
    """
    chunks = []
    for start in range(0, max(len(first), 1), _CHUNK_SIZE):
        areas = box_intersection(first[start : start + _CHUNK_SIZE], second)
        rows, columns = np.nonzero(areas > 0)
        chunks.append((start + rows, columns, areas[rows, columns]))
    rows, columns, areas = map(np.concatenate, zip(*chunks, strict=True))
    return rows, columns, areas


def _find_coarse_duplicates(detections: Detections, tile_sides: np.ndarray, is_fragment: np.ndarray) -> np.ndarray:
    """A mask of the boxes from coarse levels that enclose a complete, more confident box from a finer level."""
    coarse_indices = np.flatnonzero(tile_sides > tile_sides.min(initial=2**30))
    rows, inner, intersections = _find_intersections(detections.xyxy[coarse_indices], detections.xyxy)
    outer = coarse_indices[rows]
    areas = box_area(detections.xyxy)
    encloses = intersections > 0.8 * areas[inner]
    has_similar_area = areas[inner] > 0.15 * areas[outer]
    is_finer = tile_sides[inner] < tile_sides[outer]
    is_more_confident = detections.confidence[inner] > detections.confidence[outer]
    is_duplicate = np.zeros(len(detections), bool)
    is_duplicate[outer[encloses & has_similar_area & is_finer & is_more_confident & ~is_fragment[inner]]] = True
    return is_duplicate


def _compute_long_sides(boxes: np.ndarray) -> np.ndarray:
    return (boxes[:, 2:] - boxes[:, :2]).max(1)


def _join_fragments(fragments: Detections) -> Detections:
    """Replace the fragments of one object, which intersect in the tiles' overlap, by their enclosing box."""
    if len(fragments) < 2:
        return fragments
    first, second, intersections = _find_intersections(fragments.xyxy, fragments.xyxy)
    areas = box_area(fragments.xyxy)
    is_linked = intersections > 0.25 * np.minimum(areas[first], areas[second])
    is_linked &= fragments.class_id[first] == fragments.class_id[second]
    first, second = first[is_linked], second[is_linked]
    # Connected components by label propagation. Importing SciPy for them takes as long as searching a 4K image.
    group_ids = np.arange(len(fragments))
    while (group_ids[first] != group_ids[second]).any():
        np.minimum.at(group_ids, first, group_ids[second])
    groups = [fragments[group_ids == group_id] for group_id in np.unique(group_ids)]
    return Detections(
        xyxy=np.array([[*group.xyxy[:, :2].min(0), *group.xyxy[:, 2:].max(0)] for group in groups]),
        confidence=np.array([group.confidence.max() for group in groups]),
        class_id=np.array([group.class_id[0] for group in groups]),
    )
