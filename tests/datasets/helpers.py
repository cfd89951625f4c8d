"""Small data sets on disk."""

from pathlib import Path

import numpy as np
import pytest

from mmuw.datasets.reader import read_dataset
from mmuw.errors import UserError
from mmuw.fileio.images import read_image
from tests.helpers import format_coco, format_voc, write_file, write_image
from tests.synthetic_video import write_video

BOX = (10, 20, 50, 60)  # in an image of 100x80
YOLO_ROW = "0 0.3 0.5 0.4 0.5\n"
VOC_TEXT = format_voc([("urchin", *BOX)])
COCO_TEXT = format_coco({"a.jpg": [(1, *BOX)]}, {1: "urchin"})
EXPECTED_ANNOTATIONS = {"a": [("urchin", *BOX)]}
_LEVEL_STEP = 4


def write_files(files, root="data"):
    """Write {relative path: content}, where None stands for an image of 100x80."""
    for name, content in files.items():
        if content is None:
            write_image(Path(root, name))
        else:
            write_file(Path(root, name), content)
    return Path(root)


def read_files(files):
    return read_dataset(write_files(files)).validate_images()


def get_error_message(files):
    with pytest.raises(UserError) as caught:
        read_files(files)
    return str(caught.value)


def write_voc_image(path, seed, class_names=("a",)):
    """Write PATH.jpg and PATH.xml, with one box for each class name. Images of different seeds do not look alike."""
    write_image(f"{path}.jpg", seed=seed)
    write_file(f"{path}.xml", format_voc([(name, *BOX) for name in class_names]))


def get_splits(dataset):
    return {sample.path.stem: sample.split for sample in dataset.samples}


def write_numbered_video(path, frame_count=40, seed=0):
    """Write a video of 96x64 at 10 frames a second, whose top rows encode the frame index."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    texture = np.random.default_rng(seed).integers(0, 256, (8, 12, 3), np.uint8).repeat(8, 0).repeat(8, 1)
    frames = np.stack([texture] * frame_count)
    frames[:, :16] = 40 + _LEVEL_STEP * np.arange(frame_count)[:, None, None, None]
    return write_video(Path(path), frames, options={"qp": "4"})


def read_frame_index(sample):
    """Decode the frame index from the pixels of an image that was extracted from `write_numbered_video`."""
    return round((read_image(sample.path)[:8, :, 1].mean() - 40) / _LEVEL_STEP)
