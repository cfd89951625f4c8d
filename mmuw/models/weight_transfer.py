"""Initialising a model from other weights, with a report of what was loaded."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor, nn

from mmuw.models.backbones.pruned_timm import PrunedTimmBackbone
from mmuw.models.dense_heads.base import DenseHead
from mmuw.structures.class_names import get_class_key, index_classes

GENERIC_CLASS = "fish"  # a new class starts from this one's output, where the source has it


@dataclass
class LoadResult:
    """The names of the model's tensors: loaded whole, loaded except for the rows of new classes, or not loaded."""

    loaded_keys: list[str] = field(default_factory=list)
    partial_keys: list[str] = field(default_factory=list)
    missing_keys: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        groups = self.loaded_keys, self.partial_keys, self.missing_keys
        notes = []
        for module_name in dict.fromkeys(key.partition(".")[0] for keys in groups for key in keys):
            loaded, partial, missing = (sum(key.startswith(f"{module_name}.") for key in keys) for keys in groups)
            if partial:
                notes.append(f"{module_name} loaded, with new outputs for the new classes")
            elif loaded and missing:
                notes.append(f"{module_name} loaded except for {missing} of {loaded + missing} tensors")
            else:
                notes.append(f"{module_name} loaded" if loaded else f"{module_name} differs and is not loaded")
        return "; ".join(notes)


@torch.no_grad()
def load_matching_weights(
    model: nn.Module,
    weights: Mapping[str, Tensor],
    source_classes: Sequence[str] = (),
    classes: Sequence[str] = (),
) -> LoadResult:
    """Copy `weights` module by module, from the backbone up to the first module with another architecture.

    Some tensors of a different neck may have the right shape by chance, but would only be noise. Class outputs are
    matched by name; without names, they load if their number is the same. The model keeps its own anchors.
    """
    result = LoadResult()
    is_compatible = True
    for module_name, module in model.named_children():
        prefix = f"{module_name}."
        state = module.state_dict(prefix=prefix)
        state = {key: tensor for key, tensor in state.items() if not key.endswith(("anchors", "num_batches_tracked"))}
        required_keys = set(state)
        if isinstance(module, PrunedTimmBackbone):
            weights = module.prune_weights(weights, prefix)
            if module.has_patch_stem:  # timm's weights have none
                required_keys = {key for key in state if ".conv_stem." not in key}
        source_keys = {key for key in weights if key.startswith(prefix) and "num_batches" not in key}
        if state and not module_name.endswith("head"):
            is_nested = bool(source_keys) and (source_keys <= state.keys() or source_keys >= required_keys)
            has_same_shapes = all(state[key].shape == weights[key].shape for key in source_keys & state.keys())
            is_compatible = is_compatible and is_nested and has_same_shapes
        for key, tensor in state.items():
            source = weights.get(key) if is_compatible else None
            if source is not None and isinstance(module, DenseHead):
                _copy_head_rows(module, tensor, source, source_classes, classes, result).append(key)
            elif source is not None and source.shape == tensor.shape:
                tensor.copy_(source)
                result.loaded_keys.append(key)
            else:
                result.missing_keys.append(key)
    return result


def _copy_head_rows(
    head: DenseHead,
    tensor: Tensor,
    source: Tensor,
    source_classes: Sequence[str],
    classes: Sequence[str],
    result: LoadResult,
) -> list[str]:
    """Copy the box and class rows of one output convolution. Returns the list of `result` that it belongs in."""
    box_values = head.box_values
    row_count = box_values + len(source_classes) if source_classes else len(source) // head.priors
    if len(source) != head.priors * row_count or row_count <= box_values or source.shape[1:] != tensor.shape[1:]:
        return result.missing_keys
    rows, source_rows = head.view_by_prior(tensor), head.view_by_prior(source.to(tensor))
    rows[:, :box_values] = source_rows[:, :box_values]
    if not (source_classes and classes):
        if source.shape != tensor.shape:
            return result.partial_keys
        tensor.copy_(source)
        return result.loaded_keys

    source_index = {key: box_values + label for key, label in index_classes(source_classes).items()}
    new_class_count = sum(get_class_key(name) not in source_index for name in classes)
    for index, name in enumerate(classes, box_values):
        if get_class_key(name) in source_index:
            rows[:, index] = source_rows[:, source_index[get_class_key(name)]]
        elif GENERIC_CLASS in source_index:
            rows[:, index] = source_rows[:, source_index[GENERIC_CLASS]]
            if tensor.dim() == 1:  # the new classes divide the generic class's probability
                rows[:, index] -= math.log(new_class_count)
    return result.partial_keys if new_class_count else result.loaded_keys
