_base_ = "step2_mish.py"

model = dict(bbox_head=dict(loss_bbox=dict(type="mmuw.FIoULoss")))
