_base_ = "uw_yolov4_fiou_s.py"

model = dict(backbone=dict(widen_factor=0.25), neck=dict(widen_factor=0.25), bbox_head=dict(widen_factor=0.25))
