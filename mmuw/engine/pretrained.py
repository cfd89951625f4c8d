"""The weights that a run starts from."""

import re
import shutil
import urllib.request
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path

from torch import Tensor

from mmuw.errors import UserError, summarize_error
from mmuw.fileio.files import FileNamer, get_cache_directory, stage_file
from mmuw.inference.metadata import ModelMetadata
from mmuw.inference.model_file import CHECKPOINT_SUFFIXES, locate_model, read_tensors
from mmuw.models.darknet_weights import read_darknet
from mmuw.utils.hub import download_timm_weights

_OFFLINE_HINT = "Train from scratch with --pretrained none, or fetch the file yourself and pass --pretrained FILE."


@dataclass(frozen=True)
class PretrainedWeights:
    """`metadata` is None unless mmuw trained the weights."""

    name: str
    tensors: dict[str, Tensor]
    metadata: ModelMetadata | None = None


def read_pretrained(source: str) -> PretrainedWeights:
    """`source` is a run, a model file, a checkpoint, a darknet file, a URL of one, `timm:NAME`, or `bundled`."""
    if source.startswith("timm:"):
        try:
            tensors = read_tensors(download_timm_weights(source.removeprefix("timm:")))[0]
        except UserError as error:
            raise UserError(f"{str(error).splitlines()[0]}\n{_OFFLINE_HINT}") from None
        return PretrainedWeights(source, {f"backbone.{name}": tensor for name, tensor in tensors.items()})
    if re.match("https?://", source):
        path = _download_file(source)
    else:
        path = locate_model(None if source == "bundled" else source)
    if path.suffix not in (".safetensors", *CHECKPOINT_SUFFIXES):
        return PretrainedWeights(path.name, read_darknet(path))
    tensors, text = read_tensors(path)
    return PretrainedWeights(Path(source).name, tensors, ModelMetadata.from_json(text, path) if text else None)


def build_download_error(description: str, error: Exception) -> UserError:
    return UserError(
        f"Could not download the pretrained weights {description} ({summarize_error(error)}).\n{_OFFLINE_HINT}"
    )


def _download_file(url: str) -> Path:
    """Unlike `torch.hub`, this rejects a truncated response."""
    path = get_cache_directory() / "pretrained" / FileNamer()(url.partition("//")[2][-150:])
    if path.exists():
        return path
    try:
        with urllib.request.urlopen(url, timeout=30) as response, stage_file(path) as staged, staged.open("wb") as file:
            shutil.copyfileobj(response, file)
            if response.length:
                raise OSError("the connection was closed early")
    except (OSError, HTTPException) as error:
        raise build_download_error(url, error) from None
    return path
