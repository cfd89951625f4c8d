"""`mmuw detect`."""

import itertools
import json
from collections import Counter
from collections.abc import Generator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

import cv2

from mmuw.apis.detection_writers import FORMAT_WRITERS, DetectionResult, open_csv_writer, open_drawing_writer
from mmuw.errors import UserError, summarize_error
from mmuw.fileio.files import FileNamer, write_atomically
from mmuw.fileio.images import count_image_frames, is_image
from mmuw.fileio.output_directory import open_output_directory
from mmuw.fileio.sources import redact_source, split_numeric_parts
from mmuw.inference.detector import Detector
from mmuw.utils.progress import print_status, progress_bar

MIN_DETECTABLE_PIXELS = 8  # the finest stride of the detection heads
MAX_UNREPORTED_REDUCTION = 5  # 1080p at a size of 416 stays below it


@dataclass
class DetectionSummary:
    frame_count: int = 0  # images and video frames
    box_counts: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)
    max_long_side: int = 0

    def report_failure(self, message: str) -> None:
        self.failures.append(message)
        print_status(message)


def detect_sources(
    detector: Detector,
    sources: list[Path | str],
    output_directory: Path,
    output_format: str = "csv",
    draw: bool = True,
    fps: float | None = None,
) -> DetectionSummary:
    """Detect in `sources`, and write each result as it comes. A source that fails is reported and skipped.

    Args:
        sources: image and video files as Paths; cameras and URLs as strings.
        output_format: a key of `FORMAT_WRITERS`, which is written in addition to `detections.csv`.
        draw: whether to write images and videos with boxes.
        fps: the number of frames to search in each second of video. By default all.
    """
    settings = detector.describe_settings() | {"fps": fps}
    summary = DetectionSummary()
    writer_factories = {open_csv_writer, FORMAT_WRITERS[output_format]}
    if draw:
        writer_factories.add(open_drawing_writer)
    input_paths = [source for source in sources if isinstance(source, Path)]
    with ExitStack() as stack:
        stack.enter_context(open_output_directory(output_directory, "detect", inputs=input_paths, options=settings))
        write_atomically(output_directory / "settings.json", json.dumps(settings, indent=1))
        writers = [stack.enter_context(factory(output_directory, settings)) for factory in writer_factories]
        for result in stack.enter_context(closing(_iter_results(detector, sources, fps, summary))):
            for write_result in writers:
                write_result(result)
            summary.frame_count += 1
            summary.box_counts.update(detector.classes[class_id] for class_id in result.detections.class_id)
            summary.max_long_side = max(summary.max_long_side, *result.size)
        if summary.failures:
            write_atomically(output_directory / "errors.txt", "".join(f"{line}\n" for line in summary.failures))
    _report_reduction(detector, summary.max_long_side)
    return summary


def _report_reduction(detector: Detector, long_side: int) -> None:
    reduction = long_side / detector.size
    if reduction > MAX_UNREPORTED_REDUCTION and not detector.tile:
        print_status(
            f"Input of {long_side} px was reduced {reduction:.1f} times to the model's size of {detector.size} px, so "
            f"animals smaller than about {MIN_DETECTABLE_PIXELS * reduction:.0f} px are missed. "
            "For a photo mosaic or small animals, use --tile."
        )


def _iter_results(
    detector: Detector, sources: list[Path | str], fps: float | None, summary: DetectionSummary
) -> Generator[DetectionResult, None, None]:
    namer = FileNamer()
    image_paths = {source for source in sources if isinstance(source, Path) and is_image(source)}
    ordered_paths = [source for source in sources if isinstance(source, Path) and source in image_paths]
    image_names = {}
    for _, siblings in itertools.groupby(ordered_paths, lambda path: path.parent):
        for path in sorted(siblings, key=lambda path: split_numeric_parts(path.name)):
            image_names[path] = namer(path.stem)
    if image_names:
        yield from _detect_in_images(detector, image_names, summary)
    for source in sources:
        if source not in image_paths:
            yield from _detect_in_video(detector, source, fps, namer, summary)


def _detect_in_images(
    detector: Detector, names: dict[Path, str], summary: DetectionSummary
) -> Generator[DetectionResult, None, None]:
    def detect_in_image(path: Path) -> DetectionResult | str:
        try:
            detections, image, size = detector.detect_file(path, concurrent=len(names) > 1)
            if (frame_count := count_image_frames(path)) > 1:
                print_status(f"{path} holds {frame_count} pages or frames. Only the first was searched.")
        except UserError as error:
            return str(error)
        except (cv2.error, MemoryError) as error:
            return f"{path}: cannot be processed ({summarize_error(error)})."
        return DetectionResult(str(path), names[path], size, detections, lambda long_side: image)

    with progress_bar("Images") as update_progress:
        for completed_count, result in enumerate(detector.map_concurrently(detect_in_image, names), 1):
            if isinstance(result, str):
                summary.report_failure(result)
            else:
                yield result
            update_progress(completed_count / len(names), "")


def _detect_in_video(
    detector: Detector, source: Path | str, fps: float | None, namer: FileNamer, summary: DetectionSummary
) -> Generator[DetectionResult, None, None]:
    import av  # images do not need PyAV

    from mmuw.fileio.video_reader import open_video, subsample_frames
    from mmuw.inference.video import detect_frames

    try:
        name = namer(Path(redact_source(source)).stem)
        with open_video(source) as video, progress_bar(name) as update_progress:
            frames = subsample_frames(video.iter_frames(), fps)
            with closing(detect_frames(detector, video, frames)) as frame_results:
                for result in frame_results:
                    frame = result.frame
                    yield DetectionResult(
                        video.name,
                        name,
                        frame.size,
                        result.detections,
                        frame.to_bgr,
                        frame.index,
                        frame.time,
                        video.rate,
                    )
                    update_progress(frame.time / video.duration if video.duration else 0, f"{frame.time:.0f} s")
    except UserError as error:
        summary.report_failure(str(error))
    except (av.FFmpegError, cv2.error, MemoryError) as error:
        summary.report_failure(f"{redact_source(source)}: cannot be processed ({summarize_error(error)}).")
