"""The MaxN error of `survey` on real, labelled video of fixed cameras, and on an hour of weak false boxes.

The error is the sum of absolute errors over clips and classes, divided by the sum of the true MaxN.
"""

import argparse
import hashlib
import itertools
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from common import get_data_path

from mmuw import Detector
from mmuw.apis.survey import REFINE_MODEL, run_survey
from mmuw.datasets.synthetic import draw_scene
from mmuw.fileio.box_table import read_box_table
from mmuw.fileio.sources import expand_sources
from mmuw.fileio.video_reader import open_video, subsample_frames
from mmuw.structures.detections import Detections
from mmuw.survey.options import SearchOptions
from tests.helpers import build_detections
from tests.synthetic_video import FakeDetector, generate_false_boxes, loop_video, write_video

DEFAULT_SEARCH = SearchOptions(is_adaptive=True)
TRUE_CONFIDENCE = 0.9


def read_labels(directory):
    """Return the class names, and each clip's path with its `Detections` by frame index."""
    rows = read_box_table(directory / "boxes.csv").rows
    classes = sorted({row.class_name for row in rows})
    boxes = defaultdict(lambda: defaultdict(list))
    for row in rows:
        boxes[row.video][row.frame_index].append([*row.box, TRUE_CONFIDENCE, classes.index(row.class_name)])
    paths = expand_sources([directory], include_images=False)
    return classes, {
        path: {index: build_detections(rows) for index, rows in boxes[path.name].items()} for path in paths
    }


def compute_true_max_n(frames, classes):
    max_n = Counter()
    for detections in frames:
        max_n |= Counter(classes[class_id] for class_id in detections.class_id)
    return max_n


def survey_clips(detector, paths, search, refine_detector=None):
    """Return the MaxN by (clip name, class), and the numbers of searched frames and of all frames."""
    with tempfile.TemporaryDirectory() as directory:
        summary = run_survey(detector, paths, Path(directory), search=search, refine_detector=refine_detector)
    rows = summary.count_rows
    frame_counts = {row["transect"]: (row["frames_searched"], row["frames"]) for row in rows}
    max_n = Counter({(row["transect"], row["class"]): row["max_n"] for row in rows})
    return max_n, np.sum(list(frame_counts.values()), axis=0)


def print_errors(title, actual, expected, frame_counts, labelled_classes):
    false_count = sum(count for (_, name), count in actual.items() if name not in labelled_classes)
    actual = Counter({key: count for key, count in actual.items() if key[1] in labelled_classes})
    missed_count, extra_count = (expected - actual).total(), (actual - expected).total()
    lost_count = sum(not actual[key] for key in +expected)
    print(
        f"{title}: error {(missed_count + extra_count) / expected.total():.1%} of {expected.total()} "
        f"({missed_count} missed, {extra_count} extra; {lost_count} of {len(+expected)} records lost); "
        f"{false_count} false sea-bed animals; {frame_counts[0]} of {frame_counts[1]} frames searched",
        flush=True,
    )


class LabelDetector(FakeDetector):
    """Returns the labels of a frame, which it recognises by its pixels."""

    def __init__(self, clips, classes):
        super().__init__([], classes)
        self.labels = {}
        for path, labels in clips.items():
            with open_video(path) as video:
                for frame in video.iter_frames():
                    self.labels.setdefault(self.hash_image(frame.to_bgr()), labels.get(frame.index, Detections()))

    @staticmethod
    def hash_image(image):
        return hashlib.sha1(image).digest()

    def detect(self, image, concurrent=False):
        return self.labels[self.hash_image(image)]


def measure_true_boxes():
    classes, clips = read_labels(get_data_path("new_sites/fishclef_video"))
    cases = {"every frame": SearchOptions(), "1 frame a second": SearchOptions(fps=1), "adaptive": DEFAULT_SEARCH}
    for title, search in cases.items():
        script, expected = [], Counter()
        for path, labels in clips.items():
            with open_video(path) as video:
                indices = [frame.index for frame in subsample_frames(video.iter_frames(), search.fps)]
            frames = [labels.get(index, Detections()) for index in indices]
            script += frames
            expected.update({(path.stem, name): count for name, count in compute_true_max_n(frames, classes).items()})
        detector = LabelDetector(clips, classes) if search.is_adaptive else FakeDetector(script, classes)
        actual, frame_counts = survey_clips(detector, list(clips), search)
        print_errors(f"fishclef_video, true boxes, {title}", actual, expected, frame_counts, classes)


def measure_model(model, refine):
    classes, clips = read_labels(get_data_path("new_sites/deepfish_video"))
    expected = Counter()
    for path, labels in clips.items():
        expected.update(
            {(path.stem, name): count for name, count in compute_true_max_n(labels.values(), classes).items()}
        )
    detector = Detector(model)
    cases = (
        [("--refine", DEFAULT_SEARCH)] if refine else [("default", DEFAULT_SEARCH), ("--every-frame", SearchOptions())]
    )
    for title, search in cases:
        actual, frame_counts = survey_clips(detector, list(clips), search, Detector(REFINE_MODEL) if refine else None)
        print_errors(f"deepfish_video, {title}", actual, expected, frame_counts, classes)


def measure_false_boxes(minutes):
    """Half a box a frame at random positions, with confidences from 0.2 to 0.55 about a threshold of 0.4."""
    random = np.random.default_rng(0)

    def generate_detections():
        boxes = generate_false_boxes(random, (320, 240), 0.5)
        return Detections(boxes, random.uniform(0.2, 0.55, len(boxes)), np.zeros(len(boxes), int))

    with tempfile.TemporaryDirectory() as directory:
        clip = write_video(Path(directory, "clip.avi"), [draw_scene(320, 240, 0, 0)[0]] * 50, rate=25, codec="mpeg4")
        path = loop_video(clip, Path(directory, "long.avi"), 60 * minutes)
        detector = FakeDetector((generate_detections() for _ in itertools.count()), ["fish"])
        (row,) = run_survey(detector, [path], Path(directory, "out"), search=DEFAULT_SEARCH).count_rows
    print(f"{minutes:g} minutes of weak false boxes: MaxN {row['max_n']}, {row['individuals']} individuals")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=["true", "model", "refine", "false"], help="by default all")
    parser.add_argument("--model", help="by default the bundled model")
    parser.add_argument("--minutes", type=float, default=60, help="the duration of the false boxes")
    arguments = parser.parse_args()
    parts = arguments.parts or ["true", "model", "refine", "false"]
    if "true" in parts:
        measure_true_boxes()
    for part in ("model", "refine"):
        if part in parts:
            measure_model(arguments.model, refine=part == "refine")
    if "false" in parts:
        measure_false_boxes(arguments.minutes)
