_base_ = "mmyolo::yolov8/yolov8_s_syncbn_fast_8xb16-500e_coco.py"

mmuw = dict(
    pretrained="https://download.openmmlab.com/mmyolo/v0/yolov8/yolov8_s_syncbn_fast_8xb16-500e_coco/"
    "yolov8_s_syncbn_fast_8xb16-500e_coco_20230117_180101-5aa5f0f1.pth"
)
train_dataloader = dict(collate_fn=dict(_delete_=True, type="yolov5_collate"))
train_cfg = dict(max_epochs=100, late_from=0.9)
