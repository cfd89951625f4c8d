"""The motion of the background between two frames, and whether it shows a fixed or a moving camera.

Optical flow runs on a regular grid, because a search for corners takes longer than the detector.
"""

from collections.abc import Iterable
from functools import cache

import cv2
import numpy as np

from mmuw.survey.track_table import FIXED_CAMERA, MOVING_CAMERA
from mmuw.utils.resize import compute_fitted_size

IDENTITY_MOTION = np.eye(2, 3)
_LONG_SIDE = 256
_GRID_STEP = 24
_MIN_POINT_COUNT = 8
_PROBE_STRIDE = 5  # every fifth grid point tests for a camera at rest
_MAX_REST_SHIFT = 0.05  # pixels of the reduced image
_MIN_MOVING_SPEED = 0.015  # frame widths a second
_MIN_MOVING_FRACTION = 1 / 3  # of the seconds; a baited camera moves while it lands and while it is hauled


def prepare_motion_image(image: np.ndarray) -> np.ndarray:
    """Reduce a BGR image to the greyscale image that `estimate_motion` takes."""
    size = compute_fitted_size(image.shape[1], image.shape[0], _LONG_SIDE)
    return cv2.resize(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), size, interpolation=cv2.INTER_LINEAR)


def estimate_motion(
    previous: np.ndarray, current: np.ndarray, frame_width: int, foreground_boxes: np.ndarray
) -> np.ndarray | None:
    """Return the (2, 3) similarity transform from the previous frame's pixels to the current one's, or None.

    Args:
        previous: The result of `prepare_motion_image` for the earlier frame.
        current: The same for the later frame.
        frame_width: The width in pixels of the frame that the boxes and the result refer to.
        foreground_boxes: (N, 4) boxes in the current frame. Points in them are ignored if enough others remain.
    """
    if previous.shape != current.shape:
        return None
    height, width = current.shape
    scale = width / frame_width
    points = _build_grid(width, height)
    boxes = foreground_boxes[:, None] * scale
    is_background = ~((points > boxes[..., :2]) & (points < boxes[..., 2:])).all(axis=2).any(axis=0)
    if 4 * np.count_nonzero(is_background) > len(points):
        points = points[is_background]
    if len(points) < _MIN_POINT_COUNT:
        return None
    if _is_at_rest(current, previous, points[::_PROBE_STRIDE]):
        return IDENTITY_MOTION
    inverse = _fit_transform(current, previous, points, np.zeros(2, np.float32))
    if inverse is None:  # the shift can exceed the range of optical flow
        window = cv2.createHanningWindow((width, height), cv2.CV_32F)
        shift, _ = cv2.phaseCorrelate(current.astype(np.float32), previous.astype(np.float32), window)
        inverse = _fit_transform(current, previous, points, np.array(shift, np.float32))
    if inverse is None:
        return None
    return cv2.invertAffineTransform(inverse) / (1, 1, scale)


@cache
def _build_grid(width: int, height: int) -> np.ndarray:
    grid = np.mgrid[_GRID_STEP // 2 : width : _GRID_STEP, _GRID_STEP // 2 : height : _GRID_STEP]
    return grid.reshape(2, -1).T.astype(np.float32)


def _compute_flow(
    source: np.ndarray, target: np.ndarray, points: np.ndarray, initial_shift: np.ndarray, pyramid_levels: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return the (N, 2) points that could be followed, in `source` and in `target`."""
    points = np.ascontiguousarray(points)  # OpenCV rejects any other layout for its in-place argument
    moved_points, status, _ = cv2.calcOpticalFlowPyrLK(
        source,
        target,
        points,
        points + initial_shift,
        winSize=(16, 16),
        maxLevel=pyramid_levels,
        criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.01),
        flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
    )
    is_followed = status[:, 0] == 1
    return points[is_followed], moved_points[is_followed]


def _is_at_rest(source: np.ndarray, target: np.ndarray, points: np.ndarray) -> bool:
    before, after = _compute_flow(source, target, points, np.zeros(2, np.float32), pyramid_levels=0)
    resting_count = np.count_nonzero(np.abs(after - before).max(axis=1) < _MAX_REST_SHIFT)
    return bool(resting_count >= max(4, 0.6 * len(points)))


def _fit_transform(
    source: np.ndarray, target: np.ndarray, points: np.ndarray, initial_shift: np.ndarray
) -> np.ndarray | None:
    before, after = _compute_flow(source, target, points, initial_shift, pyramid_levels=3)
    if len(before) < _MIN_POINT_COUNT:
        return None
    matrix, inliers = cv2.estimateAffinePartial2D(before, after, ransacReprojThreshold=1, maxIters=200)
    if matrix is None or np.count_nonzero(inliers) < max(_MIN_POINT_COUNT, 0.2 * len(before)):
        return None
    return matrix


def classify_camera(motions: Iterable[tuple[float, np.ndarray | None]], width: int, height: int) -> str:
    """Return `fixed` or `moving`, from the (time, motion) of each searched frame of a `width` by `height` video.

    Displacements are summed as vectors over each second, so that vibration and noise cancel.
    """
    corners = np.array([[0, width, 0, width], [0, 0, height, height], [1, 1, 1, 1]], float)
    displacement = np.zeros((2, 4))
    measured_seconds = 0.0
    speeds = []
    previous_time = None
    for time, motion in motions:
        if motion is not None and previous_time is not None:
            displacement += motion @ corners - corners[:2]
            measured_seconds += time - previous_time
        previous_time = time
        if measured_seconds >= 1:
            speeds.append(np.hypot(*displacement).mean() / measured_seconds)
            displacement = np.zeros((2, 4))
            measured_seconds = 0.0
    if not speeds:
        speeds.append(np.hypot(*displacement).mean())
    moving_fraction = np.mean(np.array(speeds) > _MIN_MOVING_SPEED * width)
    return MOVING_CAMERA if moving_fraction > _MIN_MOVING_FRACTION else FIXED_CAMERA
