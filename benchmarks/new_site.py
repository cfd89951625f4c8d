"""From raw video to a model of a new site's species, with a script in the place of the person who reviews.

    python benchmarks/new_site.py WORK_DIRECTORY [--minutes 10] [--config uw_dino]

Two thirds of the FishCLEF clips go through `survey`, `review` and `train`. The script answers as the true boxes do,
through the app's API. Every request that changes something is one action, and a frame takes one for each box that is
added, deleted or renamed, as it does in the page. The new model then surveys the other clips. Finished stages are kept
in WORK_DIRECTORY, so the command can be repeated after an interruption.
"""

import argparse
import csv
import json
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from common import get_data_path
from review_client import serve_review

from mmuw.structures.bbox import box_iou

MIN_MATCH_IOU = 0.3
MIN_MATCHED_FRACTION = 0.25  # of a track's boxes; the data set does not label its fish in every frame
MIN_PURITY = 0.8
TRACK_ACTION_FRACTION = 0.5  # of the actions; the others confirm frames, which alone teach the background
FRAMES_PER_SPECIES = 3


def read_true_boxes(path):
    """Return {clip: {frame: [box as in the app's API]}}."""
    boxes = defaultdict(lambda: defaultdict(list))
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            xyxy = [float(row[key]) for key in ("x1", "y1", "x2", "y2")]
            if row["class"] != "unknown":
                boxes[Path(row["video"]).stem][int(row["frame"])].append({"class_name": row["class"], "xyxy": xyxy})
    return boxes


def match_boxes(boxes, true_boxes):
    """Return {index in `boxes`: index in `true_boxes`}, by descending IoU."""
    iou = box_iou(*(np.reshape([box["xyxy"] for box in side], (-1, 4)) for side in (boxes, true_boxes)))
    matches = {}
    while iou.max(initial=0) >= MIN_MATCH_IOU:
        row, column = np.unravel_index(iou.argmax(), iou.shape)
        matches[row] = column
        iou[row] = iou[:, column] = 0
    return matches


def identify_track(client, truth, track):
    """Return the track's species; None if it is no labelled fish, and "mixed" if it follows several species."""
    clip_truth = truth[client.state["transects"][track["transect"]]]
    boxes = client.get_json(f"transects/{track['transect']}/tracks/{track['id']}")["boxes"]
    votes = Counter(
        clip_truth[box["frame"]][true_index]["class_name"]
        for box in boxes
        for true_index in match_boxes([box], clip_truth[box["frame"]]).values()
    )
    if votes.total() < MIN_MATCHED_FRACTION * len(boxes):
        return None
    name, vote_count = votes.most_common(1)[0]
    return name if vote_count >= MIN_PURITY * votes.total() else "mixed"


def name_tracks(client, truth, max_action_count):
    """Name tracks one at a time, in the gallery's order. The others that were seen are rejected in one action."""
    false_tracks = []
    for track in client.get_json("tracks")["tracks"]:
        if client.state["revision"] >= max_action_count - 1:
            break
        name = identify_track(client, truth, track)
        if name is None:
            false_tracks.append(track)
        elif name != "mixed":
            client.change_tracks("rename", [track], class_name=name)
    if false_tracks:
        client.change_tracks("reject", false_tracks)


def list_corrections(boxes, true_boxes):
    """Return the frame's boxes after each single edit that leads to `true_boxes`. A matched box is not moved."""
    matches = match_boxes(boxes, true_boxes)
    current = dict(enumerate(boxes))
    steps = []
    for index, box in enumerate(boxes):
        if index not in matches:
            del current[index]
        elif box["class_name"] != true_boxes[matches[index]]["class_name"]:
            current[index] = box | {"class_name": true_boxes[matches[index]]["class_name"]}
        else:
            continue
        steps.append(list(current.values()))
    for true_index in sorted(set(range(len(true_boxes))) - set(matches.values())):
        current["added", true_index] = true_boxes[true_index]
        steps.append(list(current.values()))
    return steps


def confirm_candidate(client, truth, row, max_action_count=float("inf")):
    """Correct and confirm the next candidate of a row of the counts. Returns False if none was confirmed."""
    transect_path = f"transects/{row['transect']}"
    candidates = client.get_json(f"{transect_path}/candidates", class_name=row["class_name"], extra=1)["candidates"]
    frame = next((candidate["frame"] for candidate in candidates if not candidate["confirmed"]), None)
    if frame is None:
        return False
    path = f"{transect_path}/frames/{frame}"
    boxes = client.get_json(path)["boxes"]
    steps = list_corrections(boxes, truth[client.state["transects"][row["transect"]]][frame])
    if client.state["revision"] + len(steps) + 1 > max_action_count:
        return False
    for boxes in steps:
        client.post_action(path, boxes=boxes)
    client.post_action(path, boxes=boxes, confirm=True, class_name=row["class_name"])
    return True


def confirm_frames(client, truth, is_selected, max_action_count=float("inf")):
    """Confirm one candidate of each selected row of the counts in turn, until no row or no action is left."""
    has_progress = True
    while has_progress:
        rows = filter(is_selected, client.get_json("counts")["counts"])
        has_progress = sum(confirm_candidate(client, truth, row, max_action_count) for row in rows) > 0


