"""The review app on an hour of 1080p H.264 with 5,000 tracks: the first screen, and the latency of actions.

    python benchmarks/review.py [--minutes 60] [--tracks 5000]

The video repeats a real clip, and the tracks are synthetic. It needs Chromium, and 1 GB of temporary space.
"""

import argparse
import os
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import av
import numpy as np
from common import get_data_path
from playwright.sync_api import sync_playwright
from review_client import serve_review

from mmuw.structures.detections import Detections
from mmuw.survey.detection_log import FrameDetections, VideoInfo
from mmuw.survey.manifest import SurveyManifest
from mmuw.survey.options import CountingOptions
from mmuw.survey.reader import SurveyReader
from mmuw.survey.track_table import Timeline, TrackBoxes, TrackTable
from mmuw.survey.transects import Transect
from mmuw.survey.writer import get_tracks_path

FRAME_RATE = 30
TRACK_FRAME_COUNT = 60
SPECIES_COUNT = 15
ROUND_COUNT = 15
SCREEN_TRACK_COUNT = 60
ALL_THUMBNAILS_LOADED = """() => [...document.querySelectorAll('.card .thumbnail')].every(
    image => image.classList.contains('loaded') || image.getBoundingClientRect().top > innerHeight)"""


def write_looped_video(source, path, frame_count):
    """Encode `source` with a keyframe every second, and repeat its packets."""
    with av.open(str(source)) as clip, av.open(str(path), "w") as container:
        options = {"preset": "veryfast", "g": str(FRAME_RATE), "bf": "0", "b": "2M"}
        stream = container.add_stream("libx264", FRAME_RATE, options)
        stream.codec_context.width, stream.codec_context.height = 1920, 1080
        packets = []
        for index, frame in enumerate(clip.decode(video=0)):
            frame = av.VideoFrame.from_ndarray(frame.to_ndarray(format="yuv420p"), "yuv420p")
            frame.pts = index
            container.start_encoding()
            packets += stream.encode(frame)
        packets += stream.encode()
        for index in range(frame_count):
            original = packets[index % len(packets)]
            packet = av.Packet(bytes(original))
            packet.stream, packet.is_keyframe, packet.time_base = stream, original.is_keyframe, original.time_base
            packet.pts = packet.dts = index
            container.mux(packet)


def write_survey(directory, video_path, frame_count, track_count):
    """Write a survey's stored files directly, since searching and tracking an hour is not what is measured."""
    generator = np.random.default_rng(0)
    steps = np.arange(TRACK_FRAME_COUNT)
    frames = generator.integers(frame_count - TRACK_FRAME_COUNT, size=(track_count, 1)) + steps
    corners = generator.uniform(200, (1600, 800), (track_count, 1, 2))
    corners = corners + generator.uniform(-2, 2, (track_count, 1, 2)) * steps[:, None]
    xyxy = np.concatenate([corners, corners + (120, 70)], axis=2).round(1)
    confidences = generator.uniform(0.4, 0.95, frames.size).round(3)
    track_ids = np.repeat(np.arange(1, track_count + 1), TRACK_FRAME_COUNT)
    indices = np.arange(frame_count)
    timeline = Timeline.from_columns(0, indices, indices / FRAME_RATE, indices / FRAME_RATE)
    boxes = TrackBoxes.from_columns(frames.ravel(), track_ids, xyxy, confidences, 0)
    table = TrackTable(["fish"], ["dive"], timeline, boxes).replace_boxes(boxes)
    first_rows = table.boxes.timeline_index.searchsorted(table.boxes.timeline_index)
    table.boxes.detection_index[:] = np.arange(len(boxes)) - first_rows

    duration = frame_count / FRAME_RATE
    manifest = SurveyManifest(
        model={"model": "synthetic", "classes": ["fish"], "confidence": 0.05},
        videos={"dive": str(video_path)},
        durations={"dive": duration},
        transects=[Transect("dive", ["dive"])],
        options=CountingOptions(confidence=0.4),
    )
    manifest.save(directory)
    table.save(get_tracks_path(directory, manifest, manifest.transects[0]))
    log = SurveyReader(directory).logs["dive"]
    with log.open_writer() as append_record:
        append_record(VideoInfo(1920, 1080, FRAME_RATE, duration))
        for index in range(frame_count):
            frame_boxes = table.get_frame_boxes(index)
            detections = Detections(frame_boxes.xyxy, frame_boxes.confidence, frame_boxes.class_id)
            append_record(FrameDetections(index, index / FRAME_RATE, None, detections))
    log.mark_finished()


