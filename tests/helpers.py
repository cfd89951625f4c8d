import contextlib
import csv
import functools
import http.server
import io
import json
import subprocess
import sys
import threading
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from mmuw.cli import main
from mmuw.structures.dataset import Dataset, Sample
from mmuw.structures.detections import Detections

ROOT = Path(__file__).parents[1]
TINY = ("uw_yolov4_fiou_n", "--width", 0.125, "--size", 96, "--batch", 4, "--no-optimize")


class CommandResult(NamedTuple):
    code: int
    out: str
    err: str

    def json(self):
        return json.loads(self.out)


def run_cli(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            main([str(each) for each in arguments])
        except SystemExit as stop:
            code = stop.code or 0
    if isinstance(code, str):
        return CommandResult(1, out.getvalue(), err.getvalue() + code)
    return CommandResult(int(code), out.getvalue(), err.getvalue())


def build_command(*arguments):
    return [sys.executable, *map(str, arguments)]


def run_python(*arguments, **options):
    process = subprocess.run(build_command(*arguments), capture_output=True, text=True, timeout=400, **options)
    return CommandResult(process.returncode, process.stdout, process.stderr)


def read_csv_rows(path):
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def write_file(path, content):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def write_image(path, width=100, height=80, seed=0, **options):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    noise = np.random.default_rng(seed).integers(0, 256, (12, 12, 3), np.uint8)
    Image.fromarray(noise).resize((width, height)).save(path, **options)
    return path


def format_voc(objects, size=(100, 80)):
    """`objects` are (name, x1, y1, x2, y2), with any further XML last."""
    text = f"<size><width>{size[0]}</width><height>{size[1]}</height></size>" if size else ""
    for name, x1, y1, x2, y2, *more in objects:
        box = f"<xmin>{x1}</xmin><ymin>{y1}</ymin><xmax>{x2}</xmax><ymax>{y2}</ymax>"
        text += f"\n<object><name>{name}</name>{''.join(more)}<bndbox>{box}</bndbox></object>"
    return f"<annotation>{text}\n</annotation>\n"


def format_coco(images, categories, size=(100, 80)):
    """`images` maps a file's name to its (category id, x1, y1, x2, y2); `categories` maps ids to names."""
    boxes = [(number, *box) for number, each in enumerate(images.values()) for box in each]
    content = dict(
        images=[dict(id=i, file_name=name, width=size[0], height=size[1]) for i, name in enumerate(images)],
        annotations=[
            dict(id=i, image_id=image, category_id=category, bbox=[x1, y1, x2 - x1, y2 - y1], iscrowd=len(crowd))
            for i, (image, category, x1, y1, x2, y2, *crowd) in enumerate(boxes)
        ],
        categories=[dict(id=number, name=name) for number, name in categories.items()],
    )
    return json.dumps(content, ensure_ascii=False, indent=1)


def list_annotations(dataset):
    """{image's stem: sorted (class, x1, y1, x2, y2)}"""
    return {
        sample.path.stem: sorted(
            (dataset.classes[label], *np.round(box.astype(float), 2).tolist())
            for box, label in zip(sample.boxes, sample.labels, strict=True)
        )
        for sample in dataset.samples
    }


def build_dataset(images, classes=("a",)):
    """A data set from each image's rows of (x1, y1, x2, y2, class[, flag])."""
    samples = []
    for rows in images:
        table = np.array([[*row, 0][:6] for row in rows], np.float32).reshape(-1, 6)
        samples.append(
            Sample(Path("x.jpg"), 1000, 1000, table[:, :4], table[:, 4].astype(int), table[:, 5].astype(int))
        )
    return Dataset(Path("data"), "", list(classes), samples)


def build_detections(rows):
    """From rows of (x1, y1, x2, y2, confidence, class)."""
    table = np.array(rows, np.float32).reshape(-1, 6)
    return Detections(table[:, :4], table[:, 4], table[:, 5].astype(np.int64))


@contextlib.contextmanager
def serve_directory(directory):
    """Yield the URL at which this machine serves `directory` to itself."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=directory)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
