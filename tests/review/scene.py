"""A survey of two identical videos, `north` and `south`: 120 frames of 320x240 at 10 frames a second.

Each animal is a still, coloured square. MaxN is 3, in frames 40 to 49. The yellow square stays below the threshold.
"""

import contextlib
import threading
from typing import NamedTuple

import httpx
import numpy as np

from mmuw.apis.review import open_review
from mmuw.apis.survey import run_survey
from mmuw.review.server import ReviewServer
from tests.helpers import build_detections, read_csv_rows
from tests.synthetic_video import StampedDetector, stamp_frames, write_video


class Animal(NamedTuple):
    frames: range
    xyxy: list[int]
    color: tuple[int, int, int]  # BGR
    confidence: float


RED = Animal(range(60), [20, 60, 60, 100], (0, 0, 255), 0.95)
GREEN = Animal(range(20, 70), [100, 60, 140, 100], (0, 255, 0), 0.9)
BLUE = Animal(range(40, 50), [180, 60, 220, 100], (255, 0, 0), 0.6)
YELLOW = Animal(range(100, 110), [240, 160, 280, 200], (0, 255, 255), 0.3)
ANIMALS = RED, GREEN, BLUE, YELLOW


def create_detector(**options):
    rows = [[[*a.xyxy, a.confidence, 0] for a in ANIMALS if index in a.frames] for index in range(120)]
    return StampedDetector(map(build_detections, rows), ["fish", "crab"], **options)


def write_survey(directory):
    images = np.full((120, 240, 320, 3), 90, np.uint8)
    for frames, (x1, y1, x2, y2), color, _ in ANIMALS:
        images[frames, y1:y2, x1:x2] = color
    videos = [write_video(directory / f"{name}.mp4", stamp_frames(images)) for name in ("north", "south")]
    run_survey(create_detector(), videos, directory / "survey")
    return videos


def read_counts(directory, transect="north"):
    return {row["class"]: row for row in read_csv_rows(directory / "counts.csv") if row["transect"] == transect}


class Client(httpx.Client):
    """One tab: it sends the latest revision that it has seen."""

    def __init__(self, url):
        super().__init__(base_url=url + "api/", trust_env=False, timeout=60)
        self.url = url
        self.revision = self.get_json("state")["revision"]

    def get_json(self, path, **parameters):
        return self.get(path, params=parameters).raise_for_status().json()

    def post_action(self, path, expected_status=200, **fields):
        response = self.post(path, json={"revision": self.revision} | fields)
        assert response.status_code == expected_status, response.text
        if expected_status == 200:
            self.revision = response.json()["state"]["revision"]
        return response.json()

    def find_track(self, animal):
        """The animal's track in `north`."""
        tracks = self.get_json("tracks")["tracks"]
        return next(t for t in tracks if t["transect"] == 0 and t["start_s"] == animal.frames[0] / 10)

    def change_track(self, operation, animal, **fields):
        return self.post_action("tracks", operation=operation, tracks=[self.find_track(animal)], **fields)

    def get_max_n(self, transect=0):
        counts = self.get_json("counts", transect=transect)["counts"]
        return {row["class_name"]: row["max_n"] for row in counts if row["max_n"]}


@contextlib.contextmanager
def serve_review(source, species_file=None):
    """Serve `source` in a thread, on a free loopback port, and yield a `Client`."""
    with open_review(source, species_file) as session:
        server = ReviewServer(session)
        thread = threading.Thread(target=server.serve_requests)
        thread.start()
        try:
            with contextlib.closing(Client(server.url)) as client:
                yield client
        finally:
            server.request_shutdown()
            thread.join()
