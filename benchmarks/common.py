"""What the benchmarks share. Importing this first keeps Ultralytics off the network."""

import os
import statistics
import sys
import time
from pathlib import Path

os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_VERBOSE="false", OPENVINO_TELEMETRY_OPTOUT="1")
sys.path.append(str(Path(__file__).parents[1]))  # for tests.synthetic_video


def get_data_path(name):
    if "MMUW_DATA" not in os.environ:
        sys.exit("Set MMUW_DATA to the directory of real data.")
    return Path(os.environ["MMUW_DATA"]).absolute() / name


def time_in_turns(runners, items, rounds):
    """Return each runner's median seconds per item. In each round, a runner warms up on one item and times all."""
    seconds = {name: [] for name in runners}
    for _ in range(rounds):
        for name, run in runners.items():
            time.sleep(0.2)  # the last runner's threads spin for a while
            run(items[0])
            for item in items:
                start = time.perf_counter()
                run(item)
                seconds[name].append(time.perf_counter() - start)
    return {name: statistics.median(values) for name, values in seconds.items()}
