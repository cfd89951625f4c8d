"""OpenVINO: the default on a CPU."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from mmuw.errors import UserError, summarize_error
from mmuw.fileio.files import create_cache_directory, evict_cached_files
from mmuw.inference.backends.base import Backend
from mmuw.inference.backends.winograd import apply_winograd
from mmuw.inference.metadata import METADATA_KEY, ModelMetadata
from mmuw.utils.compat.openvino import openvino
from mmuw.utils.parallel import get_cpu_count

MAX_STREAMS = 8
# OpenVINO's binding releases the GIL while it initialises C++ statics, so two threads' first calls can deadlock.
_FIRST_CALL_LOCK = threading.Lock()

_Configuration = tuple[tuple[int, ...], int]  # the input shape and the number of streams


class OpenVINOBackend(Backend):
    """Compiles the model once for each input shape. With `use_cache`, compiled models are kept on disk."""

    def __init__(self, path: Path, threads: int | None = None, use_cache: bool = True) -> None:
        self._path = path
        self._core = openvino.Core()
        try:
            self._model = self._core.read_model(path)
        except RuntimeError:
            raise UserError(f"{path}: not an OpenVINO model, or its .bin is damaged or not beside it.") from None
        text = self._model.get_rt_info(METADATA_KEY).astype(str) if self._model.has_rt_info(METADATA_KEY) else None
        super().__init__(ModelMetadata.from_json(text, path))
        self.name = f"OpenVINO {self.metadata.precision}"
        self._thread_count = threads or get_cpu_count()
        self.workers = min(self._thread_count, MAX_STREAMS)
        self._use_cache = use_cache
        self._compiled_models: dict[_Configuration, Any] = {}
        self._thread_state = threading.local()

    def run_network(self, batch: np.ndarray, concurrent: bool = False) -> Any:
        configuration = batch.shape, self.workers if concurrent else 1
        requests = vars(self._thread_state).setdefault("requests", {})
        if configuration not in requests:
            with _FIRST_CALL_LOCK:
                is_first_call = configuration not in self._compiled_models
                if is_first_call:
                    self._compiled_models[configuration] = self._compile_model(*configuration)
                requests[configuration] = self._compiled_models[configuration].create_infer_request()
                if is_first_call:
                    return _run_request(requests[configuration], batch)
        return _run_request(requests[configuration], batch)

    def _compile_model(self, shape: tuple[int, ...], stream_count: int) -> Any:
        options = {
            "NUM_STREAMS": str(stream_count),
            "INFERENCE_NUM_THREADS": self._thread_count,
            "INFERENCE_PRECISION_HINT": "f32",  # some CPUs would default to 16 bits, which moves boxes by pixels
            "ENABLE_CPU_PINNING": False,
        }
        if self._use_cache:
            with suppress(UserError):  # without a cache, starting is only slower
                options["CACHE_DIR"] = str(evict_cached_files(create_cache_directory("compiled")))
        model = self._model.clone()
        try:
            model.reshape(list(shape))
            if self.metadata.precision == "float32":
                apply_winograd(model)
            return self._core.compile_model(model, "CPU", options)
        except RuntimeError as error:
            reason = summarize_error(error)
            raise UserError(f"{self._path}: cannot be compiled for the input shape {shape} ({reason}).") from None


def _run_request(request: Any, batch: np.ndarray) -> Any:
    """The outputs are the request's own buffers, which are valid until this thread's next call."""
    return request.infer(batch, share_inputs=True, share_outputs=True).to_tuple()
