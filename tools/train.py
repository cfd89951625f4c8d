"""python tools/train.py CONFIG [--data DATA]. Takes the options of `mmuw train`, and MMDetection's."""

from mmuw.cli.mmdet_args import run_train_tool

if __name__ == "__main__":
    run_train_tool()
