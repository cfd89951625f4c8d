"""Small surveys of a fixed camera at 10 frames a second, whose animals are given as visits."""

from pathlib import Path

import numpy as np

from mmuw.apis.survey import rewrite_results, run_survey
from mmuw.survey.options import OutputOptions, SearchOptions
from mmuw.survey.review_decisions import Confirmation, Decisions, FrameDecision, LabelledBox
from mmuw.survey.review_log import ActionLog
from tests.helpers import build_detections, read_csv_rows, write_file
from tests.synthetic_video import StampedDetector, stamp_frames, write_video

FRAME_COUNT = 40
SURVEY = Path("survey")


def get_slot_box(slot):
    """Return one of eight boxes that do not overlap. Slots 0 to 3 are in the upper half of the frame."""
    x, y = 5 + 40 * (slot % 4), 15 + 60 * (slot // 4)
    return x, y, x + 30, y + 30


def create_survey(video_visits, classes=("fish", "echinus"), sheet_text=None, fps=None, **options):
    """Survey videos of 4 s into `SURVEY`, with VIAME output. A visit is (class, slot, first frame, stop frame)."""
    script, paths = [], []
    for name, visits in video_visits.items():
        images = stamp_frames([np.full((120, 160, 3), 90, np.uint8)] * FRAME_COUNT, first_index=len(script))
        paths.append(write_video(Path(f"{name}.mp4"), images))
        for frame_index in range(FRAME_COUNT):
            rows = [
                (*get_slot_box(slot), 0.9, classes.index(class_name))
                for class_name, slot, first, stop in visits
                if first <= frame_index < stop
            ]
            script.append(build_detections(rows))
    sheet_path = write_file("sheet.csv", sheet_text) if sheet_text else None
    detector = StampedDetector(script, classes)
    run_survey(detector, paths, SURVEY, sheet_path, SearchOptions(fps), outputs=OutputOptions(viame=True), **options)


def confirm_max_n(video, frame_index, slot_classes, confirmed_class):
    """Replace the boxes of a frame as `mmuw review` does, and confirm it as the MaxN of `confirmed_class`."""
    boxes = tuple(LabelledBox(class_name, get_slot_box(slot)) for slot, class_name in slot_classes.items())
    confirmations = {confirmed_class: Confirmation(video, end_time=4, accepted_count=0)}
    decision = FrameDecision(video, frame_index, boxes, is_confirmed=True, confirmations=confirmations)
    ActionLog(SURVEY).append_action("confirm", **Decisions(frames=[decision]).to_dict())
    rewrite_results(SURVEY)


def read_columns(path, *columns):
    return [tuple(row[column] for column in columns) for row in read_csv_rows(path)]
