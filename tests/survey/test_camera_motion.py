import cv2
import numpy as np
import pytest

from mmuw.datasets.synthetic import draw_scene
from mmuw.survey.camera_motion import classify_camera, estimate_motion, prepare_motion_image


def make_shift(x, y=0):
    return np.array([[1, 0, x], [0, 1, y]], float)


@pytest.mark.parametrize("foreground_boxes", [[], [(0, 0, 640, 330)], [(0, 0, 640, 360)]])
@pytest.mark.parametrize("shift", [0, 1, 12, 150])
def test_a_shift_is_recovered_however_much_the_boxes_cover(shift, foreground_boxes):
    strip = draw_scene(800, 360, 60, 0)[0]
    previous, current = (prepare_motion_image(strip[:, left : left + 640]) for left in (0, shift))
    motion = estimate_motion(previous, current, 640, np.array(foreground_boxes, float).reshape(-1, 4))
    assert motion @ (320, 180, 1) == pytest.approx((320 - shift, 180), abs=0.6)


def test_an_image_without_texture_has_no_known_motion():
    image = prepare_motion_image(cv2.merge([np.full((360, 640), 90, np.uint8)] * 3))
    assert estimate_motion(image, image, 640, np.zeros((0, 4))) is None


@pytest.mark.parametrize(
    ("get_motion", "expected"),
    [
        pytest.param(lambda index: make_shift(0), "fixed", id="rest"),
        pytest.param(lambda index: None, "fixed", id="open water"),
        pytest.param(lambda index: make_shift(2 * (-1) ** index), "fixed", id="vibration"),
        pytest.param(lambda index: make_shift(0, 9 if index < 50 else 0), "fixed", id="landing"),
        pytest.param(lambda index: make_shift(1), "moving", id="slow pan"),
        pytest.param(lambda index: cv2.getRotationMatrix2D((320, 180), 0, 1.005), "moving", id="forward"),
    ],
)
def test_the_camera_is_classified_by_its_net_motion(get_motion, expected):
    assert classify_camera(((index / 25, get_motion(index)) for index in range(500)), 640, 360) == expected
