import shutil
from pathlib import Path

import pytest

from mmuw.apis.survey import run_survey
from tests.helpers import build_detections, read_csv_rows, run_cli, write_file, write_image
from tests.scripted_surveys import SURVEY, create_survey, read_columns
from tests.synthetic_video import FakeDetector

VISITS = [("fish", 0, 0, 40), ("fish", 1, 10, 25), ("echinus", 4, 30, 40)]
MEASURES = ("class", "individuals", "max_n", "max_n_time_s", "mean_count", "first_arrival_s")
EXPECTED_COUNTS = [("fish", "2", "2", "1.0", "1.375", "0.0"), ("echinus", "1", "1", "3.0", "0.25", "3.0")]


def format_track(track_id, frame_indices, class_name="crab"):
    return "".join(f"{track_id},,{frame_index},0,0,9,9,1,-1,{class_name},1\n" for frame_index in frame_indices)


def count_files(*arguments, output="recount"):
    result = run_cli("count", *arguments, "--out", output)
    assert result.code == 0, result.err
    return result


def read_class_counts(class_name):
    return [row[1:] for row in read_columns("recount/counts.csv", *MEASURES) if row[0] == class_name]


@pytest.mark.parametrize("path", ["survey/viame/dive.csv", "moved.csv"])
def test_an_untouched_file_gives_the_counts_of_the_survey(path):
    create_survey({"dive": VISITS})
    shutil.copy("survey/viame/dive.csv", "moved.csv")
    count_files(path)
    assert read_columns("recount/counts.csv", *MEASURES) == EXPECTED_COUNTS


def test_one_corrected_file_leaves_the_other_transects_unchanged():
    create_survey({"dive1": VISITS, "dive10": VISITS, "dive2": VISITS[:1]})
    count_files(write_file("dive10_checked.csv", format_track(0, range(40), "fish")), "--survey", SURVEY)
    for table in ("counts.csv", "tracks.csv", "counts_by_time.csv"):
        before, after = (read_csv_rows(Path(directory, table)) for directory in (SURVEY, "recount"))
        assert [row for row in after if row["transect"] != "dive10"] == [
            row for row in before if row["transect"] != "dive10"
        ]
    assert read_columns("recount/counts.csv", "transect", "max_n", "model")[2] == ("dive10", "1", "script 0, corrected")

    count_files(write_file("dive2.csv", "# metadata,fps: 10\n"), "--survey", "recount", output="second")
    assert read_columns("second/counts.csv", "max_n", "model")[::2] == [
        ("2", "script 0"),
        ("1", "script 0, corrected"),
        ("0", "script 0, corrected"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "#meta fps=2\n" + format_track(1, [2, 3]),
        "# metadata,fps: 2\n1,00:00:01.000000,2,0,0,9,9,1,-1,crab,1\n1,00:00:01.500000,3,0,0,9,9,1,-1,crab,1\n",
        "1,00:00:01.000000,2,0,0,9,9,1,-1,crab,1\n1,00:00:01.500000,3,0,0,9,9,1,-1,crab,1\n",
        "# metadata,fps: 10\n" + format_track(1, range(10, 20)),
    ],
    ids=["old_header", "header_and_timestamps", "timestamps", "video_rate"],
)
def test_a_file_at_any_annotation_rate_gives_the_times_of_the_video(text):
    create_survey({"dive": []})
    count_files(write_file("dive.csv", text), "--survey", SURVEY)
    assert read_class_counts("crab") == [("1", "1", "1.0", "0.25", "1.0")]


def test_a_track_between_searched_frames_is_counted_once():
    create_survey({"dive": VISITS}, fps=2)
    text = Path("survey/viame/dive.csv").read_text() + format_track(90, [11, 12]) + format_track(91, range(13, 21))
    count_files(write_file("dive.csv", text), "--survey", SURVEY)
    assert read_class_counts("crab") == [("2", "1", "1.0", "0.375", "1.0")]


