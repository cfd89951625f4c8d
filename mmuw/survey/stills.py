"""Time-lapse stills. A directory of them is surveyed like one video, whose frames are the images."""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from mmuw.errors import UserError
from mmuw.fileio.capture_time import read_capture_time
from mmuw.fileio.files import list_files
from mmuw.fileio.images import is_image
from mmuw.fileio.sources import expand_sources, is_video, split_numeric_parts
from mmuw.fileio.text import format_name_list
from mmuw.inference.detector import Detector
from mmuw.structures.detections import Detections
from mmuw.survey.detection_log import DetectionLog, FrameDetections, VideoInfo
from mmuw.survey.timeline import TimeWindow, find_time_windows
from mmuw.utils.progress import progress_bar


def expand_survey_sources(names: Iterable[str | Path]) -> list[Path | str]:
    """Return video files and directories of stills as Paths, and cameras and URLs as strings.

    A directory stands for the videos below it. If there are none, each directory in it that holds images is a series.
    """
    sources: list[Path | str] = []
    for name in names:
        path = Path(name)
        if path.is_file() and is_image(path):
            raise UserError(f"{path} is an image. To survey time-lapse stills, name their directory.")
        has_videos = not (str(name) and path.is_dir()) or any(map(is_video, list_files(path)))
        if has_videos:
            sources += expand_sources([name], include_images=False)
        else:
            sources += dict.fromkeys(Path(image_path).parent for image_path in expand_sources([name]))
    return sources


def list_stills(directory: Path) -> tuple[list[str], list[datetime]]:
    """Return the names of the images in `directory` and their capture times, in time order."""
    capture_times = {}
    for path in list_files(directory):
        if path.parent == directory and is_image(path):
            if (capture_time := read_capture_time(path)) is None:
                raise UserError(
                    f"{path} has no capture time in its EXIF data or its name. Rename it as in 20230720-073036.jpg, "
                    "or use `mmuw detect` for images that are not a time series."
                )
            capture_times[path.name] = capture_time
    if not capture_times:
        raise UserError(f"{directory} holds no images.")
    names = sorted(capture_times, key=lambda name: (capture_times[name], split_numeric_parts(name)))
    return names, [capture_times[name] for name in names]


def get_series_duration(capture_times: list[datetime]) -> float:
    """Return the seconds from the first image to one mean interval after the last; at least 1."""
    span = (capture_times[-1] - capture_times[0]).total_seconds()
    return max(span + span / max(len(capture_times) - 1, 1), span + 1)


def search_stills(
    detector: Detector, paths: list[Path], capture_times: list[datetime], log: DetectionLog, windows: list[TimeWindow]
) -> None:
    """Search the images within `windows` that `log` lacks, and append them to it. An unreadable image is reported."""
    if log.is_finished:
        return
    times = [(capture_time - capture_times[0]).total_seconds() for capture_time in capture_times]
    logged_indices = {frame.frame_index for frame in log.iter_frames()}
    indices = [index for index, time in enumerate(times) if find_time_windows(windows, time)]

    def search_image(index: int) -> tuple[int, tuple[int, int], Detections] | None:
        try:
            detections, _, size = detector.detect_file(paths[index], concurrent=True)
        except (UserError, OSError):
            return None
        return index, size, detections

    duration = get_series_duration(capture_times)
    results = detector.map_concurrently(search_image, [index for index in indices if index > log.last_frame_index])
    with log.open_writer() as append_record, progress_bar(paths[0].parent.name) as update_progress:
        for index, size, detections in filter(None, results):
            video_info = log.video_info
            if video_info is None:
                video_info = VideoInfo(*size, len(paths) / duration, duration)
                append_record(video_info)
            append_record(FrameDetections(index, times[index], None, video_info.rescale_detections(detections, *size)))
            logged_indices.add(index)
            update_progress((index + 1) / len(paths), paths[index].name)
    unreadable_names = [paths[index].name for index in indices if index not in logged_indices]
    damage = f"{paths[0].parent}: images that cannot be read: {format_name_list(unreadable_names)}."
    log.mark_finished(damage if unreadable_names else None)
