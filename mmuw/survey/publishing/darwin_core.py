"""A Darwin Core event table and occurrence table, with the terms that OBIS requires of imaging data."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

from mmuw.fileio.delimited import get_column_key
from mmuw.fileio.text import write_records
from mmuw.survey.count_results import MEASURE_TITLES, CountResult
from mmuw.survey.publishing.deployments import Deployment
from mmuw.survey.publishing.taxa import Taxon

TAXON_REQUIREMENT = "scientificName, or genus and species"
_EVENT_KEYS = ("eventID", "eventDate", "decimalLatitude", "decimalLongitude")
_OCCURRENCE_COLUMNS = ["occurrenceID", *_EVENT_KEYS, "basisOfRecord", "occurrenceStatus", "scientificName"]
# A sheet's column with one of these titles is copied to the event table. The others go into `dynamicProperties`.
_COPIED_TERMS = (
    "geodeticDatum",
    "coordinateUncertaintyInMeters",
    "country",
    "countryCode",
    "waterBody",
    "locationID",
    "habitat",
    "samplingProtocol",
    "datasetName",
    "institutionCode",
    "license",
    "rightsHolder",
)


def list_required_fields(deployment: Deployment) -> list[str]:
    """Return the fields that OBIS requires. The observer is the `identifiedBy` of the confirmed records."""
    fields = ["latitude_dd", "longitude_dd", "date_time"]
    return [*fields, "observer_count"] if any(map(deployment.is_validated, deployment.results)) else fields


def is_publishable(taxon: Taxon) -> bool:
    return bool(taxon.scientific_name)


def write_tables(directory: Path, deployments: Sequence[Deployment], taxa: Mapping[str, Taxon]) -> list[Path]:
    """Write `event.csv` and `occurrence.csv`. `taxa` maps every class of `deployments` to its taxon.

    An absence is published only for a class that has a scientific name.
    """
    events, occurrences = [], []
    for deployment in deployments:
        event = _build_event(deployment)
        events.append(event)
        for result in deployment.results:
            taxon = taxa[result.class_name]
            if deployment.get_count(result) or (deployment.is_absent(result) and is_publishable(taxon)):
                event_cells = {key: event[key] for key in _EVENT_KEYS}
                occurrence_id = f"{event['eventID']}:{quote(result.class_name, safe='')}"
                occurrence = _build_occurrence(deployment, result, taxon)
                occurrences.append({"occurrenceID": occurrence_id} | event_cells | occurrence)
    event_path, occurrence_path = directory / "event.csv", directory / "occurrence.csv"
    write_records(event_path, events)
    write_records(occurrence_path, occurrences, _OCCURRENCE_COLUMNS)
    return [event_path, occurrence_path]


def _build_event(deployment: Deployment) -> dict[str, object]:
    fields, transect = deployment.fields, deployment.transect
    record_count, validated_count = deployment.count_records()
    remarks = f"{validated_count} of {record_count} presence records were confirmed by an observer."
    if not deployment.is_successful:
        remarks += " The recording is incomplete or unsuccessful: counts are minima, and absences are omitted."
    duration = deployment.results[0].duration
    event = {
        "eventID": ":".join(quote(name, safe="") for name in (fields["campaignid"], transect.name) if name),
        "eventDate": fields["date_time"],
        "decimalLatitude": fields["latitude_dd"],
        "decimalLongitude": fields["longitude_dd"],
        "minimumDepthInMeters": fields["depth_m"],
        "maximumDepthInMeters": fields["depth_m"],
        "locality": ", ".join(filter(None, [fields["site"], fields["location"]])),
        "samplingProtocol": f"Underwater imagery, counted as {MEASURE_TITLES[deployment.measure]}",
        "sampleSizeValue": duration,
        "sampleSizeUnit": "seconds",
        "eventRemarks": remarks,
    }
    terms = {get_column_key(term): term for term in _COPIED_TERMS}
    properties = {}
    for title, value in {"status": fields["status"], "area": transect.area, **deployment.other_columns}.items():
        if value and (term := terms.get(get_column_key(title))):
            event[term] = value
        elif value:
            properties[title] = value
    return event | {"dynamicProperties": json.dumps(properties, ensure_ascii=False) if properties else ""}


def _build_occurrence(deployment: Deployment, result: CountResult, taxon: Taxon) -> dict[str, object]:
    count, is_validated = deployment.get_count(result), deployment.is_validated(result)
    return {
        "basisOfRecord": "MachineObservation",
        "occurrenceStatus": "present" if count else "absent",
        "scientificName": taxon.scientific_name,
        "scientificNameID": taxon.name_id,
        "family": "" if taxon.family.casefold() == "unknown" else taxon.family,
        "verbatimIdentification": result.class_name,
        "organismQuantity": count,
        "organismQuantityType": MEASURE_TITLES[deployment.measure],
        "identifiedBy": deployment.fields["observer_count"] if is_validated else "",
        "identificationVerificationStatus": "ValidatedByHuman" if is_validated else "PredictedByMachine",
        "identificationReferences": f"mmuw, model {result.model}",
    }
