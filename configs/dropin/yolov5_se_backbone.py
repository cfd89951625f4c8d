_base_ = "../_base_/yolov5.py"

model = dict(backbone=dict(_delete_=True, type="mmuw.CSPDarknet53", se_ratio=16, widen_factor=0.5, deepen_factor=0.33))
