"""The peer, Ultralytics YOLO26n. Run this file to train it from scratch on a YOLO dataset, and to score it."""

import argparse
import json
import shutil
import time
from pathlib import Path

import common  # noqa: F401
from ultralytics import YOLO

from mmuw.apis.test import read_evaluation_split
from mmuw.evaluation.metrics import evaluate_detections
from mmuw.fileio.images import read_image
from mmuw.structures.dataset import Dataset
from mmuw.structures.detections import SCORING_CONFIDENCE, Detections

BACKENDS = {
    "ONNX Runtime float32": ("best.onnx", dict(format="onnx")),
    "OpenVINO float32": ("best_openvino_model", dict(format="openvino")),
    "OpenVINO int8": ("best_int8_openvino_model", dict(format="openvino", quantize=8, fraction=32)),
}


def train_peer(data: Path, directory: Path, size: int, minutes: float | None, device: str) -> None:
    """Train for 15 epochs, or for `minutes`, and record the time in `directory/cost.json`."""
    copy = shutil.copytree(data, directory / "data", copy_function=shutil.copyfile)  # Ultralytics writes caches there
    wall_start, cpu_start = time.perf_counter(), time.process_time()
    YOLO("yolo26n.yaml").train(
        data=str(copy / "data.yaml"), project=str(directory), name="run", device=device, imgsz=size, epochs=15,
        time=minutes and minutes / 60, batch=16, nbs=16, optimizer="AdamW", lr0=0.002, warmup_epochs=1,
        close_mosaic=3, cache="ram", val=False, plots=False, pretrained=False,
    )  # fmt: skip
    cost = {"wall_s": time.perf_counter() - wall_start, "cpu_s": time.process_time() - cpu_start}
    (directory / "cost.json").write_text(json.dumps(cost))


def get_weights_path(directory: Path) -> Path:
    return directory / "run/weights/last.pt"


def export_peer(directory: Path, shape: tuple[int, int], names: tuple[str, ...] = tuple(BACKENDS)) -> dict[str, YOLO]:
    """The peer on each backend, exported once for exactly this (height, width), which is its fastest form."""
    export_directory, models = directory / "x".join(map(str, shape)), {}
    export_directory.mkdir(exist_ok=True)
    for name in names:
        file_name, options = BACKENDS[name]
        if not (export_directory / file_name).exists():
            calibration = dict(data=str(directory / "data/data.yaml")) if "quantize" in options else {}
            weights = shutil.copy(get_weights_path(directory), export_directory / "best.pt")
            YOLO(weights).export(imgsz=shape, **options, **calibration)
        models[name] = YOLO(export_directory / file_name, task="detect")
    return models


def evaluate_peer(directory: Path, dataset: Dataset, size: int, nms: bool | None, device: str) -> dict:
    """Score with our metrics. With `nms=False` the peer uses its NMS-free head."""
    model, detections = YOLO(get_weights_path(directory)), []
    for sample in dataset.samples:
        options = dict(imgsz=size, conf=SCORING_CONFIDENCE, nms=nms, max_det=1000, device=device)
        boxes = model(read_image(sample.path), **options)[0].boxes.cpu().numpy()
        detections.append(Detections(boxes.xyxy, boxes.conf, boxes.cls.astype(int)))
    return evaluate_detections(dataset.remap_labels(list(model.names.values())), detections)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a directory with a data.yaml")
    parser.add_argument("--out", type=Path, required=True, help="if it has a finished run, that is only scored")
    parser.add_argument("--size", type=int, default=320)
    parser.add_argument("--minutes", type=float)
    parser.add_argument("--device", default="cpu")
    args = parser.parse_args()
    if not (args.out / "cost.json").exists():
        train_peer(args.data, args.out.resolve(), args.size, args.minutes, args.device)
    print((args.out / "cost.json").read_text())
    for nms, label in ((None, "With NMS"), (False, "NMS-free")):
        scores = evaluate_peer(args.out, read_evaluation_split(args.data, "val", None), args.size, nms, args.device)
        print(f"{label}: AP {100 * scores['ap']:.1f}, AP50 {100 * scores['ap50']:.1f}")
