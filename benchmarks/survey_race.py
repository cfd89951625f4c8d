"""`survey` at its defaults beside Ultralytics' `track` with ByteTrack, on 1080p H.264 from fixed and moving cameras.

Also measured: `survey --every-frame` and how far its counts differ, the peer at the largest `vid_stride` that keeps
its counts, and decoding alone. The videos are encoded once, into the peer's directory.
"""

import argparse
import itertools
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

import av
import cv2
import numpy as np
from common import get_data_path

from mmuw import Detector
from mmuw.apis.survey import run_survey
from mmuw.datasets.reader import read_dataset
from mmuw.fileio.box_table import read_box_table
from mmuw.fileio.video_reader import open_video
from mmuw.survey.adaptive_search import ANCHOR_INTERVAL, MAX_DECODING_GAP
from mmuw.survey.options import SearchOptions
from mmuw.utils.parallel import get_cpu_count
from mmuw.utils.resize import round_up_to_stride
from tests.synthetic_video import render_pan_frames, stitch_samples

WIDTH, HEIGHT = 1920, 1080
FRAME_COUNT = 600
BIT_RATE = "8M"
PAN_RATE = 30
PAN_SPEED = 0.25  # frame widths a second
PEER_STRIDES = (2, 4, 7)
MAX_COUNT_DIFFERENCE = 0.02


def encode_video(path, images, rate):
    """Encode with x264's default B-frames, and a keyframe each second as cameras have."""
    staged_path = path.with_suffix(".partial.mp4")
    with av.open(str(staged_path), "w") as container:
        stream = container.add_stream("libx264", rate, {"preset": "veryfast", "g": str(rate), "b": BIT_RATE})
        stream.codec_context.width, stream.codec_context.height = WIDTH, HEIGHT
        stream.codec_context.thread_type = "FRAME"
        for image in images:
            resized = cv2.resize(image, (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(resized, "bgr24")))
        container.mux(stream.encode())
    staged_path.replace(path)


def write_fixed_video(path):
    """Play the clip of deepfish_video with the most labelled fish forwards and backwards, enlarged to 1080p."""
    directory = get_data_path("new_sites/deepfish_video")
    ((name, _),) = Counter(row.video for row in read_box_table(directory / "boxes.csv").rows).most_common(1)
    with open_video(directory / name) as video:
        images = [frame.to_bgr() for frame in video.iter_frames()]
        encode_video(path, itertools.islice(itertools.cycle(images + images[::-1]), FRAME_COUNT), round(video.rate))


def write_moving_video(path):
    """Pan across sea-bed images of uodd. Return their classes' true counts."""
    dataset = read_dataset(get_data_path("uodd")).get_split("val")
    samples = np.random.default_rng(0).permutation([s for s in dataset.samples if (s.width, s.height) == (400, 300)])
    view_width = round(300 * WIDTH / HEIGHT)
    strip_width = view_width * (1 + PAN_SPEED * FRAME_COUNT / PAN_RATE)
    strip, _, labels = stitch_samples(samples[: round(strip_width / 400)])
    if not path.exists():
        offsets = np.linspace(0, strip.shape[1] - view_width, FRAME_COUNT)
        encode_video(path, render_pan_frames(strip, view_width, offsets), PAN_RATE)
    return Counter(dataset.classes[label] for label in labels)


def run_mmuw(detector, path, is_adaptive):
    """Run every stage, through to the tables and pages. Return the rows of counts.csv."""
    with tempfile.TemporaryDirectory() as directory:
        return run_survey(detector, [path], Path(directory), search=SearchOptions(is_adaptive=is_adaptive)).count_rows


def run_peer(model, path, shape, stride=1):
    """Return the number of track ids and the MaxN, each by class id."""
    options = dict(imgsz=shape, tracker="bytetrack.yaml", stream=True, device="cpu", verbose=False, vid_stride=stride)
    track_classes, max_n = {}, Counter()
    for result in model.track(str(path), **options):
        if result.boxes.id is not None:
            class_ids = result.boxes.cls.int().tolist()
            track_classes.update(zip(result.boxes.id.int().tolist(), class_ids, strict=True))
            max_n |= Counter(class_ids)
    return Counter(track_classes.values()), max_n


def decode_video(path, max_gap):
    with open_video(path) as video:
        return sum(1 for _ in video.iter_frames(max_gap))


def measure_rate(function, *arguments):
    """Return the video's frames a second, and the function's result."""
    start = time.perf_counter()
    result = function(*arguments)
    return FRAME_COUNT / (time.perf_counter() - start), result


def compute_difference(actual, expected):
    return ((actual - expected) + (expected - actual)).total() / max(expected.total(), 1)


