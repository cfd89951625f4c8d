import json
import shutil
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
import pytest

from mmuw.apis.survey import rewrite_results, run_survey
from mmuw.datasets.synthetic import CLASSES, draw_scene
from mmuw.errors import UserError
from mmuw.fileio.output_directory import lock_directory
from mmuw.fileio.video_reader import VideoReader, open_video
from mmuw.survey.options import CountingOptions, OutputOptions, SearchOptions, parse_region
from mmuw.survey.reader import SurveyReader
from mmuw.survey.tracker import Tracker
from tests.helpers import ROOT, build_detections, read_csv_rows, run_cli, serve_directory, write_file
from tests.survey.scenarios import (
    ADAPTIVE,
    DIVE_COUNTS,
    MEASURES,
    build_dive_script,
    make_box,
    read_columns,
    survey_dive,
    write_static_video,
)
from tests.synthetic_video import (
    FakeDetector,
    StampedDetector,
    add_noise,
    compute_pan_offsets,
    compute_true_detections,
    render_pan_frames,
    stamp_frames,
    write_video,
)

ALL_OUTPUTS = OutputOptions(video=True, viame=True)


def read_individuals(directory):
    return [int(row["individuals"]) for row in read_csv_rows(f"{directory}/counts.csv")]


def read_video_images(path):
    with open_video(Path(path)) as video:
        return [frame.to_bgr() for frame in video.iter_frames()]


def has_box_edge(image, x, y):
    """Whether a bright vertical line passes through (x, y)."""
    brightness = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)[y - 5 : y + 5].mean(axis=0)
    return bool(brightness[x] > max(brightness[x - 3], brightness[x + 3]) + 15)


def test_every_output_worked_by_hand():
    survey_dive(options=CountingOptions(bin_seconds=2), outputs=ALL_OUTPUTS)
    assert read_columns("out/counts.csv", *MEASURES) == DIVE_COUNTS
    assert read_columns("out/counts.csv", "camera", "threshold", "max_n_automatic")[0] == ("fixed", "0.4", "2")
    assert read_columns("out/tracks.csv", "class", "first_time_s", "last_time_s", "confidence") == [
        ("holothurian", "0.0", "3.9", "0.8"),
        ("holothurian", "1.0", "2.4", "0.6"),
        ("echinus", "3.0", "3.9", "0.5"),
    ]
    bins = read_columns("out/counts_by_time.csv", "start_s", "end_s", "arrivals", "individuals", "mean_count")
    assert bins[::4] == [("0", "2", "2", "2", "1.5"), ("2", "4", "0", "2", "1.25")]
    assert Path("out/pages/dive.html").read_text().count("data:image/jpeg") == 2 + 3
    assert 'href="pages/dive.html"' in Path("out/index.html").read_text()
    images = read_video_images("out/videos/dive.mp4")
    assert [has_box_edge(image, 200, 175) for image in images] == [10 <= index < 25 for index in range(40)]
    assert not Path("out/INCOMPLETE").exists()


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ((), [2, 1, 0, 0]),
        (("--conf", 0.7), [1, 0, 0, 0]),
        (("--conf", "Holothurian=0.7"), [1, 1, 0, 0]),
        (("--conf", 0.7, "--conf", "echinus=0.5"), [1, 1, 0, 0]),
        (("--min-frames", 1), [2, 1, 0, 1]),
        (("--region", "0.5,1"), [1, 1, 0, 0]),
        (("--region", "0,0,160,240"), [1, 1, 0, 0]),
    ],
)
def test_recounting_needs_neither_the_model_nor_the_video(arguments, expected):
    survey_dive()
    Path("dive.mp4").unlink()
    assert run_cli("count", "out", "--out", "again", *arguments).code == 0
    assert read_individuals("again") == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--conf", "shark=0.5"), "'shark'"),
        (("--conf", "echinus=0.01"), "from a confidence of 0.05 up"),
        (("--region", "400,1080"), "beyond the 320x240 frame of dive"),
        (("--region", "0.5,240"), "mixes fractions and pixels"),
        (("--region", "0,inf"), "must be TOP,BOTTOM"),
    ],
)
def test_a_recount_refuses_options_that_cannot_apply(arguments, message):
    survey_dive()
    assert message in run_cli("count", "out", "--out", "again", *arguments).err
    assert not Path("again").exists()


def test_a_region_outside_the_frame_is_refused_before_the_search():
    with pytest.raises(UserError, match="beyond the 320x240 frame"):
        survey_dive(detector=FakeDetector([], CLASSES), options=CountingOptions(region=parse_region("400,1080")))
    assert not Path("out").exists()


