import io
import random
import shutil
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from mmuw.apis.survey import run_survey
from mmuw.datasets.reader import read_dataset
from mmuw.datasets.reviewed_labels import ReviewedLabels, write_reviewed_labels
from mmuw.errors import UserError
from mmuw.fileio.images import write_jpeg
from tests.helpers import ROOT, build_command, build_detections, list_annotations, run_cli, write_file
from tests.review.scene import BLUE, GREEN, RED, YELLOW, Client, create_detector, read_counts, serve_review
from tests.synthetic_video import FakeDetector

PEAK_FRAME = "transects/0/frames/45"


def build_boxes(name, *animals):
    return [{"class_name": name, "xyxy": animal.xyxy} for animal in animals]


def read_files(directory):
    return {path: path.read_bytes() for path in directory.rglob("*") if path.is_file() and "review" not in path.parts}


def test_counts_follow_each_action_and_its_undo(client):
    assert client.get_max_n() == {"fish": 3}
    client.change_track("reject", BLUE)
    client.change_track("rename", GREEN, class_name=" Chromis   viridis ")
    assert client.get_max_n() == {"fish": 1, "Chromis viridis": 1}
    client.change_track("rename", RED, class_name="chromis VIRIDIS")
    assert (client.get_max_n(), client.get_max_n(1)) == ({"Chromis viridis": 2}, {"fish": 3})
    for _ in range(3):
        client.post_action("undo")
    assert client.get_json("state")["classes"] == ["fish", "crab"]
    assert client.get_max_n() == {"fish": 3}
    client.post_action("redo")
    assert client.get_max_n() == {"fish": 2}


def test_the_tables_give_both_values_at_any_threshold(survey):
    detections = read_files(survey / "detections")
    with serve_review(survey) as client:
        client.change_track("rename", BLUE, class_name="=Scarus")
        boxes = build_boxes("fish", RED, GREEN, YELLOW) + [{"class_name": "fish", "xyxy": [5, 150, 30, 170]}]
        client.post_action(PEAK_FRAME, boxes=boxes + build_boxes("=Scarus", BLUE), confirm=True, class_name="fish")
        client.post_action("tables")
        assert read_counts(survey)["fish"]["max_n"] == "4"
    assert read_files(survey / "detections") == detections
    columns = "max_n", "max_n_automatic", "max_n_confirmed", "max_n_time_s"
    assert [read_counts(survey)["fish"][column] for column in columns] == ["4", "3", "True", "4.5"]
    assert [read_counts(survey, "south")["fish"][column] for column in columns[:3]] == ["3", "3", "False"]
    assert read_counts(survey, "south")["'=Scarus"]["max_n"] == ""  # south is not reviewed
    for threshold, automatic_max_n in ((0.2, "3"), (0.92, "1")):
        assert run_cli("count", survey, "--conf", threshold, "--out", threshold).code == 0
        counts = read_counts(Path(str(threshold)))
        assert [counts["fish"][column] for column in columns] == ["4", automatic_max_n, "True", "4.5"]
        assert (counts["'=Scarus"]["max_n"], counts["'=Scarus"]["individuals"]) == ("1", "1")


def test_a_review_of_an_interrupted_survey_survives_resuming_it(videos, tmp_path):
    survey = tmp_path / "interrupted"
    run_survey(create_detector(failing_call=30), videos, survey)
    with serve_review(survey) as client:
        client.change_track("rename", RED, class_name="Scarus")
        assert client.get_max_n() == {"fish": 1, "Scarus": 1}
        assert client.get_json("transects/1/candidates", class_name="fish")["candidates"] == []
    run_survey(create_detector(), videos, survey, resume=True)
    counts = read_counts(survey)
    assert [(counts[name]["max_n"], counts[name]["individuals"]) for name in ("fish", "Scarus")] == [
        ("2", "2"),
        ("1", "1"),
    ]
    assert float(counts["Scarus"]["mean_count"]) == pytest.approx(0.5)


def test_an_acknowledged_action_survives_a_kill(survey):
    def start_server():
        command = build_command("-m", "mmuw", "review", survey, "--no-browser")
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT)
        return process, Client(process.stdout.readline().split()[1])

    process, client = start_server()
    with process:
        try:
            assert client.url.startswith("http://127.0.0.1:")
            assert "in use" in run_cli("review", survey, "--no-browser").err
            client.change_track("reject", BLUE)
        finally:
            process.kill()
    process, client = start_server()
    with process:
        try:
            assert client.get_max_n() == {"fish": 2}
        finally:
            process.send_signal(signal.SIGTERM)
        assert "1 of 6 tracks reviewed" in process.stdout.read()
    assert (process.returncode, read_counts(survey)["fish"]["max_n"]) == (0, "2")