def measure_first_screen(browser, url):
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    start = time.perf_counter()
    page.goto(url)
    page.wait_for_selector(".card")
    cards_s = time.perf_counter() - start
    page.wait_for_function(ALL_THUMBNAILS_LOADED)
    print(f"  page to cards {cards_s:.2f} s, to every visible thumbnail {time.perf_counter() - start:.2f} s")
    start = time.perf_counter()
    page.keyboard.press("f")
    page.wait_for_selector(".canvas .box")
    print(f"  first MaxN frame {time.perf_counter() - start:.2f} s")
    page.close()


def measure_actions(client):
    """Each time runs from the request to the response, which follows the write to disk."""
    seconds = defaultdict(list)

    def time_call(name, function, *arguments, **keywords):
        start = time.perf_counter()
        result = function(*arguments, **keywords)
        seconds[name].append(time.perf_counter() - start)
        return result

    tracks = iter(client.get_json("tracks")["tracks"])
    for index in range(ROUND_COUNT):
        name = f"species {index % SPECIES_COUNT}"
        time_call("accept", client.change_tracks, "accept", [next(tracks)])
        time_call("reject", client.change_tracks, "reject", [next(tracks)])
        time_call("undo", client.post_action, "undo")
        time_call(
            "rename 30 tracks", client.change_tracks, "rename", [next(tracks) for _ in range(30)], class_name=name
        )
        (track,) = time_call("rename", client.change_tracks, "rename", [next(tracks)], class_name=name)
        middle_frame = round((track["start_s"] + track["end_s"]) / 2 * FRAME_RATE)
        parts = time_call("split", client.change_tracks, "split", [track], frame=middle_frame)
        time_call("merge", client.change_tracks, "merge", parts)
        path = f"transects/0/frames/{middle_frame}"
        boxes = [*client.get_json(path)["boxes"], {"class_name": name, "xyxy": [0, 0, 50, 50]}]
        time_call("add a box", client.post_action, path, boxes=boxes)
        time_call("confirm a frame", client.post_action, path, boxes=boxes, confirm=True, class_name=name)
        time_call("counts after an action", client.get_json, "counts")
    for name, values in seconds.items():
        print(f"  {name}: median {1000 * statistics.median(values):.0f} ms, maximum {1000 * max(values):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--tracks", type=int, default=5000)
    options = parser.parse_args()
    frame_count = round(60 * options.minutes * FRAME_RATE)
    with tempfile.TemporaryDirectory() as directory_name, sync_playwright() as playwright:
        directory = Path(directory_name)
        write_looped_video(get_data_path("video/brackish.avi"), directory / "dive.mp4", frame_count)
        write_survey(directory / "survey", directory / "dive.mp4", frame_count, options.tracks)
        browser = playwright.chromium.launch(executable_path=os.environ.get("MMUW_BROWSER") or shutil.which("chromium"))
        for label in ("No track reviewed", "Nearly every track reviewed"):
            start = time.perf_counter()
            with serve_review(directory / "survey", write_results=False) as client:
                print(f"{label}\n  command to first response {time.perf_counter() - start:.2f} s")
                measure_first_screen(browser, client.url + "#tracks")
                measure_actions(client)
                tracks = [track for track in client.get_json("tracks")["tracks"] if track["status"] == "unreviewed"]
                # A screen of tracks stays unreviewed, for the second measurement of the gallery.
                if len(tracks) > SCREEN_TRACK_COUNT:
                    client.change_tracks("accept", tracks[SCREEN_TRACK_COUNT:])


if __name__ == "__main__":
    main()
