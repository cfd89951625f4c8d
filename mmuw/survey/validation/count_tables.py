"""Reading a user's own counts: long and wide count tables, and EventMeasure's Points export."""

import itertools
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from mmuw.errors import UserError
from mmuw.fileio.delimited import (
    MISSING_VALUES,
    Table,
    TableRow,
    TableSchema,
    find_table,
    get_column_key,
    is_total_label,
)
from mmuw.structures.class_names import normalize_name
from mmuw.survey.count_results import MEASURES, Measure
from mmuw.survey.name_matching import TransectIndex
from mmuw.survey.sheet import TRANSECT_ALIASES

_TAXON_FIELDS = ("class", "species", "genus", "family")
_COUNT_FIELDS = (*MEASURES, "count")
COUNT_TABLE_SCHEMA = TableSchema(
    aliases={
        "transect": [*TRANSECT_ALIASES[:-2], "eventid", "video", "file", "filename", "station", "site", "name"],
        "period": ["period"],
        "file": ["filename"],
        "frame": ["frame", "frameleft"],
        "class": ["scientificname", "scientific", "taxon", "speciesname", "class", "commonname"],
        "species": ["species"],
        "genus": ["genus"],
        "family": ["family"],
        "stage": ["stage", "lifestage", "sex"],
        "max_n": ["maxn", "nmax"],
        "individuals": ["individuals"],
        "count": ["count", "counts", "number", "abundance", "individualcount", "organismquantity", "n", "total"],
    },
    required=[(field,) for field in ("transect", *_TAXON_FIELDS)],
)
# In a table with a column for each species, these columns describe the deployment.
_DESCRIPTIVE_KEY = re.compile(
    r"(campaign|sample|opcode|transect|site|station|location|status|observer|successful|date|time|latitude|longitude"
    r"|depth|area|habitat|visibility|temperature|note|comment|total|richness|duration|replicate|column|unnamed).*"
    r"|lat|lon|long|lng|vis|temp|id|year|month|day|sum|all|start|end|zone|reef|files?|videos?|code|frames?|"
)
_UNIDENTIFIED_NAMES = MISSING_VALUES | {"unknown", "sp", "sp.", "spp", "spp."}


@dataclass(frozen=True, slots=True)
class CountRecord:
    """`taxon` is empty in a row that only lists the deployment. `count` is None where it is missing."""

    deployment: str
    taxon: str
    count: float | None
    period: str = ""
    stage: str = ""
    frame: tuple[str, int] | None = None  # the file name and the frame, in a Points export


@dataclass(frozen=True)
class CountTable:
    """`measure` is None if the column's title does not say what was counted."""

    records: list[CountRecord]
    measure: Measure | None
    is_points_export: bool = False


def read_count_table(
    path: Path, measure: Measure | None, transect_index: TransectIndex, metadata_titles: Collection[str]
) -> CountTable | None:
    """Return None if `path` is not a count table.

    Args:
        measure: the column to read if the table has both `max_n` and `individuals`.
        transect_index: recognizes a table with a column for each deployment.
        metadata_titles: columns that are not species, in a table with a column for each species.
    """
    table = find_table(path, COUNT_TABLE_SCHEMA)
    if table is None:
        return None
    fields = table.column_indices.keys()
    has_taxon_column = not fields.isdisjoint(_TAXON_FIELDS)
    count_fields = [field for field in _COUNT_FIELDS if field in fields]
    if not has_taxon_column:
        records = _parse_species_columns(table, metadata_titles)
    elif "transect" not in fields:
        records = _parse_deployment_columns(table, transect_index)
    elif count_fields:
        return _parse_long_table(table, count_fields, measure)
    else:
        raise UserError(f"{path} has no column of counts. Title it max_n, individuals or count.")
    return CountTable(records, None) if records else None


