"""Registries import their modules on first use, and log each import to standard output."""

import importlib
import logging
import warnings
from functools import cache

from mmengine.logging import MMLogger
from mmengine.registry import DefaultScope, Registry

SCOPES = ("mmuw", "mmdet", "mmyolo")


@cache
def register_scope(scope: str) -> None:
    """Fill the registries of one scope, and of mmdet, on which every scope depends."""
    with warnings.catch_warnings(action="ignore"):
        importlib.import_module("mmdet.utils").register_all_modules(init_default_scope=False)
        if scope == "mmyolo":
            importlib.import_module("mmyolo.utils").register_all_modules(init_default_scope=False)
    warnings.filterwarnings(
        "ignore", category=FutureWarning, module="mm(det|yolo|cv|engine)"
    )  # a user cannot fix these
    if not MMLogger._instance_dict:
        MMLogger.get_instance("mmengine", log_level=logging.ERROR)
    if scope == "mmuw":
        for registry in vars(importlib.import_module("mmuw.registry")).values():
            if isinstance(registry, Registry):
                registry.import_from_location()


use_scope = DefaultScope.overwrite_default_scope
