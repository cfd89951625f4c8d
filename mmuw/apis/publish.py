"""`mmuw count --format`: a survey's counts as tables for CheckEM or OBIS."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType

from mmuw.errors import UserError
from mmuw.fileio.text import format_name_list, write_csv, write_records
from mmuw.fileio.viame import read_viame
from mmuw.survey.count_results import (
    MEASURE_TITLES,
    CountResult,
    Measure,
    find_unreviewed_tracks,
    list_unmeasured_transects,
    read_count_results,
    select_default_measure,
)
from mmuw.survey.manifest import SurveyManifest
from mmuw.survey.publishing import checkem, darwin_core
from mmuw.survey.publishing.deployments import (
    Deployment,
    MetadataRow,
    collect_counted_classes,
    match_metadata,
    parse_description,
    read_metadata,
)
from mmuw.survey.publishing.taxa import TAXA_COLUMNS, Taxon, build_taxa_form_row, find_taxon, read_taxa
from mmuw.utils.progress import print_status

# Each module has TAXON_REQUIREMENT, list_required_fields, is_publishable and write_tables.
FORMATS: dict[str, ModuleType] = {"checkem": checkem, "dwc": darwin_core}
METADATA_FORM_NAME = "deployments_form.csv"
TAXA_FORM_NAME = "taxa_form.csv"


@dataclass(frozen=True)
class PublishOptions:
    """`format_name` is a key of `FORMATS`. `measure` is by default the one that suits the camera."""

    format_name: str
    metadata_rows: list[MetadataRow] = field(default_factory=list)
    taxa: dict[str, Taxon] = field(default_factory=dict)
    campaign: str | None = None
    measure: Measure | None = None


@dataclass(frozen=True)
class PublishSummary:
    """A record is a class that is present in a deployment."""

    paths: list[Path]
    measure: Measure
    record_count: int
    confirmed_record_count: int

    def __str__(self) -> str:
        return (
            f"Wrote {MEASURE_TITLES[self.measure]} to {' and '.join(map(str, self.paths))}. "
            f"{self.confirmed_record_count} of {self.record_count} records are confirmed by review."
        )


def load_publish_options(
    format_name: str | None,
    metadata_path: Path | None = None,
    taxa_path: Path | None = None,
    campaign: str | None = None,
    measure: Measure | None = None,
) -> PublishOptions | None:
    """Read the user's tables, so that an error in them is raised before counting. Return None without a format."""
    if format_name is None:
        if metadata_path or taxa_path or campaign or measure:
            raise UserError("--metadata, --taxa, --campaign and --measure need --format checkem or --format dwc.")
        return None
    metadata_rows = read_metadata(metadata_path) if metadata_path else []
    return PublishOptions(format_name, metadata_rows, read_taxa(taxa_path) if taxa_path else {}, campaign, measure)


def publish_counts(survey_directory: Path, options: PublishOptions) -> PublishSummary:
    """Write the tables into the subdirectory that is named after the format.

    If a required value is missing, write forms that ask for it instead, and raise a `UserError` that names them.
    """
    format_module = FORMATS[options.format_name]
    results = read_count_results(survey_directory)
    deployments = _load_deployments(survey_directory, results, options)
    taxa = {result.class_name: find_taxon(result.class_name, options.taxa) for result in results}
    requests = [
        _request_metadata(survey_directory / METADATA_FORM_NAME, deployments, format_module),
        _request_taxa(survey_directory / TAXA_FORM_NAME, deployments, taxa, format_module),
    ]
    if any(requests):
        introduction = f"--format {options.format_name} needs more. Repeat the command with another --out, and:"
        raise UserError("\n".join(filter(None, [introduction, *requests])))

    paths = format_module.write_tables(survey_directory / options.format_name, deployments, taxa)
    record_counts, confirmed_counts = zip(*(deployment.count_records() for deployment in deployments), strict=True)
    return PublishSummary(paths, deployments[0].measure, sum(record_counts), sum(confirmed_counts))


def _load_deployments(survey_directory: Path, results: list[CountResult], options: PublishOptions) -> list[Deployment]:
    manifest = SurveyManifest.load(survey_directory)
    measure = options.measure or select_default_measure(results)
    if unknown_names := list_unmeasured_transects(results, measure):
        raise UserError(f"{unknown_names[0]} has no count of {measure}; counts.csv says why. Use --measure max_n.")
    transect_results = defaultdict(list)
    for result in results:
        if not find_taxon(result.class_name, options.taxa).is_excluded:
            transect_results[result.transect].append(result)
    if not transect_results:
        raise UserError("--taxa excludes every class.")
    metadata_rows, unmatched_names = match_metadata(options.metadata_rows, manifest.transects)
    if unmatched_names:
        print_status(f"--metadata has rows for transects that the survey lacks: {format_name_list(unmatched_names)}.")
    corrected_paths = [Path(path) for path in manifest.corrected_files]
    has_model_labels = any(not path.is_file() or read_viame(path).is_model_labelled for path in corrected_paths)
    model_classes = set(manifest.model.get("classes", ()))
    unreviewed_tracks = find_unreviewed_tracks(survey_directory)

    def is_validated(result: CountResult) -> bool:
        if measure == "max_n":
            return result.is_max_n_confirmed
        return bool(result.values[measure]) and (result.transect, result.class_name) not in unreviewed_tracks

    deployments = []
    for transect in manifest.transects:
        overrides = metadata_rows[transect.name].cells if transect.name in metadata_rows else {}
        fields, other_columns = parse_description(transect, overrides)
        fields["campaignid"] = options.campaign or fields["campaignid"]
        own_results = transect_results[transect.name]
        is_corrected = own_results[0].is_corrected and bool(fields["observer_count"]) and not has_model_labels
        validated_classes = {result.class_name for result in own_results if is_validated(result)}
        deployments.append(
            Deployment(
                transect, fields, other_columns, own_results, measure, validated_classes, model_classes, is_corrected
            )
        )
    return deployments


def _request_metadata(form_path: Path, deployments: Sequence[Deployment], format_module: ModuleType) -> str:
    """If any deployment lacks a required field, write a form with all that is known, and return the instruction."""
    missing_fields: dict[str, None] = {}
    rows = []
    for deployment in deployments:
        required_fields = {name: deployment.fields[name] for name in format_module.list_required_fields(deployment)}
        missing_fields |= {name: None for name, text in required_fields.items() if not text}
        known_fields = {name: text for name, text in deployment.fields.items() if text}
        rows.append({"transect": deployment.transect.name} | required_fields | known_fields | deployment.other_columns)
    if not missing_fields:
        return ""
    write_records(form_path, rows)
    return f"  --metadata {form_path}, after filling in: {', '.join(missing_fields)}"


def _request_taxa(
    form_path: Path, deployments: Sequence[Deployment], taxa: Mapping[str, Taxon], format_module: ModuleType
) -> str:
    """If a class that was counted lacks its taxon, write a form with all that is known, and return the instruction."""
    counted_classes = collect_counted_classes(deployments)
    missing_classes = [
        name for name in taxa if name in counted_classes and not format_module.is_publishable(taxa[name])
    ]
    if not missing_classes:
        return ""
    write_csv(form_path, TAXA_COLUMNS, [build_taxa_form_row(name, taxon) for name, taxon in taxa.items()])
    requirement, class_list = format_module.TAXON_REQUIREMENT, format_name_list(missing_classes)
    return f"  --taxa {form_path}, after checking it and filling in the {requirement} of: {class_list}"
