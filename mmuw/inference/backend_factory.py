"""Selecting the fastest backend for a model and a machine."""

import platform
from pathlib import Path

from mmuw import __version__
from mmuw.errors import UserError
from mmuw.fileio.files import create_cache_directory, evict_cached_files, get_cache_directory, hash_file
from mmuw.inference.backends.base import Backend
from mmuw.inference.backends.exported import open_export
from mmuw.inference.model_file import EXPORT_SUFFIXES, load_model, locate_model, read_metadata
from mmuw.utils.device import select_device
from mmuw.utils.progress import print_status


def open_backend(
    model: Path | str | None, device: str | None, threads: int | None, eager: bool
) -> tuple[Backend, Path]:
    """Return the backend, and the file that identifies the weights that it runs. The arguments are `Detector`'s."""
    path = locate_model(model)
    if path.suffix in EXPORT_SUFFIXES:
        if device not in (None, "cpu") or eager:
            raise UserError(f"{path} is an export, which runs on the CPU. Name its run or model.safetensors instead.")
        return open_export(path, threads), path
    device = select_device(device)
    if device == "cpu" and not eager and read_metadata(path).test_pipeline is None:
        is_named_file = model is not None and Path(model) == path
        return _open_openvino(path, threads, allow_int8=supports_fast_int8() and not is_named_file)
    return _open_pytorch(path, device, threads), path


def supports_fast_int8() -> bool:
    """Only x86 is known to run INT8 faster than float32."""
    return platform.machine().lower() in ("x86_64", "amd64")


def get_optimized_path(model_path: Path) -> Path:
    """The path of the OpenVINO form that training leaves beside a model file."""
    return model_path.with_suffix(".openvino.xml")


def _open_openvino(model_path: Path, threads: int | None, allow_int8: bool) -> tuple[Backend, Path]:
    """Open the optimised form if it was made from this model file; otherwise a cached float32 conversion."""
    sha256 = hash_file(model_path)
    optimized_path = get_optimized_path(model_path)
    backend = _open_if_valid(optimized_path, threads)
    if backend and backend.metadata.source_sha256 == sha256:
        if backend.metadata.precision == "float32":
            return backend, model_path
        if allow_int8:
            return backend, optimized_path
    cached_path = get_cache_directory() / "converted" / f"{__version__}-{sha256[:32]}.xml"
    if backend := _open_if_valid(cached_path, threads):
        return backend, model_path
    from mmuw.inference.export.exporter import export_float

    evict_cached_files(create_cache_directory("converted"))
    print_status(f"Converting {model_path} for OpenVINO. This is done once.")
    export_float(model_path, cached_path)
    return open_export(cached_path, threads), model_path


def _open_if_valid(path: Path, threads: int | None) -> Backend | None:
    """A derived file that is missing or damaged is not an error, since it can be made again."""
    try:
        return open_export(path, threads)
    except UserError:
        return None


def _open_pytorch(path: Path, device: str, threads: int | None) -> Backend:
    import torch

    from mmuw.inference.backends import cuda, eager, mmdet

    if threads:
        torch.set_num_threads(threads)
    model, metadata = load_model(path)
    backend: Backend
    if metadata.test_pipeline is not None:
        backend = mmdet.MMDetBackend(model, metadata, device)
    elif device == "cpu":
        backend = eager.EagerBackend(model, metadata)
    else:
        backend = cuda.CudaBackend(model, metadata, device)
    backend.module = model
    return backend
