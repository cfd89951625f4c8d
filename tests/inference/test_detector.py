import threading
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from mmuw import Detector
from mmuw.datasets.synthetic import draw_scene
from mmuw.errors import UserError
from mmuw.inference.backends import openvino as openvino_backend
from tests.inference.helpers import TRAINED_RUN, assert_same_detections, compute_recall


@pytest.fixture(scope="module")
def detector():
    return Detector(TRAINED_RUN, device="cpu")


def test_every_kind_of_source_gives_the_same_boxes_in_the_images_pixels(detector):
    image, boxes, _ = draw_scene(160, 120, 5, 2000)
    image = cv2.resize(image, None, fx=3, fy=3)
    cv2.imwrite("a.png", image)
    expected = detector("a.png")
    assert "OpenVINO" in detector.backend.name
    assert compute_recall(expected, boxes * 3) >= 0.8
    sources = [image, Path("a.png"), cv2.cvtColor(image, cv2.COLOR_BGR2BGRA), Image.fromarray(image[..., ::-1])]
    results = [*detector(sources), *detector(iter(sources)), detector(sources[-1])]
    results.append(Detector(TRAINED_RUN, device="cpu", eager=True)(image))
    assert len(results) == 10
    for actual in results:
        assert_same_detections(actual, expected)
    assert detector([]) == []


def test_a_generator_may_reuse_its_buffer(detector):
    images = [draw_scene(160, 120, 5, seed)[0] for seed in range(6)]

    def iter_in_one_buffer():
        buffer = np.empty_like(images[0])
        for image in images:
            buffer[:] = image
            yield buffer

    for actual, image in zip(detector(iter_in_one_buffer()), images, strict=True):
        assert_same_detections(actual, detector(image))


@pytest.mark.parametrize("source", [np.zeros((9, 9, 3)), np.zeros((0, 9, 3), np.uint8), None, 3, b"a.png"])
def test_an_invalid_source_is_refused(detector, source):
    with pytest.raises(UserError, match="An image must be"):
        detector(source)


def test_the_images_of_a_list_run_concurrently(monkeypatch):
    detector = Detector(TRAINED_RUN, device="cpu", threads=2)
    images = [draw_scene(160, 120, 5, 0)[0]] * 2
    detector(images)
    run_request = openvino_backend._run_request
    barrier = threading.Barrier(2, timeout=30)

    def run_request_together(*arguments):
        barrier.wait()
        return run_request(*arguments)

    monkeypatch.setattr(openvino_backend, "_run_request", run_request_together)
    assert len(detector(images)) == 2


@pytest.mark.parametrize("scale", [1, 33])
def test_boxes_refer_to_the_upright_full_size_jpeg(detector, scale):
    image, boxes, _ = draw_scene(160, 120, 5, 2000)
    stored = Image.fromarray(np.rot90(cv2.resize(image, None, fx=scale, fy=scale)[..., ::-1]))
    exif = stored.getexif()
    exif[274] = 6
    stored.save("a.jpg", exif=exif, quality=95)
    result = detector.detect_file(Path("a.jpg"))
    assert result.size == (160 * scale, 120 * scale)
    assert result.image.shape[1] == {1: 160, 33: 1320}[scale]
    assert compute_recall(result.detections, boxes * scale) >= 0.8


def test_a_class_threshold_changes_only_that_class(detector):
    image = draw_scene(160, 120, 7, 2001)[0]
    baseline = detector.copy_with_threshold(0.1)(image)
    class_id = baseline.class_id[0]
    name = detector.classes[class_id]
    strict = detector.copy_with_threshold({"*": 0.1, name.upper(): 1})
    assert_same_detections(strict(image), baseline[baseline.class_id != class_id])
    assert strict.conf == 0.1
    assert strict.thresholds.tolist() == pytest.approx([1 if other == name else 0.1 for other in detector.classes])
    assert strict.describe_settings()["class_thresholds"] == {name: 1}
    assert strict.copy_with_threshold(0.3).thresholds.tolist() == pytest.approx([0.3] * 4)
    assert detector.describe_settings()["class_thresholds"] == {}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"conf": 1.5}, "from 0 to 1"),
        ({"conf": float("nan")}, "from 0 to 1"),
        ({"conf": {"crab": 0.5}}, "'crab', but the classes are holothurian"),
        ({"size": 8}, "size must be"),
        ({"tile": -5}, "tile must be"),
        ({"threads": 0}, "threads must be"),
        ({"device": "gpu"}, "cpu, cuda or cuda:N"),
    ],
)
def test_an_invalid_argument_is_named(arguments, message):
    with pytest.raises(UserError, match=message):
        Detector(TRAINED_RUN, **{"device": "cpu", **arguments})


def test_tiling_finds_small_objects():
    scenes = [draw_scene(160, 120, 5, seed) for seed in range(4000, 4012)]
    image = np.vstack([np.hstack([scene[0] for scene in scenes[row::3]]) for row in range(3)])
    offsets = [(160 * (index // 3), 120 * (index % 3)) * 2 for index in range(12)]
    boxes = np.vstack([scene[1] + offset for scene, offset in zip(scenes, offsets, strict=True)])
    detections = Detector(TRAINED_RUN, device="cpu", tile=True)(image)
    assert compute_recall(detections, boxes) > 0.85
    assert len(detections) <= 1.15 * len(boxes)
