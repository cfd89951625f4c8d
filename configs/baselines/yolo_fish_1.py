"""YOLO-Fish-1 (Muksit et al., 2022): YOLOv3 whose last upsample is x4, so that its finest head is at stride 4."""

_base_ = "mmdet::yolo/yolov3_d53_8xb8-ms-608-273e_coco.py"

strides = [32, 16, 4]
model = dict(
    test_cfg=dict(score_thr=0.001, max_per_img=1000),
    backbone=dict(out_indices=(2, 4, 5)),
    neck=dict(type="mmuw.YOLOFishNeck", in_channels=[1024, 512, 128]),
    bbox_head=dict(num_classes=4, featmap_strides=strides, anchor_generator=dict(strides=strides)),
)

# Our schedule replaces upstream's, which suits long runs on eight GPUs. None leaves a value to mmuw.
train_cfg = dict(_delete_=True, type="mmuw.BudgetLoop", max_epochs=273)
param_scheduler = None
default_hooks = dict(param_scheduler=None, checkpoint=None)
auto_scale_lr = dict(enable=True)
train_dataloader = dict(num_workers=None)
val_dataloader = dict(num_workers=None)
optim_wrapper = dict(type=None)