def _parse_long_table(table: Table, count_fields: list[str], measure: Measure | None) -> CountTable:
    if measure and measure not in count_fields and "count" not in count_fields:
        raise UserError(f"{table.file.path} has no {measure} column, only {count_fields[0]}. Change --measure.")
    count_field = count_fields[0] if measure is None else measure if measure in count_fields else "count"
    is_points_export = "frame" in table.column_indices and count_field == "count"

    def parse_row(row: TableRow) -> CountRecord:
        deployment, taxon = row.get_text("transect"), _get_taxon(row)
        if not deployment and not is_total_label(taxon):
            raise UserError(f"{table.get_title('transect')} is empty. Name the deployment in every row.")
        count = _parse_count(table, row.get_text(count_field), table.get_title(count_field))
        period = row.get_text("period") if row.has_value("period") else ""
        if is_points_export:
            frame = (row.get_text("file"), row.get_integer("frame"))
            return CountRecord(deployment, taxon, 1 if count is None else count, period, frame=frame)
        if count and not taxon and not is_total_label(deployment):
            raise UserError(f"the count of {count:g} has no species. Name it in every row.")
        return CountRecord(deployment, taxon, count, period, row.get_text("stage"))

    records = _exclude_totals(table.parse_rows(parse_row))
    return CountTable(records, next((key for key in MEASURES if key == count_field), None), is_points_export)


def _parse_species_columns(table: Table, metadata_titles: Collection[str]) -> list[CountRecord]:
    metadata_keys = set(map(get_column_key, metadata_titles))
    columns = {
        title: index
        for title, index in table.find_other_columns().items()
        if get_column_key(title) not in metadata_keys and not _DESCRIPTIVE_KEY.fullmatch(get_column_key(title))
    }
    if not columns and (field := next((key for key in _COUNT_FIELDS if key in table.column_indices), None)):
        raise UserError(f"{table.file.path} does not say what {table.get_title(field)} counts. Add a species column.")

    def parse_row(row: TableRow) -> list[CountRecord]:
        return [
            CountRecord(row.get_text("transect"), title, _parse_matrix_cell(table, row.cells[index], title))
            for title, index in columns.items()
        ]

    return _exclude_totals(list(itertools.chain.from_iterable(table.parse_rows(parse_row))))


def _parse_deployment_columns(table: Table, transect_index: TransectIndex) -> list[CountRecord]:
    columns = table.find_other_columns()
    if not any(map(transect_index.find_transect, columns)):
        return []
    columns = {
        title: index
        for title, index in columns.items()
        if transect_index.find_transect(title) or not _DESCRIPTIVE_KEY.fullmatch(get_column_key(title))
    }

    def parse_row(row: TableRow) -> list[CountRecord]:
        return [
            CountRecord(title, _get_taxon(row), _parse_matrix_cell(table, row.cells[index], title))
            for title, index in columns.items()
        ]

    return _exclude_totals(list(itertools.chain.from_iterable(table.parse_rows(parse_row))))


def _parse_matrix_cell(table: Table, text: str, title: str) -> float | None:
    """In a table of deployments by species, an empty cell or a dash is an absence."""
    return 0 if text in ("", "-") else _parse_count(table, text, title)


def _parse_count(table: Table, text: str, title: str) -> float | None:
    if text.casefold() in MISSING_VALUES:
        return None
    count = table.file.parse_number(text, title)
    if count < 0:
        raise UserError(f"{title} is {text}; a count cannot be negative.")
    return count


def _get_taxon(row: TableRow) -> str:
    """Return `Genus species`, `Genus spp` or the family, or else the text of a single name column."""
    name, species, genus, family = (normalize_name(row.get_text(field)) for field in _TAXON_FIELDS)
    if genus.casefold() not in _UNIDENTIFIED_NAMES:
        if species.casefold().startswith(f"{genus.casefold()} "):
            return species
        return f"{genus} {'spp' if species.casefold() in _UNIDENTIFIED_NAMES else species}"
    is_taxonomic_class = get_column_key(row.table.get_title("class")) in ("class", "commonname")
    candidates = [species, name, family] if is_taxonomic_class else [name, species, family]
    identified = [text for text in candidates if text.casefold() not in _UNIDENTIFIED_NAMES]
    if identified:
        return identified[0]
    return "unknown" if any(text.casefold() not in MISSING_VALUES for text in (*candidates, genus)) else ""


def _exclude_totals(records: list[CountRecord]) -> list[CountRecord]:
    return [record for record in records if not is_total_label(record.deployment) and not is_total_label(record.taxon)]