def compute_errors(counts, column, truth, clips):
    """Return the MaxN error and its missed and extra parts, as fractions of the sum of the true values."""
    true_max_n = Counter()
    for clip in clips:
        for boxes in truth[clip].values():
            true_max_n |= Counter((clip, box["class_name"]) for box in boxes)
    max_n = Counter({(clips[row["transect"]], row["class_name"]): row[column] for row in counts})
    missed, extra = ((first - second).total() for first, second in ((true_max_n, max_n), (max_n, true_max_n)))
    total = true_max_n.total()
    return {"error": (missed + extra) / total, "missed": missed / total, "extra": extra / total, "true_sum": total}


def review_training_clips(survey_directory, truth, max_action_count):
    shutil.rmtree(survey_directory / "review", ignore_errors=True)
    with serve_review(survey_directory) as client:
        name_tracks(client, truth, TRACK_ACTION_FRACTION * max_action_count)
        track_action_count = client.state["revision"]
        confirm_frames(client, truth, lambda row: row["max_n"] > 0, max_action_count)
        frame_count = sum(row["frames_confirmed"] for row in client.get_json("counts")["counts"])
        return {"actions": client.state["revision"], "track_actions": track_action_count, "frames": frame_count}


def review_test_clips(survey_directory, truth):
    shutil.rmtree(survey_directory / "review", ignore_errors=True)
    results = {}
    with serve_review(survey_directory) as client:

        def record_errors(stage, column):
            counts = client.get_json("counts")["counts"]
            effort = {"actions": client.state["revision"], "frames": sum(row["frames_confirmed"] for row in counts)}
            results[stage] = compute_errors(counts, column, truth, client.state["transects"]) | effort

        record_errors("before review", "automatic_max_n")
        confirm_frames(client, truth, lambda row: row["needs_review"] and row["frames_confirmed"] < FRAMES_PER_SPECIES)
        record_errors("after the frames that the app asks for", "max_n")
        confirm_frames(client, truth, lambda row: row["frames_confirmed"] < FRAMES_PER_SPECIES)
        record_errors(f"after {FRAMES_PER_SPECIES} frames a species and clip, zeros included", "max_n")
    return results


def run_command(*arguments):
    subprocess.run([sys.executable, "-m", "mmuw", *map(str, arguments)], check=True)


def run_stage(work_directory, name, function):
    """Return the stored result of a finished stage, or else run `function` and store its result."""
    path = work_directory / f"{name}.json"
    if not path.exists():
        path.write_text(json.dumps(function()))
    return json.loads(path.read_text())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work_directory", type=Path)
    parser.add_argument("--minutes", type=float, default=10, help="the training time")
    parser.add_argument("--actions", type=int, default=600, help="the most actions before training")
    parser.add_argument("--model", help="the model to survey with and to fine-tune; default: the bundled one")
    parser.add_argument("--config", help="what to train; default: fine-tune the bundled model")
    parser.add_argument("--clips", type=int, help="use only this many clips, to check the script")
    options = parser.parse_args()

    site = get_data_path("new_sites/fishclef_video")
    truth = read_true_boxes(site / "boxes.csv")
    clips = sorted(site.glob("*.flv"))[: options.clips]
    test_clips = clips[1::3]
    training_clips = [clip for clip in clips if clip not in test_clips]
    work = options.work_directory
    work.mkdir(parents=True, exist_ok=True)
    variant = f"{Path(options.config or 'default').stem}-{options.minutes:g}"  # variants share the first two stages
    first_survey, run, second_survey = work / "first_survey", work / f"run-{variant}", work / f"survey-{variant}"

    def survey_clips(paths, directory, model):
        run_command("survey", *paths, "--out", directory, "--resume", *(["--model", model] if model else []))

    def train_model():
        shutil.rmtree(run, ignore_errors=True)
        start = [options.config] if options.config else ["--pretrained", options.model] if options.model else []
        run_command("train", *start, "--data", first_survey, "--minutes", options.minutes, "--work-dir", run)

    run_stage(work, "1-survey", lambda: survey_clips(training_clips, first_survey, options.model))
    effort = run_stage(work, "2-review", lambda: review_training_clips(first_survey, truth, options.actions))
    run_stage(work, f"3-train-{variant}", train_model)
    run_stage(work, f"4-survey-{variant}", lambda: survey_clips(test_clips, second_survey, run))
    results = run_stage(work, f"5-review-{variant}", lambda: review_test_clips(second_survey, truth))

    print(f"\n{len(training_clips)} training clips: {effort}. MaxN on the {len(test_clips)} other clips:")
    for stage, result in results.items():
        print(
            f"{stage}: error {result['error']:.0%} (missed {result['missed']:.0%}, extra {result['extra']:.0%}) of "
            f"{result['true_sum']}; {result['frames']} frames, {result['actions']} actions"
        )


if __name__ == "__main__":
    main()
