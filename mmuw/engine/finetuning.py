"""Fitting a fine-tuning run to the amount and the scale of the user's data."""

from typing import Any

import numpy as np

from mmuw.engine.model_config import freeze_pretrained_stages
from mmuw.engine.optimizers import DEFAULT_LR
from mmuw.inference.metadata import ModelMetadata
from mmuw.structures.class_names import get_class_key
from mmuw.structures.dataset import Dataset
from mmuw.utils.config_dict import get_type_name
from mmuw.utils.resize import round_up_to_stride

Cfg = dict[str, Any]
MIN_OBJECT_SIZE = 16  # pixels; the lower quartile of the objects' long sides is brought up to this
MAX_FITTED_SIZE = 1280
FULL_LR_BOX_COUNT = 40_000  # from this many training boxes, fine-tuning uses the learning rate of a full run
FEW_BOXES = 1000


def is_finetuning(model: Cfg, initial: ModelMetadata) -> bool:
    """Whether `model` has the backbone and neck that `initial` describes."""

    def get_structure(architecture: Cfg) -> list[Cfg]:
        return [(architecture.get(name) or {}) | {"frozen_stages": None} for name in ("backbone", "neck")]

    return get_structure(model) == get_structure(initial.architecture)


def fit_input_size(train: Dataset, size: int) -> int:
    """Return `size`, or a larger one if the objects would be too small at it and the images have the detail."""
    object_size = np.percentile(train.get_box_sizes(size).max(1), 25)
    image_size = np.median([max(sample.width, sample.height) for sample in train.samples])
    required = min(size * MIN_OBJECT_SIZE / object_size, image_size, MAX_FITTED_SIZE)
    return max(size, round_up_to_stride(required))


def configure_finetuning(config: Cfg, train: Dataset, initial: ModelMetadata) -> None:
    """Keep the best weights, and fill in the learning rate and the frozen layers where `config` leaves them open."""
    box_count = int(train.count_boxes().sum())
    known_classes = set(map(get_class_key, initial.classes))
    has_new_classes = not known_classes.issuperset(map(get_class_key, train.classes))
    config["custom_hooks"][-1]["keep_best"] = True
    config["train_cfg"].setdefault("validate_first", not known_classes.isdisjoint(map(get_class_key, train.classes)))
    optimizer = config["optim_wrapper"]["optimizer"]
    if get_type_name(optimizer) == "Muon":
        factor = (box_count / FULL_LR_BOX_COUNT) ** 0.5 * (3 if has_new_classes else 1)
        optimizer.setdefault("lr", round(DEFAULT_LR * min(1, factor), 6))
    is_small_update = box_count < FEW_BOXES and not has_new_classes
    freeze_pretrained_stages(config["model"], initial.architecture, is_small_update)
    if is_small_update:
        config["custom_hooks"].insert(0, dict(type="mmuw.FreezeNormHook"))
