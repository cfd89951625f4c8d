"""`model.safetensors`: weights, and the metadata that says how to build and run them."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from safetensors import SafetensorError, safe_open

from mmuw.errors import UserError, summarize_error
from mmuw.fileio.files import write_atomically
from mmuw.inference.metadata import METADATA_KEY, ModelMetadata

if TYPE_CHECKING:
    from torch import Tensor, nn

MODEL_NAME = "model.safetensors"
BUNDLED = Path(__file__).parents[1] / "weights" / "uw_edge.safetensors"
BUNDLED_NAMES = ("uw_edge", "uw_dino")
CHECKPOINT_SUFFIXES = (".pth", ".pt")
EXPORT_SUFFIXES = (".xml", ".onnx")


def locate_model(model: Path | str | None) -> Path:
    """Resolve a run's directory, a model file, an export, or a bundled model's name. By default `uw_edge`."""
    path = BUNDLED if model is None else Path(model)
    if str(model) in BUNDLED_NAMES and not path.exists():
        return BUNDLED.with_stem(str(model))
    if path.is_dir():
        candidates = [each for each in (path / MODEL_NAME, path / "model.xml", path / "model.onnx") if each.is_file()]
        if not candidates:
            raise UserError(f"{path} holds no {MODEL_NAME}. Name a run's directory, a model file or an export.")
        return candidates[0]
    if not path.is_file():
        raise UserError(f"{path}: no such model. Name a run, a model file, an export, uw_edge or uw_dino.")
    return path


def save_model(path: Path, weights: Mapping[str, "Tensor"], metadata: ModelMetadata) -> None:
    from safetensors.torch import save

    tensors = {name: tensor.detach().cpu().contiguous().clone() for name, tensor in weights.items()}
    write_atomically(path, save(tensors, {METADATA_KEY: metadata.to_json()}))


def _read_metadata_text(path: Path) -> str | None:
    try:
        with safe_open(path, "numpy") as file:
            return (file.metadata() or {}).get(METADATA_KEY)
    except SafetensorError as error:
        raise UserError(f"{path}: not a model file, or a damaged one ({summarize_error(error)}).") from None


def read_metadata(path: Path) -> ModelMetadata:
    return ModelMetadata.from_json(
        read_tensors(path)[1] if path.suffix in CHECKPOINT_SUFFIXES else _read_metadata_text(path), path
    )


def read_tensors(path: Path) -> tuple[dict[str, "Tensor"], str | None]:
    """The weights of any safetensors file or checkpoint, and its metadata as JSON if it has any."""
    import torch
    from safetensors.torch import load_file

    from mmuw.utils.compat.checkpoints import read_checkpoint

    if path.suffix not in CHECKPOINT_SUFFIXES:
        text = _read_metadata_text(path)
        return load_file(path), text
    checkpoint = read_checkpoint(path)
    weights = checkpoint.get("state_dict", checkpoint)
    return {name: value for name, value in weights.items() if isinstance(value, torch.Tensor)}, checkpoint.get(
        METADATA_KEY
    )


def load_model(path: Path) -> tuple["nn.Module", ModelMetadata]:
    """Build the detector, on the CPU and ready for inference."""
    from mmengine import ConfigDict
    from mmengine.model import revert_sync_batchnorm
    from mmengine.registry import MODELS

    from mmuw.inference.allow_list import validate_stored_config
    from mmuw.utils.compat.registration import use_scope

    weights, text = read_tensors(path)
    metadata = ModelMetadata.from_json(text, path)
    validate_stored_config([metadata.architecture, metadata.test_pipeline], metadata.scope, path)
    try:
        with use_scope(metadata.scope):
            model = revert_sync_batchnorm(MODELS.build(ConfigDict(metadata.architecture)))
        model.load_state_dict(weights)
        if metadata.test_pipeline is None:
            _predict_blank_image(model.eval())
    except Exception as error:  # a damaged value can make a constructor or a layer raise anything
        raise UserError(
            f"{path}: its weights and architecture do not fit together ({summarize_error(error)})."
        ) from None
    return model.eval(), metadata


def _predict_blank_image(model: Any) -> None:
    """Weights can fit every layer although the layers do not fit each other."""
    import torch
    from mmdet.structures import DetDataSample

    sample = DetDataSample(metainfo=dict(ori_shape=(64, 64), scale_factor=(1, 1)))
    with torch.no_grad():
        model.test_step(dict(inputs=[torch.zeros(3, 64, 64, dtype=torch.uint8)], data_samples=[sample]))