def test_random_actions_give_the_same_counts_in_the_app_after_a_restart_and_in_the_table(survey):
    generator = random.Random(0)
    with serve_review(survey) as client:
        for _ in range(60):
            tracks = generator.sample(
                [track for track in client.get_json("tracks")["tracks"] if not track["transect"]], 2
            )
            name = generator.choice(["fish", "crab", "Scarus"])
            frame = generator.randrange(15, 75)
            boxes = build_boxes(name, *generator.sample([RED, GREEN, BLUE, YELLOW], generator.randrange(4)))
            operation = generator.choice(["accept", "reject", "rename", "merge", "split"])
            tracks = tracks if operation == "merge" else tracks[:1]
            requests = [
                ("tracks", {"operation": operation, "tracks": tracks, "class_name": name, "frame": frame}),
                (f"transects/0/frames/{frame}", {"boxes": boxes, "confirm": frame % 3 > 0, "class_name": "fish"}),
                ("undo", {}),
                ("redo", {}),
            ]
            ((path, fields),) = generator.choices(requests, [5, 2, 1, 1])
            response = client.post(path, json=fields | {"revision": client.get_json("state")["revision"]})
            assert response.status_code in (200, 400)
        assert client.get_json("state")["revision"] > 40
        expected = [client.get_json(path) for path in ("tracks", "counts")]
    with serve_review(survey) as client:
        assert [client.get_json(path) for path in ("tracks", "counts")] == expected
    table = {name: (int(row["max_n"]), row["max_n_confirmed"] == "True") for name, row in read_counts(survey).items()}
    rows = [row for row in expected[1]["counts"] if not row["transect"]]
    assert table == {row["class_name"]: (row["max_n"], row["max_n_confirmed"]) for row in rows}


def test_a_second_tab_cannot_overwrite_what_it_has_not_seen(client):
    other_tab = Client(client.url)
    client.change_track("rename", RED, class_name="Scarus")
    client.post_action(PEAK_FRAME, boxes=[])
    other_tab.change_track("reject", RED, expected_status=409)
    other_tab.post_action(PEAK_FRAME, 409, boxes=build_boxes("fish", RED))
    other_tab.post_action("undo", 409)
    other_tab.change_track("reject", BLUE)
    assert client.get_max_n() == {"fish": 1, "Scarus": 1}


def test_a_species_counted_as_zero_has_candidates_and_suggestions(client):
    for animal in (RED, GREEN, BLUE):
        client.change_track("reject", animal)
    candidates = client.get_json("transects/0/candidates", class_name="fish")["candidates"]
    assert len(candidates) == 3 and candidates[0]["frame"] in YELLOW.frames
    frame = client.get_json(f"transects/0/frames/{candidates[0]['frame']}")
    assert (frame["boxes"], [box["xyxy"] for box in frame["suggestions"]]) == ([], [YELLOW.xyxy])


def test_images_show_the_requested_animal(client):
    def read_image(path):
        return Image.open(io.BytesIO(client.get(path).raise_for_status().content))

    for animal in (RED, GREEN, BLUE):
        track_path = f"transects/0/tracks/{client.find_track(animal)['id']}"
        last_frame = client.get_json(track_path)["filmstrip"][-1]["frame"]
        assert last_frame == animal.frames[-1]
        for kind in ("thumbnail", "clip", f"crops/{last_frame}"):
            assert read_image(f"{track_path}/{kind}").getpixel((160, 120))[:3] == pytest.approx(
                animal.color[::-1], abs=25
            )
    blue_values = [read_image(f"transects/0/frames/{index}/image").getpixel((200, 80))[2] for index in (39, 40, 49, 50)]
    assert blue_values == pytest.approx([90, 255, 255, 90], abs=25)


def test_a_missing_video_is_named_and_the_review_still_works(survey, videos):
    manifest_path = survey / "survey.json"
    manifest_path.write_text(manifest_path.read_text().replace("north.mp4", "moved.mp4"))
    with serve_review(survey) as client:
        assert "moved.mp4 cannot be read" in client.get(f"{PEAK_FRAME}/image").json()["error"]
        client.change_track("reject", BLUE)
    assert read_counts(survey)["fish"]["max_n"] == "2"


