"""`survey.json`: what was surveyed, with which model, and how it was counted."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from mmuw.errors import UserError
from mmuw.fileio.files import FileNamer, write_atomically
from mmuw.fileio.text import read_text
from mmuw.survey.options import CountingOptions, OutputOptions, SearchOptions, require_non_negative
from mmuw.survey.transects import Transect

MANIFEST_NAME = "survey.json"
FORMAT_VERSION = 2


@dataclass(frozen=True, kw_only=True)
class SurveyManifest:
    """The contents of `survey.json`. The dictionaries, except the models', are keyed by a video's name in the survey.

    Attributes:
        model: `Detector.describe_settings()`. Its `confidence` is the lowest that was logged.
        refine_model: The same for the second model, with its `refined_classes`; None without `--refine`.
        videos: The path or redacted URL of each video, or the directory of a series of stills.
        durations: Seconds, as each video states them; None where it does not.
        stills: For a series of stills, the paths of its images within its directory, in time order.
        capture_times: When each of those images was taken.
        detections_directory: The directory of the detection logs, relative to that of the manifest.
        joined_track_ids: The tracks in the VIAME output that continue from one video into the next.
        corrected_files: The VIAME files that were counted instead of the detections.
        format_version: The version of the file that was read. `save` writes the current one.
    """

    model: dict[str, Any]
    videos: dict[str, str]
    durations: dict[str, float | None]
    transects: list[Transect]
    options: CountingOptions
    search: SearchOptions = SearchOptions()
    outputs: OutputOptions = OutputOptions()
    refine_model: dict[str, Any] | None = None
    stills: dict[str, list[str]] = field(default_factory=dict)
    capture_times: dict[str, list[datetime]] = field(default_factory=dict)
    detections_directory: str = "detections"
    joined_track_ids: list[int] = field(default_factory=list)
    corrected_files: list[str] = field(default_factory=list)
    format_version: int = FORMAT_VERSION

    def describe_model(self, is_corrected: bool = False) -> str:
        """Return the `model` cell of the tables: each model's name and the start of its digest."""
        models = [self.model, self.refine_model] if self.refine_model else [self.model]
        names = [f"{model['model']} {model.get('sha256', '')[:12]}".strip() for model in models]
        description = ", refined by ".join(names)
        return f"{description}, corrected" if is_corrected else description

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON object."""
        return {
            "format_version": FORMAT_VERSION,
            "model": self.model,
            "refine_model": self.refine_model,
            "fps": self.search.fps,
            "adaptive": self.search.is_adaptive,
            "videos": self.videos,
            "durations": self.durations,
            "transects": [transect.to_dict() for transect in self.transects],
            "rules": self.options.to_dict(),
            "outputs": self.outputs.to_dict(),
            "detections": self.detections_directory,
            "joined": self.joined_track_ids,
            "corrected": self.corrected_files,
            "stills": self.stills,
            "capture_times": {name: [time.isoformat() for time in times] for name, times in self.capture_times.items()},
        }

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> "SurveyManifest":
        """Read version 1 or 2. Malformed `fields` raise KeyError, TypeError, ValueError or AttributeError."""
        videos = {name: _require_text(location) for name, location in fields["videos"].items()}
        durations = {name: fields["durations"][name] for name in videos}
        refine_model = fields.get("refine_model")
        manifest = cls(
            model=_require_model(fields["model"], has_detections=not fields["corrected"]),
            refine_model=None if refine_model is None else _require_refine_model(refine_model),
            search=SearchOptions(
                None if fields["fps"] is None else require_non_negative(fields["fps"]), bool(fields.get("adaptive"))
            ),
            videos=videos,
            durations={
                name: None if value is None else require_non_negative(value) for name, value in durations.items()
            },
            transects=[Transect.from_dict(transect) for transect in fields["transects"]],
            options=CountingOptions.from_dict(fields["rules"]),
            outputs=OutputOptions.from_dict(fields["outputs"]) if "outputs" in fields else OutputOptions(),
            detections_directory=_require_text(fields["detections"]),
            joined_track_ids=[int(track_id) for track_id in fields["joined"]],
            corrected_files=list(map(_require_text, fields["corrected"])),
            stills={name: list(map(_require_text, paths)) for name, paths in fields.get("stills", {}).items()},
            capture_times={
                name: list(map(datetime.fromisoformat, times))
                for name, times in fields.get("capture_times", {}).items()
            },
            format_version=fields["format_version"],
        )
        manifest._validate_references()
        return manifest

    def _validate_references(self) -> None:
        for name in self.videos:
            if FileNamer()(name) != name:  # the name becomes part of output paths
                raise ValueError(f"{name!r} is not a valid video name")
        for transect in self.transects:
            if not transect.videos or not self.videos.keys() >= set(transect.videos):
                raise ValueError(f"the transect {transect.name!r} names an unlisted video")
            require_non_negative(transect.start)
        for name, paths in self.stills.items():
            if not paths or len(paths) != len(self.capture_times[name]):
                raise ValueError(f"the stills of {name!r} do not match their capture times")
            if any(Path(path).is_absolute() or ".." in Path(path).parts for path in paths):
                raise ValueError(f"a still of {name!r} lies outside its directory")

    def save(self, directory: Path) -> None:
        """Write `directory/survey.json`. It is ASCII, so a file name that is not valid Unicode survives."""
        write_atomically(directory / MANIFEST_NAME, json.dumps(self.to_dict(), indent=1))

    @classmethod
    def load(cls, directory: Path) -> "SurveyManifest":
        """Read `directory/survey.json`."""
        path = directory / MANIFEST_NAME
        if not path.is_file():
            raise UserError(f"{directory} holds no {MANIFEST_NAME}. Name the --out directory of `mmuw survey`.")
        try:
            fields = json.loads(read_text(path))
            if (version := fields["format_version"]) > FORMAT_VERSION:
                raise UserError(f"{path} has format version {version}, from a later mmuw. Upgrade mmuw.")
            json.dumps(fields, ensure_ascii=False).encode(errors="surrogateescape")  # all text must be writable
            manifest = cls.from_dict(fields)
        except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError) as error:
            raise UserError(f"{path} is damaged ({type(error).__name__}: {str(error)[:80]}).") from None
        if manifest.format_version == 1:  # it does not record its outputs
            outputs = OutputOptions(video=(directory / "videos").is_dir(), viame=(directory / "viame").is_dir())
            return replace(manifest, outputs=outputs)
        return manifest


def _require_text(value: Any) -> str:
    if not isinstance(value, str) or "\0" in value:
        raise TypeError(f"{value!r} is not a name or a path")
    return value


def _require_refine_model(model: dict[str, Any]) -> dict[str, Any]:
    refined_classes = list(map(_require_text, model["refined_classes"]))
    return _require_model(model, has_detections=True) | {"refined_classes": refined_classes}


def _require_model(model: dict[str, Any], has_detections: bool) -> dict[str, Any]:
    """Return `model` after checking the keys that a survey reads."""
    _require_text(model["model"])
    _require_text(model.get("sha256", ""))
    if has_detections or "classes" in model:
        require_non_negative(model["confidence"])
        for threshold in model.get("class_thresholds", {}).values():
            require_non_negative(threshold)
        if not isinstance(model["classes"], list) or not list(map(_require_text, model["classes"])):
            raise ValueError("the model has no classes")
    return model
