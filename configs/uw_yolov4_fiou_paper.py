"""The paper's detector with the paper's recipe: whole 640x640 mosaics, SGD and EMA as in YOLOv5, for 100 epochs."""

_base_ = "uw_yolov4_fiou.py"

mmuw = dict(crops=None)
test_pipeline = _base_.test_pipeline
test_pipeline[1].update(square=True)
val_dataloader = dict(dataset=dict(pipeline=test_pipeline))

optim_wrapper = dict(
    _delete_=True,
    optimizer=dict(type="SGD", lr=0.01, momentum=0.937, weight_decay=0.0005, nesterov=True, batch_size_per_gpu=16),
    constructor="YOLOv5OptimizerConstructor",
    clip_grad=dict(max_norm=35),
)
custom_hooks = [
    dict(
        type="EMAHook", ema_type="ExpMomentumEMA", momentum=0.0001, update_buffers=True, strict_load=False, priority=49
    )
]
train_cfg = dict(max_epochs=100)
