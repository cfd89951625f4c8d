"""Boxes on images. OpenCV is used directly, since importing supervision takes longer than all of `mmuw detect`."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from mmuw.structures.detections import Detections

Colour = tuple[int, int, int]  # BGR
_PALETTE = ["ff9d00", "ff4fd8", "fff23d", "5ab0ff", "ff5040", "b48cff", "7dff6b", "ffffff", "00e5d0", "d9a679"]
_FONT = cv2.FONT_HERSHEY_SIMPLEX
_CELL_MARGIN = 4
_CAPTION_HEIGHT = 22


class BoxOverlay(NamedTuple):
    box: np.ndarray  # x1, y1, x2, y2
    text: str
    colour: Colour


def get_class_colour(class_id: int) -> Colour:
    red, green, blue = bytes.fromhex(_PALETTE[class_id % len(_PALETTE)])
    return blue, green, red


def build_overlays(detections: Detections, classes: Sequence[str], scale: float = 1) -> list[BoxOverlay]:
    """Label each detection with its class and confidence, for an image resized by `scale`."""
    rows = zip(detections.xyxy * scale, detections.confidence, detections.class_id, strict=True)
    return [
        BoxOverlay(box, f"{classes[class_id]} {score:.2f}", get_class_colour(class_id)) for box, score, class_id in rows
    ]


def draw_overlays(image: np.ndarray, overlays: Iterable[BoxOverlay]) -> np.ndarray:
    """Draw on `image` in place, and return it. Earlier overlays are drawn on top."""
    line_scale = max(1, max(image.shape) / 900)
    for box, text, colour in reversed(list(overlays)):
        x1, y1, x2, y2 = box.round().astype(int).tolist()
        cv2.rectangle(image, (x1, y1), (x2, y2), colour, round(1.4 * line_scale))
        if text:
            (width, height), baseline = cv2.getTextSize(text, _FONT, 0.38 * line_scale, 1)
            x = max(0, min(x1, image.shape[1] - width))
            y = max(y1, height + baseline)
            cv2.rectangle(image, (x, y - height - baseline), (x + width, y), colour, -1)
            cv2.putText(image, text, (x, y - baseline), _FONT, 0.38 * line_scale, (0, 0, 0), 1, cv2.LINE_AA)
    return image


def draw_contact_sheet(cells: Sequence[tuple[np.ndarray, str]], side: int, columns: int = 6) -> np.ndarray:
    """A grid of images, none larger than `side`, each over its caption."""
    columns = min(columns, len(cells))
    cell_width = side + _CELL_MARGIN
    cell_height = max(image.shape[0] for image, _ in cells) + _CAPTION_HEIGHT
    sheet = np.full((math.ceil(len(cells) / columns) * cell_height, columns * cell_width, 3), 32, np.uint8)
    for index, (image, caption) in enumerate(cells):
        row, column = divmod(index, columns)
        x, y = column * cell_width, row * cell_height
        sheet[y : y + image.shape[0], x : x + image.shape[1]] = image
        cv2.putText(sheet, caption[:48], (x + 2, y + image.shape[0] + 15), _FONT, 0.42, (230,) * 3, 1, cv2.LINE_AA)
    return sheet
