"""Images a second on CUDA, from array to boxes in half precision: our models beside the peer, singly and in bulk."""

import argparse
from functools import partial
from itertools import batched
from pathlib import Path

import torch
from common import time_in_turns
from ultralytics import YOLO

from mmuw import Detector
from mmuw.apis.test import read_evaluation_split
from mmuw.fileio.images import read_image

BULK_IMAGE_COUNT = 512


def predict_in_batches(predict, batch_size, images):
    return [predict(list(batch)) for batch in batched(images, batch_size)]


def print_rates(seconds, image_count):
    for name, value in seconds.items():
        print(f"{name:36} {1000 * value / image_count:7.3f} ms {image_count / value:7.0f} FPS", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="the peer's trained weights")
    parser.add_argument("data", type=Path, help="its 400x300 validation images are timed")
    parser.add_argument("--model", help="a uw_edge to time instead of the bundled one")
    parser.add_argument("--others", nargs="*", default=[], help="more models, timed at batch 1 at their own size")
    args = parser.parse_args()
    samples = read_evaluation_split(args.data, "val", None).samples
    images = [read_image(sample.path) for sample in samples if (sample.width, sample.height) == (400, 300)][:50]
    print(torch.cuda.get_device_name(), "torch", torch.__version__)
    single, bulk = {}, {}
    for size in (416, 640):
        detector = Detector(args.model, size=size, device="cuda")
        options = dict(imgsz=size, conf=detector.conf, quantize=16, device="cuda", verbose=False)
        predict = partial(YOLO(args.peer).predict, **options)
        single |= {f"uw_edge at {size}": detector, f"YOLO26n at {size}": predict}
        bulk[f"uw_edge at {size}, a list"] = detector
        for batch_size in (16, 64, 256):
            bulk[f"YOLO26n at {size}, batch {batch_size}"] = partial(predict_in_batches, predict, batch_size)
    for model in args.others:
        detector = Detector(model, device="cuda")
        single[f"{detector.metadata.training['name']} at {detector.size}"] = detector
    print_rates(time_in_turns(single, images, rounds=3), 1)
    bulk_images = [images[index % len(images)] for index in range(BULK_IMAGE_COUNT)]
    print_rates(time_in_turns(bulk, [bulk_images], rounds=2), BULK_IMAGE_COUNT)
