"""Where and when each transect was recorded, from the survey's sheet and the user's `--metadata` table."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from mmuw.errors import UserError
from mmuw.fileio.delimited import MISSING_VALUES, TableRow, TableSchema, get_column_key, read_table
from mmuw.fileio.parsing import parse_number
from mmuw.survey.count_results import CountResult, Measure
from mmuw.survey.name_matching import TransectIndex
from mmuw.survey.sheet import TRANSECT_ALIASES
from mmuw.survey.transects import Transect

# Each field has CheckEM's name, and then the keys of other titles for it.
_FIELD_ALIASES = {
    "campaignid": ["campaign"],
    "opcode": [],
    "sample": [],
    "period": [],
    "latitude_dd": ["latitude", "lat", "decimallatitude", "startlatitude", "startlat"],
    "longitude_dd": ["longitude", "lon", "long", "lng", "decimallongitude", "startlongitude", "startlon", "startlong"],
    "date_time": ["eventdate"],
    "date": [],
    "time": ["eventtime", "startclock"],
    "site": [],
    "location": ["locality"],
    "status": [],
    "depth_m": ["depth", "depthinmeters"],
    "successful_count": [],
    "successful_length": [],
    "observer_count": ["observer", "identifiedby", "reviewer"],
    "observer_length": [],
}
_FIELDS_BY_KEY = {key: field for field, aliases in _FIELD_ALIASES.items() for key in (get_column_key(field), *aliases)}
_METADATA_SCHEMA = TableSchema({"transect": TRANSECT_ALIASES}, required=[("transect",)])
_NUMBER_RANGES = {"latitude_dd": (-90, 90), "longitude_dd": (-180, 180), "depth_m": (0, 11_000)}


@dataclass(frozen=True)
class MetadataRow:
    name: str
    cells: dict[str, str]  # by title


@dataclass(frozen=True)
class Deployment:
    """A transect with its counts and its description.

    Attributes:
        fields: Every key of `_FIELD_ALIASES`, with validated text; empty where the user has not given it.
        other_columns: The remaining columns of the sheets, by title.
        validated_classes: Those whose count the user has confirmed: its MaxN frame, or each of its individuals.
        model_classes: Those that the model can find. Another class at 0 is unknown, unless it is validated.
        is_manually_corrected: Whether the counts come from VIAME files that a named observer has been through.
    """

    transect: Transect
    fields: dict[str, str]
    other_columns: dict[str, str]
    results: list[CountResult]
    measure: Measure
    validated_classes: set[str]
    model_classes: set[str]
    is_manually_corrected: bool

    @property
    def is_successful(self) -> bool:
        is_rejected = self.fields["successful_count"].casefold() in ("no", "n", "false")
        return not is_rejected and all(result.is_complete for result in self.results)

    def get_count(self, result: CountResult) -> int:
        return result.values[self.measure] or 0

    def is_validated(self, result: CountResult) -> bool:
        return self.is_manually_corrected or result.class_name in self.validated_classes

    def is_absent(self, result: CountResult) -> bool:
        """Return whether the class was looked for throughout the deployment, and not found."""
        was_searched = result.class_name in self.model_classes or self.is_validated(result)
        return self.is_successful and was_searched and not self.get_count(result)

    def count_records(self) -> tuple[int, int]:
        """Return the number of classes that are present, and the number of those that the user has confirmed."""
        present_results = [result for result in self.results if self.get_count(result)]
        return len(present_results), sum(map(self.is_validated, present_results))


def collect_counted_classes(deployments: Sequence[Deployment]) -> set[str]:
    """Return the classes whose count is above zero in any of `deployments`."""
    return {result.class_name for each in deployments for result in filter(each.get_count, each.results)}


def read_metadata(path: Path) -> list[MetadataRow]:
    """Read a table with a row for each transect."""
    table = read_table(path, _METADATA_SCHEMA)
    columns = table.find_other_columns()

    def parse_row(row: TableRow) -> MetadataRow:
        return MetadataRow(row.get_text("transect"), row.get_cells(columns))

    return table.parse_rows(parse_row)


def match_metadata(
    rows: Sequence[MetadataRow], transects: Sequence[Transect]
) -> tuple[dict[str, MetadataRow], list[str]]:
    """Return the rows by the name of their transect, and the names of the rows that match none."""
    transect_index = TransectIndex(transects)
    matches: dict[str, MetadataRow] = {}
    unmatched_names = []
    for row in rows:
        period = next((text for title, text in row.cells.items() if get_column_key(title) == "period"), "")
        name = transect_index.find_transect(row.name, period)
        if name is None:
            unmatched_names.append(row.name)
        elif matches.setdefault(name, row) is not row:
            raise UserError(f"--metadata has two rows for the transect {name}. Keep one.")
    return matches, unmatched_names


def parse_description(transect: Transect, overrides: Mapping[str, str]) -> tuple[dict[str, str], dict[str, str]]:
    """Return `Deployment.fields` and `Deployment.other_columns`. A value of `overrides` replaces the sheet's."""
    fields = dict.fromkeys(_FIELD_ALIASES, "") | {"site": transect.site}
    other_columns: dict[str, str] = {}
    for cells in (transect.metadata, overrides):
        for title, cell in cells.items():
            text = "" if cell.casefold() in MISSING_VALUES else cell
            field = _get_field(title)
            if field is None:
                other_columns[title] = text or other_columns.get(title, "")
            elif text:
                fields[field] = text
    try:
        for field, (low, high) in _NUMBER_RANGES.items():
            if fields[field] and not low <= parse_number(fields[field], field) <= high:
                raise UserError(f"{field} is {fields[field]}; expected {low} to {high}.")
        fields["date_time"] = _parse_date_time(fields["date_time"] or fields["date"], fields["time"])
    except UserError as error:
        raise UserError(f"The transect {transect.name}: {error} Correct it in a --metadata table.") from None
    return fields, other_columns


def _get_field(title: str) -> str | None:
    """Return None also for a title whose bracket changes the meaning, as in `Depth (ft)` or `Latitude (S)`."""
    field = _FIELDS_BY_KEY.get(get_column_key(title))
    bracket = re.search(r"[(\[](.*)[)\]]", title.casefold())
    if bracket and field in _NUMBER_RANGES:
        return field if re.fullmatch(r"m|met(er|re)s?|dd|°|(decimal )?deg(rees)?|n|e|wgs ?84", bracket[1]) else None
    return field


def _parse_date_time(date_text: str, time_text: str) -> str:
    """Return ISO 8601 with the precision and the UTC offset that were given. The year must come first."""
    if not date_text:
        return ""
    text = date_text.replace("/", "-")
    if time_text and len(text) <= len("2022-05-22"):
        text = f"{text} {time_text}"
    text = re.sub(r"(?<=[-T ])(\d)(?=[-T: ]|$)", r"0\1", text)
    try:
        return (date if len(text) <= len("2022-05-22") else datetime).fromisoformat(text).isoformat()
    except ValueError:
        raise UserError(
            f"the date {f'{date_text} {time_text}'.strip()!r} must have the form 2022-05-22T10:03:24+08:00."
        ) from None
