_base_ = "uw_yolov4_fiou.py"

model = dict(
    backbone=dict(widen_factor=0.5, deepen_factor=0.33), neck=dict(widen_factor=0.5), bbox_head=dict(widen_factor=0.5)
)
