"""Upstream's YOLOv5-n with its own CIoU loss, trained from scratch on crops with Muon, so that it learns on a CPU."""

_base_ = "../baselines/yolov5.py"

mmuw = dict(pretrained=None, crops=dict(crop=96, late_crop=160))
model = dict(
    backbone=dict(widen_factor=0.25), neck=dict(widen_factor=0.25), bbox_head=dict(head_module=dict(widen_factor=0.25))
)
optim_wrapper = dict(_delete_=True, optimizer=dict(type="mmuw.Muon"))
custom_hooks = []
train_cfg = dict(late_from=0.9, val_share=0)
