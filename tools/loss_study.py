"""python tools/loss_study.py --out DIR: the paper's Figures 2 and 6."""

import argparse
from pathlib import Path

from mmuw.apis.loss_study import run_loss_study
from mmuw.cli import handle_user_errors

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--boxes", type=int, default=20_000, help="how many start boxes")
    parser.add_argument("--steps", type=int, default=300)
    args = parser.parse_args()
    with handle_user_errors():
        for name, error in run_loss_study(args.out, args.boxes, args.steps).items():
            print(f"{name}: final mean error {error:.4f}")
