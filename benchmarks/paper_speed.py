"""The paper's model at 640 on the CPU: `Detector` beside mmdet's eager inference of the same run."""

import argparse
import copy
from functools import partial
from pathlib import Path

import torch
from common import get_data_path, time_in_turns
from mmdet.apis import inference_detector, init_detector
from mmengine.dataset import Compose

from mmuw import Detector
from mmuw.apis.test import read_evaluation_split
from mmuw.fileio.images import read_image
from mmuw.models import Mish
from mmuw.utils.parallel import get_cpu_count

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="a run of uw_yolov4_fiou; how long it was trained does not matter")
    parser.add_argument("exports", type=Path, nargs="*", help="exports of it to time as well")
    args = parser.parse_args()
    detector = Detector(args.run, device="cpu")
    model = init_detector(str(args.run / "config.py"), str(args.run / "last.pth"), palette="random", device="cpu")
    model.bbox_head.test_cfg["score_thr"] = detector.conf
    pipeline = Compose([dict(type="mmdet.LoadImageFromNDArray"), *model.cfg.test_dataloader.dataset.pipeline[1:]])
    runners = {"mmdet, eager": partial(inference_detector, model, test_pipeline=pipeline)}
    torch_mish_model = copy.deepcopy(model)
    for module in torch_mish_model.modules():
        if isinstance(module, Mish):
            module.forward = torch.nn.functional.mish
    runners["mmdet, eager, torch's Mish"] = partial(inference_detector, torch_mish_model, test_pipeline=pipeline)
    runners |= {f"Detector, {each.backend.name}": each for each in (detector, *map(Detector, args.exports))}
    images = [
        read_image(sample.path) for sample in read_evaluation_split(get_data_path("uodd"), "val", None).samples[:3]
    ]
    seconds = time_in_turns(runners, images, rounds=2)
    for name, value in seconds.items():
        print(
            f"{name:28} {1000 * value:6.0f} ms  {seconds['mmdet, eager'] / value:4.2f}x  on {get_cpu_count()} core(s)"
        )
