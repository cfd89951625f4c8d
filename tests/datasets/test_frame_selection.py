import numpy as np

from mmuw.datasets.frame_selection import FrameFeatures, is_near_duplicate, select_frames
from mmuw.datasets.synthetic import draw_scene
from mmuw.structures.detections import Detections

THRESHOLDS = np.array([0.4])


def build_features(image, confidences=()):
    count = len(confidences)
    xyxy = np.float32([[10, 10, 40, 40]] * count).reshape(-1, 4)
    return FrameFeatures.from_image(
        image, image.shape[1::-1], Detections(xyxy, np.float32(confidences), np.zeros(count, int)), THRESHOLDS
    )


def test_noise_brightness_and_a_small_shift_are_duplicates_but_a_small_animal_is_not():
    image = draw_scene(640, 480, 5, seed=1)[0]
    noise = np.random.default_rng(0).integers(-8, 9, image.shape)
    altered = (np.pad(image, ((0, 0), (3, 0), (0, 0)), "edge")[:, :-3] + noise + 15).clip(0, 255).astype(np.uint8)
    with_animal = image.copy()
    with_animal[200:212, 300:320] = 250
    assert is_near_duplicate(build_features(image), build_features(altered))
    assert not is_near_duplicate(build_features(image), build_features(with_animal))


def test_each_scene_is_selected_once_at_its_most_uncertain_frame():
    scenes = [draw_scene(160, 120, 3, seed)[0] for seed in range(3)]
    frames = [build_features(scene, confidences) for scene in scenes for confidences in ([0.99], [0.42], [])]
    assert sorted(select_frames(frames, 3)) == sorted(select_frames(frames, 9)) == [1, 4, 7]


def test_a_rare_scene_is_preferred_to_a_second_frame_of_a_common_one():
    common, rare = draw_scene(160, 120, 3, seed=0)[0], draw_scene(160, 120, 3, seed=1)[0]
    images = [common.copy() for _ in range(8)] + [rare]
    for index, image in enumerate(images[:-1]):
        image[100:108, 10 * index : 10 * index + 8] = 255
    assert 8 in select_frames([build_features(image) for image in images], 2)
