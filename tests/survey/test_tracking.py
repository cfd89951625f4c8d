import numpy as np
import pytest

from tests.survey.scenarios import FRAME_SIZE, count_frames, make_box
from tests.synthetic_video import generate_false_boxes


def generate_flicker(frame_count, max_confidence, seed=0):
    random = np.random.default_rng(seed)
    return [
        [(*xyxy, random.uniform(0.2, max_confidence), 0) for xyxy in generate_false_boxes(random, FRAME_SIZE, 0.5)]
        for _ in range(frame_count)
    ]


@pytest.mark.parametrize(
    ("confidence", "frame_count", "expected"), [(0.9, 1, 1), (0.55, 1, 0), (0.55, 3, 1), (0.41, 5, 0), (0.41, 6, 1)]
)
def test_a_shorter_visit_needs_a_higher_confidence(confidence, frame_count, expected):
    counts = count_frames([[]] * 10 + [[make_box(50, confidence=confidence)]] * frame_count + [[]] * 10)
    assert (counts.max_n[0], counts.individuals[0]) == (expected, expected)
    assert counts.mean_count[0] == pytest.approx(expected * frame_count / (20 + frame_count))
    assert counts.first_arrival_index[0] == (10 if expected else -1)


def test_min_frames_overrides_the_confidence():
    assert count_frames([[make_box(50)]] * 3, min_frames=4).max_n[0] == 0


@pytest.mark.parametrize("rate", [1, 10, 25])
def test_weak_flicker_adds_nothing_and_hides_no_confident_frame(rate):
    frames = generate_flicker(2000, 0.55)
    frames[1000] = [make_box(50), make_box(150)]
    counts = count_frames(frames, rate)
    assert (counts.max_n[0], len(counts.tracks)) == (2, 2)
    assert 997 <= counts.first_arrival_index[0] <= 1000  # flicker can overlap the animal just before


def test_one_confident_frame_does_not_count_where_the_flicker_is_as_confident():
    assert count_frames(generate_flicker(1000, 0.95)).max_n[0] == 0


def test_a_stone_that_sometimes_passes_the_threshold_does_not_count():
    frames = [[make_box(50, confidence=0.45 if index % 5 == 0 else 0.3)] for index in range(200)]
    assert count_frames(frames).max_n[0] == 0


@pytest.mark.parametrize("confidence", [0.45, 0.9])
def test_a_fish_that_moves_more_than_its_length_in_a_frame_is_one_individual(confidence):
    counts = count_frames([[make_box(x, confidence=confidence, side=20)] for x in range(0, 300, 40)])
    assert (counts.individuals[0], counts.mean_count[0]) == (1, 1)


@pytest.mark.parametrize("gap_frames", [15, 150])
def test_another_species_at_the_same_position_is_another_track(gap_frames):
    counts = count_frames([[make_box(50)]] * 40 + [[]] * gap_frames + [[make_box(50, class_id=1)]] * 60)
    assert counts.individuals.tolist() == [1, 1]
    assert counts.first_arrival_index.tolist() == [0, 40 + gap_frames]


@pytest.mark.parametrize(("step", "frame_count", "expected"), [(0, 40, 1), (0, 5, 2), (2, 40, 2)])
def test_only_an_animal_that_was_seen_to_stay_is_reidentified(step, frame_count, expected):
    first_visit = [[make_box(50 + step * index)] for index in range(frame_count)]
    assert count_frames(first_visit + [[]] * 125 + [first_visit[-1]] * 40).individuals[0] == expected


def test_fish_that_cross_the_frame_in_turn_are_two_individuals():
    positions = [*range(0, 600, 14), *range(280, -300, -14)]
    counts = count_frames([[make_box(x)] if 0 <= x <= 280 else [] for x in positions], rate=10)
    assert (counts.individuals[0], counts.max_n[0]) == (2, 1)


def test_two_classes_on_one_animal_count_once_but_overlapping_animals_of_one_class_do_not():
    assert count_frames([[make_box(50), make_box(51, confidence=0.8, class_id=1)]] * 8).max_n.tolist() == [1, 0]
    assert count_frames([[make_box(50), make_box(53)]] * 8).max_n.tolist() == [2, 0]


def test_a_gap_is_interpolated_only_up_to_half_a_second():
    frames = [[make_box(50 + index)] for index in range(60)]
    frames[10:14] = [[]] * 4
    frames[30:50] = [[]] * 20
    counts = count_frames(frames)
    assert np.flatnonzero(counts.frame_counts[:, 0] == 0).tolist() == list(range(30, 50))
    box = counts.table.get_frame_boxes(12)
    assert (box.xyxy[0].tolist(), box.confidence[0]) == (pytest.approx([62, 100, 92, 130]), 0)


def test_at_one_frame_a_second_swimming_fish_have_a_max_n_and_no_individuals():
    counts = count_frames([[make_box(10)], [make_box(150, 20), make_box(250, 200, confidence=0.5)], []], rate=1)
    assert (counts.max_n[0], counts.mean_count[0]) == (2, 1)
    assert "1 frames a second" in counts.table.no_individuals_reason


def test_at_one_frame_a_second_sea_bed_animals_are_still_individuals():
    frames = [[make_box(x - 40 * index) for x in (130, 200, 280)] for index in range(4)]
    counts = count_frames(frames, rate=1, motion=np.array([[1, 0, -40], [0, 1, 0]], float))
    assert (counts.individuals[0], counts.table.camera, counts.table.no_individuals_reason) == (3, "moving", "")


def test_each_class_has_its_own_threshold():
    frames = [[make_box(50, confidence=0.3), make_box(150, confidence=0.3, class_id=1)]] * 10
    assert count_frames(frames, class_thresholds={"b": 0.3}).max_n.tolist() == [0, 1]
