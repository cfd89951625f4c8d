"""Turning VIAME files, such as those that a user has corrected in DIVE, into tracks to count."""

import itertools
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from mmuw.errors import UserError
from mmuw.fileio.viame import UNKNOWN_CLASS, ViameFile, read_viame
from mmuw.structures.class_names import deduplicate_names, get_class_key, index_classes
from mmuw.survey.options import CountingOptions
from mmuw.survey.reader import SurveyReader
from mmuw.survey.timeline import TIME_TOLERANCE_S, build_timeline, compute_time_windows
from mmuw.survey.track_table import FIXED_CAMERA, MOVING_CAMERA, TIME_LAPSE, Timeline, TrackBoxes, TrackTable
from mmuw.survey.transects import Transect
from mmuw.survey.viame_frames import AnnotatedFrames, locate_standalone_rows, locate_survey_rows
from mmuw.survey.writer import TrackedTransect, get_tracks_path
from mmuw.utils.progress import print_status

UNTRACKED_REASON = "the VIAME rows are not linked into tracks"


class CorrectedTracks:
    """The tracks of one VIAME file for each video.

    Attributes:
        files: The files by video name. Their track ids are distinct, except for an animal that is in several.
        classes: `known_classes`, and then the other classes of the files.
    """

    def __init__(
        self, paths: Mapping[str, Path], known_classes: Sequence[str] = (), joined_track_ids: Collection[int] = ()
    ) -> None:
        """Only `joined_track_ids` mean the same animal in two files, as DIVE numbers new tracks for each video."""
        self.files = _separate_track_ids({video: read_viame(path) for video, path in paths.items()}, joined_track_ids)
        class_names = (row.class_name for file in self.files.values() for row in file.rows)
        self.classes = deduplicate_names([*known_classes, *class_names]) or [UNKNOWN_CLASS]

    def iter_standalone_transects(self, options: CountingOptions, fps: float | None) -> Iterator[TrackedTransect]:
        """Yield each file as a transect, from frame 0 to its last row."""
        if options.region and not options.has_pixel_region:
            raise UserError("A VIAME file does not state the frame's size. Give --region in pixels, or add --survey.")
        for video, file in self.files.items():
            frames = locate_standalone_rows(file, fps)
            assert frames.grid is not None
            frame_indices, times = frames.grid.T
            timeline = Timeline.from_columns(0, frame_indices, times, times)
            table = self._build_table([video], timeline, {video: frames}, options)
            yield TrackedTransect(Transect(video, [video]), table, options, {}, [], {}, is_corrected=True)

    def iter_survey_transects(
        self, reader: SurveyReader, options: CountingOptions, fps: float | None
    ) -> Iterator[TrackedTransect]:
        """Yield the transects of the survey whose videos have files."""
        transects, durations = reader.manifest.transects, reader.durations
        frames = {video: locate_survey_rows(file, reader, video, fps) for video, file in self.files.items()}
        for video, file in self.files.items():
            _check_time_windows(file, frames[video], sorted(compute_time_windows(video, transects, durations)))
        for transect in transects:
            covered_videos = [
                video
                for video in reader.get_video_infos(transect)
                if compute_time_windows(video, [transect], durations)
            ]
            missing_videos = [video for video in covered_videos if video not in self.files]
            if len(missing_videos) == len(covered_videos):
                continue
            if missing_videos:
                raise UserError(f"The transect {transect.name} also needs the VIAME file of {missing_videos[0]}.")
            own_frames = {video: frames[video] for video in covered_videos}
            timeline = _build_annotated_timeline(reader, transect, own_frames)
            table = self._build_table(transect.videos, timeline, own_frames, options)
            table = self._inherit_camera(table, reader, transect, covered_videos)
            yield replace(reader.build_tracked_transect(transect, table, options), is_corrected=True)

    def _inherit_camera(
        self, table: TrackTable, reader: SurveyReader, transect: Transect, videos: list[str]
    ) -> TrackTable:
        """Take the camera from the survey, and also its reason against individuals if the tracks are still its own."""
        if not reader.manifest.stills.keys().isdisjoint(videos):
            return replace(table, camera=TIME_LAPSE, no_individuals_reason="time-lapse stills are not tracked")
        if not get_tracks_path(reader.directory, reader.manifest, transect).is_file():
            return table
        automatic_table = reader.load_tracks(transect)
        has_model_tracks = any(self.files[video].is_model_labelled for video in videos)
        reason = table.no_individuals_reason or (automatic_table.no_individuals_reason if has_model_tracks else "")
        return replace(table, camera=table.camera or automatic_table.camera, no_individuals_reason=reason)

    def _build_table(
        self, videos: list[str], timeline: Timeline, frames: Mapping[str, AnnotatedFrames], options: CountingOptions
    ) -> TrackTable:
        class_ids = index_classes(self.classes)
        parts = []
        for video, video_frames in frames.items():
            rows = self.files[video].rows
            video_rows = np.flatnonzero(timeline.video_index == videos.index(video))
            track_ids = np.array([row.track_id for row in rows], np.int64)
            positions = _assign_frames(video_frames.row_frames, track_ids, timeline.frame_index[video_rows])
            is_placed = positions >= 0
            placed_rows = list(itertools.compress(rows, is_placed))
            part = TrackBoxes.from_columns(
                timeline_index=video_rows[positions[is_placed]],
                track_id=track_ids[is_placed],
                xyxy=[row.box for row in placed_rows],
                confidence=[max(row.confidence, 0) for row in placed_rows],
                class_id=[class_ids[get_class_key(row.class_name)] for row in placed_rows],
            )
            parts.append(part)
        boxes = TrackBoxes.concatenate(parts)
        boxes = replace(boxes, is_counted=_select_tracks(boxes, options.get_thresholds(self.classes), options))

        files = [self.files[video] for video in frames]
        has_tracks = any(len({row.track_id for row in file.rows}) < len(file.rows) for file in files)
        reason = "" if has_tracks or all(file.is_tracked for file in files) else UNTRACKED_REASON
        camera = options.camera if options.camera in (FIXED_CAMERA, MOVING_CAMERA) else ""
        return TrackTable(self.classes, videos, timeline, boxes, camera or "", reason).replace_boxes(boxes)