def test_a_file_that_annotates_every_frame_is_not_subsampled_by_the_surveys_fps():
    create_survey({"dive": []}, fps=1)
    count_files(
        write_file("dive.csv", format_track(1, range(3, 7)) + format_track(2, range(7, 11))), "--survey", SURVEY
    )
    assert read_class_counts("crab") == [("2", "1", "0.3", "0.2", "0.3")]


def test_untracked_rows_give_max_n_and_no_individuals():
    rows = [format_track(2 * frame + offset, [frame]) for frame in (0, 5, 10, 25) for offset in range(1 + (frame == 5))]
    count_files(write_file("detections.csv", "# metadata,fps: 10\n" + "".join(rows)))
    # Frames 0, 5, ..., 25 were searched, and hold 1, 2, 1, 0, 0 and 1 boxes.
    assert read_class_counts("crab") == [("", "2", "0.5", "0.83333", "0.0")]
    assert "not linked into tracks" in read_csv_rows("recount/counts.csv")[0]["note"]


def test_a_header_alone_counts_as_zero():
    count_files(write_file("empty.csv", "# metadata,fps: 10\n"))
    assert read_columns("recount/counts.csv", "individuals", "max_n") == [("0", "0")]


def test_chapters_share_only_the_ids_of_tracks_that_cross_them():
    create_survey({"GH010001": [("fish", 0, 30, 40)], "GH020001": [("fish", 0, 0, 10), ("echinus", 4, 20, 30)]})
    reused_id = read_csv_rows("survey/tracks.csv")[-1]["track"]
    with open("survey/viame/GH010001.csv", "a") as file:
        file.write(format_track(reused_id, [5]))
    assert "also needs the VIAME file of GH020001" in run_cli("count", "survey/viame/GH010001.csv", "--out", "x").err
    count_files(*Path("survey/viame").iterdir())
    expected = [("fish", "1", "3.0"), ("echinus", "1", "6.0"), ("crab", "1", "0.5")]
    assert read_columns("recount/counts.csv", "class", "individuals", "first_arrival_s") == expected


def test_rows_outside_the_period_are_reported():
    create_survey({"dive": []}, sheet_text="files,landing,period\ndive,1,2 s\n")
    result = count_files(write_file("dive.csv", format_track(1, range(5, 15))), "--survey", SURVEY)
    assert read_class_counts("crab") == [("1", "1", "0.0", "0.25", "0.0")]
    assert "are not counted: 5." in result.err


def test_rows_of_stills_go_to_the_images_that_they_name():
    for name in ("b_20220522_100000.jpg", "a_20220522_110000.jpg"):
        write_image(f"stills/{name}")
    run_survey(FakeDetector([build_detections([])] * 2, ["fish"]), [Path("stills")], SURVEY)
    count_files(write_file("stills.csv", "0,a_20220522_110000.jpg,0,0,0,9,9,1,-1,fish,1\n"), "--survey", SURVEY)
    expected = [("b_20220522_100000.jpg", "0"), ("a_20220522_110000.jpg", "1")]
    assert read_columns("recount/counts_by_image.csv", "image", "count") == expected


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("dive1.csv", "", "is empty"),
        ("dive12.csv", format_track(1, [0]), "named after it: dive1, dive2"),
        ("dive1.csv", format_track(1, [900]), "dive1 ends at 4.0 s"),
        ("dive1.csv", "#meta fps=30\n" + format_track(1, [3]), "has 30 frames a second, but the video has 10"),
        ("dive1.csv", "1,00:00:03,1,0,0,9,9,1,-1\n1,00:00:01,2,0,0,9,9,1,-1\n", "timestamps do not match"),
        ("dive1.csv", "1,,0,0,0,9,9,1,-1\n1,,0,20,20,29,29,1,-1\n", "two boxes in frame 0"),
    ],
)
def test_a_file_that_does_not_fit_the_survey_names_the_cause(name, text, cause):
    create_survey({"dive1": [], "dive2": []})
    result = run_cli("count", write_file(name, text), "--survey", SURVEY, "--out", "recount")
    assert result.code == 1 and cause in result.err
    assert not Path("recount").exists()
