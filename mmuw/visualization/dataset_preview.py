"""A contact sheet of a data set's images with their boxes."""

import numpy as np

from mmuw.errors import UserError
from mmuw.fileio.images import read_image
from mmuw.structures.dataset import CROWD, DIFFICULT, NORMAL, UNREVIEWED, Dataset, Sample
from mmuw.utils.resize import shrink_image
from mmuw.visualization.drawing import BoxOverlay, draw_contact_sheet, draw_overlays, get_class_colour

MAX_IMAGE_COUNT = 24
CELL_SIDE = 400  # pixels
_IGNORED_COLOUR = (170, 170, 170)
_CAPTIONS = {NORMAL: "{}", DIFFICULT: "{} (difficult)", CROWD: "{} (crowd)", UNREVIEWED: "unreviewed"}


def draw_sample(sample: Sample, classes: list[str]) -> np.ndarray:
    """Return the sample's reduced BGR image with its boxes. Those that are not targets are grey."""
    image = shrink_image(read_image(sample.path, CELL_SIDE), CELL_SIDE)
    scale = image.shape[1] / sample.width
    overlays = []
    for box, label, flag in zip(sample.boxes, sample.labels, sample.flags.tolist(), strict=True):
        colour = get_class_colour(label) if flag == NORMAL else _IGNORED_COLOUR
        overlays.append(BoxOverlay(box * scale, _CAPTIONS[flag].format(classes[label]), colour))
    return draw_overlays(image, overlays)


def draw_dataset_preview(dataset: Dataset) -> np.ndarray | None:
    """Return a sheet with one image of each class, then random ones; None if no image is readable."""
    samples = [sample for sample in dataset.samples if sample.has_image]
    order = np.random.default_rng(0).permutation(len(samples)).tolist()
    index_by_label = {label: index for index in reversed(order) for label in samples[index].labels.tolist()}
    cells = []
    for index in list(dict.fromkeys([*index_by_label.values(), *order]))[:MAX_IMAGE_COUNT]:
        try:
            cells.append((draw_sample(samples[index], dataset.classes), samples[index].path.name))
        except UserError:
            continue  # `check_dataset` reports an unreadable image
    return draw_contact_sheet(cells, CELL_SIDE) if cells else None
