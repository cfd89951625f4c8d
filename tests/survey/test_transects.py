from pathlib import Path

import pytest

from mmuw.errors import UserError
from mmuw.survey.transects import Transect, plan_transects
from tests.helpers import write_file


def plan_survey(video_names, sheet_text=None, **options):
    sheet_path = None if sheet_text is None else write_file("sheet.csv", sheet_text)
    return plan_transects([write_file(name, "") for name in video_names], sheet_path, **options)[1]


def list_videos(transects):
    return {transect.name: transect.videos for transect in transects}


def test_gopro_chapters_join_in_playing_order():
    names = ["GH010293", "GH010294", "GH020293", "GH020294", "GOPR0007", "GP010007", "GP020007", "GX010293", "dive"]
    assert list_videos(plan_survey([f"{name}.MP4" for name in names])) == {
        "GH010293": ["GH010293", "GH020293"],
        "GH010294": ["GH010294", "GH020294"],
        "GOPR0007": ["GOPR0007", "GP010007", "GP020007"],
        "GX010293": ["GX010293"],
        "dive": ["dive"],
    }


def test_chapters_of_different_cameras_stay_separate():
    names = ["a/GH010001.MP4", "b/GH020001.MP4", "c/L_GH010002.MP4", "c/R_GH020002.MP4", "c/L_GH020002.MP4"]
    videos = list(list_videos(plan_survey(names)).values())
    assert videos == [["GH010001"], ["GH020001"], ["L_GH010002", "L_GH020002"], ["R_GH020002"]]


def test_chapters_stay_separate_on_request():
    assert len(plan_survey(["GOPR0007.MP4", "GP010007.MP4"], join_chapters=False)) == 2


def test_a_missing_chapter_splits_the_recording_and_is_reported(capsys):
    assert len(plan_survey(["GH010001.MP4", "GH030001.MP4"])) == 2
    assert "GH030001.MP4 is not joined to GH010001.MP4: a chapter between them is missing" in capsys.readouterr().err


def test_a_chapter_that_was_not_named_is_reported(capsys):
    write_file("GH020001.MP4", "")
    assert list_videos(plan_survey(["GH010001.MP4"])) == {"GH010001": ["GH010001"]}
    assert "GH020001.MP4 is not joined to GH010001.MP4: it was not named" in capsys.readouterr().err


def test_a_sheet_row_gets_the_later_chapters_that_no_row_lists():
    names = [f"GH0{chapter}0001.MP4" for chapter in range(1, 5)]
    assert list_videos(plan_survey(names, "transect,files\nA,GH010001\nB,GH030001.MP4\n")) == {
        "A": ["GH010001", "GH020001"],
        "B": ["GH030001", "GH040001"],
    }


@pytest.mark.parametrize(
    ("titles", "cells", "expected"),
    [
        ("start,end", "0:45,19:30", (45, 1170)),
        ("start,stop", "5,1:00:05.5", (5, 3605.5)),
        ("Time start,Time end", "0:05,0:10", (5, 10)),
        ("StartTime,end_time_s", "5,10", (5, 10)),
        ("Start (min),End (minutes)", "1.5,2", (90, 120)),
        ("start (hh:mm),end (mm:ss)", "0:02,3:00", (120, 180)),
        ("landing,period", "2:10,60 min", (130, 3730)),
        ("Landing time,period_min", "130,60", (130, 3730)),
        ("Time on seabed,Duration (s)", "2:10,90", (130, 220)),
        ("period start,period end", "10,20", (10, 20)),
        ("start,period,end", "10,1:00:00,1:00:10", (10, 3610)),
        ("start,end", "NA,", (0, None)),
        ("Date,Start time,End time,landing", "2022-05-22,10:03,11:10,0:30", (30, None)),
    ],
)
def test_time_columns_give_the_start_and_the_end(titles, cells, expected):
    (transect,) = plan_survey(["a.mp4"], f"files,{titles}\na.mp4,{cells}\n")
    assert (transect.start, transect.end) == expected


EXPECTED = Transect("T1", ["a"], "Reef", 0.5, 90, 1250.5, {"Depth (m)": "-12.5", "Note": 'a, "b"'})


@pytest.mark.parametrize(
    "text",
    [
        'transect,site,files,start,end,area,Depth (m),Note\nT1,Reef,a.mp4,0.5,90,1250.5,-12.5,"a, ""b"""\n',
        '\ufeffTransect name;Site;File;Start;Stop;Area (m²);Depth (m);Note\r\nT1;Reef;A;0,5;1:30;1.250,5;-12,5;a, "b"',
        'sep=;\ntransect;site;files;start;end;area;Depth (m);Note\nT1;Reef;a.mp4;0:00,5;90;1250,5;-12,5;a, "b"\n',
        "Videos\nName\tSpring, 2022\n\n\ttransect\tsite\tfiles\tstart\tend\tarea\tDepth (m)\tNote\t\n"
        '\tT1\t Reef \ta.mp4\t.5\t90 s\t1,250.5\t-12.5\ta, "b"\t\n\t\t\t\n',
    ],
    ids=["clean", "decimal_commas", "sep_line", "title_rows_and_tabs"],
)
def test_a_resaved_sheet_gives_the_same_transect(text):
    assert plan_survey(["a.mp4"], text) == [EXPECTED]