def test_the_models_class_thresholds_are_the_defaults_and_are_stored():
    survey_dive(detector=StampedDetector(build_dive_script(), CLASSES, class_thresholds={"holothurian": 0.7}))
    assert read_columns("out/counts.csv", "individuals", "threshold")[:2] == [("1", "0.7"), ("1", "0.4")]
    run_cli("count", "out", "--out", "again", "--conf", "echinus=0.6")
    assert read_columns("again/counts.csv", "individuals", "threshold")[:2] == [("1", "0.7"), ("0", "0.6")]


def test_the_camera_can_be_stated():
    survey_dive(options=CountingOptions(camera="moving"))
    assert read_columns("out/counts.csv", "camera")[0] == ("moving",)
    run_cli("count", "out", "--out", "again", "--camera", "auto")
    assert read_columns("again/counts.csv", "camera")[0] == ("fixed",)


def test_individuals_are_empty_with_a_reason_at_a_low_frame_rate():
    script = [build_detections([make_box(7 * index)]) for index in range(40)]
    survey_dive(detector=StampedDetector(script, ["fish"]), search=SearchOptions(fps=1))
    ((individuals, max_n, note),) = read_columns("out/counts.csv", "individuals", "max_n", "note")
    assert (individuals, max_n) == ("", "1") and "too low a rate" in note
    assert read_columns("out/counts_by_time.csv", "arrivals", "individuals", "max_n") == [("", "", "1")]


def test_chapters_have_continuous_time_and_tracks_and_the_sheets_columns_reach_every_table():
    text = "Transect;Site;Files;Start;End;Area (m2);Depth;class\nT1;Reef;a.mp4|b.mp4;0:00,5;3,5;2,5;07;MPA\n"
    sources = [write_static_video("b.mp4", 20, first_index=20), write_static_video("a.mp4", 20)]
    survey_dive(sources=sources, sheet=write_file("sheet.csv", text))
    expected = [("Reef", "2", "0.5", "0.8", "3.0"), ("Reef", "1", "2.5", "0.4", "3.0")]
    assert (
        read_columns("out/counts.csv", "site", "individuals", "max_n_time_s", "density", "duration_s")[:2] == expected
    )
    for name in ("counts", "counts_by_time", "tracks"):
        assert read_columns(f"out/{name}.csv", "class", "Depth", "sheet_class")[0] == ("holothurian", "07", "MPA")


def test_each_frame_is_searched_once_whatever_the_transects():
    text = "transect,files,start,end\nlate,dive.mp4,2,\nearly,dive.mp4,0,2\nbroken,junk.mp4|b.mp4,,\n"
    sources = ["dive.mp4", write_file("junk.mp4", "junk"), write_static_video("b.mp4", 10)]
    detector = StampedDetector(build_dive_script(), CLASSES)
    survey_dive(sources=sources, detector=detector, sheet=write_file("sheet.csv", text))
    expected = [("late", "2", "20"), ("early", "2", "20"), ("broken", "", "0")]
    assert read_columns("out/counts.csv", "transect", "individuals", "frames")[::4] == expected
    assert detector.searched_indices == [*range(40), *range(10)]
    assert "junk.mp4" in Path("out/INCOMPLETE").read_text()


def test_a_transect_is_written_before_the_next_video_is_searched():
    detector = StampedDetector(build_dive_script(), CLASSES, failing_call=40, failure=MemoryError)
    with pytest.raises(MemoryError):
        survey_dive(sources=["dive.mp4", write_static_video("b.mp4", 5)], detector=detector)
    assert read_columns("out/counts.csv", *MEASURES) == DIVE_COUNTS
    assert Path("out/pages/dive.html").is_file() and Path("out/INCOMPLETE").is_file()


def test_stored_tracks_are_read_without_tracking_and_rewrite_the_same_tables(monkeypatch):
    survey_dive()
    expected = Path("out/counts.csv").read_text()
    Path("out/counts.csv").unlink()
    monkeypatch.delattr(Tracker, "update_tracks")
    reader = SurveyReader(Path("out"))
    boxes = reader.load_tracks(reader.manifest.transects[0]).get_frame_boxes(5)
    assert (boxes.class_id.tolist(), boxes.is_counted.tolist()) == ([0, 3], [True, False])
    monkeypatch.delattr(VideoReader, "iter_frames_at")
    rewrite_results(Path("out"), tables_only=True)
    assert Path("out/counts.csv").read_text() == expected


def test_names_stay_text_and_determine_no_path():
    sheet = write_file("sheet.csv", "transect,site,files,<i>\n../../<b>x#,=2+2,dive.mp4,<b>\n")
    detector = StampedDetector(build_dive_script(), ["=1+1", "<b>Sp", "../c", "d"])
    survey_dive("deep/out", detector=detector, sheet=sheet, outputs=ALL_OUTPUTS)
    assert read_columns("deep/out/counts.csv", "site", "class")[0] == ("'=2+2", "'=1+1")
    for path in (*Path("deep/out/pages").iterdir(), Path("deep/out/index.html")):
        page = path.read_text()
        assert "<b>" not in page and "<i>" not in page and "&lt;b&gt;Sp" in page
    assert {path.name for path in Path().rglob("*") if "out" not in path.parts} == {"sheet.csv", "dive.mp4", "deep"}


