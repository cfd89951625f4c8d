"""Videos, or images, whose boxes are in VIAME CSV files or in a table with `video, frame, class, x1, y1, x2, y2`."""

import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mmuw.datasets.formats.common import AnnotationRecord, FileIndex, ParseResult, infer_split
from mmuw.datasets.formats.frame_thinning import select_distinct_frames
from mmuw.datasets.frame_cache import FrameCache
from mmuw.errors import UserError
from mmuw.fileio.box_table import is_box_table, read_box_table
from mmuw.fileio.parsing import get_name_key, split_path
from mmuw.fileio.sources import VIDEO_SUFFIXES
from mmuw.fileio.viame import UNKNOWN_CLASS, ViameFile, is_viame_file, read_viame
from mmuw.structures.class_names import deduplicate_names, get_class_key
from mmuw.structures.dataset import NORMAL, UNREVIEWED, Problem

TABLE_SUFFIXES = (".csv", ".tsv")
_UNLABELLED_INTERVAL_S = 2.0
_MAX_UNLABELLED_FRAME_COUNT = 300  # of one video

# The labelled frames of each video by frame index. An image has one frame.
_FramesByMedia = dict[Path, dict[int, AnnotationRecord]]


def list_videos(index: FileIndex) -> list[Path]:
    return index.filter_by_suffix(*VIDEO_SUFFIXES)


def find_label_files(index: FileIndex) -> list[Path]:
    return [path for path in index.filter_by_suffix(*TABLE_SUFFIXES) if is_box_table(path) or is_viame_file(path)]


def parse_annotations(index: FileIndex, files: list[Path]) -> ParseResult:
    """Extract the labelled frames that are not near-duplicates. A frame that no table lists is not presumed empty."""
    result = ParseResult()
    videos = list_videos(index)
    label_paths: dict[Path, Path] = {}
    for path in files:
        try:
            parse_table = _parse_box_table if is_box_table(path) else _parse_viame
            for media_path, frames in parse_table(path, index, videos).items():
                if label_paths.setdefault(media_path, path) != path:
                    raise UserError(f"{media_path.name} is also labelled in {label_paths[media_path]}. Keep one.")
                split = infer_split(index.get_directory_names(media_path)) or infer_split([path.stem])
                for record in _extract_frames(media_path, frames) if media_path in videos else frames.values():
                    record.split = split
                    result.records.append(record)
        except UserError as error:
            result.problems.append(Problem.from_error(path, error))
    message = "no table lists a frame of it, so it is left out. A row with only a video and a frame lists an empty one."
    result.problems += [Problem(video, message) for video in videos if video not in label_paths]
    result.classes = list_reviewed_classes(result.records)
    return result


def list_reviewed_classes(records: Sequence[AnnotationRecord]) -> list[str]:
    """Return the sorted names of the classes of all boxes that are not flagged UNREVIEWED."""
    names = (
        name
        for record in records
        for name, flag in zip(record.class_names, record.flags, strict=True)
        if flag != UNREVIEWED
    )
    return sorted(deduplicate_names(names), key=get_class_key)


def sample_unlabelled_frames(video_path: Path) -> list[AnnotationRecord]:
    """Return evenly spaced frames of a video without labels."""
    from mmuw.fileio.video_reader import open_video

    with open_video(video_path) as video:
        duration_s = video.duration or _UNLABELLED_INTERVAL_S * _MAX_UNLABELLED_FRAME_COUNT
    interval_s = max(_UNLABELLED_INTERVAL_S, duration_s / _MAX_UNLABELLED_FRAME_COUNT)
    image_paths = FrameCache(video_path).extract_by_time(np.arange(0, duration_s, interval_s).tolist())
    return [AnnotationRecord(video_path, path.name, path, is_upright=True) for path in image_paths.values()]


def _read_frame_rate(video_path: Path) -> float:
    from mmuw.fileio.video_reader import open_video  # so that reading images does not import PyAV

    with open_video(video_path) as video:
        return video.rate


def _get_flag(confidence: float | None) -> int:
    """Annotation tools give a confidence of 1 to a box that a person has drawn or confirmed."""
    return UNREVIEWED if confidence is not None and 0 <= confidence < 1 else NORMAL


def _find_video(name: str, table_path: Path, videos: list[Path]) -> Path | None:
    """Return the video with this file name or stem; of several, the one that the path in `name` or the table is at."""
    parts = tuple(map(get_name_key, split_path(name))) or ("",)
    candidates = [video for video in videos if parts[-1] in (get_name_key(video.name), get_name_key(video.stem))]

    def score_candidate(video: Path) -> tuple[int, int]:
        directories = set(map(get_name_key, video.parent.parts))
        return len(directories.intersection(parts[:-1])), len(set(video.parents).intersection(table_path.parents))

    candidates.sort(key=score_candidate, reverse=True)
    if len(candidates) > 1 and score_candidate(candidates[0]) == score_candidate(candidates[1]):
        raise UserError(f"{name} could be {candidates[0]} or {candidates[1]}. Rename or remove one.")
    return candidates[0] if candidates else None


