"""What a stored config may name.

mmengine imports any dotted name that it finds as a `type`, mmcv calls `eval` on `nms.type`, and some registered parts
load or run what their arguments name. So a stored config may only use parts that are already registered, and of
upstream's only those in the modules below. A part that the user's own imported code has registered is trusted.
"""

from pathlib import Path
from typing import Any

import mmengine.registry as root_registries

from mmuw.errors import UserError
from mmuw.utils.compat.registration import SCOPES, register_scope
from mmuw.utils.config_dict import iter_dicts

_NAMING_KEYS = ("type", "constructor", "ema_type", "resize_type", "runner_type", "layer_type")
_LOADING_KEYS = ("pretrained", "checkpoint", "custom_imports", "backend_args", "file_client_args", "out_dir", "_base_")
_FUNCTIONS = ("nms", "soft_nms", "RoIAlign")  # mmcv.ops that are named as a `type` but not registered
_MODEL_PARTS = ("backbones", "necks", "dense_heads", "roi_heads", "losses", "layers", "data_preprocessors")
_TASK_PARTS = ("assigners", "coders", "prior_generators", "samplers")
_ALLOWED_MODULES = (
    *(f"{scope}.models.{part}." for scope in ("mmdet", "mmyolo") for part in (*_MODEL_PARTS, "detectors", "plugins")),
    *(f"{scope}.models.task_modules.{part}." for scope in ("mmdet", "mmyolo") for part in _TASK_PARTS),
    *("mmdet.datasets.transforms.", "mmyolo.datasets.transforms.", "mmcv.transforms.", "mmcv.cnn.bricks."),
    *("mmyolo.datasets.utils", "mmengine.dataset.", "mmengine.optim.", "mmyolo.engine.optimizers."),
    *("mmengine.hooks.", "mmdet.engine.hooks.", "mmyolo.engine.hooks.", "mmengine.runner.", "mmengine.model."),
    *("mmdet.visualization.", "torch.nn.", "torch.optim."),
    *("mmdet.datasets.samplers.", "mmengine.utils.dl_utils.parrots_wrapper."),  # the latter defines SyncBN
)
_REFUSED_MODULES = (  # these fetch, unpickle or evaluate what an argument names
    *("detectors.kd_one_stage", "detectors.lad", "detectors.glip", "detectors.grounding_dino", "detectors.detic"),
    *("detectors.d2_wrapper", "dense_heads.atss_vlfusion_head", "backbones.detectors_resnet", "necks.rfp"),
    *("transforms.text_transformers", "hooks.profiler_hook", "hooks.checkpoint_hook"),
)
_UPSTREAM_PACKAGES = ("mmengine", "mmcv", "mmdet", "mmyolo", "torch", "transformers")


def validate_stored_config(config: Any, scope: str, path: Path) -> None:
    """Raise a UserError if `config`, which was read from `path`, could load or run anything but network modules."""

    def create_error(description: str) -> UserError:
        return UserError(
            f"{path} names {description}, which mmuw will not load from a stored file.\n"
            "If the part is your own, name its config, or import its module first."
        )

    if scope not in SCOPES:
        raise create_error(f"the scope {scope!r}")
    register_scope(scope)
    for node in iter_dicts(config):
        if node.get("_scope_", scope) not in SCOPES or node.get("type") == "Pretrained":
            raise create_error(repr(node)[:80])
        for key, value in node.items():
            if key in _LOADING_KEYS and value:
                raise create_error(f"{key}={value!r}"[:80])
            if key in _NAMING_KEYS and value is not None and not _is_allowed_type(value):
                raise create_error(f"the {key} {value!r}"[:80])


def _is_allowed_type(name: Any) -> bool:
    if not isinstance(name, str):
        return False
    scope, _, type_name = name.rpartition(".")
    if scope in SCOPES:
        register_scope(scope)
    elif scope not in ("", "mmengine"):
        return False
    registries = [value for value in vars(root_registries).values() if isinstance(value, root_registries.Registry)]
    registries += [child for registry in registries for child in registry.children.values()]
    components = [registry.module_dict[type_name] for registry in registries if type_name in registry.module_dict]
    return name in (*_FUNCTIONS, "LocalVisBackend") or (bool(components) and all(map(_is_safe_component, components)))


def _is_safe_component(component: Any) -> bool:
    module = component.__module__
    return module.partition(".")[0] not in _UPSTREAM_PACKAGES or (
        f"{module}.".startswith(_ALLOWED_MODULES) and not module.endswith(_REFUSED_MODULES)
    )
