"""YOLOv4 (Bochkovskiy et al., 2020), with the paper's nine anchors."""

_base_ = "../_base_/detector.py"

model = dict(
    backbone=dict(type="mmuw.CSPDarknet53"),
    neck=dict(type="mmuw.YOLOv4Neck", in_channels=[256, 512, 1024]),
    bbox_head=dict(
        type="mmuw.YOLOv4Head",
        num_classes=4,
        in_channels=[256, 512, 1024],
        strides=[8, 16, 32],
        anchors=[[(17, 14), (24, 21), (31, 28)], [(37, 39), (48, 32), (54, 46)], [(69, 62), (92, 89), (144, 129)]],
        loss_bbox=dict(type="mmuw.CIoULoss", loss_weight=2.0),
    ),
)
