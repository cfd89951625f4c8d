"""PyTorch on CUDA: half precision, and one CUDA graph per input shape."""

import threading
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from mmuw.inference.backends.base import Backend
from mmuw.inference.metadata import ModelMetadata
from mmuw.models.fusion import FusedDetector

_WARMUP_COUNT = 3  # cuDNN must select its kernels before the capture


class _CapturedNetwork(NamedTuple):
    images: Tensor
    graph: torch.cuda.CUDAGraph
    outputs: tuple[Tensor, Tensor]


class CudaBackend(Backend):
    name = "CUDA float16"

    def __init__(self, model: torch.nn.Module, metadata: ModelMetadata, device: str) -> None:
        super().__init__(metadata)
        self._device = torch.device(device)
        self._model = FusedDetector(model).to(self._device)
        for module in (self._model.backbone, self._model.neck, self._model.head.convs):
            module.half()  # the decode stays in float32
        self._networks: dict[tuple[int, ...], _CapturedNetwork] = {}
        self._lock = threading.Lock()

    @torch.inference_mode()
    def run_network(self, batch: np.ndarray, concurrent: bool = False) -> Any:
        with self._lock, torch.cuda.device(self._device):
            if batch.shape not in self._networks:
                self._networks[batch.shape] = self._capture_network(batch.shape)
            network = self._networks[batch.shape]
            network.images.copy_(torch.from_numpy(batch))
            network.graph.replay()
            return [output.cpu().numpy() for output in network.outputs]

    def _capture_network(self, shape: tuple[int, ...]) -> _CapturedNetwork:
        images = torch.zeros(shape, dtype=torch.uint8, device=self._device)
        graph, stream = torch.cuda.CUDAGraph(), torch.cuda.Stream()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.backends.cudnn.flags(enabled=True, benchmark=True):
            with torch.cuda.stream(stream):
                for _ in range(_WARMUP_COUNT):
                    self._model(images)
            torch.cuda.current_stream().wait_stream(stream)
            with torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
                outputs = self._model(images)
        return _CapturedNetwork(images, graph, outputs)
