"""Faster R-CNN with ResNet-50 and an FPN, at the paper's 640 pixels."""

_base_ = "mmdet::faster_rcnn/faster-rcnn_r50_fpn_1x_coco.py"

mmuw = dict(
    pretrained="https://download.openmmlab.com/mmdetection/v2.0/faster_rcnn/faster_rcnn_r50_fpn_1x_coco/"
    "faster_rcnn_r50_fpn_1x_coco_20200130-047c8118.pth"
)
train_pipeline, test_pipeline = _base_.train_pipeline, _base_.test_pipeline
train_pipeline[2].update(scale=(640, 640))
test_pipeline[1].update(scale=(640, 640))
train_dataloader = dict(num_workers=None, dataset=dict(pipeline=train_pipeline))
val_dataloader = dict(num_workers=None, dataset=dict(pipeline=test_pipeline))
test_dataloader = val_dataloader
optim_wrapper = dict(type=None, clip_grad=dict(max_norm=35))

# Our schedule replaces upstream's, which suits long runs on eight GPUs. None leaves a value to mmuw.
train_cfg = dict(_delete_=True, type="mmuw.BudgetLoop", max_epochs=12)
param_scheduler = None
default_hooks = dict(param_scheduler=None, checkpoint=None)
auto_scale_lr = dict(enable=True)
model = dict(test_cfg=dict(rcnn=dict(score_thr=0.001, max_per_img=1000)))
