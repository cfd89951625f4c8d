"""The outputs of `mmuw detect`. Each writer is a context manager that yields `write_result(result)`."""

import itertools
import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from mmuw.datasets.writer import build_coco_annotation, build_coco_categories, format_yolo_rows, write_yolo_description
from mmuw.fileio.files import FileNamer, stage_file, write_atomically
from mmuw.fileio.images import is_image, read_image, write_jpeg
from mmuw.fileio.sources import split_numeric_parts
from mmuw.fileio.text import append_csv, write_csv
from mmuw.fileio.viame import format_viame_header, format_viame_row, format_viame_timestamp
from mmuw.structures.detections import Detections
from mmuw.visualization.drawing import build_overlays, draw_overlays

CSV_COLUMNS = ("source", "frame", "time_s", "class", "confidence", "x1", "y1", "x2", "y2")
DRAWN_VIDEO_LONG_SIDE = 1920  # encoding 4K would take longer than decoding and detecting
_PORTABLE_IMAGE_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".webp")  # every labelling tool reads these alike


@dataclass(frozen=True)
class DetectionResult:
    """The detections in an image, or in a frame of a video.

    Attributes:
        name: a file name for the source's outputs, without a suffix.
        size: the upright (width, height), to which the boxes refer.
        load_image: returns the BGR pixels. It may reduce them, a frame only to the long side that it is given.
        time: seconds from the video's first frame; None for an image.
    """

    source: str
    name: str
    size: tuple[int, int]
    detections: Detections
    load_image: Callable[[int | None], np.ndarray]
    frame_index: int = 0
    time: float | None = None
    frame_rate: float | None = None

    @property
    def source_text(self) -> str:
        """`source` as valid Unicode. A file name's undecodable bytes are escaped, as in `caf\\xe9.jpg`."""
        return self.source.encode(errors="surrogateescape").decode(errors="backslashreplace")

    def iter_rows(self, classes: list[str]) -> Iterator[tuple[list[float], float, str]]:
        """Yield each detection's rounded box, rounded confidence and class name."""
        detections = self.detections
        columns = detections.xyxy.tolist(), detections.confidence.tolist(), detections.class_id.tolist()
        for box, confidence, class_id in zip(*columns, strict=True):
            yield [round(value, 2) for value in box], round(confidence, 4), classes[class_id]


Settings = dict[str, Any]
Writer = Iterator[Callable[[DetectionResult], None]]


def _format_credit(settings: Settings) -> str:
    thresholds = settings["class_thresholds"]
    exceptions = "".join(f" ({name} {threshold})" for name, threshold in thresholds.items())
    return f"Model-labelled by mmuw: {settings['model']} from a confidence of {settings['confidence']}{exceptions}."


@contextmanager
def open_csv_writer(output_directory: Path, settings: Settings) -> Writer:
    path = output_directory / "detections.csv"
    write_csv(path, CSV_COLUMNS, [])

    def write_result(result: DetectionResult) -> None:
        position = result.source_text, result.frame_index, None if result.time is None else round(result.time, 6)
        rows = result.iter_rows(settings["classes"])
        append_csv(path, [[*position, class_name, confidence, *box] for box, confidence, class_name in rows])

    yield write_result


@contextmanager
def open_viame_writer(output_directory: Path, settings: Settings) -> Writer:
    """One file for each video, and one for each directory of images. Every box has its own track id."""
    namer = FileNamer()
    paths: dict[Path | str, Path] = {}
    track_ids = itertools.count(1)

    @cache
    def index_images(directory: Path) -> dict[str, int]:
        """DIVE numbers all the images of a directory, including those that were not searched."""
        names = [path.name for path in directory.iterdir() if is_image(path) and not path.name.startswith(".")]
        return {name: index for index, name in enumerate(sorted(names, key=split_numeric_parts))}

    def write_result(result: DetectionResult) -> None:
        sequence: Path | str
        if result.time is None:
            image_path = Path(result.source).absolute()
            sequence = image_path.parent
            position = Path(result.source_text).name, index_images(sequence).get(image_path.name, 0)
        else:
            sequence = result.name
            position = format_viame_timestamp(result.time), result.frame_index
        if sequence not in paths:
            paths[sequence] = output_directory / "viame" / f"{namer(Path(sequence).name)}.csv"
            write_atomically(paths[sequence], format_viame_header(result.frame_rate, _format_credit(settings)))
        rows = [
            format_viame_row(next(track_ids), *position, box, confidence, class_name, confidence)
            for box, confidence, class_name in result.iter_rows(settings["classes"])
        ]
        append_csv(paths[sequence], rows)

    yield write_result


