"""The compact model: a pruned MobileNetV3, the SemiDS neck, an anchor-free head and FIoU."""

_base_ = "_base_/detector.py"

mmuw = dict(pretrained="timm:mobilenetv3_large_100.ra_in1k", fit_size=True)

model = dict(
    backbone=dict(
        type="mmuw.TimmCut",
        name="mobilenetv3_large_100",
        depths=(1, 2, 3, 2, 2, 1),
        out_indices=(2, 4, 5),
        inner_share=0.56,
    ),
    neck=dict(
        type="mmuw.YOLOv4Neck",
        in_channels=[40, 112, 160],
        channels=[64, 64, 64],
        out_channels=64,
        semi_ds=True,
        spp=False,
        act_cfg=dict(type="ReLU"),
    ),
    bbox_head=dict(type="mmuw.EdgeHead", num_classes=5, in_channels=[64, 64, 64]),
    test_cfg=dict(nms=dict(iou_threshold=0.6)),
)

test_pipeline = _base_.test_pipeline
test_pipeline[1].update(size=416)
val_dataloader = dict(dataset=dict(pipeline=test_pipeline))
