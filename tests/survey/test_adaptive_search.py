from pathlib import Path

import numpy as np
import pytest

from mmuw.apis.survey import run_survey
from mmuw.datasets.reader import read_dataset
from mmuw.datasets.synthetic import CLASSES, draw_scene
from mmuw.survey import rendering
from mmuw.survey.options import OutputOptions, SearchOptions
from tests.helpers import build_detections, read_csv_rows, run_cli, write_file
from tests.survey.scenarios import ADAPTIVE, MEASURES, make_box, read_columns, write_static_video
from tests.synthetic_video import (
    StampedDetector,
    add_noise,
    compute_pan_offsets,
    compute_true_detections,
    render_pan_frames,
    stamp_frames,
    stitch_samples,
    write_video,
)


def survey_script(frames, video, name="out", search=ADAPTIVE, **options):
    detector = StampedDetector(map(build_detections, frames), ["a", "b"])
    return run_survey(detector, [video], Path(name), search=search, **options).count_rows, detector.searched_indices


def test_a_steady_scene_is_searched_sparsely_and_counted_over_all_frames():
    rows, searched = survey_script([[make_box(50)]] * 181, write_static_video("a.mp4", 181, rate=30))
    assert searched == list(range(0, 181, 9))
    assert [rows[0][name] for name in ("frames", "frames_searched", "individuals", "mean_count")] == [181, 21, 1, 1]


@pytest.mark.parametrize(("rate", "b_frames"), [(25, 0), (30, 0), (30, 3), (60, 2)])
def test_a_weak_fish_in_view_for_a_third_of_a_second_counts_at_any_phase(rate, b_frames):
    visit_length, period = round(rate / 3), 2 * rate + 1
    frames = [
        [make_box(20 + 30 * (index // period), confidence=0.45)] if 5 <= index % period < 5 + visit_length else []
        for index in range(9 * period)
    ]
    video = write_static_video("a.mp4", len(frames), rate=rate, b_frames=b_frames)
    rows, searched = survey_script(frames, video)
    assert (rows[0]["individuals"], rows[0]["frames"]) == (9, len(frames))
    assert rows[0]["first_arrival_s"] == pytest.approx(5 / rate, abs=0.1)
    assert rows[0]["mean_count"] == pytest.approx(visit_length / period, rel=0.15)
    assert len(searched) < 0.3 * len(frames)


def test_a_max_n_between_two_anchors_is_found():
    frames = [[make_box(50)] * (index < 52) + [make_box(200)] * (index > 47) for index in range(100)]
    rows, searched = survey_script(frames, write_static_video("a.mp4", 100, rate=30))
    assert rows[0]["max_n"] == 2
    assert [index for index in searched if index % 9] == [47, 49, 51, 53]


def test_fps_searches_exactly_its_frames():
    video = write_static_video("a.mp4", 75, rate=25)
    rows, searched = survey_script([[make_box(50)]] * 75, video, search=SearchOptions(fps=2))
    assert (searched, rows[0]["frames"]) == ([0, 13, 25, 38, 50, 63], 6)


def test_each_transect_is_searched_from_its_first_frame_to_its_last():
    sheet = write_file("sheet.csv", "transect,files,start,end\nT1,a.mp4,0.5,1.5\nT2,a.mp4,3,4\n")
    rows, searched = survey_script([[make_box(50)]] * 150, write_static_video("a.mp4", 150, rate=30), sheet=sheet)
    assert [(row["frames"], row["first_arrival_s"], row["mean_count"]) for row in rows[::2]] == [(30, 0, 1)] * 2
    assert not set(searched) & {*range(15), *range(45, 90), *range(120, 150)}


def test_viame_files_have_a_box_in_every_frame_and_give_the_same_counts():
    frames = [[make_box(50 + index)] * (20 <= index < 70) for index in range(100)]
    survey_script(frames, write_static_video("a.mp4", 100, rate=30), outputs=OutputOptions(viame=True))
    lines = [line.split(",") for line in Path("out/viame/a.csv").read_text().splitlines() if line[0] != "#"]
    frame_indices = [int(cells[2]) for cells in lines]
    assert frame_indices == list(range(frame_indices[0], frame_indices[-1] + 1))
    assert [float(cells[3]) for cells in lines] == [50 + index for index in frame_indices]
    assert run_cli("count", "out/viame/a.csv", "--out", "again").code == 0
    assert read_columns("again/counts.csv", *MEASURES) == read_columns("out/counts.csv", *MEASURES)


def test_thumbnails_need_no_second_decoding(monkeypatch):
    decoded_rows = []
    monkeypatch.setattr(rendering, "iter_frame_images", lambda table, rows, footage: decoded_rows.extend(rows) or [])
    frames = [[make_box(50), make_box(100 + 60 * (index // 40), 30 + 60 * (index // 40))] for index in range(120)]
    survey_script(frames, write_static_video("a.mp4", 120, rate=30))
    assert decoded_rows == [0]  # the MaxN frame
    assert Path("out/pages/a.html").read_text().count("data:image/jpeg") == len(read_csv_rows("out/tracks.csv")) == 4


def measure_pan_errors(strip, boxes, labels, is_noisy):
    offsets = compute_pan_offsets(strip, 320, 9, swing=is_noisy)
    script = compute_true_detections(boxes, labels, 320, offsets)
    script = list(add_noise(script, (320, strip.shape[0]), 4, 0) if is_noisy else script)
    video = write_video(Path("pan.mp4"), stamp_frames(render_pan_frames(strip, 320, offsets)), rate=25)
    errors = []
    for name, search in (("all", SearchOptions()), ("adaptive", ADAPTIVE)):
        rows = run_survey(StampedDetector(script, CLASSES), [video], Path(name), search=search).count_rows
        assert rows[0]["camera"] == "moving"
        differences = [row["individuals"] for row in rows] - np.bincount(labels, minlength=4)
        errors.append(np.abs(differences).sum() / len(labels))
    return errors


@pytest.mark.parametrize(("is_noisy", "limit"), [(False, 0), (True, 0.05)])
def test_individuals_on_a_synthetic_pan(is_noisy, limit):
    assert max(measure_pan_errors(*draw_scene(2000, 240, 60, seed=1), is_noisy)) <= limit


@pytest.mark.parametrize(("is_noisy", "limit"), [(False, 0.05), (True, 0.1)])
def test_individuals_on_a_pan_across_real_images(real_data, is_noisy, limit):
    samples = read_dataset(real_data / "uodd").get_split("train").samples
    samples = [sample for sample in samples if (sample.width, sample.height) == (400, 300)]
    assert max(measure_pan_errors(*stitch_samples(samples[::300]), is_noisy)) <= limit


def test_a_one_frame_visit_beside_a_swimming_fish_sets_the_max_n():
    frames = [[make_box(20 + index)] + [make_box(250)] * (index == 49) for index in range(100)]
    rows, searched = survey_script(frames, write_static_video("a.mp4", 100, rate=30))
    assert rows[0]["max_n"] == 2 and sorted(searched) == list(range(100))
