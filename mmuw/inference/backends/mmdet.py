"""Any of upstream's detectors, through its own test pipeline and NMS."""

import copy
import threading
from typing import Any

import numpy as np
import torch
from mmengine.dataset import Compose

from mmuw.inference.backends.base import Backend
from mmuw.inference.metadata import ModelMetadata
from mmuw.structures.detections import Detections
from mmuw.utils.compat.registration import use_scope


class MMDetBackend(Backend):
    def __init__(self, model: Any, metadata: ModelMetadata, device: str) -> None:
        super().__init__(metadata)
        self._model = model.to(device)
        self._on_gpu = device != "cpu"
        self._lock = threading.Lock()
        self.name = f"mmdet {'float16' if self._on_gpu else 'float32'}"
        with use_scope(metadata.scope):
            self._pipeline = Compose(copy.deepcopy(metadata.test_pipeline))

    def preprocess_image(self, image: np.ndarray, size: int) -> tuple[Any, tuple[float, float]]:
        packed = self._pipeline(dict(img=image.copy(), img_id=0, img_shape=image.shape[:2], ori_shape=image.shape[:2]))
        return {key: [value] for key, value in packed.items()}, (1, 1)

    @torch.no_grad()
    def run_network(self, batch: Any, concurrent: bool = False) -> Any:
        with self._lock, torch.autocast("cuda", enabled=self._on_gpu):
            return Detections.from_mmdet(self._model.test_step(batch)[0].pred_instances)

    def postprocess_outputs(self, outputs: Any, confidence: float, iou: float) -> Detections:
        return outputs.filter_by_confidence(confidence)
