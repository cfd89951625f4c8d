"""What our models share: the input's normalisation, the crop recipe with Muon, and our schedule.

`--data` fills in the datasets, the classes and the evaluators. Loader workers, precision and the learning rate are
chosen automatically unless a config states them.
"""

default_scope = "mmyolo"

model = dict(
    type="YOLODetector",
    data_preprocessor=dict(type="YOLOv5DetDataPreprocessor", mean=[0.0] * 3, std=[255.0] * 3, bgr_to_rgb=True),
    test_cfg=dict(score_thr=0.001, nms=dict(type="nms", iou_threshold=0.4)),
)

# For --no-crops: YOLOv5's mosaic, affine and colour augmentation, scaled from 640 pixels to the input size.
load_image = [dict(type="LoadImageFromFile"), dict(type="LoadAnnotations", with_bbox=True)]
train_pipeline = [
    *load_image,
    dict(type="Mosaic", img_scale=(640, 640), pad_val=114.0, pre_transform=load_image),
    dict(
        type="YOLOv5RandomAffine",
        max_rotate_degree=0.0,
        max_shear_degree=0.0,
        scaling_ratio_range=(0.5, 1.5),
        border=(-320, -320),
        border_val=(114, 114, 114),
    ),
    dict(type="YOLOv5HSVRandomAug"),
    dict(type="mmdet.RandomFlip", prob=0.5),
    dict(type="mmdet.PackDetInputs", meta_keys=("img_id", "img_path", "ori_shape", "img_shape")),
]
# A config that states train_dataloader.dataset.pipeline trains on that instead.
mmuw = dict(crops=dict(), image_pipeline=train_pipeline)
train_dataloader = dict(
    batch_size=16,
    sampler=dict(type="DefaultSampler", shuffle=True),
    collate_fn=dict(type="yolov5_collate"),
    dataset=dict(),
)

# No padding to a square: crops have none, and it would shift the means that squeeze-and-excitation pools.
test_pipeline = [
    dict(type="LoadImageFromFile"),
    dict(type="mmuw.Letterbox", size=640, square=False),
    dict(type="mmdet.PackDetInputs"),
]
val_dataloader = dict(
    batch_size=1, sampler=dict(type="DefaultSampler", shuffle=False), dataset=dict(pipeline=test_pipeline)
)

optim_wrapper = dict(optimizer=dict(type="mmuw.Muon"))
train_cfg = dict(type="mmuw.BudgetLoop", max_epochs=30)

default_hooks = dict(logger=dict(type="LoggerHook", interval=50))
env_cfg = dict(cudnn_benchmark=True, mp_cfg=dict(opencv_num_threads=0), dist_cfg=dict(backend="nccl"))
visualizer = dict(type="mmdet.DetLocalVisualizer", vis_backends=[dict(type="LocalVisBackend")], name="visualizer")
