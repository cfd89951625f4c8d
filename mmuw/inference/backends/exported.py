"""Opening an ONNX or OpenVINO export."""

from importlib.util import find_spec
from pathlib import Path

from mmuw.errors import UserError
from mmuw.inference.backends.base import Backend


def check_onnxruntime() -> None:
    if find_spec("onnxruntime") is None:
        raise UserError(
            "ONNX files need onnxruntime, which has no build for Python 3.15. Use OpenVINO, or Python 3.14."
        )


def open_export(path: Path, threads: int | None = None, use_cache: bool = True) -> Backend:
    """Open a `.onnx` or `.xml` file. `use_cache` keeps OpenVINO's compiled models on disk."""
    if path.suffix == ".onnx":
        check_onnxruntime()
        from mmuw.inference.backends.onnx import OnnxBackend

        return OnnxBackend(path, threads)
    from mmuw.inference.backends.openvino import OpenVINOBackend

    return OpenVINOBackend(path, threads, use_cache)
