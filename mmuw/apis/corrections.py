"""`mmuw count` on VIAME files."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from mmuw.errors import UserError
from mmuw.fileio.files import FileNamer
from mmuw.survey.corrections import CorrectedTracks
from mmuw.survey.manifest import MANIFEST_NAME, SurveyManifest
from mmuw.survey.name_matching import match_viame_files
from mmuw.survey.options import CountingOptions, OutputOptions
from mmuw.survey.reader import SurveyReader
from mmuw.survey.transects import Transect
from mmuw.survey.writer import SurveySummary, TrackedTransect, get_tracks_path, write_results

_COUNT_EVERY_TRACK = CountingOptions(confidence=0, min_frames=1)


def count_viame_files(
    paths: list[Path],
    output_directory: Path,
    options: CountingOptions,
    outputs: OutputOptions,
    survey_directory: Path | None,
    fps: float | None,
) -> SurveySummary:
    """Count VIAME files, alone or within the survey that they came from. See `recount_survey`.

    Within a survey, the transects without files keep their tracks: the thresholds and `min_frames` of `options` apply
    to the files only. Files in a survey's `viame/` belong to that survey.
    """
    for path in paths:
        if not path.is_file():
            raise UserError(f"{path}: no such file. Name one survey's directory, or VIAME files.")
    paths = list(dict.fromkeys(path.absolute() for path in paths))
    parent = paths[0].parent
    if survey_directory is None and parent.name == "viame" and (parent.parent / MANIFEST_NAME).is_file():
        survey_directory = parent.parent
    reader = SurveyReader(survey_directory) if survey_directory else None
    if reader and reader.classes:  # the output of standalone files has no model and no videos
        return _count_within_survey(paths, output_directory, options, outputs, reader, fps)
    return _count_standalone(paths, output_directory, options, outputs, fps)


def _count_standalone(
    paths: list[Path], output_directory: Path, options: CountingOptions, outputs: OutputOptions, fps: float | None
) -> SurveySummary:
    create_file_name = FileNamer()
    files = {create_file_name(path.stem): path for path in paths}
    corrections = CorrectedTracks(files)
    options = options.merge_defaults(_COUNT_EVERY_TRACK, corrections.classes)
    manifest = SurveyManifest(
        model={"model": "VIAME CSV"},
        videos={name: str(path) for name, path in files.items()},
        durations=dict.fromkeys(files),
        transects=[Transect(name, [name]) for name in files],
        options=options,
        outputs=outputs,
        corrected_files=[str(path) for path in paths],
    )
    return write_results(output_directory, manifest, list(corrections.iter_standalone_transects(options, fps)))


def _count_within_survey(
    paths: list[Path],
    output_directory: Path,
    options: CountingOptions,
    outputs: OutputOptions,
    reader: SurveyReader,
    fps: float | None,
) -> SurveySummary:
    stored = reader.manifest
    files = match_viame_files(paths, list(stored.videos))
    earlier_files = match_viame_files([Path(path) for path in stored.corrected_files], list(stored.videos))
    corrections = CorrectedTracks(files, reader.classes, stored.joined_track_ids)
    file_defaults = _COUNT_EVERY_TRACK.merge_defaults(stored.options, reader.classes)
    file_options = options.merge_defaults(file_defaults, corrections.classes)
    corrected_transects = {
        tracked.transect.name: tracked for tracked in corrections.iter_survey_transects(reader, file_options, fps)
    }
    shared_options = replace(options, confidence=None, class_thresholds={}, min_frames=None)
    manifest = reader.build_recount_manifest(shared_options, outputs)
    manifest = replace(manifest, corrected_files=[str(path) for path in (earlier_files | files).values()])

    def iter_transects() -> Iterator[TrackedTransect]:
        track_ids = itertools.count(1)
        for transect in manifest.transects:
            has_stored_tracks = get_tracks_path(reader.directory, stored, transect).is_file()
            if transect.name in corrected_transects:
                yield corrected_transects[transect.name]
            elif not earlier_files.keys().isdisjoint(transect.videos):
                if not has_stored_tracks:
                    raise UserError(f"{reader.directory} lacks the tracks of {transect.name}. Name its files again.")
                tracked = reader.build_tracked_transect(transect, reader.load_tracks(transect), file_options)
                yield replace(tracked, is_corrected=True)
            elif has_stored_tracks and options.camera is None:
                yield reader.build_tracked_transect(transect, reader.load_tracks(transect), manifest.options)
            else:
                yield reader.track_transect(transect, manifest.options, track_ids)

    return write_results(output_directory, manifest, iter_transects())
