"""Reading a survey's `counts.csv` back, for validation and for publishing."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mmuw.errors import UserError
from mmuw.fileio.delimited import TableRow, TableSchema, read_table

Measure = Literal["max_n", "individuals"]
MEASURES: tuple[Measure, ...] = ("max_n", "individuals")
MEASURE_TITLES = {"max_n": "MaxN", "individuals": "individuals"}

_REQUIRED_COLUMNS = ("transect", "class", "individuals", "max_n", "complete")
_OPTIONAL_COLUMNS = ("individuals_automatic", "max_n_automatic", "max_n_confirmed", "tracks_reviewed", "camera")
_SCHEMA = TableSchema(
    {column: [column] for column in (*_REQUIRED_COLUMNS, *_OPTIONAL_COLUMNS, "duration_s", "model")},
    required=[_REQUIRED_COLUMNS],
    get_key=str,
)
_TRACKS_SCHEMA = TableSchema(
    {column: [column] for column in ("transect", "class", "reviewed")}, required=[("transect", "class")], get_key=str
)


@dataclass(frozen=True)
class CountResult:
    """One transect and class. `values` include any review, and `automatic_values` do not. None is unknown."""

    transect: str
    class_name: str
    values: dict[Measure, int | None]
    automatic_values: dict[Measure, int | None]
    is_complete: bool
    is_max_n_confirmed: bool
    reviewed_track_count: int
    camera: str
    duration: float | None
    model: str

    @property
    def is_counted(self) -> bool:
        """False if the transect has no frame, or if nothing has looked for the class in it."""
        return self.values["max_n"] is not None

    @property
    def is_corrected(self) -> bool:
        """True if the row was counted from a VIAME file, and not from the model's detections."""
        return self.model.endswith(", corrected")

    @property
    def is_reviewed(self) -> bool:
        """True if the user has confirmed or changed anything in this row in `mmuw review`."""
        return self.is_max_n_confirmed or self.reviewed_track_count > 0 or self.values != self.automatic_values


def read_count_results(survey_directory: Path) -> list[CountResult]:
    path = survey_directory / "counts.csv"
    results = read_table(path, _SCHEMA).parse_rows(_parse_result) if path.is_file() else []
    if not results:
        raise UserError(f"{survey_directory} has no counts. Finish the survey with --resume.")
    return results


def find_unreviewed_tracks(survey_directory: Path) -> set[tuple[str, str]]:
    """Return each (transect, class) of `tracks.csv` that has a counted track that the user has not reviewed."""
    table = read_table(survey_directory / "tracks.csv", _TRACKS_SCHEMA)
    rows = table.parse_rows(lambda row: tuple(map(row.get_text, _TRACKS_SCHEMA.aliases)))
    return {(transect, class_name) for transect, class_name, is_reviewed in rows if is_reviewed != "True"}


def list_unmeasured_transects(results: list[CountResult], measure: Measure) -> list[str]:
    """Return the complete transects that have counts, but not of `measure`."""
    counted_results = (result for result in results if result.is_complete and result.is_counted)
    return list(dict.fromkeys(result.transect for result in counted_results if result.values[measure] is None))


def select_default_measure(results: list[CountResult]) -> Measure:
    """Return `individuals` if most cameras moved and every count of individuals is known, and otherwise `max_n`."""
    cameras = Counter(result.camera for result in results)
    has_individuals = not list_unmeasured_transects(results, "individuals")
    return "individuals" if has_individuals and cameras["moving"] > cameras["fixed"] else "max_n"


def _parse_result(row: TableRow) -> CountResult:
    def get_count(column: str) -> int | None:
        return row.get_integer(column) if row.has_value(column) else None

    values = {measure: get_count(measure) for measure in MEASURES}
    has_automatic_values = row.has_value("max_n_automatic")
    return CountResult(
        transect=row.get_text("transect"),
        class_name=row.get_text("class"),
        values=values,
        automatic_values={key: get_count(f"{key}_automatic") for key in MEASURES} if has_automatic_values else values,
        is_complete=row.get_text("complete").casefold() == "true",
        is_max_n_confirmed=row.get_text("max_n_confirmed").casefold() == "true",
        reviewed_track_count=get_count("tracks_reviewed") or 0,
        camera=row.get_text("camera"),
        duration=row.get_number("duration_s") if row.has_value("duration_s") else None,
        model=row.get_text("model"),
    )
