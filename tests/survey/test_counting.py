from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from mmuw.errors import UserError
from mmuw.survey.counting import count_time_bins, count_tracks
from mmuw.survey.options import CountingOptions
from mmuw.survey.track_table import Timeline, TrackBoxes, TrackTable

WHOLE_FRAME = CountingOptions().build_region_filter(100, 100)


@pytest.fixture
def table():
    """Frames at 0, 1, 2 and 6 s. Track 7 is in the first three, track 3 in the third, and track 9 is not counted."""
    timeline = Timeline.from_columns(0, range(4), [0, 1, 2, 6], [0, 1, 2, 6])
    confidences, is_counted = [0.5, 0, 0.9, 0.6, 0.4], [True, True, True, True, False]
    boxes = TrackBoxes.from_columns([0, 1, 2, 2, 3], [7, 7, 7, 3, 9], [[0, 0, 9, 9]] * 5, confidences, 0, 0, is_counted)
    return TrackTable(["Bass", "crab"], ["dive"], timeline, boxes)


def test_the_mean_is_weighted_by_each_frames_duration(table):
    counts = count_tracks(table, WHOLE_FRAME)
    assert counts.duration == 8
    assert counts.mean_count.tolist() == [(1 * 1 + 1 * 1 + 2 * 4) / 8, 0]
    assert (counts.max_n.tolist(), counts.max_n_index.tolist()) == ([2, 0], [2, -1])


def test_tracks_are_summarised_in_order_of_arrival(table):
    tracks = count_tracks(table, WHOLE_FRAME).tracks
    assert (tracks.track_id.tolist(), tracks.detection_count.tolist()) == ([7, 3], [2, 1])
    assert (tracks.first_index[0], tracks.best_index[0], tracks.confidence[0]) == (0, 2, pytest.approx(0.7))


def test_a_track_arrives_in_one_bin_and_is_an_individual_in_each(table):
    bins = count_time_bins(count_tracks(table, WHOLE_FRAME), 2)
    assert bins.bin_index.tolist() == [0, 1, 3]
    assert (bins.arrivals[:, 0].tolist(), bins.individuals[:, 0].tolist()) == ([1, 1, 0], [1, 2, 0])


def test_a_confirmed_frame_sets_the_max_n(table):
    assert count_tracks(replace(table, max_n_indices={"Bass": 1}), WHOLE_FRAME).max_n[0] == 1


def test_a_table_survives_a_file_and_a_truncated_file_is_refused(table):
    path = Path("tracks.npz")
    replace(table, camera="fixed").save(path)
    loaded = TrackTable.load(path)
    assert (loaded.classes, loaded.videos, loaded.camera) == (["Bass", "crab"], ["dive"], "fixed")
    for name in ("timeline", "boxes"):
        np.testing.assert_equal(vars(getattr(loaded, name)), vars(getattr(table, name)))
    path.write_bytes(path.read_bytes()[:500])
    with pytest.raises(UserError, match="tracks.npz is corrupt"):
        TrackTable.load(path)
