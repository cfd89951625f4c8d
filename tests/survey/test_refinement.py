from pathlib import Path

import pytest

from mmuw.apis.survey import run_survey
from mmuw.errors import UserError
from mmuw.survey.refinement import describe_refine_model, map_refined_classes
from tests.helpers import build_detections, run_cli
from tests.survey.scenarios import ADAPTIVE, MEASURES, make_box, read_columns, write_static_video
from tests.synthetic_video import StampedDetector

FRAME_COUNT = 300  # at 10 a second
FISH, URCHIN = 0, 1


def build_fast_detector():
    """It finds a false fish until 3 s and a false urchin; one fish from 10 s; and two more only weakly, at 20 s."""
    frames = []
    for index in range(FRAME_COUNT):
        rows = [make_box(250, 30, 0.6, FISH), make_box(250, 180, 0.6, URCHIN)] if index < 30 else []
        rows += [make_box(50)] if index >= 100 else []
        rows += [make_box(120, confidence=0.3), make_box(190, confidence=0.3)] if 200 <= index < 210 else []
        frames.append(build_detections(rows))
    return StampedDetector(frames, ["Fish", "urchin", "crab"])


def build_accurate_detector(classes=("urchin", "fish"), **options):
    positions = [[50] * (index >= 100) + [120, 190] * (200 <= index < 210) for index in range(FRAME_COUNT)]
    frames = [build_detections([make_box(x, class_id=1) for x in frame_positions]) for frame_positions in positions]
    return StampedDetector(frames, classes, name="large", **options)


def refine_survey(name, refine_detector, resume=False):
    video = Path("a.mp4") if Path("a.mp4").exists() else write_static_video("a.mp4", FRAME_COUNT)
    options = dict(search=ADAPTIVE, resume=resume, refine_detector=refine_detector)
    return run_survey(build_fast_detector(), [video], Path(name), **options)


def test_the_second_model_corrects_max_n_and_first_arrival_from_a_few_frames():
    refine_survey("fast", None)
    assert read_columns("fast/counts.csv", "max_n", "first_arrival_s") == [("1", "0.0"), ("1", "0.0"), ("0", "")]
    detector = build_accurate_detector()
    refine_survey("refined", detector)
    expected = [("3", "3", "10.2"), ("0", "0", ""), ("0", "0", "")]  # 10.2 s is the first anchor after 10 s
    assert read_columns("refined/counts.csv", "individuals", "max_n", "first_arrival_s") == expected
    assert read_columns("refined/counts.csv", "model")[0] == ("script 0, refined by large 0",)
    assert len(detector.searched_indices) <= 12

    assert run_cli("count", "refined", "--out", "again").code == 0
    assert read_columns("again/counts.csv", *MEASURES) == read_columns("refined/counts.csv", *MEASURES)


def test_a_class_that_the_second_model_lacks_is_unchanged():
    refine_survey("out", build_accurate_detector(("starfish", "fish")))
    assert read_columns("out/counts.csv", "max_n") == [("3",), ("1",), ("0",)]


def test_a_second_model_without_a_common_class_is_refused():
    with pytest.raises(UserError, match="--refine has no effect"):
        refine_survey("out", build_accurate_detector(("starfish", "scallop")))


def test_refinement_can_be_added_later_interrupted_and_resumed():
    refine_survey("unbroken", build_accurate_detector())
    refine_survey("out", None)
    summary = refine_survey("out", build_accurate_detector(failing_call=3), resume=True)
    assert summary.incomplete_reasons == ["a: stopped before --refine had finished."]
    assert not refine_survey("out", build_accurate_detector(), resume=True).incomplete_reasons
    for name in ("counts.csv", "tracks.csv", "detections/refined/a.jsonl"):
        assert Path("out", name).read_text() == Path("unbroken", name).read_text()


def test_sea_bed_classes_are_not_refined():
    refine_model = describe_refine_model(build_accurate_detector(("echinus", "starfish", "fish")))
    assert map_refined_classes(refine_model, ["Fish", "echinus"]).tolist() == [-1, -1, 0]
