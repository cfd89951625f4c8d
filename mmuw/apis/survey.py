"""`mmuw survey` and `mmuw count`.

A survey's stages are: decode, detect and log each video; then track, refine, review, count and write each transect.
`count` repeats the stages from tracking on.
"""

import itertools
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mmuw.apis.corrections import count_viame_files
from mmuw.errors import UserError
from mmuw.fileio.output_directory import OutputDirectory, lock_directory, open_output_directory, read_output_record
from mmuw.fileio.sources import redact_source
from mmuw.fileio.video_reader import open_video
from mmuw.inference.detector import Detector
from mmuw.survey.detection_pass import search_video
from mmuw.survey.footage import read_frame_size
from mmuw.survey.frame_search import SearchSettings
from mmuw.survey.manifest import MANIFEST_NAME, SurveyManifest
from mmuw.survey.options import CountingOptions, OutputOptions, SearchOptions
from mmuw.survey.reader import SurveyReader
from mmuw.survey.refinement import (
    describe_refine_model,
    map_refined_classes,
    search_refinement_frames,
    select_refinement_frames,
)
from mmuw.survey.rendering import ThumbnailCache
from mmuw.survey.resumption import merge_stored_manifest
from mmuw.survey.stills import get_series_duration, list_stills, search_stills
from mmuw.survey.timeline import compute_time_windows
from mmuw.survey.track_table import FIXED_CAMERA, TrackTable
from mmuw.survey.transects import Source, Transect, plan_transects
from mmuw.survey.writer import TRACKS_DIRECTORY, ResultWriter, SurveySummary, write_results
from mmuw.utils.progress import print_status

LOGGED_CONFIDENCE = 0.05
REFINE_MODEL = "uw_dino"


def run_survey(
    detector: Detector,
    sources: list[Source],
    output_directory: Path,
    sheet: Path | None = None,
    search: SearchOptions = SearchOptions(),  # noqa: B008
    options: CountingOptions = CountingOptions(),  # noqa: B008
    outputs: OutputOptions = OutputOptions(),  # noqa: B008
    resume: bool = False,
    refine_detector: Detector | None = None,
) -> SurveySummary:
    """Search, track and count each transect in turn. Ctrl-C ends the search, and what was logged is counted.

    Args:
        detector: The model. Its thresholds are the defaults of `options`.
        sources: Video files and directories of stills as Paths; cameras and URLs as strings.
        output_directory: A new or empty directory or, with `resume`, that of an earlier survey.
        sheet: The transect sheet. Without one, each recording is a transect.
        search: Which frames are searched. The command's default is adaptive search.
        options: How they are counted. With `resume`, the stored options are the defaults.
        outputs: The optional outputs. With `resume`, the stored ones are written too.
        resume: Whether to continue the survey in `output_directory`.
        refine_detector: The second model of `--refine`.
    """
    stored = SurveyManifest.load(output_directory) if resume and _is_survey(output_directory) else None
    videos, transects = plan_transects(sources, sheet)
    if stored and _list_videos(stored.transects) != _list_videos(transects):
        videos, transects = plan_transects(sources, sheet, join_chapters=False)  # as version 0.1 did
    if stored and stored.refine_model and refine_detector is None:
        refine_detector = Detector(stored.refine_model.get("file"), tile=stored.refine_model.get("tile", 0))
    if options.has_pixel_region:
        _validate_region(options, videos)
    default_options = stored.options if stored else CountingOptions.from_model(detector.describe_settings())
    if stored is None or stored.model["classes"] == detector.classes:
        options = options.merge_defaults(default_options, detector.classes)
    logged_confidence = min(LOGGED_CONFIDENCE, options.get_thresholds(detector.classes).min() / 2)
    detector = detector.copy_with_threshold(stored.model["confidence"] if stored else float(logged_confidence))
    manifest = _build_manifest(detector, refine_detector, videos, transects)
    manifest = replace(manifest, search=search, options=options, outputs=outputs)
    if stored:
        manifest = merge_stored_manifest(stored, manifest, output_directory)
        _validate_thresholds(manifest, output_directory)

    has_fingerprints = read_output_record(output_directory) is not None
    with open_output_directory(
        output_directory,
        "survey",
        inputs=_list_input_files(manifest, videos),
        resume=resume,
        is_legacy_output=_is_survey,
        hint="Continue that survey with --resume, or choose another --out.",
    ) as output:
        for path in (output_directory / TRACKS_DIRECTORY).glob("*.npz"):
            path.unlink()  # they depend on the options
        manifest.save(output_directory)
        reader = SurveyReader(output_directory, manifest)
        for name, log in reader.logs.items():
            is_file = isinstance(videos[name], Path)
            if name in output.extended_inputs or (is_file and log.damage and not has_fingerprints):
                reader.delete_logs(name)
        return _record_completeness(output, _SurveyRun(reader, videos, detector, refine_detector).run_stages())


