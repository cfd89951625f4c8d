"""mmengine unpickles checkpoints in full, which runs any code in them. This reads tensors and plain values only."""

import zipfile
from pathlib import Path
from typing import Any

import torch

from mmuw.errors import UserError


class _InertObject:
    """Replaces every class and function that a pickle names, such as the log buffers in mmengine's files."""

    def __init__(self, *args: object, **kwargs: object) -> None: ...

    def __setstate__(self, state: object) -> None: ...


def read_checkpoint(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise UserError(f"{path}: no such file.")
    try:
        names = torch.serialization.get_unsafe_globals_in_checkpoint(path) if zipfile.is_zipfile(path) else []
        with torch.serialization.safe_globals([(_InertObject, name) for name in names]):
            return dict(torch.load(path, map_location="cpu", weights_only=True))
    except Exception as error:  # torch raises many exception types for an invalid file
        raise UserError(
            f"{path}: not a checkpoint of tensors and plain values; it is damaged or holds code."
        ) from error
