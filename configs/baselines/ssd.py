"""SSD300 with VGG-16. Its layers and anchors are made for 300 pixels, so `--size` leaves it alone."""

_base_ = "mmdet::ssd/ssd300_coco.py"

mmuw = dict(
    pretrained="https://download.openmmlab.com/mmdetection/v2.0/ssd/ssd300_coco/ssd300_coco_20210803_015428-d231a06e.pth"
)
model = dict(test_cfg=dict(score_thr=0.001, max_per_img=1000), bbox_head=dict(type="mmuw.SSDHead"))
optim_wrapper = dict(type=None, clip_grad=dict(max_norm=35))

# Our schedule replaces upstream's, which suits long runs on eight GPUs. None leaves a value to mmuw.
train_cfg = dict(_delete_=True, type="mmuw.BudgetLoop", max_epochs=100)
param_scheduler = None
default_hooks = dict(param_scheduler=None, checkpoint=None)
auto_scale_lr = dict(enable=True)
train_dataloader = dict(num_workers=None, dataset=dict(times=1))
val_dataloader = dict(num_workers=None, batch_size=1)