def _separate_track_ids(files: dict[str, ViameFile], joined_track_ids: Collection[int]) -> dict[str, ViameFile]:
    """Renumber an id that an earlier file uses, and give a joined track the class of its last row."""
    joined_ids = set(joined_track_ids)
    all_rows = [row for file in files.values() for row in file.rows]
    joined_classes = {row.track_id: row.class_name for row in all_rows if row.track_id in joined_ids}
    unused_ids = itertools.count(1 + max((row.track_id for row in all_rows), default=0))
    used_ids: set[int] = set()
    separated_files = {}
    for video, file in files.items():
        own_ids = {row.track_id for row in file.rows}
        new_ids = {track_id: next(unused_ids) for track_id in sorted((own_ids & used_ids) - joined_ids)}
        rows = []
        for row in file.rows:
            if row.track_id in new_ids:
                row = replace(row, track_id=new_ids[row.track_id])
            elif row.track_id in joined_ids:
                row = replace(row, class_name=joined_classes[row.track_id])
            rows.append(row)
        separated_files[video] = replace(file, rows=rows)
        used_ids |= own_ids
    return separated_files


def _check_time_windows(file: ViameFile, frames: AnnotatedFrames, windows: list[tuple[float, float]]) -> None:
    """Refuse overlapping `windows` of the file's video, which are sorted, and report the rows outside them."""
    if any(start < end - TIME_TOLERANCE_S for (_, end), (start, _) in itertools.pairwise(windows)):
        raise UserError(f"Transects overlap in the video of {file.path}, so it holds those animals twice.")
    is_inside = np.zeros(len(file.rows), bool)
    for start, end in windows:
        is_inside |= (frames.row_times >= start - TIME_TOLERANCE_S) & (frames.row_times < end)
    if outside_count := np.sum(~is_inside):
        print_status(f"{file.path}: rows outside the transects' start and end are not counted: {outside_count}.")


def _build_annotated_timeline(
    reader: SurveyReader, transect: Transect, frames: Mapping[str, AnnotatedFrames]
) -> Timeline:
    """Return the survey's timeline, with a file's own frames for each video that has such a grid."""
    survey_timeline = reader.read_timeline(transect)
    grids = {video: video_frames.grid for video, video_frames in frames.items() if video_frames.grid is not None}
    if not grids:
        return survey_timeline
    all_grids = {video: grids.get(video, np.zeros((0, 2))) for video in transect.videos}
    grid_timeline = build_timeline(transect, all_grids, reader.durations, set())
    timelines = [grid_timeline if video in grids else survey_timeline for video in transect.videos]
    return Timeline.concatenate([timeline[timeline.video_index == index] for index, timeline in enumerate(timelines)])


def _assign_frames(row_frames: np.ndarray, track_ids: np.ndarray, timeline_frames: np.ndarray) -> np.ndarray:
    """Return each row's position in `timeline_frames`, or -1 if the row is not on one of them.

    A track that lies wholly between the frames that `--fps` searched keeps one row, on the nearest frame.
    """
    if not len(timeline_frames):
        return np.full(len(row_frames), -1)
    midpoints = (timeline_frames[1:] + timeline_frames[:-1]) / 2
    nearest = midpoints.searchsorted(row_frames)
    distances = np.abs(timeline_frames[nearest] - row_frames)
    positions = np.where(distances == 0, nearest, -1)

    max_distance = np.median(np.diff(timeline_frames)) - 1 if len(timeline_frames) > 1 else 0
    is_candidate = ~np.isin(track_ids, track_ids[distances == 0]) & (distances <= max_distance)
    candidates = np.flatnonzero(is_candidate)
    candidates = candidates[np.argsort(distances[candidates], kind="stable")]
    _, first_of_track = np.unique(track_ids[candidates], return_index=True)
    positions[candidates[first_of_track]] = nearest[candidates[first_of_track]]
    return positions


def _select_tracks(boxes: TrackBoxes, thresholds: np.ndarray, options: CountingOptions) -> np.ndarray:
    """Return the mask of the boxes whose track reaches its threshold in `min_frames` rows and in half of its rows.

    Interpolated rows, which have a confidence of 0, are not part of that half.
    """
    _, track_index = np.unique(boxes.track_id, return_inverse=True)
    is_confident = boxes.confidence >= thresholds.astype(np.float32)[boxes.class_id]
    detection_counts = np.bincount(track_index, boxes.confidence > 0)
    required_counts = np.maximum(options.min_frames or 1, detection_counts / 2)
    return (np.bincount(track_index, is_confident) >= required_counts)[track_index]
