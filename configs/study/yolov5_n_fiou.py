_base_ = "yolov5_n.py"

loss_bbox = dict(_delete_=True, type="mmuw.FIoULoss", bbox_format="xywh", return_iou=True, loss_weight=0.05)
model = dict(bbox_head=dict(loss_bbox=loss_bbox))
