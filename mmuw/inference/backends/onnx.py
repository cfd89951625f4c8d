"""ONNX Runtime, for `.onnx` exports."""

from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from mmuw.errors import UserError
from mmuw.inference.backends.base import Backend
from mmuw.inference.metadata import METADATA_KEY, ModelMetadata
from mmuw.utils.parallel import get_cpu_count


class OnnxBackend(Backend):
    def __init__(self, path: Path, threads: int | None = None) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads or get_cpu_count()
        options.log_severity_level = 3  # errors only
        try:
            self._session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
        except Exception:  # its errors share no base class
            raise UserError(f"{path}: not an ONNX model, or a damaged one.") from None
        text = self._session.get_modelmeta().custom_metadata_map.get(METADATA_KEY)
        super().__init__(ModelMetadata.from_json(text, path))
        self.name = f"ONNX Runtime {self.metadata.precision}"

    def run_network(self, batch: np.ndarray, concurrent: bool = False) -> Any:
        return self._session.run(None, {"images": batch})