def test_requests_without_the_token_or_from_another_site_are_refused(client):
    origin, token = client.url.rstrip("/").rsplit("/", 1)
    for path in ("/", "/api/state", "/static/main.js", f"/{token[:-1]}/api/state", f"/{token}x/", "/é/"):
        assert client.get(origin + path).status_code == 403
    action = {"revision": 0, "operation": "reject", "tracks": [client.find_track(RED)]}
    for headers in (
        {"Host": "example.test"},
        {"Host": "localhost.example.test"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
    ):
        assert client.post("tracks", json=action, headers=headers).status_code == 403
    assert client.get_json("state")["revision"] == 0
    assert client.post("tracks", json=action, headers={"Origin": origin}).status_code == 200
    assert "default-src 'self'" in client.get(client.url).headers["Content-Security-Policy"]
    for path in ("static/..%2Fserver.py", "static/%2e%2e/server.py", "survey.json", "docs"):
        assert client.get(client.url + path).status_code == 404


def test_invalid_actions_are_refused_and_not_logged(client):
    track = client.find_track(RED)
    other_track = next(track for track in client.get_json("tracks")["tracks"] if track["transect"] == 1)
    requests = [
        ("tracks", {"operation": "rename", "tracks": [track], "class_name": " "}, "species name"),
        ("tracks", {"operation": "rename", "tracks": [track], "class_name": "a\0b"}, "species name"),
        ("tracks", {"operation": "accept", "tracks": [track | {"id": 999}]}, "no track 999"),
        ("tracks", {"operation": "accept", "tracks": [track | {"transect": 2}]}, "from 0 to 1"),
        ("tracks", {"operation": "accept", "tracks": []}, "tracks"),
        ("tracks", {"operation": "merge", "tracks": [track, other_track]}, "one deployment"),
        ("tracks", {"operation": "split", "tracks": [track]}, "a frame"),
        ("transects/0/frames/120", {"boxes": []}, "no frame 120"),
        (PEAK_FRAME, {"boxes": [{"class_name": "fish", "xyxy": [400, 0, 500, 10]}]}, "no area"),
        (PEAK_FRAME, {"boxes": [{"class_name": "fish", "xyxy": [0, 0, "nan", 10]}]}, "finite"),
        ("undo", {}, "no action"),
    ]
    for path, fields, expected_text in requests:
        assert expected_text in client.post_action(path, 400, **fields)["error"]
    assert client.get_json("state")["revision"] == 0


def test_a_reviewed_survey_is_training_data(survey):
    with serve_review(survey) as client:
        client.change_track("rename", BLUE, class_name="Scarus")
        client.post_action("transects/0/frames/105", boxes=build_boxes("crab", YELLOW), confirm=True)
    dataset = read_dataset(survey)
    targets = [sample.get_targets() for sample in dataset.samples]
    pairs = [pair for boxes, labels in targets for pair in zip(boxes.tolist(), labels, strict=True)]
    actual = {(dataset.classes[label], *box) for box, label in pairs}
    assert actual == {("Scarus", *BLUE.xyxy), ("crab", *YELLOW.xyxy)}


def test_training_refuses_labels_that_lack_an_action(survey, monkeypatch):
    monkeypatch.setattr("mmuw.apis.review_session.LABEL_WRITE_DELAY_S", 3600)
    with serve_review(survey) as client:
        client.post_action(PEAK_FRAME, boxes=build_boxes("fish", RED), confirm=True)
    with serve_review(survey) as client:
        client.post_action(PEAK_FRAME, boxes=build_boxes("crab", RED))
        with pytest.raises(UserError, match="mmuw review"):
            read_dataset(survey)
    assert list(list_annotations(read_dataset(survey)).values()) == [[("crab", *RED.xyxy)]]


def test_stills_are_reviewed_like_video(tmp_path):
    for minute in range(3):
        write_jpeg(tmp_path / f"stills/20240101-120{minute}00.jpg", np.full((240, 320, 3), 100 * minute, np.uint8))
    script = [build_detections([[*animal.xyxy, 0.9, 0] for animal in animals]) for animals in ([], [RED, GREEN], [RED])]
    run_survey(FakeDetector(script, ["fish"]), [tmp_path / "stills"], tmp_path / "out")
    with serve_review(tmp_path / "out") as client:
        assert [
            entry["frame"] for entry in client.get_json("transects/0/candidates", class_name="fish")["candidates"]
        ] == [1, 2, 0]
        assert Image.open(io.BytesIO(client.get("transects/0/frames/1/image").content)).getpixel((0, 0))[0] == 100
        client.post_action("transects/0/frames/1", boxes=build_boxes("fish", RED, GREEN, BLUE), confirm=True)
    assert read_counts(tmp_path / "out", "stills")["fish"]["max_n"] == "3"
    assert [sample.path.name for sample in read_dataset(tmp_path / "out").samples] == ["20240101-120100.jpg"]


@pytest.mark.parametrize("is_prelabelled", [False, True])
def test_only_confirmed_images_change_a_data_set(scenes, tmp_path, is_prelabelled):
    directory = shutil.copytree(scenes, tmp_path / "data")
    expected = {} if is_prelabelled else list_annotations(read_dataset(directory))
    if is_prelabelled:
        write_reviewed_labels(directory, ReviewedLabels())
    original_files = read_files(directory)
    with serve_review(directory / "data.yaml", write_file("species.txt", "\ufeffScarus ghobban\r\n\r\n")) as client:
        name = client.get_json("images")["images"][2]["name"]
        client.post_action("images/1", boxes=[])
        client.post_action("images/2", boxes=build_boxes("scarus GHOBBAN", RED), confirm=True)
    assert list_annotations(read_dataset(directory)) == expected | {Path(name).stem: [("Scarus ghobban", *RED.xyxy)]}
    assert read_files(directory) == original_files


def test_a_wrong_source_or_an_occupied_port_gives_a_message(client, scenes, tmp_path):
    assert "does not exist" in run_cli("review", "missing").err
    directory = shutil.copytree(scenes, tmp_path / "data")
    assert "--port" in run_cli("review", directory, "--no-browser", "--port", client.base_url.port).err
