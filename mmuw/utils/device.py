"""Selecting the device. torch is slow to import, so it is only imported where a CUDA driver is installed."""

import ctypes
import re
import sys

from mmuw.errors import UserError


def select_device(requested: str | None) -> str:
    """`cpu`, `cuda` or `cuda:N`. By default CUDA where it works."""
    if requested is not None and not re.fullmatch(r"cpu|cuda(:\d+)?", requested):
        raise UserError(f"The device must be cpu, cuda or cuda:N, not {requested!r}.")
    if requested == "cpu":
        return requested
    gpu_count = _count_gpus()
    if requested and int(requested.partition(":")[2] or 0) >= gpu_count:
        raise UserError(f"There is no {requested}: torch finds {gpu_count} CUDA devices. Use --device cpu.")
    return requested or ("cuda" if gpu_count else "cpu")


def _count_gpus() -> int:
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return 0
    import torch

    return torch.cuda.device_count() if torch.cuda.is_available() else 0
