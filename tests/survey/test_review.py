"""Review decisions on tables that are written by hand: 120 frames at 10 frames a second."""

import json

import numpy as np
import pytest

from mmuw.errors import UserError
from mmuw.survey import review_operations as operations
from mmuw.survey.counting import count_tracks
from mmuw.survey.review import TransectReviewer
from mmuw.survey.review_decisions import Decisions, LabelledBox, TrackStatus
from mmuw.survey.review_labels import iter_training_frames
from mmuw.survey.review_ranking import TrackEffect, classify_track_effects, order_tracks, rank_candidates
from mmuw.survey.track_table import Timeline, TrackBoxes, TrackTable

ACCEPTED, REJECTED = TrackStatus.ACCEPTED, TrackStatus.REJECTED


def get_box(column):
    return (30.0 * column, 10.0, 30.0 * column + 20, 30.0)


def build_track(track_id, frames, column, confidence=0.9, is_counted=True):
    return TrackBoxes.from_columns(frames, track_id, [get_box(column)] * len(frames), confidence, 0, -1, is_counted)


def build_table(*tracks, frame_count=120):
    indices = np.arange(frame_count)
    timeline = Timeline.from_columns(0, indices, indices / 10, indices / 10)
    empty = TrackBoxes.from_columns()
    return TrackTable(["fish"], ["dive"], timeline, empty).replace_boxes(empty, *tracks)


def include_all(xyxy):
    return np.ones(len(xyxy), bool)


class Review:
    """Keeps decisions as the log does, as JSON, so that they can be applied to another table."""

    def __init__(self, table, actions=(), region_filter=include_all):
        self.reviewer = TransectReviewer("dive", table, region_filter)
        self.actions = list(actions)

    @property
    def reviewed(self):
        return self.reviewer.apply_decisions(Decisions.concatenate(self.actions))

    def apply(self, operation, *arguments):
        stored = json.loads(json.dumps(operation(self.reviewed, *arguments).to_dict()))
        self.actions.append(Decisions.from_action(None, stored))

    def confirm_frame(self, index, columns_by_class, candidate_class="fish"):
        boxes = [LabelledBox(name, get_box(column)) for name, columns in columns_by_class.items() for column in columns]
        decisions = operations.edit_frame(self.reviewed, index, tuple(boxes), True, candidate_class)
        self.actions.append(operations.add_confirmations(self.reviewer, Decisions.concatenate(self.actions), decisions))

    def count(self):
        """{class: (MaxN, individuals)}, from the survey's own counting."""
        table = self.reviewed.to_table()
        counts = count_tracks(table, self.reviewer.region_filter)
        assert counts.max_n.tolist() == [max_n.value for max_n in self.reviewed.max_n]
        return dict(zip(table.classes, zip(counts.max_n, counts.individuals, strict=True), strict=True))


@pytest.fixture
def review():
    """Three fish overlap in frames 40 to 49. A fourth, in frames 90 to 99, is not counted."""
    tracks = build_track(1, range(60), 0), build_track(2, range(20, 80), 1), build_track(3, range(40, 50), 2)
    return Review(build_table(*tracks, build_track(4, range(90, 100), 3, 0.3, is_counted=False)))


def test_reject_rename_and_accept_change_the_counts(review):
    assert review.count() == {"fish": (3, 3)}
    review.apply(operations.label_tracks, [3], REJECTED)
    assert review.count() == {"fish": (2, 2)}
    review.apply(operations.label_tracks, [2, 4], ACCEPTED, "Chromis")
    assert review.count() == {"fish": (1, 1), "Chromis": (1, 2)}
    assert set(review.reviewed.tracks.boxes.track_id) == {1, 2, 3, 4}


