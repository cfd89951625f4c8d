"""The generic count and metadata tables of CheckEM and GlobalArchive."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from mmuw.errors import UserError
from mmuw.fileio.files import FileNamer
from mmuw.fileio.text import format_name_list, write_records
from mmuw.survey.count_results import MEASURE_TITLES
from mmuw.survey.publishing.deployments import Deployment, collect_counted_classes
from mmuw.survey.publishing.taxa import Taxon

TAXON_REQUIREMENT = "family"


def list_required_fields(deployment: Deployment) -> list[str]:
    """Return the fields whose absence CheckEM reports as an error, and the campaign that names the files."""
    fields = ["campaignid", "latitude_dd", "longitude_dd", "date_time", "depth_m"]
    is_reviewed = any(result.is_reviewed for result in deployment.results)
    return [*fields, "observer_count"] if is_reviewed else fields


def is_publishable(taxon: Taxon) -> bool:
    return bool(taxon.family)


def write_tables(directory: Path, deployments: Sequence[Deployment], taxa: Mapping[str, Taxon]) -> list[Path]:
    """Write `CAMPAIGN_metadata.csv` and `CAMPAIGN_count.csv`; CheckEM takes the campaign from these file names.

    `taxa` maps every class of `deployments` to its taxon.
    """
    _validate_implied_zeros(deployments)
    campaigns = defaultdict(list)
    for deployment in deployments:
        campaigns[deployment.fields["campaignid"]].append(deployment)
    create_file_name = FileNamer()
    tables: dict[Path, tuple[list[str], list[dict[str, object]]]] = {}
    for campaign, campaign_deployments in campaigns.items():
        campaign_id = create_file_name(campaign)
        metadata_rows, count_rows = [], []
        for deployment, sample in zip(campaign_deployments, _identify_samples(campaign_deployments), strict=True):
            identifiers = {"campaignid": campaign_id, **sample}
            metadata_rows.append(identifiers | _build_metadata_row(deployment))
            count_rows += [identifiers | row for row in _build_count_rows(deployment, taxa)]
        count_columns = [*identifiers, "family", "genus", "species", "count"]
        tables[directory / f"{campaign_id}_metadata.csv"] = [], metadata_rows
        tables[directory / f"{campaign_id}_count.csv"] = count_columns, count_rows
    for path, (columns, rows) in tables.items():
        write_records(path, rows, columns)
    return list(tables)


def _validate_implied_zeros(deployments: Sequence[Deployment]) -> None:
    """CheckEM gives every successful sample a zero for each taxon that it lacks and another sample has."""
    present_classes = collect_counted_classes(deployments)
    unsearched_results = [
        result
        for deployment in deployments
        for result in deployment.results
        if deployment.is_successful and not result.is_counted and result.class_name in present_classes
    ]
    if unsearched_results:
        transect_names = list(dict.fromkeys(result.transect for result in unsearched_results))
        class_names = list(dict.fromkeys(result.class_name for result in unsearched_results))
        raise UserError(
            f"CheckEM would record a zero for {format_name_list(class_names)}, which the model does not know, in "
            f"transects that are not reviewed: {format_name_list(transect_names)}.\n"
            "Confirm a frame of each in `mmuw review`, or give them successful_count No in --metadata."
        )


def _identify_samples(deployments: Sequence[Deployment]) -> list[dict[str, str]]:
    """Return the first of the opcode, the opcode and the period, and the name that tells `deployments` apart."""
    for columns in (["opcode"], ["opcode", "period"]):
        samples = [{column: deployment.fields[column] for column in columns} for deployment in deployments]
        distinct_samples = {tuple(sample.values()) for sample in samples if all(sample.values())}
        if len(distinct_samples) == len(samples):
            return samples
    return [{"opcode": deployment.transect.name} for deployment in deployments]


def _build_metadata_row(deployment: Deployment) -> dict[str, object]:
    fields = deployment.fields
    model = f"mmuw {deployment.results[0].model}"
    has_observer = deployment.is_manually_corrected or any(result.is_reviewed for result in deployment.results)
    record_count, validated_count = deployment.count_records()
    copied_columns = ("latitude_dd", "longitude_dd", "date_time", "site", "location", "status", "depth_m")
    row = {
        **{column: fields[column] for column in copied_columns},
        "successful_count": "Yes" if deployment.is_successful else "No",
        "successful_length": fields["successful_length"] or "No",
        "observer_count": f"{fields['observer_count']} ({model})" if has_observer else f"{model} (not reviewed)",
        "observer_length": fields["observer_length"],
        "count_measure": MEASURE_TITLES[deployment.measure],
        "count_records": record_count,
        "count_records_confirmed": validated_count,
    }
    return row | {title: text for title, text in deployment.other_columns.items() if title not in row}


def _build_count_rows(deployment: Deployment, taxa: Mapping[str, Taxon]) -> list[dict[str, object]]:
    """Zeros are left out, as CheckEM adds them. It also adds up repeated taxa, which is wrong for MaxN."""
    rows = []
    class_names: dict[tuple[str, str, str], str] = {}
    for result in filter(deployment.get_count, deployment.results):
        taxon = taxa[result.class_name]
        family, genus, species = names = (taxon.family, taxon.genus or "Unknown", taxon.species or "spp")
        if class_names.setdefault(names, result.class_name) != result.class_name and deployment.measure == "max_n":
            raise UserError(
                f"--taxa gives {class_names[names]} and {result.class_name} one taxon; CheckEM would add their MaxN. "
                "Merge the classes in `mmuw review`, or give them the species sp1 and sp2."
            )
        rows.append({"family": family, "genus": genus, "species": species, "count": deployment.get_count(result)})
    return rows
