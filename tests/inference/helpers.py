"""The small trained model of the format 1 fixtures, and comparisons of detections."""

import numpy as np

from mmuw.structures.bbox import box_iou
from tests.helpers import ROOT

FIXTURES = ROOT / "tests/fixtures/format1"
TRAINED_RUN = FIXTURES / "finished_run"  # finds the objects of `draw_scene` at 160x120
TRAINED_MODEL = TRAINED_RUN / "model.safetensors"
PAPER_MODEL = FIXTURES / "paper_model.safetensors"


def compute_recall(detections, true_boxes):
    return (box_iou(true_boxes, detections.xyxy).max(1, initial=0) > 0.5).mean()


def assert_same_detections(actual, expected, max_error_px=0.5):
    assert len(actual) == len(expected) > 0
    matches = expected[box_iou(actual.xyxy, expected.xyxy).argmax(1)]
    assert np.abs(actual.xyxy - matches.xyxy).max() < max_error_px
    assert np.abs(actual.confidence - matches.confidence).max() < 0.01
