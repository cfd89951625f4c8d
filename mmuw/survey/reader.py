"""Reading a survey's directory: its manifest, its detection logs and its tracks, transect by transect."""

import itertools
import math
import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from mmuw.survey.detection_log import DetectionLog, FrameDetections, VideoInfo
from mmuw.survey.footage import Footage
from mmuw.survey.manifest import SurveyManifest
from mmuw.survey.options import CountingOptions, OutputOptions, RegionFilter
from mmuw.survey.refinement import apply_refinement, map_refined_classes
from mmuw.survey.timeline import build_timeline, get_transect_length, iter_video_offsets
from mmuw.survey.track_table import Timeline, TrackTable
from mmuw.survey.tracking import TransectDetections, track_detections
from mmuw.survey.transects import Transect
from mmuw.survey.writer import TrackedTransect, get_tracks_path

_END_TOLERANCE = 1.0  # seconds by which the videos may end before a transect's stated end


class SurveyReader:
    """The output directory of `survey` or `count`.

    Attributes:
        source_directory: The directory that holds the detections; for the output of `count`, the original survey.
        logs: The first model's detections, by video name.
        refinement_logs: The second model's; empty without `--refine`.
    """

    def __init__(self, directory: Path, manifest: SurveyManifest | None = None) -> None:
        self.directory = directory
        self.manifest = manifest = manifest or SurveyManifest.load(directory)
        self.classes: list[str] = manifest.model.get("classes", [])
        log_directory = directory / manifest.detections_directory
        self.source_directory = log_directory.parent
        self.logs = {name: DetectionLog(log_directory / f"{name}.jsonl", len(self.classes)) for name in manifest.videos}
        self.refinement_logs: dict[str, DetectionLog] = {}
        if manifest.refine_model:
            class_count = len(manifest.refine_model["classes"])
            for name in manifest.videos:
                self.refinement_logs[name] = DetectionLog(log_directory / "refined" / f"{name}.jsonl", class_count)

    @property
    def durations(self) -> dict[str, float | None]:
        """Seconds by video name: as stated, or else as measured by a finished search."""
        return {name: self.manifest.durations[name] or log.duration for name, log in self.logs.items()}

    def delete_logs(self, video_name: str) -> None:
        """Discard both models' detections in a video, so that it is searched again."""
        for logs in (self.logs, self.refinement_logs):
            if video_name in logs:
                logs[video_name].delete_file()

    def get_video_infos(self, transect: Transect) -> dict[str, VideoInfo]:
        """Return the sizes and rates of the transect's videos, leaving out those of which no frame was searched."""
        return {name: info for name in transect.videos if (info := self.logs[name].video_info)}

    def get_footage(self, transect: Transect) -> dict[str, Footage]:
        """Return where the transect's videos are. A camera or a URL was recorded beside its log."""
        footage = {}
        for name, info in self.get_video_infos(transect).items():
            recording_path = self.logs[name].path.with_suffix(".mp4")
            path = recording_path if recording_path.is_file() else Path(self.manifest.videos[name])
            footage[name] = Footage(path, info.width, info.height, self.manifest.stills.get(name))
        return footage

    def get_region_filter(self, transect: Transect, options: CountingOptions | None = None) -> RegionFilter:
        """Return the filter for the region of `options`, by default the stored ones."""
        return (options or self.manifest.options).build_region_filter(*self._get_frame_size(transect))

    def _get_frame_size(self, transect: Transect) -> tuple[int, int]:
        return next(((info.width, info.height) for info in self.get_video_infos(transect).values()), (1, 1))

    def list_incomplete_reasons(self, transect: Transect) -> list[str]:
        """Return why the transect was not searched from its start to its end; nothing if it was."""
        durations = self.durations
        length = get_transect_length(transect)
        reasons = []
        end_time = None
        for name, offset in iter_video_offsets(transect, durations):
            log, duration = self.logs[name], durations[name]
            end_time = None if duration is None else offset + duration
            is_outside = offset >= length or (end_time is not None and end_time <= 0)
            if not is_outside and (log.damage or not log.is_finished):
                reasons.append(log.damage or f"{self.manifest.videos[name]}: not searched to its end.")
        if transect.end is not None and end_time is not None and end_time < length - _END_TOLERANCE:
            reasons.append(f"{transect.name}: its videos end {length - end_time:.0f} s before its stated end.")
        return reasons

    def read_timeline(self, transect: Transect) -> Timeline:
        """Return the transect's frames. `video_index` indexes `transect.videos`."""
        searched_frames = {name: self.logs[name].read_frame_times() for name in transect.videos}
        footage = self.get_footage(transect)
        # Streams and stills are never searched adaptively, and have no frames but those in their logs.
        adaptive_names = {
            name
            for name, source in footage.items()
            if self.manifest.search.is_adaptive
            and not source.still_names
            and source.path.parent != self.logs[name].path.parent
        }
        return build_timeline(transect, searched_frames, self.durations, adaptive_names)

    def iter_logged_frames(
        self, transect: Transect, timeline: Timeline, logs: Mapping[str, DetectionLog] | None = None
    ) -> Iterator[tuple[int, FrameDetections]]:
        """Yield (timeline row, detections) for the frames of `timeline` in `logs`, by default the first model's."""
        for video_index, name in enumerate(transect.videos):
            rows = np.flatnonzero(timeline.video_index == video_index)
            if not len(rows):
                continue
            frame_indices = timeline.frame_index[rows].astype(np.int64)
            frames = logs[name].iter_frames(is_ordered=False) if logs else self.logs[name].iter_frames()
            for frame in frames:
                position = frame_indices.searchsorted(frame.frame_index)
                if position < len(rows) and frame_indices[position] == frame.frame_index:
                    yield int(rows[position]), frame
                elif position == len(rows) and not logs:
                    break

    def _get_frame_rate(self, transect: Transect) -> float:
        rates = [info.rate for info in self.get_video_infos(transect).values()]
        return min([*rates, self.manifest.search.fps or math.inf])

    def track_detections(self, transect: Transect, options: CountingOptions, track_ids: Iterator[int]) -> TrackTable:
        """Track the first model's detections."""
        timeline = self.read_timeline(transect)
        source = TransectDetections(
            classes=self.classes,
            videos=transect.videos,
            timeline=timeline,
            iter_frames=lambda: self.iter_logged_frames(transect, timeline),
            frame_size=self._get_frame_size(transect),
            frame_rate=self._get_frame_rate(transect),
            is_time_lapse=not self.manifest.stills.keys().isdisjoint(transect.videos),
        )
        return track_detections(source, options, track_ids)

    def apply_refinement(
        self, transect: Transect, table: TrackTable, options: CountingOptions, track_ids: Iterator[int]
    ) -> TrackTable:
        """Correct the result of `track_detections` by the second model's logged detections, if there are any."""
        model = self.manifest.refine_model
        if model is None:
            return table
        logged_frames = self.iter_logged_frames(transect, table.timeline, self.refinement_logs)
        refined_frames = {row: frame.detections for row, frame in logged_frames}
        class_map = map_refined_classes(model, self.classes)
        thresholds = CountingOptions.from_model(model).get_thresholds(model["classes"])
        region_filter = self.get_region_filter(transect, options)
        return apply_refinement(table, refined_frames, class_map, thresholds, region_filter, track_ids)

    def track_transect(self, transect: Transect, options: CountingOptions, track_ids: Iterator[int]) -> TrackedTransect:
        """Return the automatic result of the logged detections. `track_ids` is shared by a survey's transects."""
        table = self.track_detections(transect, options, track_ids)
        return self.build_tracked_transect(
            transect, self.apply_refinement(transect, table, options, track_ids), options
        )

    def load_tracks(self, transect: Transect) -> TrackTable:
        """Return the automatic result under the stored options: from `tracks/` if it is there, else by tracking."""
        path = get_tracks_path(self.directory, self.manifest, transect)
        if path.is_file():
            return TrackTable.load(path)
        return self.track_transect(transect, self.manifest.options, itertools.count(1)).table

    def build_tracked_transect(
        self, transect: Transect, table: TrackTable, options: CountingOptions
    ) -> TrackedTransect:
        """Bundle `table` with what counting and writing need."""
        return TrackedTransect(
            transect,
            table,
            options,
            self.get_video_infos(transect),
            self.list_incomplete_reasons(transect),
            self.get_footage(transect),
        )

    def build_recount_manifest(self, options: CountingOptions, outputs: OutputOptions) -> SurveyManifest:
        """Return the manifest of a recount in another directory. The stored options are the defaults of `options`."""
        for name, log in self.logs.items():
            if log.video_info:
                options.validate_region(name, log.video_info.width, log.video_info.height)
        return replace(
            self.manifest,
            options=options.merge_defaults(self.manifest.options, self.classes),
            outputs=outputs,
            detections_directory=os.path.abspath(self.directory / self.manifest.detections_directory),
        )
