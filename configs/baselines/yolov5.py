_base_ = "../_base_/yolov5.py"

mmuw = dict(
    pretrained="https://download.openmmlab.com/mmyolo/v0/yolov5/yolov5_s-v61_syncbn_fast_8xb16-300e_coco/"
    "yolov5_s-v61_syncbn_fast_8xb16-300e_coco_20220918_084700-86e02187.pth"
)

# Our schedule replaces upstream's, which suits long runs on eight GPUs. None leaves a value to mmuw.
train_cfg = dict(_delete_=True, type="mmuw.BudgetLoop", max_epochs=100)
param_scheduler = None
default_hooks = dict(param_scheduler=None, checkpoint=None)
train_dataloader = dict(num_workers=None, pin_memory=None)
val_dataloader = dict(num_workers=None, pin_memory=None)
optim_wrapper = dict(type=None)
model = dict(test_cfg=dict(score_thr=0.001, max_per_img=1000))