@contextmanager
def open_coco_writer(output_directory: Path, settings: Settings) -> Writer:
    """A JSON file cannot be appended to, so it is written on exit, which includes Ctrl-C."""
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []

    def write_result(result: DetectionResult) -> None:
        image_id = len(images) + 1
        width, height = result.size
        position = {} if result.time is None else dict(frame=result.frame_index, time_s=round(result.time, 6))
        images.append(dict(id=image_id, file_name=result.source_text, width=width, height=height, **position))
        detections = result.detections
        for box, class_id, score in zip(detections.xyxy, detections.class_id, detections.confidence, strict=True):
            annotation = build_coco_annotation(len(annotations) + 1, image_id, box, class_id)
            annotations.append(annotation | {"score": round(float(score), 4)})

    try:
        yield write_result
    finally:
        content = dict(
            info={"description": _format_credit(settings)},
            images=images,
            annotations=annotations,
            categories=build_coco_categories(settings["classes"]),
        )
        write_atomically(output_directory / "detections.json", json.dumps(content))


@contextmanager
def open_yolo_writer(output_directory: Path, settings: Settings) -> Writer:
    """A complete data set, with copies of the images, to correct and train on."""
    write_yolo_description(output_directory, settings["classes"], {"train": "images"}, _format_credit(settings))
    image_directory = output_directory / "images"
    namer = FileNamer()

    def write_result(result: DetectionResult) -> None:
        name = namer(result.name if result.time is None else f"{result.name}_frame{result.frame_index:06}")
        labels = format_yolo_rows(result.detections.xyxy, result.detections.class_id, *result.size)
        write_atomically(output_directory / "labels" / f"{name}.txt", labels)
        source = Path(result.source)
        if result.time is not None:
            write_jpeg(image_directory / f"{name}.jpg", result.load_image(None))
        elif source.suffix.lower() in _PORTABLE_IMAGE_SUFFIXES:
            with stage_file(image_directory / f"{name}{source.suffix}") as staged_path:
                shutil.copyfile(source, staged_path)
        else:
            write_jpeg(image_directory / f"{name}.jpg", read_image(source))

    yield write_result


@contextmanager
def open_drawing_writer(output_directory: Path, settings: Settings) -> Writer:
    """Images and videos with boxes. A video's results must be consecutive."""
    directory = output_directory / "drawn"
    video_long_side = None if settings["tile"] else max(DRAWN_VIDEO_LONG_SIDE, settings["size"])
    video_writers: dict[str, Callable[[np.ndarray, float], None]] = {}

    def write_result(result: DetectionResult) -> None:
        image = result.load_image(video_long_side).copy()
        draw_overlays(image, build_overlays(result.detections, settings["classes"], image.shape[1] / result.size[0]))
        if result.time is None or result.frame_rate is None:
            write_jpeg(directory / f"{result.name}.jpg", image)
            return
        if result.name not in video_writers:
            from mmuw.fileio.video_writer import open_video_writer  # images do not need PyAV

            stack.close()
            writer = open_video_writer(directory / f"{result.name}.mp4", result.frame_rate)
            video_writers[result.name] = stack.enter_context(writer)
        video_writers[result.name](image, result.time)

    with ExitStack() as stack:
        yield write_result


FORMAT_WRITERS = {
    "csv": open_csv_writer,
    "coco": open_coco_writer,
    "yolo": open_yolo_writer,
    "viame": open_viame_writer,
}
