from collections import Counter
from pathlib import Path

import pytest

from mmuw.datasets.synthetic import CLASSES, draw_scene
from tests.helpers import ROOT, read_csv_rows, run_cli, write_file
from tests.survey.scenarios import build_dive_script, survey_dive, write_static_video
from tests.synthetic_video import StampedDetector, compute_pan_offsets, render_pan_frames, write_video

MODEL = ROOT / "tests/fixtures/format1/finished_run"


def test_a_real_model_counts_a_pan_and_damaged_files_stop_nothing():
    strip, _, labels = draw_scene(1000, 120, 30, seed=1000)
    frames = render_pan_frames(strip, 160, compute_pan_offsets(strip, 160, 4))
    content = write_video(Path("good.mkv"), frames, rate=25).read_bytes()
    write_file("cut.mkv", content[: len(content) // 2])
    write_file("junk.mp4", "junk")
    result = run_cli("survey", "junk.mp4", "cut.mkv", "good.mkv", "--model", MODEL, "--out", "out")
    assert result.code == 1 and "cut.mkv: damaged at" in result.err and "junk.mp4" in result.err
    assert ", ".join(CLASSES) in result.out
    rows = read_csv_rows("out/counts.csv")
    assert [row["individuals"] for row in rows[:4]] == [""] * 4
    totals = Counter()
    for row in rows[4:]:
        totals[row["transect"], row["complete"]] += int(row["individuals"])
    assert 5 < totals["cut", "False"] < totals["good", "True"] == pytest.approx(len(labels), rel=0.2)
    assert int(rows[-1]["frames_searched"]) < int(rows[-1]["frames"]) / 2


def test_the_summary_has_a_line_for_each_class_that_was_seen():
    classes = ["Dascyllus reticulatus", "Amphiprion clarkii", *(f"Species {index}" for index in range(14))]
    sources = [write_static_video(f"{index}.mp4", frame_count) for index, frame_count in enumerate((40, 20, 5))]
    survey_dive(sources=sources, detector=StampedDetector(build_dive_script(), classes))
    lines = run_cli("count", "out", "--out", "again").out.splitlines()
    assert [" ".join(line.split()) for line in lines[1:3]] == [
        "Dascyllus reticulatus 3 of 3 2 5",
        "Amphiprion clarkii 1 of 3 1 1",
    ]
    assert len(lines) == 5 and lines[3].startswith("Not seen: Species 0")


def test_fps_and_every_frame_exclude_each_other():
    assert "contradict" in run_cli("survey", "a.mp4", "--out", "out", "--fps", 5, "--every-frame").err
