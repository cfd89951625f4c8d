"""Checking that `--resume` continues the same survey, and carrying its options over."""

from dataclasses import replace
from pathlib import Path

from mmuw.errors import UserError
from mmuw.fileio.fingerprint import fingerprint_file
from mmuw.survey.manifest import SurveyManifest
from mmuw.survey.options import OutputOptions, SearchOptions

_DEFAULT_SEARCH = SearchOptions(is_adaptive=True)


def merge_stored_manifest(stored: SurveyManifest, requested: SurveyManifest, directory: Path) -> SurveyManifest:
    """Return `requested` with the options of `stored` that it does not set.

    Raises `UserError` if the logs in `directory` do not fit `requested`. The content of the videos is checked by
    `open_output_directory`, except in format 1, which has no fingerprints.
    """
    if requested.search == _DEFAULT_SEARCH:
        requested = replace(requested, search=stored.search)
    stored_values = _describe_search(stored)
    for description, value in _describe_search(requested).items():
        if stored_values[description] != value:
            raise UserError(
                f"The survey in {directory} began with another {description}. "
                "Repeat its command, or choose another --out."
            )
    if stored.refine_model and stored.refine_model.get("sha256") != (requested.refine_model or {}).get("sha256"):
        raise UserError(f"The survey in {directory} was refined by another model. Choose another --out.")
    if stored.format_version == 1:
        _check_format1_videos(stored, requested, directory)
    outputs = OutputOptions(
        video=requested.outputs.video or stored.outputs.video,
        viame=requested.outputs.viame or stored.outputs.viame,
    )
    return replace(requested, outputs=outputs)


def _describe_search(manifest: SurveyManifest) -> dict[str, object]:
    return {
        "model, size or tiling": [manifest.model.get(key) for key in ("sha256", "size", "tile")],
        "--fps or --every-frame": manifest.search,
        "list of videos": {name: Path(location).name for name, location in manifest.videos.items()},
        "list of stills": (manifest.stills, manifest.capture_times),
        "list of transects": [(transect.videos, transect.start, transect.end) for transect in manifest.transects],
    }


def _check_format1_videos(stored: SurveyManifest, requested: SurveyManifest, directory: Path) -> None:
    for name, location in requested.videos.items():
        paths = Path(stored.videos[name]), Path(location)
        stored_duration, duration = stored.durations[name], requested.durations[name]
        is_other_length = stored_duration and duration and abs(stored_duration - duration) > 0.5
        is_other_file = all(path.is_file() for path in paths) and len(set(map(fingerprint_file, paths))) > 1
        if is_other_length or is_other_file:
            raise UserError(f"{location} is not the video with which the survey in {directory} began.")