def test_split_and_merge_change_the_individuals(review):
    review.apply(operations.split_track, 1, 30, 10**7)
    assert review.count() == {"fish": (3, 4)}
    review.apply(operations.label_tracks, [10**7], ACCEPTED, "Chromis")
    assert review.count() == {"fish": (2, 3), "Chromis": (1, 1)}
    review.apply(operations.merge_tracks, [4, 10**7])
    assert review.count() == {"fish": (2, 3), "Chromis": (1, 1)}
    assert review.reviewed.count_track_boxes(1).nonzero()[0].tolist() == [*range(30, 60), *range(90, 100)]
    with pytest.raises(UserError, match="after the first"):
        review.apply(operations.split_track, 2, 20, 10**7 + 1)


def test_merged_tracks_have_one_box_in_a_shared_frame(review):
    review.apply(operations.merge_tracks, [1, 2])
    assert review.count() == {"fish": (2, 2)}
    assert review.reviewed.count_track_boxes(0, only_accepted=True).tolist() == [1] * 80 + [0] * 40


def test_decisions_survive_tracking_with_a_higher_threshold(review):
    review.apply(operations.label_tracks, [4], ACCEPTED)
    review.apply(operations.label_tracks, [4, 2], ACCEPTED, "Chromis")
    review.apply(operations.label_tracks, [3], REJECTED)
    # The ids differ, the weak track is gone, and the second track is in two parts with a gap.
    tracks = build_track(7, range(60), 0), build_track(1, range(20, 30), 1), build_track(2, range(50, 80), 1)
    retracked = Review(build_table(*tracks, build_track(4, range(42, 48), 2)), review.actions)
    assert retracked.count() == review.count() == {"fish": (1, 1), "Chromis": (1, 2)}
    assert retracked.reviewed.count_track_boxes(1).tolist() == review.reviewed.count_track_boxes(1).tolist()


def test_decisions_extend_over_tracks_that_a_lower_threshold_lengthens(review):
    review.apply(operations.label_tracks, [4], ACCEPTED, "Chromis")
    review.apply(operations.label_tracks, [3], REJECTED)
    retracked = Review(build_table(build_track(1, range(37, 53), 2), build_track(2, range(70, 120), 3)), review.actions)
    assert retracked.count() == {"fish": (0, 0), "Chromis": (1, 1)}
    assert retracked.reviewed.count_track_boxes(1).sum() == 50
    # A rejection of 10 boxes does not remove the 90 that are now linked to them.
    assert Review(build_table(build_track(1, range(100), 2)), review.actions).count()["fish"] == (1, 1)


def test_a_confirmed_frame_sets_max_n_and_corrects_its_unreviewed_tracks(review):
    review.confirm_frame(45, {"fish": [0, 5, 6], "Chromis": [1]})
    assert review.count() == {"fish": (3, 3), "Chromis": (1, 1)}
    reviewed = review.reviewed
    assert reviewed.to_table().confirmed_classes == ["fish", "Chromis"]
    assert reviewed.count_track_boxes(0).max() == 1
    assert not reviewed.tracks.status.any()


def test_an_unchecked_frame_with_a_higher_count_stays_until_three_frames_are_confirmed():
    groups = {0: 5, 30: 4, 60: 4, 90: 4}  # first frame: number of tracks
    tracks = [build_track(start + n, range(start, start + 5), n) for start, size in groups.items() for n in range(size)]
    review = Review(build_table(*tracks))
    for start, expected in ((0, (4, False)), (30, (4, False)), (60, (2, True))):
        assert rank_candidates(review.reviewed, TrackBoxes.from_columns(), 0, 1) == [start]
        review.confirm_frame(start, {"fish": [0, 1]})
        max_n = review.reviewed.max_n[0]
        assert (max_n.value, max_n.is_confirmed) == expected
    review.apply(operations.label_tracks, [90, 91, 92], ACCEPTED)
    assert review.reviewed.max_n[0][::2] == (4, False)


def test_confirming_frames_beside_the_peak_does_not_hide_it(review):
    for index, columns in ((39, [0, 1]), (70, [1]), (110, [])):
        review.confirm_frame(index, {"fish": columns})
    assert review.reviewed.max_n[0][:3] == (3, 40, False)


