"""The networks. Importing this registers them as `mmuw.*`; none needs mmyolo."""

from mmuw.models.backbones.csp_darknet import CSPDarknet53
from mmuw.models.backbones.csp_tiny import CSPDarknetTiny
from mmuw.models.backbones.dinov2 import DINOv2
from mmuw.models.backbones.pruned_timm import PrunedTimmBackbone
from mmuw.models.darknet_weights import load_darknet
from mmuw.models.dense_heads.edge import EdgeHead
from mmuw.models.dense_heads.ssd import SSDHead
from mmuw.models.dense_heads.yolov4 import YOLOv4Head
from mmuw.models.layers.mish import Mish
from mmuw.models.layers.semids import SemiDSConv, SemiDSCSP
from mmuw.models.losses.fiou import CIoULoss, FIoULoss, fiou_loss
from mmuw.models.necks.fish import YOLOFishNeck
from mmuw.models.necks.tiny import YOLOv4TinyNeck
from mmuw.models.necks.yolov4 import YOLOv4Neck
from mmuw.registry import MODELS

MODELS.register_module(module=SSDHead)

__all__ = [
    "CIoULoss",
    "CSPDarknet53",
    "CSPDarknetTiny",
    "DINOv2",
    "EdgeHead",
    "FIoULoss",
    "Mish",
    "SemiDSCSP",
    "SemiDSConv",
    "PrunedTimmBackbone",
    "YOLOFishNeck",
    "YOLOv4Head",
    "YOLOv4Neck",
    "YOLOv4TinyNeck",
    "fiou_loss",
    "load_darknet",
]
