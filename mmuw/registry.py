"""Child registries of mmengine's, so that `type="mmuw.X"` works in any config with no `custom_imports`."""

import mmengine.registry as root


def _create_child(parent: root.Registry, *locations: str) -> root.Registry:
    return root.Registry(parent.name, parent=parent, scope="mmuw", locations=list(locations))


MODELS = _create_child(root.MODELS, "mmuw.models")
DATASETS = _create_child(root.DATASETS, "mmuw.datasets.image_dataset")
DATA_SAMPLERS = _create_child(root.DATA_SAMPLERS, "mmuw.datasets.samplers")
TRANSFORMS = _create_child(root.TRANSFORMS, "mmuw.datasets.transforms")
FUNCTIONS = _create_child(root.FUNCTIONS, "mmuw.datasets.transforms")
METRICS = _create_child(root.METRICS, "mmuw.evaluation.detection_metric")
LOOPS = _create_child(root.LOOPS, "mmuw.engine.loops")
HOOKS = _create_child(root.HOOKS, *(f"mmuw.engine.{name}" for name in ("hooks", "distillation", "feature_cache")))
OPTIMIZERS = _create_child(root.OPTIMIZERS, "mmuw.engine.optimizers")
