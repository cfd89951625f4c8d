"""Upstream's YOLOv5-s, made to run without albumentations and from outside mmyolo."""

_base_ = "mmyolo::yolov5/yolov5_s-v61_syncbn_fast_8xb16-300e_coco.py"

train_dataloader = dict(
    collate_fn=dict(_delete_=True, type="yolov5_collate"),
    dataset=dict(pipeline=[step for step in _base_.train_pipeline if step["type"] != "mmdet.Albu"]),
)
