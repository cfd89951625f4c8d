"""Random changes of colour and sharpness, for (H, W, 3) BGR bytes."""

import cv2
import numpy as np
from numpy.random import uniform

_GREY_MATRIX = np.full((3, 3), 1 / 3)
_HUE_GENERATOR = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]]) / 3**0.5  # rotates about the grey axis


def jitter_colour(image: np.ndarray, strength: float) -> np.ndarray:
    """Change gain, gamma and each channel's gain. `strength` is the largest change, as a logarithm."""
    gain, gamma, *tint = uniform(-strength, strength, 5)
    table = np.linspace(0, 1, 256)[:, None] ** np.exp(gamma) * 255 * np.exp(gain + np.array(tint) / 2)
    return cv2.LUT(image, table.round().clip(0, 255).astype(np.uint8)[None])


def simulate_water(image: np.ndarray) -> np.ndarray:
    """Imitate other water and another camera: hue, saturation, contrast, haze, blur and compression."""
    angle, saturation, contrast = uniform(-0.9, 0.9), uniform(0.2, 1.4), np.exp(uniform(-0.7, 0.5))
    chroma = np.cos(angle) * (np.eye(3) - _GREY_MATRIX) + np.sin(angle) * _HUE_GENERATOR
    matrix = _GREY_MATRIX + saturation * chroma
    mean = matrix @ np.array(cv2.mean(image)[:3])
    haze = uniform(0, 0.5) * (uniform(40, 200) - mean)
    image = cv2.transform(image, np.column_stack([contrast * matrix, (1 - contrast) * mean + haze]))
    if uniform() < 0.3:
        image = cv2.GaussianBlur(image, (5, 5), uniform(0.5, 1.5))
    if uniform() < 0.2:
        encoded = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(uniform(25, 80))])[1]
        image = cv2.imdecode(encoded, cv2.IMREAD_COLOR)
    return image