def test_other_columns_are_kept_in_order():
    (transect,) = plan_survey(["a.mp4"], "start_depth,files,note,,note,End latitude\n3,a.mp4,x,y,z,-22.5\n")
    expected = [("start_depth", "3"), ("note", "x"), ("column_4", "y"), ("note_5", "z"), ("End latitude", "-22.5")]
    assert list(transect.metadata.items()) == expected


def test_checkem_metadata_finds_the_videos_by_opcode(capsys):
    text = '"campaignid","sample","opcode","latitude_dd","site"\n' + "".join(
        f'"2022-05_Reef","{opcode}",{opcode},-22.7221,"North"\n' for opcode in (1, 2, 10, 11)
    )
    transects = plan_survey(["1.mp4", "2/GH020005.MP4", "2/GH010005.MP4", "10_left.mp4", "spare.mp4"], text)
    assert list_videos(transects) == {"1": ["1"], "2": ["GH010005", "GH020005"], "10": ["10_left"]}
    assert transects[0].metadata == {"campaignid": "2022-05_Reef", "sample": "1", "latitude_dd": "-22.7221"}
    messages = capsys.readouterr().err
    assert "rows without a video are not surveyed: 11." in messages
    assert f"does not list are not surveyed: {Path('spare.mp4').resolve()}." in messages


def test_checkem_periods_name_the_transects_of_an_opcode():
    transects = plan_survey(["D1.mp4"], "opcode,period,start,end\nD1,1,0,10\nD1,2,20,30\n")
    assert [(transect.name, transect.end) for transect in transects] == [("D1_1", 10), ("D1_2", 30)]
    assert transects[1].metadata == {"opcode": "D1", "period": "2"}


def test_a_pattern_selects_one_camera_of_a_stereo_pair():
    names = ["7/Left_10.MP4", "7/Left_9.MP4", "7/Right_9.MP4"]
    with pytest.raises(UserError, match="line 2: 7 has 3 recordings"):
        plan_survey(names, "opcode\n7\n")
    assert list_videos(plan_survey(names, "opcode,files\n7,7\\left*\n")) == {"7": ["Left_9", "Left_10"]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("a.mp4,0,5", "must name the columns"),
        ("files\n", "lists no transect"),
        ("files\nb.mp4", "line 2: b.mp4 is neither"),
        ("files\na.mp4|a", "listed twice"),
        ("opcode\n7", "no video or directory is named after a transect"),
        ("transect,files\nT,a.mp4\nU,", "line 3: no file is named"),
        ("transect,files\nT,a.mp4\nT,a.mp4", "line 3: the transect T is listed twice"),
        ("files,start,end\na.mp4,5,2", "after the start"),
        ("files,start\na.mp4,soon", "not a time"),
        ("files,start\na.mp4,1:75", "not a time"),
        ("files,start,Start time\na.mp4,1,2", "two columns give the start"),
        ("files,start (frame)\na.mp4,2", "'start \\(frame\\)' is unclear"),
        ("files,StopFrame\na.mp4,2", "'StopFrame' is unclear"),
        ("files,area_ha\na.mp4,2", "'area_ha' is unclear"),
        ("files;area\na.mp4;1.250", "a decimal or a thousands separator"),
        ('files,area\na.mp4,"1,250"', "a decimal or a thousands separator"),
        ("files,area\na.mp4,0", "above 0"),
        ("files,area\na.mp4,1,5", "line 2: the row has 3 cells"),
        ("opcode,files,period\nA,a.mp4,60", "without a unit"),
        ("files,end,period\na.mp4,50,1 min", "the period ends at 60 s"),
        ("files,start,landing\na.mp4,5,6", "both begin the count"),
        ("files,date,Start time\na.mp4,2022-05-22,10:03", "a time of day"),
        ('transect,files,note\nT,a.mp4,"open\nU,a.mp4,x\n', "line 2: a quote"),
    ],
)
def test_an_invalid_sheet_names_the_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        plan_survey(["a.mp4"], text)


def test_a_transect_is_stored_under_its_format_1_keys():
    stored = {"name": "T1", "videos": ["a"], "site": "Reef", "start": 0, "end": None, "area": 10.0}
    assert Transect.from_dict(stored) == Transect("T1", ["a"], "Reef", 0, None, 10)
    assert Transect.from_dict(stored).to_dict() == stored
    assert Transect.from_dict(EXPECTED.to_dict()) == EXPECTED
