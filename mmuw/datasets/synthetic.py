"""Synthetic sea-bed scenes with exact labels, for the demo and for tests."""

from pathlib import Path

import cv2
import numpy as np

from mmuw.datasets.reader import read_dataset
from mmuw.datasets.writer import format_yolo_rows, write_yolo_description
from mmuw.fileio.files import write_atomically
from mmuw.fileio.images import write_jpeg
from mmuw.structures.dataset import Dataset

CLASSES = ["holothurian", "echinus", "scallop", "starfish"]
_CLASS_COLOURS = np.array([(45, 70, 105), (35, 25, 30), (190, 205, 215), (170, 95, 60)])  # BGR
_ANGLES = np.linspace(0, 2 * np.pi, 120, endpoint=False)
_CLASS_OUTLINES = (  # the radius at each angle
    (1 + 0.08 * np.sin(20 * _ANGLES)) / np.hypot(np.cos(_ANGLES), 2.8 * np.sin(_ANGLES)),
    np.where(np.arange(120) % 4, 0.55, 0.9),
    0.7 + 0.04 * np.sin(15 * _ANGLES) - 0.15 * np.sin(_ANGLES) ** 7,
    0.3 + 0.7 * np.abs(np.cos(2.5 * _ANGLES)) ** 3,
)
_PIXELS_PER_STONE = 6000


def _draw_background(width: int, height: int, generator: np.random.Generator) -> np.ndarray:
    texture = np.zeros((height, width), np.float32)
    for cell_size, amplitude in ((64, 16), (16, 9), (4, 7)):
        noise = generator.normal(0, amplitude, (height // cell_size + 2, width // cell_size + 2)).astype(np.float32)
        texture += cv2.resize(noise, None, fx=cell_size, fy=cell_size, interpolation=cv2.INTER_CUBIC)[:height, :width]
    base_colour = generator.uniform((105, 135, 70), (140, 165, 110))
    image = (texture[..., None] + base_colour).clip(0, 255).astype(np.uint8)
    for _ in range(width * height // _PIXELS_PER_STONE):
        x, y = generator.integers((width, height)).tolist()
        axes = generator.integers(2, 9, 2).tolist()
        colour = (image[y, x] * generator.uniform(0.6, 1.25)).tolist()
        cv2.ellipse(image, (x, y), axes, generator.uniform(0, 180), 0, 360, colour, -1, cv2.LINE_AA)
    return image


def draw_scene(width: int, height: int, object_count: int, seed: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return a BGR image with up to `object_count` objects that do not overlap, their (N, 4) boxes and (N,) labels."""
    generator = np.random.default_rng(seed)
    image = _draw_background(width, height, generator)
    boxes = np.zeros((0, 4), np.float32)
    labels: list[int] = []
    for _ in range(20 * object_count):
        if len(labels) == object_count:
            break
        label = int(generator.integers(len(CLASSES)))
        radius = generator.uniform(12, 26)
        angles = _ANGLES + generator.uniform(0, 7)
        centre = generator.uniform(radius, (width - radius, height - radius))
        directions = np.column_stack([np.cos(angles), np.sin(angles)])
        outline = (centre + radius * _CLASS_OUTLINES[label][:, None] * directions).round()
        box = np.concatenate([outline.min(0), np.minimum(outline.max(0) + 1, (width, height))]).astype(np.float32)
        overlaps = ((box[:2] < boxes[:, 2:]) & (box[2:] > boxes[:, :2])).all(1)
        if not overlaps.any():
            colour = (_CLASS_COLOURS[label] + generator.normal(0, 10, 3)).tolist()
            cv2.fillPoly(image, [outline.astype(np.int32)], colour, cv2.LINE_AA)
            boxes = np.vstack([boxes, box])
            labels.append(label)
    return cv2.GaussianBlur(image, (0, 0), 0.7), boxes, np.array(labels, np.int64)


def write_scenes(directory: Path, image_counts: dict[str, int], width: int = 256, height: int = 192) -> Dataset:
    """Write a YOLO data set with `image_counts[split]` different scenes in each split."""
    splits = [split for split, image_count in image_counts.items() for _ in range(image_count)]
    for seed, split in enumerate(splits):
        image, boxes, labels = draw_scene(width, height, (seed + 3) % 8, seed)
        write_jpeg(directory / "images" / split / f"scene{seed}.jpg", image)
        rows = format_yolo_rows(boxes, labels, width, height)
        write_atomically(directory / "labels" / split / f"scene{seed}.txt", rows)
    image_directories = {split: f"images/{split}" for split in image_counts}
    write_yolo_description(directory, CLASSES, image_directories, "Synthetic scenes.")
    return read_dataset(directory)