def test_a_confirmed_max_n_holds_at_a_lower_threshold_but_not_in_later_video(review):
    review.confirm_frame(45, {"fish": [0, 1, 2]})
    noise = [build_track(10 + n, range(100, 105), n, 0.2) for n in range(5)]
    assert Review(build_table(*noise), review.actions).reviewed.max_n[0][:3] == (3, 45, True)
    school = [build_track(10 + n, range(150, 155), n) for n in range(5)]
    assert Review(build_table(*school, frame_count=200), review.actions).reviewed.max_n[0][:3] == (5, 150, False)


def test_a_later_track_decision_reaches_a_confirmed_frame(review):
    review.confirm_frame(45, {"fish": [0, 1, 2]})
    review.apply(operations.label_tracks, [1], ACCEPTED, "Chromis")
    review.apply(operations.label_tracks, [3], REJECTED)
    assert review.reviewed.frames[45].boxes == (LabelledBox("Chromis", get_box(0)), LabelledBox("fish", get_box(1)))


def test_the_region_applies_to_confirmed_frames(review):
    review = Review(review.reviewer.table, region_filter=lambda xyxy: xyxy[:, 0] >= 30)
    review.confirm_frame(45, {"fish": [0, 1, 2, 3]})
    assert review.count() == {"fish": (3, 3)}


def test_tracks_are_ordered_by_effect_and_alternate_between_transects():
    tracks = [build_track(1, range(5), 0), build_track(2, range(20, 30), 0), build_track(3, range(25, 35), 1)]
    tracks += [
        build_track(4, range(60, 70), 0),
        build_track(5, [26], 2, 0.3, False),
        build_track(6, [99], 2, 0.3, False),
    ]
    effects = classify_track_effects(Review(build_table(*tracks)).reviewed, np.arange(1, 7))
    expected = ["FIRST_ARRIVAL", "MAX_N", "MAX_N", "COUNTED", "COULD_RAISE_MAX_N", "NOT_COUNTED"]
    assert [TrackEffect(effect).name for effect in effects] == expected
    order = order_tracks(np.array([3, 0, 0, 0, 0]), np.array([0, 0, 0, 1, 1]), np.array([99, 8, 9, 1, 2]))
    assert order.tolist() == [2, 4, 1, 3, 0]


def test_a_species_counted_as_zero_has_candidates_from_weak_detections():
    review = Review(build_table())
    weak_boxes = TrackBoxes.concatenate([build_track(-1, [30, 31, 80, 80], 0, 0.1), build_track(-1, [31], 1, 0.05)])
    assert rank_candidates(review.reviewed, weak_boxes, 0, 2) == [80, 31]


def test_a_frame_confirmed_for_another_species_does_not_hide_a_candidate_next_to_it():
    review = Review(build_table())
    review.confirm_frame(30, {"Chromis": [1]}, candidate_class=None)
    assert rank_candidates(review.reviewed, build_track(-1, [33], 0, 0.2), 0, 1) == [33]
    review.confirm_frame(30, {"Chromis": [1]})
    assert rank_candidates(review.reviewed, build_track(-1, [33], 0, 0.2), 0, 1) == [0]


def test_training_frames_hold_only_reviewed_boxes_as_truth(review):
    review.apply(operations.label_tracks, [1], ACCEPTED, "Chromis")
    review.apply(operations.label_tracks, [3], REJECTED)
    review.confirm_frame(70, {"Scarus": [1]})
    *track_frames, confirmed_frame = iter_training_frames(review.reviewed, lambda index: ("dive.mp4", index / 10))
    assert (confirmed_frame.time_s, confirmed_frame.complete) == (7, True)
    assert [(box.class_name, box.is_reviewed) for box in confirmed_frame.boxes] == [("Scarus", True)]
    assert len(track_frames) == 8 and track_frames[-1].time_s > 5 and not any(frame.complete for frame in track_frames)
    boxes = {(box.box, bool(box.is_reviewed)) for frame in track_frames for box in frame.boxes}
    assert boxes == {(get_box(0), True), (get_box(1), False)}
