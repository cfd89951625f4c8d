"""The files in a run's directory."""

from pathlib import Path

from mmuw.inference.model_file import MODEL_NAME, read_metadata

CHECKPOINT_NAME = "last.pth"
CONFIG_NAME = "config.py"
HISTORY_NAME = "history.json"


def is_finished(directory: Path) -> bool:
    return (directory / MODEL_NAME).is_file() and bool(read_metadata(directory / MODEL_NAME).training.get("finished"))
