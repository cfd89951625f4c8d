_base_ = "step1_yolov4.py"

model = dict(neck=dict(act_cfg=dict(type="mmuw.Mish")))
