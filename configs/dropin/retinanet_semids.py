_base_ = "mmdet::retinanet/retinanet_r50_fpn_1x_coco.py"

fpn = dict(in_channels=[256, 512, 1024, 2048], out_channels=256, start_level=1, num_outs=5)
model = dict(neck=dict(_delete_=True, type="mmuw.YOLOv4Neck", semi_ds=True, **fpn))
auto_scale_lr = dict(enable=True)  # upstream's learning rate is for eight GPUs
