"""PyTorch on the CPU."""

from typing import Any

import numpy as np
import torch

from mmuw.inference.backends.base import Backend
from mmuw.inference.metadata import ModelMetadata
from mmuw.models.fusion import FusedDetector


class EagerBackend(Backend):
    name = "PyTorch float32"

    def __init__(self, model: torch.nn.Module, metadata: ModelMetadata) -> None:
        super().__init__(metadata)
        self._graph = FusedDetector(model)

    @torch.inference_mode()
    def run_network(self, batch: np.ndarray, concurrent: bool = False) -> Any:
        return [output.numpy() for output in self._graph(torch.tensor(batch))]
