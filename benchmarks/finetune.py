"""Fine-tuning on a few images of known classes: the AP before and after, on the validation images and on others."""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from common import get_data_path

from mmuw import Detector
from mmuw.apis.test import evaluate_model, read_evaluation_split
from mmuw.datasets.writer import write_coco
from mmuw.engine.options import TrainingOptions
from mmuw.engine.trainer import train_model
from mmuw.inference.model_file import BUNDLED

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--images", type=int, default=40, help="for training, and as many for validation")
    parser.add_argument("--minutes", type=float, default=1)
    args = parser.parse_args()
    dataset = read_evaluation_split(get_data_path("uodd"), "val", None)
    order = np.random.default_rng(0).permutation(len(dataset.samples))
    splits = ["train"] * args.images + ["val"] * args.images + ["test"] * (len(order) - 2 * args.images)
    dataset.samples = [replace(dataset.samples[index], split=split) for index, split in zip(order, splits, strict=True)]
    with tempfile.TemporaryDirectory() as name:
        data, run = Path(name, "data"), Path(name, "run")
        write_coco(dataset, data)
        train_model(TrainingOptions(data=data, minutes=args.minutes), run)
        models = {"initial": BUNDLED, "last": run / "last.pth", "returned": run / "model.safetensors"}
        for label, path in models.items():
            detector = Detector(path)
            val, test = (evaluate_model(detector, dataset.get_split(split))["ap"] for split in ("val", "test"))
            print(f"{label:9} AP {100 * val:.1f} on the validation images, {100 * test:.1f} on the others")
