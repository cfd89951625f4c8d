"""The bundled models' accuracy at seen and unseen sites."""

import argparse
from pathlib import Path

from common import get_data_path

from mmuw import Detector
from mmuw.apis.test import evaluate_model, read_evaluation_split

FISH_SIZE = 640

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="the output of tools/prepare_bundled_data.py")
    parser.add_argument("models", nargs="*", default=["uw_edge", "uw_dino"])
    parser.add_argument("--only", default="", help="only the cases whose name has this text")
    args = parser.parse_args()
    cases = [  # name, data, --classes, input size
        ("uodd val", get_data_path("uodd"), None, None),
        ("starfish in the cut of duo", args.sources / "duo", "starfish", None),
        ("fish in new_sites/deepfish", get_data_path("new_sites/deepfish"), "*=fish", FISH_SIZE),
        ("fish in new_sites/obsea", get_data_path("new_sites/obsea"), "*=fish", FISH_SIZE),
    ]
    for model in args.models:
        for name, source, classes, size in (case for case in cases if args.only in case[0]):
            detector = Detector(model, size=size)
            scores = evaluate_model(detector, read_evaluation_split(source, "val", classes))
            values = "  ".join(f"{key} {100 * scores[key]:5.1f}" for key in ("ap", "ap50", "precision", "recall"))
            by_class = ", ".join(f"{key} {100 * row['ap50']:.1f}" for key, row in scores["classes"].items())
            print(f"{model}, {detector.backend.name}, {name} at {detector.size}: {values}  ({by_class})", flush=True)
