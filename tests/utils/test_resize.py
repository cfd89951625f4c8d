import cv2
import numpy as np
import pytest

from mmuw.utils.resize import letterbox_image


@pytest.mark.parametrize(
    ("shape", "square", "resized_shape", "padded_shape"),
    [
        ((300, 400), False, (48, 64), (64, 64)),
        ((400, 100), False, (64, 16), (64, 32)),
        ((400, 100), True, (64, 16), (64, 64)),
        ((32, 64), False, (32, 64), (32, 64)),
        ((500, 2), False, (64, 1), (64, 32)),
        ((2, 500), True, (1, 64), (64, 64)),
    ],
)
def test_letterbox_resizes_then_pads_at_the_bottom_and_right(shape, square, resized_shape, padded_shape):
    image = np.random.default_rng(0).integers(0, 256, (*shape, 4), np.uint8)[..., :3]
    margins = (0, padded_shape[0] - resized_shape[0]), (0, padded_shape[1] - resized_shape[1]), (0, 0)
    expected = np.pad(cv2.resize(image, resized_shape[::-1]), margins, constant_values=114)
    assert np.array_equal(letterbox_image(image, 64, square)[0], expected)
