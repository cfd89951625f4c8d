"""YOLO-Fish-2: YOLO-Fish-1 with SPP on its top level."""

_base_ = "yolo_fish_1.py"

model = dict(neck=dict(spp=True))
