"""What `tools/test.py` takes from a config."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from mmuw.engine.config_loader import get_data_config, read_config
from mmuw.engine.model_config import get_final_test_cfg
from mmuw.errors import UserError
from mmuw.inference.model_file import EXPORT_SUFFIXES, MODEL_NAME, locate_model, read_metadata, read_tensors, save_model

_SUPPORTED_OVERRIDES = (
    "model.test_cfg.nms.iou_threshold",
    "model.test_cfg.rcnn.nms.iou_threshold",
    "val_dataloader.dataset.source",
    "val_dataloader.dataset.choice",
)


def prepare_test(
    config_name: str, overrides: dict[str, Any], checkpoint: Path, scratch_directory: Path, has_data: bool
) -> tuple[Path, list[str]]:
    """Return the model to score, and the config's data as arguments of `mmuw test`.

    If the config has another NMS threshold than the checkpoint, the model is a copy in `scratch_directory`.
    """
    if unsupported := [key for key in overrides if key not in _SUPPORTED_OVERRIDES]:
        raise UserError(
            f"{unsupported[0]} has no effect on testing: a checkpoint has its own architecture.\n"
            f"--cfg-options can set {', '.join(_SUPPORTED_OVERRIDES)}; see also --size and --conf."
        )
    config = read_config(config_name, overrides)
    stated = config["val_dataloader"]["dataset"]
    data_config = stated if has_data else get_data_config(config)
    arguments = ["--classes", data_config["choice"]] if data_config.get("choice") else []
    if not has_data:
        if not isinstance(data_config["source"], str):
            raise UserError(f"{config_name} names several sources. Choose the one to score with --data.")
        arguments += ["--data", data_config["source"]]

    path = locate_model(checkpoint)
    nms = get_final_test_cfg(config["model"]).get("nms")
    if path.suffix in EXPORT_SUFFIXES or not nms or nms["iou_threshold"] == (metadata := read_metadata(path)).nms_iou:
        return path, arguments
    get_final_test_cfg(metadata.architecture)["nms"] = nms
    save_model(scratch_directory / MODEL_NAME, read_tensors(path)[0], replace(metadata, nms_iou=nms["iou_threshold"]))
    return scratch_directory / MODEL_NAME, arguments
