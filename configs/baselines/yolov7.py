_base_ = "mmyolo::yolov7/yolov7_l_syncbn_fast_8x16b-300e_coco.py"

mmuw = dict(
    pretrained="https://download.openmmlab.com/mmyolo/v0/yolov7/yolov7_l_syncbn_fast_8x16b-300e_coco/"
    "yolov7_l_syncbn_fast_8x16b-300e_coco_20221123_023601-8113c0eb.pth"
)
train_dataloader = dict(num_workers=None, pin_memory=None, collate_fn=dict(_delete_=True, type="yolov5_collate"))

# Our schedule replaces upstream's, which suits long runs on eight GPUs. None leaves a value to mmuw.
train_cfg = dict(_delete_=True, type="mmuw.BudgetLoop", max_epochs=100)
param_scheduler = None
default_hooks = dict(param_scheduler=None, checkpoint=None)
val_dataloader = dict(num_workers=None, pin_memory=None)
optim_wrapper = dict(type=None)
model = dict(test_cfg=dict(score_thr=0.001, max_per_img=1000))
