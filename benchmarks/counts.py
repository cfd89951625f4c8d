"""The error of `individuals` on pans with known animals: from perfect boxes, noisy boxes and the bundled model.

The error is the sum of each class's absolute error, divided by the true total.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from common import get_data_path

from mmuw import Detector
from mmuw.apis.survey import run_survey
from mmuw.datasets.reader import read_dataset
from mmuw.datasets.synthetic import CLASSES, draw_scene
from mmuw.survey.options import SearchOptions
from tests.synthetic_video import (
    StampedDetector,
    add_noise,
    compute_pan_offsets,
    compute_true_detections,
    render_pan_frames,
    stamp_frames,
    stitch_samples,
    write_video,
)

FRAME_WIDTH = 400
MEAN_STEP = 10  # pixels a frame
TRANSECT_COUNT = 4
IMAGES_PER_TRANSECT = 12
SEARCHES = {"every frame": SearchOptions(), "adaptive": SearchOptions(is_adaptive=True)}


def count_pan(scene, swing, detector, seed):
    """Return the true counts by class, and for each search its counts and the fraction of the frames that it took."""
    strip, boxes, labels = scene
    offsets = compute_pan_offsets(strip, FRAME_WIDTH, MEAN_STEP, swing)
    frames = render_pan_frames(strip, FRAME_WIDTH, offsets)
    if detector is None:
        script = compute_true_detections(boxes, labels, FRAME_WIDTH, offsets)
        if swing:
            script = add_noise(script, (FRAME_WIDTH, strip.shape[0]), labels.max() + 1, seed)
        detector = StampedDetector(script, CLASSES)
        frames = stamp_frames(frames)
    results = {}
    with tempfile.TemporaryDirectory() as directory:
        video = write_video(Path(directory, "pan.mp4"), frames, rate=25)
        for name, search in SEARCHES.items():
            rows = run_survey(detector, [video], Path(directory, name), search=search).count_rows
            results[name] = [row["individuals"] for row in rows], rows[0]["frames_searched"] / rows[0]["frames"]
    return np.bincount(labels, minlength=len(detector.classes)), results


def print_errors(title, scenes, swing, detector):
    pans = [count_pan(scene, swing, detector, seed) for seed, scene in enumerate(scenes)]
    expected = np.array([true_counts for true_counts, _ in pans])
    for name in SEARCHES:
        actual = np.array([results[name][0] for _, results in pans])
        searched_fraction = np.mean([results[name][1] for _, results in pans])
        errors = np.abs(actual - expected)[:, expected.any(axis=0)].sum(axis=1)  # uodd labels only three classes
        print(
            f"{title}, {name}: {actual.sum(axis=0)} of {expected.sum(axis=0)}; "
            f"error {errors.sum() / expected.sum():.1%}, worst {(errors / expected.sum(axis=1)).max():.1%}; "
            f"{searched_fraction:.0%} of the frames searched",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", default="val", help="the images of uodd; tune on train")
    arguments = parser.parse_args()
    bundled_detector = Detector()
    dataset = read_dataset(get_data_path("uodd")).get_split(arguments.split).remap_labels(bundled_detector.classes)
    samples = [sample for sample in dataset.samples if (sample.width, sample.height) == (400, 300)]
    groups = np.random.default_rng(0).permutation(samples)[: TRANSECT_COUNT * IMAGES_PER_TRANSECT]
    real_scenes = [stitch_samples(group) for group in groups.reshape(TRANSECT_COUNT, -1)]
    synthetic_scenes = [draw_scene(4000, 300, 100, 100 + seed) for seed in range(TRANSECT_COUNT)]
    for name, scenes in (("synthetic", synthetic_scenes), ("uodd", real_scenes)):
        print_errors(f"{name}, perfect", scenes, swing=False, detector=None)
        print_errors(f"{name}, noisy and swinging", scenes, swing=True, detector=None)
    print_errors("uodd, bundled model", real_scenes, swing=False, detector=bundled_detector)
    print_errors("uodd, bundled model, swinging", real_scenes, swing=True, detector=bundled_detector)
