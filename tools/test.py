"""python tools/test.py CONFIG CHECKPOINT [--data DATA]. Takes the options of `mmuw test`."""

from mmuw.cli.mmdet_args import run_test_tool

if __name__ == "__main__":
    run_test_tool()
