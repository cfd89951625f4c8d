import pytest

from mmuw.errors import UserError
from mmuw.fileio.box_table import BoxRow, is_box_table, read_box_table
from mmuw.fileio.viame import is_viame_file
from tests.helpers import write_file

HEADER = "video,frame,class,x1,y1,x2,y2\n"


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "a.mp4,3,Sea pen,1.5,2,30,40\na.mp4,4,,,,,\n",
        "Boxes\n\nSpecies;Video;Frame;xmin;ymin;xmax;ymax\r\nSea pen;a.mp4;3,0;1,5;2;30;40\r\nNA;a.mp4;4\r\n",
    ],
)
def test_a_table_gives_its_boxes_and_its_listed_frames(text):
    table = read_box_table(write_file("boxes.csv", text))
    assert table.rows == [BoxRow("a.mp4", 3, "Sea pen", (1.5, 2, 30, 40), None, None, None)]
    assert table.frames == {"a.mp4": {3, 4}}
    assert is_box_table(table.path) and not is_viame_file(table.path)


def test_detections_csv_is_a_box_table():
    text = "source,frame,time_s,class,confidence,x1,y1,x2,y2\nd/a.mp4,5,0.2,'=a,0.9,1,2,3,4\nb.jpg,,,fish,0.5,1,2,3,4\n"
    assert read_box_table(write_file("detections.csv", text)).rows == [
        BoxRow("d/a.mp4", 5, "=a", (1, 2, 3, 4), 0.2, 0.9, None),
        BoxRow("b.jpg", 0, "fish", (1, 2, 3, 4), None, 0.5, None),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("video,frame,x,y\n", "at least: video, frame, class, x1, y1, x2, y2"),
        (HEADER + ",0,fish,1,2,3,4", "line 2: video is empty"),
        (HEADER + "a,-1,fish,1,2,3,4", "line 2: frame is '-1'"),
        (HEADER + "a,0,,1,2,3,4", "line 2: class is empty"),
        (HEADER + "a,0,fish,1,2,3", "line 2: y2 is ''"),
        (HEADER + "a,0,fish,100,100,20,20", "not a width and height"),
    ],
)
def test_an_invalid_table_names_the_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        read_box_table(write_file("boxes.csv", text))
