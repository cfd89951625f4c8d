import numpy as np
import pytest

from mmuw.datasets.writer import build_coco_annotation, to_coco
from mmuw.evaluation.metrics import compute_confusion_matrix, evaluate_detections
from mmuw.structures.dataset import CROWD, DIFFICULT, UNREVIEWED
from tests.evaluation.helpers import generate_noisy_results
from tests.helpers import build_dataset, build_detections

A, B, C, ELSEWHERE = (0, 0, 10, 10), (20, 0, 30, 10), (40, 0, 50, 10), (500, 500, 510, 510)


def test_values_worked_by_hand():
    # True, false, true, and a second box on A: precision 1 up to recall 1/3, then 2/3 up to 2/3.
    dataset = build_dataset([[(*A, 0), (*B, 0), (*C, 0)]])
    detections = [build_detections([(*A, 0.9, 0), (*ELSEWHERE, 0.8, 0), (*B, 0.7, 0), (*A, 0.6, 0)])]
    scores = evaluate_detections(dataset, detections, confidence=0.5)
    assert (scores["map50"], scores["precision"], scores["recall"]) == pytest.approx((5 / 9, 1 / 2, 2 / 3))
    assert 0.6 < evaluate_detections(dataset, detections)["confidence"] <= 0.7
    assert compute_confusion_matrix(dataset, detections, 0.5).tolist() == [[2, 1], [2, 0]]


def test_the_threshold_gives_up_a_little_f1_for_a_true_count():
    # Of 10 targets, 8 at 0.9 give an F1 of 0.889. With a false positive and a ninth at 0.5 it is 0.9, and the
    # count is right. A tenth and a false positive at 0.3 give the best F1, 0.909, but a count of 12.
    targets = [(20 * index, 0, 20 * index + 10, 10) for index in range(10)]
    boxes = [*targets[:9], ELSEWHERE, targets[9], ELSEWHERE]
    confidences = [0.9] * 8 + [0.5] * 2 + [0.3] * 2
    detections = build_detections([(*box, confidence, 0) for box, confidence in zip(boxes, confidences, strict=True)])
    scores = evaluate_detections(build_dataset([[(*box, 0) for box in targets]]), [detections])
    assert 0.3 < scores["confidence"] <= 0.5 and (scores["precision"], scores["recall"]) == pytest.approx((0.9, 0.9))


def test_difficult_and_crowd_boxes_are_neither_missed_nor_false():
    dataset = build_dataset([[(*A, 0), (*B, 0, DIFFICULT), (*C, 0, DIFFICULT), (400, 400, 600, 600, 0, CROWD)]])
    scores = evaluate_detections(dataset, [build_detections([(*B, 0.9, 0), (*ELSEWHERE, 0.8, 0), (*A, 0.7, 0)])], 0.1)
    assert [scores[key] for key in ("ap", "map50", "precision", "recall")] == pytest.approx([1, 1, 1, 1])


def test_coco_ap_agrees_with_pycocotools():
    from pycocotools.coco import COCO
    from pycocotools.cocoeval import COCOeval

    dataset, detections = generate_noisy_results(1)
    ground_truth = COCO()
    ground_truth.dataset = to_coco(dataset, [""] * len(detections)) | {"info": {}}
    ground_truth.createIndex()
    results = [
        build_coco_annotation(0, image_id, box, label) | {"score": float(confidence)}
        for image_id, image_detections in enumerate(detections, 1)
        for box, label, confidence in zip(
            image_detections.xyxy, image_detections.class_id, image_detections.confidence, strict=True
        )
    ]
    reference = COCOeval(ground_truth, ground_truth.loadRes(results), "bbox")
    reference.evaluate(), reference.accumulate(), reference.summarize()
    actual = evaluate_detections(dataset, detections)
    assert 0.1 < actual["ap"] < 0.9 and (actual["ap"], actual["ap50"]) == pytest.approx(reference.stats[:2], abs=1e-6)


def test_ap50_agrees_with_mmdets_area_mode():
    from mmdet.evaluation import eval_map

    dataset, detections = generate_noisy_results(2)
    results = [
        [np.column_stack([item.xyxy, item.confidence])[item.class_id == label] for label in range(3)]
        for item in detections
    ]
    labels = [dict(bboxes=sample.boxes, labels=sample.labels) for sample in dataset.samples]
    mean, by_class = eval_map(results, labels, logger="silent", nproc=1, eval_mode="area")
    actual = evaluate_detections(dataset, detections)
    assert actual["map50"] == pytest.approx(mean, abs=1e-6)
    assert [row["ap50"] for row in actual["classes"].values()] == pytest.approx(
        [row["ap"] for row in by_class], abs=1e-6
    )


