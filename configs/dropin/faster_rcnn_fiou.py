_base_ = "mmdet::faster_rcnn/faster-rcnn_r50_fpn_1x_coco.py"

loss_bbox = dict(_delete_=True, type="mmuw.FIoULoss", loss_weight=10.0)
model = dict(roi_head=dict(bbox_head=dict(reg_decoded_bbox=True, loss_bbox=loss_bbox)))
auto_scale_lr = dict(enable=True)  # upstream's learning rate is for eight GPUs
