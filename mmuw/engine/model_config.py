"""Fitting a model's config to the data: classes, anchors, and the values that follow from them."""

from typing import Any

import numpy as np

from mmuw.datasets.anchors import cluster_anchors
from mmuw.structures.detections import SCORING_CONFIDENCE
from mmuw.structures.postprocess import MAX_CANDIDATES, MAX_DETECTIONS
from mmuw.utils.config_dict import get_type_name, iter_dicts

Cfg = dict[str, Any]


def is_native_model(model: Cfg) -> bool:
    """Whether the backbone, neck and head are all ours, so that it can be exported and needs only a letterbox."""
    modules = [model.get(name) or {} for name in ("backbone", "neck", "bbox_head")]
    are_native = all(str(module.get("type")).startswith("mmuw.") for module in modules)
    return are_native and get_type_name(modules[-1]) in ("YOLOv4Head", "EdgeHead")


def has_frozen_encoder(model: Cfg) -> bool:
    return get_type_name(model.get("backbone") or {}) == "DINOv2"


def set_classes(model: Cfg, class_count: int, size_ratio: float) -> None:
    """Set every `num_classes`. `size_ratio` is the input size over the config's own."""
    for module in iter_dicts(model):
        if get_type_name(module) in ("YOLOv5Head", "YOLOv7Head"):  # their configs derive these two weights
            module["loss_cls"]["loss_weight"] *= class_count / module["head_module"]["num_classes"]
            module["loss_obj"]["loss_weight"] *= size_ratio**2
        if "num_classes" in module:
            module["num_classes"] = class_count


def set_anchors(model: Cfg, box_sizes: np.ndarray | None, size_ratio: float) -> None:
    """Cluster each YOLO head's anchors from (N, 2) `box_sizes`. Without those, scale them by `size_ratio`."""
    for module in iter_dicts(model):
        key = {"YOLOv4Head": "anchors", "YOLOAnchorGenerator": "base_sizes"}.get(get_type_name(module))
        if key is None or (box_sizes is None and size_ratio == 1):
            continue
        anchors = np.array(module[key], float) * size_ratio
        if box_sizes is not None:
            anchors = cluster_anchors(box_sizes, anchors[..., 0].size).reshape(anchors.shape)
            stride_ranks = np.argsort(np.argsort(module.get("strides", range(len(anchors)))))
            anchors = anchors[stride_ranks]
        module[key] = [[tuple(anchor) for anchor in level] for level in anchors.round(1).tolist()]


def set_scale(model: Cfg, width: float | None, depth: float | None) -> None:
    """Apply --width and --depth. Only our darknet models scale."""
    if is_native_model(model) and get_type_name(model["backbone"]).startswith("CSPDarknet"):
        for name in ("backbone", "neck", "bbox_head") if width else ():
            model[name]["widen_factor"] = width
        if depth and get_type_name(model["backbone"]) == "CSPDarknet53":
            model["backbone"]["deepen_factor"] = depth


def inherit_backbone_variant(model: Cfg, pretrained_model: Cfg) -> None:
    """Take `plain` and `patch_channels` from the pretrained model, whose weights need them, unless `model` has them."""
    backbone, pretrained_backbone = model.get("backbone") or {}, pretrained_model.get("backbone") or {}
    if "name" in backbone and backbone["name"] == pretrained_backbone.get("name"):
        for key in pretrained_backbone.keys() & {"plain", "patch_channels"}:
            backbone.setdefault(key, pretrained_backbone[key])


def get_final_test_cfg(model: Cfg) -> Cfg:
    test_cfg: Cfg = model.get("test_cfg") or {}
    return test_cfg.get("rcnn", test_cfg)


def set_scoring_limits(model: Cfg) -> None:
    """Give every model the same limits, high enough for the whole precision-recall curve of a dense scene."""
    test_cfg = get_final_test_cfg(model)
    test_cfg.update(score_thr=SCORING_CONFIDENCE, max_per_img=MAX_DETECTIONS)
    if "nms_pre" in test_cfg:
        test_cfg["nms_pre"] = MAX_CANDIDATES


def has_pretrained_init(model: Cfg) -> bool:
    return any(module.get("type") == "Pretrained" or module.get("pretrained") for module in iter_dicts(model))


def remove_pretrained_init(model: Cfg) -> None:
    for module in iter_dicts(model):
        module.pop("pretrained", None)
        if any(initializer.get("type") == "Pretrained" for initializer in iter_dicts(module.get("init_cfg"))):
            del module["init_cfg"]


def freeze_pretrained_stages(model: Cfg, pretrained_model: Cfg, is_small_update: bool = False) -> None:
    """Fill in a timm backbone's `frozen_stages`. `pretrained_model` is empty unless the weights are a detector's."""
    backbone, pretrained_backbone = model.get("backbone") or {}, pretrained_model.get("backbone") or {}
    if get_type_name(backbone) not in ("TimmCut", "DINOv2"):
        return
    has_same_network = backbone["name"] == pretrained_backbone.get("name")
    if backbone.get("patch_channels") != pretrained_backbone.get("patch_channels"):
        stage_count = -1  # the stem has no pretrained weights
    elif has_same_network and (is_small_update or has_frozen_encoder(model)):
        stage_count = len(backbone["depths"])
    else:
        stage_count = 1
    backbone.setdefault("frozen_stages", stage_count)


def unfreeze_stages(model: Cfg) -> None:
    """Frozen stages and BatchNorm statistics only make sense with pretrained weights."""
    for module in iter_dicts(model):
        module.update({key: value for key, value in dict(frozen_stages=-1, norm_eval=False).items() if key in module})