def test_a_difficult_box_does_not_absorb_the_detections_inside_it():
    dataset = build_dataset([[(*A, 0), (400, 400, 600, 600, 0, DIFFICULT)]])
    rows = [(*ELSEWHERE, 0.9, 0), (420, 420, 430, 430, 0.8, 0), (400, 400, 600, 600, 0.75, 0), (*A, 0.7, 0)]
    scores = evaluate_detections(dataset, [build_detections(rows)])
    assert [scores[key] for key in ("ap", "ap50", "map50")] == pytest.approx([1 / 3] * 3)


def test_detections_of_a_class_that_the_data_does_not_label_are_ignored():
    dataset = build_dataset([[(*A, 0), (*B, 0)]], ["urchin"]).remap_labels(["fish", "urchin"])
    detections = [build_detections([(*ELSEWHERE, 0.9, 0), (*A, 0.85, 0), (*A, 0.8, 1), (*B, 0.7, 1)])]
    scores = evaluate_detections(dataset, detections)
    assert [scores[key] for key in ("ap", "map50", "precision", "recall")] == pytest.approx([1, 1, 1, 1])
    assert compute_confusion_matrix(dataset, detections, 0.5).tolist() == [[0, 0, 0], [0, 2, 0], [0, 0, 0]]


def test_a_class_is_unlabelled_in_some_images_only():
    dataset = build_dataset([[(*A, 0)], [], []])
    dataset.samples[1].unlabelled_classes = frozenset([0])
    detections = [build_detections([(*A, confidence, 0)]) for confidence in (0.5, 0.9, 0.8)]
    scores = evaluate_detections(dataset, detections, 0.1)
    assert [scores[key] for key in ("ap", "map50", "precision")] == pytest.approx([0.5] * 3)


def test_partly_labelled_images_do_not_inflate_precision():
    dataset = build_dataset([[(*A, 0)], [(*A, 0), (*B, 1)]], "ab")
    dataset.samples[1].unlabelled_classes = frozenset([0, 1])
    detections = [build_detections([(*A, 0.9, 0), (*C, 0.8, 0)]), build_detections([(*A, 0.9, 0), (*B, 0.9, 1)])]
    classes = evaluate_detections(dataset, detections, 0.5)["classes"]
    assert (classes["a"]["boxes"], classes["a"]["precision"]) == (1, 0.5)
    assert (classes["b"]["boxes"], classes["b"]["recall"]) == (1, 1)  # no fully labelled image has this class


def test_a_detection_of_any_class_on_an_unreviewed_box_is_ignored():
    dataset = build_dataset([[(*A, 1), (*B, 0, UNREVIEWED)]], "ab")
    scores = evaluate_detections(dataset, [build_detections([(*B, 0.9, 1), (*A, 0.8, 1)])], 0.5)
    assert [scores[key] for key in ("ap", "map50", "precision", "recall")] == pytest.approx([1, 1, 1, 1])


def test_each_class_gets_the_threshold_that_counts_it():
    # `common` is right at 0.8 and false at 0.4. `faint` is right at 0.2. `rare` has too few boxes to tell.
    boxes = [(20 * index, 0, 20 * index + 10, 10) for index in range(45)]
    labels = [0] * 32 + [1] * 10 + [2] * 3
    dataset = build_dataset(
        [[(*box, label) for box, label in zip(boxes, labels, strict=True)]], ["common", "faint", "rare"]
    )
    rows = [(*box, (0.8, 0.2, 0.2)[label], label) for box, label in zip(boxes, labels, strict=True)]
    detections = [build_detections(rows + [(*ELSEWHERE, 0.4, 0)] * 40)]
    scores = evaluate_detections(dataset, detections)
    thresholds = scores["thresholds"]
    assert scores["classes"]["faint"]["recall"] == 0
    assert 0.05 <= thresholds["faint"] <= 0.2 and 0.4 < thresholds["common"] <= 0.8
    assert thresholds["rare"] == scores["confidence"]

    scores = evaluate_detections(dataset, detections, list(thresholds.values()))
    assert (scores["precision"], scores["recall"], scores["confidence"]) == (1, 42 / 45, None)
