"""`mmuw sample`: selects frames to label, and pre-labels them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mmuw.datasets.frame_selection import FrameFeatures, select_frames
from mmuw.datasets.prelabels import IMAGE_DIRECTORY, PrelabelledImage, write_prelabels
from mmuw.datasets.reviewed_labels import ReviewedLabels, write_reviewed_labels
from mmuw.errors import UserError
from mmuw.fileio.files import FileNamer
from mmuw.fileio.images import is_image, read_image, write_jpeg
from mmuw.fileio.output_directory import open_output_directory
from mmuw.fileio.sources import redact_source
from mmuw.fileio.text import write_csv
from mmuw.fileio.video_frame import Frame
from mmuw.fileio.video_reader import open_video, subsample_frames
from mmuw.inference.detector import Detector
from mmuw.structures.detections import Detections
from mmuw.structures.postprocess import rescale_boxes
from mmuw.utils.progress import print_status, progress_bar

PROBES_PER_SELECTED_FRAME = 10
MIN_PROBE_INTERVAL_S = 0.5
WEAK_CONFIDENCE = 0.05


@dataclass
class SampleSummary:
    """`probed_count` frames were searched, of which `image_count` were written. `failures` are messages."""

    probed_count: int = 0
    image_count: int = 0
    box_count: int = 0
    failures: list[str] = field(default_factory=list)

    def report_failure(self, error: UserError) -> None:
        self.failures.append(str(error))
        print_status(str(error))


class _Probe(NamedTuple):
    """A searched frame. `time` and `frame_index` are None for a still; `detections` are in full-size pixels."""

    path: Path
    time: float | None
    frame_index: int | None
    features: FrameFeatures
    detections: Detections


def sample_frames(
    detector: Detector, sources: Sequence[Path | str], count: int, output_directory: Path
) -> SampleSummary:
    """Search `PROBES_PER_SELECTED_FRAME` times `count` evenly spread frames, and write the best `count` as a data set.

    A source that cannot be read is reported in the summary, and the others are used.
    """
    if streams := [source for source in sources if isinstance(source, str)]:
        raise UserError(f"{redact_source(streams[0])}: `mmuw sample` needs files. Record it with `mmuw survey` first.")
    paths = [Path(source) for source in sources]
    settings = detector.describe_settings()
    summary = SampleSummary()
    with open_output_directory(output_directory, "sample", options={"--count": count, "model": settings}):
        probes = _probe_sources(detector, paths, PROBES_PER_SELECTED_FRAME * count, summary)
        if not probes:
            raise UserError("No frame of the sources can be read.")
        selected_indices = sorted(select_frames([probe.features for probe in probes], count))
        selected = [probes[index] for index in selected_indices]
        # Written first, so that not even an interrupted run's pre-labels can be taken for ground truth.
        write_reviewed_labels(output_directory, ReviewedLabels(is_prelabelled=True))
        images = _write_images(selected, output_directory)
        write_prelabels(output_directory, images, detector.classes, settings["model"])
        rows = [
            [f"{image.stem}.jpg", str(probe.path), probe.time] for image, probe in zip(images, selected, strict=True)
        ]
        write_csv(output_directory / "sources.csv", ["image", "source", "time_s"], rows)
    summary.probed_count = len(probes)
    summary.image_count = len(images)
    summary.box_count = sum(len(image.detections) for image in images)
    return summary


def _probe_sources(detector: Detector, paths: list[Path], probe_count: int, summary: SampleSummary) -> list[_Probe]:
    weak_detector = detector.copy_with_threshold(min(WEAK_CONFIDENCE, float(detector.thresholds.min())))

    def probe_frame(item: tuple[Path, Frame | None]) -> _Probe | UserError:
        path, frame = item
        if frame is None:
            try:
                detections, image, size = weak_detector.detect_file(path, concurrent=True)
            except UserError as error:
                return error
        else:
            image, size = frame.to_bgr(None if detector.tile else detector.size), frame.size
            scale = image.shape[1] / size[0], image.shape[0] / size[1]
            detections = rescale_boxes(weak_detector.detect(image, concurrent=True), scale, *size)
        features = FrameFeatures.from_image(image, size, detections, detector.thresholds)
        detections = detections[detections.confidence >= detector.thresholds[detections.class_id]]
        time, frame_index = (frame.time, frame.index) if frame else (None, None)
        return _Probe(path, time, frame_index, features, detections)

    stills = [path for path in paths if is_image(path)]
    stills = stills[:: math.ceil(len(stills) / probe_count) or 1]
    durations = _read_durations([path for path in paths if not is_image(path)], summary)
    total_duration = sum(duration or 0 for duration in durations.values())
    interval = max(total_duration / probe_count, MIN_PROBE_INTERVAL_S)

    def iter_items() -> Iterator[tuple[Path, Frame | None]]:
        yield from ((path, None) for path in stills)
        for path, duration in durations.items():
            try:
                yield from ((path, frame) for frame in _iter_spaced_frames(path, duration, interval))
            except UserError as error:
                summary.report_failure(error)

    probes = []
    expected_count = max(len(stills) + total_duration / interval, 1)
    with progress_bar("Searching") as update_progress:
        for result in detector.map_concurrently(probe_frame, iter_items()):
            if isinstance(result, UserError):
                summary.report_failure(result)
            else:
                probes.append(result)
                update_progress(min(len(probes) / expected_count, 1), result.path.name)
    return probes


def _read_durations(paths: list[Path], summary: SampleSummary) -> dict[Path, float | None]:
    durations = {}
    for path in paths:
        try:
            with open_video(path) as video:
                durations[path] = video.duration
        except UserError as error:
            summary.report_failure(error)
    return durations


def _iter_spaced_frames(path: Path, duration: float | None, interval: float) -> Iterator[Frame]:
    """Yield a frame about every `interval` seconds, and at least one."""
    with open_video(path) as video:
        if duration is None:
            yield from subsample_frames(video.iter_frames(), 1 / interval)
            return
        frame_count = max(round(duration / interval), 1)
        times = (np.arange(frame_count) + 0.5) / frame_count * max(duration - 1 / video.rate, 0)
        for time, frame in zip(times, video.iter_frames_at(times.tolist()), strict=True):
            if frame is not None:
                yield frame
            elif time < duration - 1:  # the audio may last a little longer than the video
                raise UserError(f"{path}: no frame can be read from {time:.1f} s on. The earlier frames are used.")


def _write_images(probes: list[_Probe], output_directory: Path) -> list[PrelabelledImage]:
    """Decode `probes`, which are grouped by file and in time order, again at full size."""
    probes_by_path = defaultdict(list)
    for probe in probes:
        probes_by_path[probe.path].append(probe)
    namer = FileNamer()
    images = []
    with progress_bar("Writing") as update_progress:
        for path, file_probes in probes_by_path.items():
            file_stem = namer(path.stem)
            for probe, pixels in zip(file_probes, _iter_full_images(path, file_probes), strict=True):
                stem = file_stem if probe.frame_index is None else namer(f"{file_stem}_frame{probe.frame_index:06d}")
                write_jpeg(output_directory / IMAGE_DIRECTORY / f"{stem}.jpg", pixels)
                images.append(PrelabelledImage(stem, pixels.shape[1], pixels.shape[0], probe.detections))
                update_progress(len(images) / len(probes), path.name)
    return images


def _iter_full_images(path: Path, probes: list[_Probe]) -> Iterator[np.ndarray]:
    if is_image(path):
        yield read_image(path)
        return
    with open_video(path) as video:
        for frame in video.iter_frames_at(probe.time or 0 for probe in probes):
            if frame is None:
                raise UserError(f"{path} has changed since it was searched. Run the command again.")
            yield frame.to_bgr()