def _is_survey(directory: Path) -> bool:
    return (directory / MANIFEST_NAME).is_file()


def _list_videos(transects: list[Transect]) -> list[list[str]]:
    return [transect.videos for transect in transects]


def _build_manifest(
    detector: Detector, refine_detector: Detector | None, videos: Mapping[str, Source], transects: list[Transect]
) -> SurveyManifest:
    refine_model = describe_refine_model(refine_detector) if refine_detector else None
    if refine_model and map_refined_classes(refine_model, detector.classes).max() < 0:
        raise UserError(
            f"--refine has no effect: it checks fish, and the first model knows {', '.join(detector.classes)}."
        )
    stills, capture_times, durations = {}, {}, dict.fromkeys(videos)
    for name, source in videos.items():
        if isinstance(source, Path) and source.is_dir():
            stills[name], capture_times[name] = list_stills(source)
            durations[name] = get_series_duration(capture_times[name])
        elif isinstance(source, Path):
            with suppress(UserError), open_video(source) as video:  # an error is reported when it is searched
                durations[name] = video.duration
    for transect in transects:
        if len(transect.videos) > 1 and not stills.keys().isdisjoint(transect.videos):
            raise UserError(f"The transect {transect.name} joins stills to another source. Give each its own row.")
    return SurveyManifest(
        model=detector.describe_settings(),
        refine_model=refine_model,
        videos={name: redact_source(source) for name, source in videos.items()},
        durations=durations,
        transects=transects,
        options=CountingOptions(),
        stills=stills,
        capture_times=capture_times,
    )


def _list_input_files(manifest: SurveyManifest, videos: Mapping[str, Source]) -> dict[str, Path]:
    paths = {name: source for name, source in videos.items() if isinstance(source, Path)}
    for name, image_names in manifest.stills.items():
        directory = paths.pop(name)
        paths |= {f"{name}/{image_name}": directory / image_name for image_name in image_names}
    return paths


def _validate_region(options: CountingOptions, videos: Mapping[str, Source]) -> None:
    for source in videos.values():
        if isinstance(source, Path) and (frame_size := read_frame_size(source)):
            options.validate_region(str(source), *frame_size)


def _validate_thresholds(manifest: SurveyManifest, directory: Path) -> None:
    logged_confidence = manifest.model["confidence"]
    if manifest.options.get_thresholds(manifest.model["classes"]).min() < round(logged_confidence, 6):
        raise UserError(f"{directory} stores detections from a confidence of {logged_confidence} up. Raise --conf.")


def _record_completeness(output: OutputDirectory, summary: SurveySummary) -> SurveySummary:
    output.incomplete_reason = "\n".join(summary.incomplete_reasons) or None
    return summary