def test_a_file_name_that_is_not_utf8_leaves_a_readable_survey():
    path = write_static_video("a.mp4", 40).rename(b"caf\xe9.mp4".decode(errors="surrogateescape"))
    assert not survey_dive(sources=[path]).incomplete_reasons
    assert run_cli("count", "out", "--out", "again").code == 0
    assert read_columns("again/counts.csv", *MEASURES) == DIVE_COUNTS
    assert Path("again/pages/caf_.html").read_bytes().count(b"data:image/jpeg") == 2 + 3


def test_anamorphic_video_is_counted_and_drawn_in_display_pixels():
    with av.open("wide.mp4", "w") as container:
        stream = container.add_stream("libx264", 10, {"preset": "ultrafast"})
        stream.codec_context.width, stream.codec_context.height = 312, 240
        stream.codec_context.sample_aspect_ratio = Fraction(4, 3)
        for _ in range(5):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(draw_scene(312, 240, 0, 0)[0], "bgr24")))
        container.mux(stream.encode())
    detector = FakeDetector([build_detections([make_box(350)])] * 5, ["a"])
    survey_dive(sources=["wide.mp4"], detector=detector, outputs=ALL_OUTPUTS)
    assert ",350.0,100.0,380.0,130.0," in Path("out/viame/wide.csv").read_text()
    image = read_video_images("out/videos/wide.mp4")[0]
    assert image.shape == (240, 416, 3) and has_box_edge(image, 350, 120)


def test_ctrl_c_ends_a_stream_and_its_frames_are_recorded():
    write_static_video("rov.mkv", 40)
    detector = FakeDetector([*build_dive_script()[:22], KeyboardInterrupt()], CLASSES)
    with serve_directory(Path.cwd()) as url:
        summary = run_survey(detector, [f"{url}/rov.mkv"], Path("out"), search=ADAPTIVE)
    assert not summary.incomplete_reasons
    assert read_columns("out/counts.csv", "individuals", "frames")[0] == ("2", "22")
    assert len(read_video_images(next(Path("out/detections").glob("*.mp4")))) == 22


