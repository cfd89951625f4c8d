"""The accurate model: a frozen DINOv2-S beside a pruned MobileNetV3, with `uw_edge`'s neck and head."""

_base_ = "uw_edge.py"

mmuw = dict(pretrained="uw_dino", crops=dict(crop=256, zoom=1.4, colour=0.15))

model = dict(backbone=dict(type="mmuw.DINOv2", arch="small", norm_eval=True))

test_pipeline = _base_.test_pipeline
test_pipeline[1].update(size=448)
val_dataloader = dict(dataset=dict(pipeline=test_pipeline))
train_cfg = dict(max_epochs=10)
