"""A fourth head at stride 4. Its twelve anchors are clustered from URPC's labels."""

_base_ = "step4_semids.py"

model = dict(
    backbone=dict(out_indices=(1, 2, 3, 4)),
    neck=dict(in_channels=[128, 256, 512, 1024]),
    bbox_head=dict(
        in_channels=[128, 256, 512, 1024],
        strides=[4, 8, 16, 32],
        anchors=[
            [(18, 15), (24, 20), (28, 26)],
            [(34, 33), (50, 29), (42, 40)],
            [(53, 48), (44, 62), (80, 43)],
            [(65, 60), (84, 79), (124, 103)],
        ],
    ),
)
