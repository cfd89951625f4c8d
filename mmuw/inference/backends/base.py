"""The three stages of a backend."""

from typing import Any

import numpy as np

from mmuw.inference.metadata import ModelMetadata
from mmuw.structures.detections import Detections
from mmuw.structures.postprocess import postprocess_outputs
from mmuw.utils.resize import letterbox_image


class Backend:
    """Runs one network.

    Attributes:
        name: the engine and the precision.
        workers: the number of images that it can process in parallel.
        module: the unfused PyTorch model; None in the other engines.
    """

    name: str
    workers = 1
    module: Any = None

    def __init__(self, metadata: ModelMetadata) -> None:
        self.metadata = metadata

    def preprocess_image(self, image: np.ndarray, size: int) -> tuple[Any, tuple[float, float]]:
        """The network's input for an (H, W, 3) image, and the (x, y) scale from its pixels to those of the boxes."""
        padded, scale = letterbox_image(image, size, self.metadata.square)
        return padded[None], scale

    def run_network(self, batch: Any, concurrent: bool = False) -> Any:
        """(1, N, 4) boxes and (1, N, classes) scores. `concurrent` states that other threads are running it too."""
        raise NotImplementedError

    def postprocess_outputs(self, outputs: Any, confidence: float, iou: float) -> Detections:
        """Keep the boxes that reach `confidence` and survive NMS at `iou`."""
        boxes, scores = outputs
        return postprocess_outputs(boxes[0], scores[0], confidence, iou)
