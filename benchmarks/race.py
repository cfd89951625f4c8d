"""Images a second on the CPU, from array to boxes: the bundled model beside the peer on each of its backends."""

import argparse
from functools import partial
from pathlib import Path

import peer
from common import get_data_path, time_in_turns
from ultralytics import YOLO

from mmuw import Detector
from mmuw.apis.test import read_evaluation_split
from mmuw.fileio.images import read_image
from mmuw.inference.model_file import BUNDLED
from mmuw.utils.parallel import get_cpu_count
from mmuw.utils.resize import letterbox_image

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="the --out directory of peer.py")
    parser.add_argument("--rounds", type=int, default=4)
    args = parser.parse_args()
    samples = [
        s
        for s in read_evaluation_split(get_data_path("uodd"), "val", None).samples
        if (s.width, s.height) == (400, 300)
    ]
    images = [read_image(sample.path) for sample in samples[::30]]
    for size in (Detector().size, 640):
        detectors = [Detector(model, size=size, device="cpu") for model in (None, BUNDLED)]
        shape = letterbox_image(images[0], size, square=False)[0].shape[:2]
        peer_models = peer.export_peer(args.peer.resolve(), shape) | {
            "PyTorch float32": YOLO(peer.get_weights_path(args.peer))
        }
        runners = {f"uw_edge, {detector.backend.name}": detector for detector in detectors}
        for name, model in peer_models.items():
            runners[f"YOLO26n, {name}"] = partial(
                model.predict, imgsz=shape, conf=detectors[0].conf, device="cpu", verbose=False
            )
        seconds = time_in_turns(runners, images, args.rounds)
        fastest = min(value for name, value in seconds.items() if name.startswith("YOLO"))
        print(f"{shape[1]}x{shape[0]}, {get_cpu_count()} core(s), {len(images)} images")
        for name, value in seconds.items():
            print(f"  {name:32} {1000 * value:6.1f} ms  {fastest / value:4.2f}x the peer's fastest")