def print_counts(adaptive_rows, every_frame_rows, true_counts):
    print(f"  adaptive search took {adaptive_rows[0]['frames_searched']} frames; camera {adaptive_rows[0]['camera']}")
    for column in ("max_n", "individuals", "mean_count"):
        adaptive, every_frame = (
            +Counter({row["class"]: round(row[column], 2) for row in rows})
            for rows in (adaptive_rows, every_frame_rows)
        )
        difference = compute_difference(adaptive, every_frame)
        print(
            f"  {column}: adaptive {dict(adaptive)}, every frame {dict(every_frame)}; they differ by {difference:.1%}"
        )
        if true_counts and column == "individuals":
            labelled = [Counter({name: counts[name] for name in true_counts}) for counts in (adaptive, every_frame)]
            errors = [compute_difference(counts, true_counts) for counts in labelled]
            print(f"    errors against {dict(true_counts)}: {errors[0]:.1%} and {errors[1]:.1%}")


def find_fastest_backend(models, path, shape):
    with open_video(path) as video:
        image = next(video.iter_frames()).to_bgr()

    def measure_seconds(name):
        durations = []
        for _ in range(20):
            start = time.perf_counter()
            models[name].predict(image, imgsz=shape, device="cpu", verbose=False)
            durations.append(time.perf_counter() - start)
        return statistics.median(durations)

    return min(models, key=measure_seconds)


def race_video(path, detector, model, shape, round_count, true_counts):
    with open_video(path) as video:
        rate, megabits = video.rate, 8e-6 * path.stat().st_size / video.duration
    print(f"{path.stem}: {FRAME_COUNT} frames at {rate:g} a second, {megabits:.1f} Mbit/s", flush=True)
    run_mmuw(detector, path, is_adaptive=True)  # warm-up
    mmuw_rates, peer_rates = [], []
    for _ in range(round_count):
        mmuw_rate, adaptive_rows = measure_rate(run_mmuw, detector, path, True)
        peer_rate, peer_counts = measure_rate(run_peer, model, path, shape)
        mmuw_rates.append(mmuw_rate)
        peer_rates.append(peer_rate)
    mmuw_rate, peer_rate = statistics.median(mmuw_rates), statistics.median(peer_rates)
    print(f"  survey {mmuw_rate:.0f} FPS; peer {peer_rate:.0f} FPS; {mmuw_rate / peer_rate:.2f}x")
    every_frame_rate, every_frame_rows = measure_rate(run_mmuw, detector, path, False)
    print(f"  survey --every-frame {every_frame_rate:.0f} FPS; {every_frame_rate / peer_rate:.2f}x")
    decoding_rates = [measure_rate(decode_video, path, max_gap)[0] for max_gap in (0, MAX_DECODING_GAP)]
    print(f"  decoding alone {decoding_rates[0]:.0f} FPS; without non-reference frames {decoding_rates[1]:.0f} FPS")

    best_stride, best_rate = 1, peer_rate
    for stride in (stride for stride in PEER_STRIDES if stride / rate <= ANCHOR_INTERVAL):
        stride_rate, counts = measure_rate(run_peer, model, path, shape, stride)
        difference = max(map(compute_difference, counts, peer_counts))
        print(f"  peer at vid_stride={stride}: {stride_rate:.0f} FPS; its counts change by {difference:.0%}")
        if difference <= MAX_COUNT_DIFFERENCE:
            best_stride, best_rate = stride, stride_rate
    print(
        f"  the best vid_stride that keeps the peer's counts ({peer_counts[0].total()} tracks) is {best_stride}: "
        f"{mmuw_rate / best_rate:.2f}x"
    )
    print_counts(adaptive_rows, every_frame_rows, true_counts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="the --out directory of peer.py")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()

    import peer

    fixed_path, moving_path = arguments.peer / "fixed.mp4", arguments.peer / "moving.mp4"
    if not fixed_path.exists():
        write_fixed_video(fixed_path)
    moving_counts = write_moving_video(moving_path)
    bundled_detector = Detector(device="cpu")
    input_shape = round_up_to_stride(bundled_detector.size * HEIGHT / WIDTH), bundled_detector.size
    peer_models = peer.export_peer(arguments.peer.resolve(), input_shape)
    backend = find_fastest_backend(peer_models, fixed_path, input_shape)
    print(f"{get_cpu_count()} cores; the peer is YOLO26n on {backend}, at {input_shape[1]}x{input_shape[0]}")
    race_video(fixed_path, bundled_detector, peer_models[backend], input_shape, arguments.rounds, None)
    race_video(moving_path, bundled_detector, peer_models[backend], input_shape, arguments.rounds, moving_counts)
