"""YOLOv4-tiny: two heads, and only the best-shaped anchor learns an animal."""

_base_ = "yolov4.py"

model = dict(
    backbone=dict(_delete_=True, type="mmuw.CSPDarknetTiny"),
    neck=dict(_delete_=True, type="mmuw.YOLOv4TinyNeck"),
    bbox_head=dict(
        in_channels=[256, 512],
        strides=[16, 32],
        anchors=[[(17, 14), (24, 21), (37, 39)], [(54, 46), (92, 89), (144, 129)]],
        scale_xy=1.05,
        match_iou=1.0,
    ),
)
