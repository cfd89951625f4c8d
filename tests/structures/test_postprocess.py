import numpy as np
import pytest

from mmuw.evaluation.metrics import evaluate_detections
from mmuw.structures.postprocess import MAX_DETECTIONS, postprocess_outputs
from tests.helpers import build_dataset


def build_grid(box_count):
    rows, columns = np.divmod(np.arange(box_count), 100)
    return 9 * np.column_stack([columns, rows, columns + 0.5, rows + 0.5]).astype(np.float32)


def test_2000_objects_are_kept_and_scored_in_full():
    boxes = build_grid(2000)
    detections = postprocess_outputs(boxes, np.linspace(0.9, 0.5, 2000, dtype=np.float32)[:, None], 0.001, 0.5)
    assert evaluate_detections(build_dataset([[(*box, 0) for box in boxes]]), [detections])["ap"] == pytest.approx(1)


@pytest.mark.parametrize(("confident_count", "expected"), [(10, MAX_DETECTIONS), (10_500, 10_500)])
def test_the_limits_drop_only_weak_detections(confident_count, expected):
    scores = np.full((11_000, 1), 0.01, np.float32)
    scores[-confident_count:] = 0.05
    detections = postprocess_outputs(build_grid(11_000), scores, 0.001, 0.5)
    assert (len(detections), len(detections.filter_by_confidence(0.05))) == (expected, confident_count)


def test_each_class_has_its_own_threshold():
    scores = np.array([[0.5, 0.3], [0.7, 0.1]], np.float32)
    thresholds = np.array([0.7, 0.3])
    direct = postprocess_outputs(build_grid(2), scores, thresholds, 0.5)
    filtered = postprocess_outputs(build_grid(2), scores, 0.01, 0.5).filter_by_confidence(thresholds)
    for detections in (direct, filtered):
        assert (detections.class_id.tolist(), detections.xyxy[:, 0].tolist()) == ([0, 1], [9, 0])
