"""Small surveys whose results are worked by hand."""

import itertools
from pathlib import Path

import numpy as np

from mmuw.apis.survey import run_survey
from mmuw.datasets.synthetic import CLASSES, draw_scene
from mmuw.survey.counting import count_tracks
from mmuw.survey.detection_log import FrameDetections, round_detections
from mmuw.survey.options import CountingOptions, SearchOptions
from mmuw.survey.track_table import Timeline
from mmuw.survey.tracking import TransectDetections, track_detections
from tests.helpers import build_detections, read_csv_rows
from tests.synthetic_video import StampedDetector, stamp_frames, write_video

FRAME_SIZE = (320, 240)
ADAPTIVE = SearchOptions(is_adaptive=True)
MEASURES = ("individuals", "max_n", "max_n_time_s", "mean_count", "first_arrival_s")
DIVE_COUNTS = [("2", "2", "1.0", "1.375", "0.0"), ("1", "1", "3.0", "0.25", "3.0"), *[("0", "0", "", "0.0", "")] * 2]


def build_dive_script():
    """40 frames at 10 a second: a holothurian throughout, but missed once; another from 1 s to 2.4 s, at first
    misclassified; an echinus from 3 s; and one weak false starfish."""
    script = []
    for index in range(40):
        rows = []
        if index != 17:
            rows.append((20, 20, 60, 60, 0.8, 0))
        if 10 <= index < 25:
            rows.append((200, 150, 240, 190, 0.6, 0 if index > 11 else 2))
        if index >= 30:
            rows.append((100, 150, 140, 190, 0.5, 1))
        if index == 5:
            rows.append((270, 10, 300, 40, 0.45, 3))
        script.append(build_detections(rows))
    return script


def write_static_video(path, frame_count, first_index=0, seed=0, **options):
    """Write a fixed camera's view of an empty sea bed, stamped for `StampedDetector`."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    images = [draw_scene(*FRAME_SIZE, 0, seed)[0]] * frame_count
    return write_video(Path(path), stamp_frames(images, first_index), **options)


def survey_dive(output_directory="out", sources=("dive.mp4",), detector=None, **options):
    """Survey `build_dive_script`. `dive.mp4` is written if it is needed."""
    if "dive.mp4" in sources and not Path("dive.mp4").exists():
        write_static_video("dive.mp4", 40)
    detector = detector or StampedDetector(build_dive_script(), CLASSES)
    return run_survey(detector, list(map(Path, sources)), Path(output_directory), **options)


def read_columns(path, *names):
    return [tuple(row[name] for name in names) for row in read_csv_rows(path)]


def count_frames(frames, rate=25, classes=("a", "b"), motion=None, **options):
    """Track and count lists of (x1, y1, x2, y2, confidence, class id), one for each frame, at a threshold of 0.4."""
    times = np.arange(len(frames)) / rate
    timeline = Timeline.from_columns(0, np.arange(len(frames)), times, times)
    logged_frames = [
        (index, FrameDetections(index, times[index], motion, round_detections(build_detections(rows))))
        for index, rows in enumerate(frames)
    ]
    source = TransectDetections(list(classes), ["video"], timeline, lambda: logged_frames, FRAME_SIZE, rate)
    options = CountingOptions(**{"confidence": 0.4} | options)
    table = track_detections(source, options, itertools.count(1))
    return count_tracks(table, options.build_region_filter(*FRAME_SIZE))


def make_box(x, y=100, confidence=0.9, class_id=0, side=30):
    return (x, y, x + side, y + side, confidence, class_id)