def _find_image(name: str, table_path: Path, index: FileIndex) -> Path:
    *directories, file_name = split_path(name) or ("",)
    image_path = index.find_image(file_name, [*index.get_directory_names(table_path), *directories])
    if image_path is None:
        raise UserError(
            f"it labels {name}, which is not in {index.root}. Put the table and its media in one directory."
        )
    return image_path


def _parse_box_table(path: Path, index: FileIndex, videos: list[Path]) -> _FramesByMedia:
    table = read_box_table(path)
    frames_by_media: _FramesByMedia = defaultdict(dict)
    media_paths = {name: _find_video(name, path, videos) or _find_image(name, path, index) for name in table.frames}

    def get_record(name: str, frame_index: int) -> AnnotationRecord:
        media_path = media_paths[name]
        record = AnnotationRecord(path, media_path.name, media_path, is_upright=True)
        return frames_by_media[media_path].setdefault(frame_index, record)

    for name, frame_indices in table.frames.items():
        for frame_index in sorted(frame_indices):
            get_record(name, frame_index)
    for row in table.rows:
        get_record(row.video, row.frame_index).add_box(row.box, row.class_name, _get_flag(row.confidence))
    return frames_by_media


def _parse_viame(path: Path, index: FileIndex, videos: list[Path]) -> _FramesByMedia:
    file = read_viame(path)
    if file.is_model_labelled:
        raise UserError(
            "a model wrote these labels. Correct them with `mmuw review`, or in DIVE and export them again."
        )
    video_path = _find_video(path.stem, path, videos)
    sibling_videos = [video for video in videos if video.parent == path.parent]
    if video_path is None and len(sibling_videos) == 1:  # DIVE names its export after the data set
        video_path = sibling_videos[0]
    if video_path is None and not all(row.image_name for row in file.rows):
        raise UserError(
            f"no video in {index.root} is named {path.stem}. Give the video and its CSV file the same stem."
        )

    frame_indices = _compute_frame_indices(file, video_path) if video_path else [0] * len(file.rows)
    frames_by_media: _FramesByMedia = defaultdict(dict)
    for row, frame_index in zip(file.rows, frame_indices, strict=True):
        media_path = video_path or _find_image(row.image_name, path, index)
        record = AnnotationRecord(path, media_path.name, media_path, is_upright=True)
        flag = UNREVIEWED if row.class_name == UNKNOWN_CLASS else _get_flag(row.confidence)
        frames_by_media[media_path].setdefault(frame_index, record).add_box(row.box, row.class_name, flag)
    return frames_by_media


def _compute_frame_indices(file: ViameFile, video_path: Path) -> list[int]:
    """Return each row's frame in the video. DIVE counts frames at the stated rate, which can be below the video's."""
    video_rate = _read_frame_rate(video_path)
    if file.frame_rate is None:
        return [row.frame_index if row.time is None else round(row.time * video_rate) for row in file.rows]
    if abs(file.frame_rate - video_rate) < 0.01:
        return [row.frame_index for row in file.rows]
    # As in DIVE's player: the first frame of the video at or after the annotated time.
    return [math.ceil(row.frame_index / file.frame_rate * video_rate - 1e-6) for row in file.rows]


def _extract_frames(video_path: Path, frames: dict[int, AnnotationRecord]) -> list[AnnotationRecord]:
    frame_rate = _read_frame_rate(video_path)
    frame_indices = [index for index in sorted(frames) if set(frames[index].flags) != {UNREVIEWED}]
    times_s = [index / frame_rate for index in frame_indices]
    selected = select_distinct_frames(times_s, [frames[index] for index in frame_indices])
    frame_indices = [frame_indices[position] for position in selected]
    image_paths = FrameCache(video_path).extract_by_index(frame_indices)
    for frame_index in frame_indices:
        if frame_index not in image_paths:
            raise UserError(
                f"it labels frame {frame_index} of {video_path}, which is beyond the video's end or damaged. "
                "Frames are counted from 0."
            )
        record = frames[frame_index]
        record.image_path = image_paths[frame_index]
        record.image_name = f"frame {frame_index} of {video_path.name}"
        record.group = video_path.stem
        if UNREVIEWED in record.flags:  # nobody has checked this frame, so it may also hold objects without a box
            record.labelled_classes = ()
    return [frames[frame_index] for frame_index in frame_indices]
