import csv
import io
import random

import pytest

from mmuw.errors import UserError
from mmuw.fileio.text import format_csv
from mmuw.fileio.viame import (
    ViameRow,
    format_viame_header,
    format_viame_row,
    format_viame_timestamp,
    is_viame_file,
    read_viame,
)
from tests.helpers import write_file

DIVE_HEADER = (
    "# 1: Detection or Track-id,2: Video or Image Identifier,3: Unique Frame Identifier,4-7: Img-bbox(TL_x,TL_y,BR_x,"
    "BR_y),8: Detection or Length Confidence,9: Target Length (0 or -1 if invalid),10-11+: Repeated Species\n"
    '# metadata,fps: 12.5,"exported_by: ""dive:python"""\n'
)
DIVE_ROWS = "3,00:00:00.080000,1,10.5,20,30,40.125,0.75,-1,crab,0.75\n4,00:01:00.000000,750,1,2,3,4,1,-1,Sea pen,1\n"
EXPECTED_ROWS = [
    ViameRow(3, 1, 0.08, "", (10.5, 20, 30, 40.125), 0.75, "crab"),
    ViameRow(4, 750, 60, "", (1, 2, 3, 4), 1, "Sea pen"),
]


def read_viame_text(text):
    return read_viame(write_file("tracks.csv", text))


def resave_text(text, delimiter, decimal_separator="."):
    output = io.StringIO()
    rows = [[cell.replace(".", decimal_separator) for cell in row] for row in csv.reader(io.StringIO(text))]
    csv.writer(output, delimiter=delimiter).writerows(row + [""] * (12 - len(row)) for row in rows)
    return output.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        DIVE_HEADER + DIVE_ROWS,
        "\ufeff" + resave_text(DIVE_HEADER + DIVE_ROWS, "\t"),
        resave_text(DIVE_HEADER + DIVE_ROWS, ";"),
        "sep=;\n" + resave_text(DIVE_HEADER + DIVE_ROWS, ";", ","),
        "2022 reef survey\n\n#meta fps=12.5\n" + DIVE_ROWS + "#comment\n\n",
    ],
    ids=["clean", "tabs", "semicolons", "decimal_commas", "title_and_old_header"],
)
def test_a_resaved_file_gives_the_same_rows(text):
    file = read_viame_text(text)
    assert (file.rows, file.frame_rate) == (EXPECTED_ROWS, 12.5)
    assert is_viame_file(file.path)


@pytest.mark.parametrize(
    ("class_cells", "expected"),
    [
        (["first,0.98", "second,0.55"], "second"),
        (["crab,0.65,lobster,0.89,prawn,0.24"], "lobster"),
        (["crab,0.7,(kp) head 22.4 -45.6,(kp) tail 55.2 -22.3"], "crab"),
        (["crab,0.9,(atr) stage adult male,(trk-atr) tagged true"], "crab"),
        (["crab,1,(note) shy,(poly) 1 -2.3 3 4 5 6"], "crab"),
        (["crab,1,"], "crab"),
        (["crab,1", ""], "crab"),
        (["", ","], "unknown"),
        (["(kp) head 1 2"], "unknown"),
    ],
)
def test_a_track_has_the_best_class_of_its_last_classified_row(class_cells, expected):
    lines = [f"0,{frame}.png,{frame},1,2,3,4,1,-1,{cells}" for frame, cells in enumerate(class_cells)]
    for ordered_lines in (lines, lines[::-1]):
        assert [row.class_name for row in read_viame_text("\n".join(ordered_lines)).rows] == [expected] * len(lines)


def test_an_empty_confidence_is_the_class_score_or_1():
    rows = read_viame_text("0,a.png,0,1,2,3,4,,-1,crab,0.4\n1,a.png,0,1,2,3,4,,-1\n").rows
    assert [(row.image_name, row.confidence) for row in rows] == [("a.png", 0.4), ("a.png", 1)]


def test_a_header_alone_is_a_video_without_animals():
    file = read_viame_text(DIVE_HEADER)
    assert (file.rows, file.frame_rate, is_viame_file(file.path)) == ([], 12.5, True)


def test_a_row_without_a_timestamp_is_timed_by_the_stated_rate():
    file = read_viame_text("#meta fps=5\n0,,15,1,2,3,4,1,-1,crab,1\n")
    assert file.get_row_time(file.rows[0]) == 3


@pytest.mark.parametrize(("track_ids", "expected"), [((1, 1), True), ((1, 2), False), ((-1, -1), False)])
def test_a_file_is_tracked_if_an_id_repeats(track_ids, expected):
    text = "".join(f"{track_id},,{frame},1,2,3,4,1,-1,crab,1\n" for frame, track_id in enumerate(track_ids))
    assert read_viame_text(text).is_tracked is expected


def test_the_written_rate_puts_the_last_frame_of_an_hour_at_its_index():
    stated_rate = read_viame_text(format_viame_header(30000 / 1001, "Model-labelled")).frame_rate
    assert stated_rate == 30000 / 1001
    assert "# metadata,fps: 25\n" in format_viame_header(25, "")


def test_timestamps_round_to_microseconds_and_pass_24_hours():
    assert format_viame_timestamp(59.9999996) == "00:01:00.000000"
    assert format_viame_timestamp(90061.25) == "25:01:01.250000"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("video,frame\nclip,1\n", "is not VIAME CSV"),
        ("1,,0,1,2,3\n" + DIVE_ROWS, "line 1: the row has 6 cells"),
        ("1,,0,1,x,3,4,1,-1\n" + DIVE_ROWS, "line 1: a box coordinate is 'x'"),
        ("x,,0,1,2,3,4,1,-1\n" + DIVE_ROWS, "line 1: the track id is 'x'"),
        (DIVE_ROWS + "1,,0.5,1,2,3,4,1,-1\n", "line 3: the frame is '0.5'"),
        (DIVE_ROWS + '1,,0,1,2,3,4,1,-1,"crab,1\n' + DIVE_ROWS, "line 3: a quote"),
    ],
)
def test_an_invalid_file_names_the_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        read_viame_text(text)


@pytest.mark.parametrize("seed", range(25))
def test_written_rows_are_read_back_unchanged(seed):
    generator = random.Random(seed)
    class_names = ["fish", "Sea pen", "=1+1", "'-x", "a,b;c", 'the "big" one', "海参", "# 1", "12", "a\tb|c", "(a) b"]
    track_classes = generator.choices(class_names, k=6)
    frame_rate = generator.choice([25, 30000 / 1001, 0.2, generator.uniform(1, 240)])
    expected_rows, cells = [], []
    for frame_index in sorted(generator.sample(range(200_000), generator.randrange(12))):
        for track_id in generator.sample(range(6), generator.randrange(1, 4)):
            x1, x2, y1, y2 = (value / 10 for value in sorted(generator.choices(range(-50, 40_000), k=4)))
            box, confidence, class_name = (x1, y1, x2, y2), generator.randrange(1001) / 1000, track_classes[track_id]
            time = frame_index / frame_rate
            timestamp = format_viame_timestamp(time)
            cells.append(format_viame_row(track_id, timestamp, frame_index, box, confidence, class_name, confidence))
            approximate_time = pytest.approx(time, abs=1e-6)
            expected_rows.append(ViameRow(track_id, frame_index, approximate_time, "", box, confidence, class_name))
    file = read_viame_text(format_viame_header(frame_rate, 'Model-labelled, "fps: 3"\nby a test') + format_csv(cells))
    assert (file.rows, file.frame_rate, file.is_model_labelled) == (expected_rows, frame_rate, True)