class _SurveyRun:
    """Runs the stages for each transect, so that its results are on disk before the next is searched."""

    def __init__(
        self, reader: SurveyReader, videos: Mapping[str, Source], detector: Detector, refine_detector: Detector | None
    ) -> None:
        self._reader = reader
        self._videos = videos
        self._detector = detector
        self._refine_detector = refine_detector
        self._pending_names = set(videos)
        self._new_streams = [
            name for name, log in reader.logs.items() if isinstance(videos[name], str) and not log.video_info
        ]

    def run_stages(self) -> SurveySummary:
        """After Ctrl-C, the remaining transects are counted from their logs."""
        try:
            return self._process_transects(is_interrupted=False)
        except KeyboardInterrupt:
            print_status("Stopped. Counting what was found so far; --resume continues from here.")
        for name in self._new_streams:
            log = self._reader.logs[name]
            if log.video_info and not log.is_finished:
                log.mark_finished()  # Ctrl-C is how a live survey ends
        return self._process_transects(is_interrupted=True)

    def _process_transects(self, is_interrupted: bool) -> SurveySummary:
        reader, options = self._reader, self._reader.manifest.options
        writer = ResultWriter(reader.directory, reader.manifest)
        track_ids = itertools.count(1)
        for transect in reader.manifest.transects:
            thumbnail_cache: ThumbnailCache = {}
            if not is_interrupted:
                self._search_transect(transect, thumbnail_cache)
            table = reader.track_detections(transect, options, track_ids)
            is_refined = self._refine_transect(transect, table, is_interrupted)
            table = reader.apply_refinement(transect, table, options, track_ids)
            tracked = reader.build_tracked_transect(transect, table, options)
            if not is_refined:
                tracked.incomplete_reasons.append(f"{transect.name}: stopped before --refine had finished.")
            writer.add_transect(tracked, thumbnail_cache)
            writer.write_tables()
        return writer.summary

    def _search_transect(self, transect: Transect, thumbnail_cache: ThumbnailCache) -> None:
        manifest = self._reader.manifest
        for name in transect.videos:
            source, log = self._videos[name], self._reader.logs[name]
            windows = compute_time_windows(name, manifest.transects, manifest.durations)
            if not windows or name not in self._pending_names:
                continue
            self._pending_names.remove(name)
            if name in manifest.stills:
                paths = [Path(source) / image_name for image_name in manifest.stills[name]]
                search_stills(self._detector, paths, manifest.capture_times[name], log, windows)
                continue
            thresholds = manifest.options.get_thresholds(self._reader.classes)
            measures_motion = manifest.options.camera != FIXED_CAMERA
            settings = SearchSettings(name, windows, manifest.search, thresholds, measures_motion, thumbnail_cache)
            search_video(self._detector, source, log, settings)

    def _refine_transect(self, transect: Transect, table: TrackTable, is_interrupted: bool) -> bool:
        """Log the second model's detections. Return False if some are missing because of Ctrl-C."""
        reader, detector = self._reader, self._refine_detector
        if detector is None or reader.manifest.refine_model is None:
            return True
        class_map = map_refined_classes(reader.manifest.refine_model, reader.classes)
        rows = select_refinement_frames(
            table,
            reader.iter_logged_frames(transect, table.timeline),
            reader.manifest.options.get_thresholds(reader.classes),
            reader.get_region_filter(transect),
            class_map[class_map >= 0].tolist(),
        )
        logged_rows = {row for row, _ in reader.iter_logged_frames(transect, table.timeline, reader.refinement_logs)}
        missing_rows = [row for row in rows if row not in logged_rows]
        if is_interrupted:
            return not missing_rows
        detector = detector.copy_with_threshold(LOGGED_CONFIDENCE)
        search_refinement_frames(detector, table, missing_rows, reader.get_footage(transect), reader.refinement_logs)
        return True


def recount_survey(
    sources: list[Path],
    output_directory: Path,
    options: CountingOptions = CountingOptions(),  # noqa: B008
    outputs: OutputOptions = OutputOptions(),  # noqa: B008
    survey_directory: Path | None = None,
    fps: float | None = None,
) -> SurveySummary:
    """Count a survey's logged detections again, or count VIAME files.

    Args:
        sources: One survey's directory, or VIAME files.
        output_directory: A new or empty directory.
        options: How to count. The survey's options are the defaults.
        outputs: The optional outputs.
        survey_directory: The survey that the VIAME files came from.
        fps: The frame rate of VIAME files that state none.
    """
    with open_output_directory(output_directory, "count") as output:
        if len(sources) > 1 or not sources[0].is_dir():
            summary = count_viame_files(sources, output_directory, options, outputs, survey_directory, fps)
            return _record_completeness(output, summary)
        reader = _open_uncorrected_survey(sources[0])
        manifest = reader.build_recount_manifest(options, outputs)
        _validate_thresholds(manifest, sources[0])
        track_ids = itertools.count(1)
        tracked = (reader.track_transect(transect, manifest.options, track_ids) for transect in manifest.transects)
        return _record_completeness(output, write_results(output_directory, manifest, tracked))


def rewrite_results(survey_directory: Path, tables_only: bool = False) -> SurveySummary:
    """Write a survey's tables and pages again in place, from its stored tracks and its review log.

    `tables_only` leaves the transects' pages and annotated videos as they are, so that no video is decoded.
    """
    reader = _open_uncorrected_survey(survey_directory)
    manifest = reader.manifest
    tracked = (
        reader.build_tracked_transect(transect, reader.load_tracks(transect), manifest.options)
        for transect in manifest.transects
    )
    with lock_directory(survey_directory):
        return write_results(survey_directory, manifest, tracked, tables_only)


def _open_uncorrected_survey(directory: Path) -> SurveyReader:
    reader = SurveyReader(directory)
    if reader.manifest.corrected_files:
        raise UserError(f"{directory} holds the counts of VIAME files. Name those files, or the survey itself.")
    return reader