class TestResume:
    def test_ctrl_c_counts_what_was_logged(self):
        summary = survey_dive(detector=StampedDetector(build_dive_script(), CLASSES, failing_call=22))
        assert summary.incomplete_reasons
        assert read_columns("out/counts.csv", "individuals", "frames", "complete")[0] == ("2", "22", "False")
        detector = StampedDetector(build_dive_script(), CLASSES)
        survey_dive(detector=detector, resume=True)
        assert detector.searched_indices == list(range(21, 40))
        assert read_columns("out/counts.csv", *MEASURES) == DIVE_COUNTS

    def test_ctrl_c_in_the_tracker_loses_nothing(self, monkeypatch):
        def interrupt_once(*arguments):
            monkeypatch.setattr(Tracker, "update_tracks", update_tracks)
            raise KeyboardInterrupt

        update_tracks = Tracker.update_tracks
        monkeypatch.setattr(Tracker, "update_tracks", interrupt_once)
        assert not survey_dive().incomplete_reasons
        assert read_columns("out/counts.csv", *MEASURES) == DIVE_COUNTS

    @pytest.mark.parametrize("search", [SearchOptions(), SearchOptions(fps=8), ADAPTIVE])
    def test_a_survey_killed_at_any_byte_of_its_log_resumes_to_the_unbroken_result(self, search):
        strip, boxes, labels = draw_scene(900, 240, 20, seed=2)
        offsets = compute_pan_offsets(strip, 320, 9)
        script = list(add_noise(compute_true_detections(boxes, labels, 320, offsets), (320, 240), 4, 0))
        video = write_video(Path("pan.mp4"), stamp_frames(render_pan_frames(strip, 320, offsets)), 25, b_frames=2)
        survey_dive("unbroken", [video], StampedDetector(script, CLASSES), search=search)
        log = Path("unbroken/detections/pan.jsonl").read_bytes()
        for length in [0, len(log) - 1, *np.random.default_rng(0).integers(len(log), size=6)]:
            directory = shutil.copytree("unbroken", Path(f"killed{length}"), ignore=shutil.ignore_patterns("*.csv"))
            (directory / "detections/pan.jsonl").write_bytes(log[:length])
            survey_dive(directory, [video], StampedDetector(script, CLASSES), search=search, resume=True)
            for name in ("detections/pan.jsonl", "counts.csv", "counts_by_time.csv", "tracks.csv"):
                assert (directory / name).read_text() == Path("unbroken", name).read_text()

    def test_an_occupied_locked_or_different_survey_is_refused(self):
        survey_dive()
        with pytest.raises(UserError, match="--resume"):
            survey_dive()
        with pytest.raises(UserError, match="another --fps"):
            survey_dive(search=SearchOptions(fps=2), resume=True)
        with lock_directory(Path("out")), pytest.raises(UserError, match="in use"):
            survey_dive(resume=True)
        with pytest.raises(UserError, match="other content"):
            survey_dive(sources=[write_static_video("other/dive.mp4", 40, seed=1)], resume=True)
        assert read_columns("out/counts.csv", *MEASURES) == DIVE_COUNTS

    @pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.ts"])
    def test_a_video_whose_copy_was_incomplete_is_searched_again(self, name):
        path = write_static_video(name, 40)
        content = path.read_bytes()
        path.write_bytes(content[: len(content) // 2])
        survey_dive(sources=[path])
        path.write_bytes(content)
        assert not survey_dive(sources=[path], resume=True).incomplete_reasons
        assert read_columns("out/counts.csv", *MEASURES) == DIVE_COUNTS

    def test_stored_options_hold_and_all_outputs_follow_a_new_one(self):
        options = CountingOptions(region=[0, 0, 0.5, 1])
        survey_dive(search=SearchOptions(fps=5), options=options, outputs=OutputOptions(viame=True))
        survey_dive(search=ADAPTIVE, options=CountingOptions(confidence=0.55), resume=True)
        assert read_columns("out/counts.csv", "individuals", "frames")[:2] == [("1", "20"), ("0", "20")]
        assert "echinus" not in Path("out/viame/dive.csv").read_text()
        assert json.loads(Path("out/survey.json").read_text())["rules"]["region"] == [0, 0, 0.5, 1]

    def test_an_edited_viame_file_is_not_overwritten(self):
        survey_dive(outputs=OutputOptions(viame=True))
        path = Path("out/viame/dive.csv")
        edited = path.read_text().replace("echinus", "Diadema")
        path.write_text(edited)
        survey_dive(outputs=OutputOptions(viame=True), resume=True)
        assert path.read_text() == edited

    def test_an_unfinished_survey_of_format_1_resumes(self):
        fixtures = ROOT / "tests/fixtures/format1"
        shutil.copytree(fixtures / "survey", "survey")
        path = Path("survey/detections/south.jsonl")
        path.write_text("".join(path.read_text().splitlines(keepends=True)[:30]))
        sources = [
            shutil.copytree(fixtures / "videos", "videos"),
            "--transects",
            shutil.copy(fixtures / "transects.csv", "."),
        ]
        result = run_cli("survey", *sources, "--model", fixtures / "finished_run", "--out", "survey", "--resume")
        assert result.code == 0, result.err
        columns = ("transect", "class", "max_n", "frames", "complete")
        assert read_columns("survey/counts.csv", *columns) == read_columns(fixtures / "survey/counts.csv", *columns)


@pytest.mark.parametrize("search", [SearchOptions(), ADAPTIVE])
@pytest.mark.parametrize("seed", [0, 1])
def test_another_container_or_chapters_give_the_same_counts(search, seed):
    strip, boxes, labels = draw_scene(900, 240, 16, seed=seed)
    offsets = compute_pan_offsets(strip, 320, 7)
    script = list(compute_true_detections(boxes, labels, 320, offsets))
    images = list(stamp_frames(render_pan_frames(strip, 320, offsets)))
    split_index = np.random.default_rng(seed).integers(10, len(images) - 10)
    recordings = {name: [write_video(Path(name), images, 25)] for name in ("a.mp4", "a.mkv", "a.ts", "a.avi", "a.flv")}
    chapters = {"GOPR0001.MP4": images[:split_index], "GP010001.MP4": images[split_index:]}
    recordings["chapters"] = [write_video(Path(name), part, 25) for name, part in chapters.items()]
    results = {}
    for name, sources in recordings.items():
        rows = survey_dive(f"{name}.out", sources, StampedDetector(script, CLASSES), search=search).count_rows
        results[name] = np.array(
            [[row[key] for key in ("individuals", "max_n", "frames", "mean_count")] for row in rows]
        )
    assert results["a.mp4"][:, 0].tolist() == np.bincount(labels, minlength=4).tolist()
    for name, actual in results.items():
        # Adaptive search starts its anchors anew in each chapter, which samples the mean at other frames.
        tolerance = 0.1 if name == "chapters" and search.is_adaptive else 1e-6
        assert actual == pytest.approx(results["a.mp4"], abs=tolerance), name
