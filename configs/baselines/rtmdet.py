_base_ = "mmyolo::rtmdet/rtmdet_s_syncbn_fast_8xb32-300e_coco.py"

mmuw = dict(
    pretrained="https://download.openmmlab.com/mmyolo/v0/rtmdet/rtmdet_s_syncbn_fast_8xb32-300e_coco/"
    "rtmdet_s_syncbn_fast_8xb32-300e_coco_20221230_182329-0a8c901a.pth"
)
train_dataloader = dict(collate_fn=dict(_delete_=True, type="yolov5_collate"))
train_cfg = dict(max_epochs=100, late_from=0.9)
