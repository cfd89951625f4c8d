"""`mmuw validate`: a survey's counts against the user's own."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mmuw.evaluation.count_errors import CountComparison
from mmuw.fileio.files import select_output_directory, write_atomically
from mmuw.fileio.output_directory import open_output_directory
from mmuw.fileio.text import format_name_list, write_csv
from mmuw.survey.count_results import MEASURE_TITLES, Measure, read_count_results, select_default_measure
from mmuw.survey.reader import SurveyReader
from mmuw.survey.validation.comparison import compare_counts, parse_renames, select_transects
from mmuw.survey.validation.truth import read_truth
from mmuw.visualization.validation_report import render_validation_report

REPORT_NAME = "report.html"


@dataclass(frozen=True)
class ValidationResult:
    """`comparisons` has the key `automatic`, and `reviewed` if any compared count was reviewed. A survey that was
    counted from VIAME files has `corrected` instead."""

    measure: Measure
    truth_format: str
    transect_names: list[str]
    comparisons: dict[str, CountComparison]
    notes: list[str]
    report_path: Path

    def to_dict(self) -> dict[str, Any]:
        """Return the object of `--json`."""
        return {
            "measure": self.measure,
            "truth_format": self.truth_format,
            "deployments": len(self.transect_names),
            **{kind: comparison.to_dict() for kind, comparison in self.comparisons.items()},
            "notes": self.notes,
            "report": str(self.report_path),
        }


def validate_survey(
    survey_directory: Path,
    truth_paths: Sequence[Path],
    output_directory: Path | None = None,
    measure: Measure | None = None,
    renames: Sequence[str] = (),
    unlisted_are_empty: bool = False,
) -> ValidationResult:
    """Compare the survey's `counts.csv` with the truth, and write `report.html`, `errors.csv` and `pairs.csv`.

    Args:
        truth_paths: Count tables, EventMeasure Points exports, VIAME files or tables of boxes, all of one format.
        measure: By default, what the truth holds.
        renames: `TAXON=CLASS` compares a taxon of the truth with a class of the survey; `TAXON=` leaves it out.
        unlisted_are_empty: Whether a transect that the truth does not list has no animals, or is not compared.
    """
    output_directory = select_output_directory(output_directory, "validation")
    reader = SurveyReader(survey_directory)
    results = read_count_results(survey_directory)
    truth = read_truth(truth_paths, reader, measure, select_default_measure(results))
    transect_names = select_transects(truth, results, unlisted_are_empty)
    parsed_renames = parse_renames(renames, truth.taxa)
    results = [result for result in results if result.transect in transect_names]

    kinds = ["corrected" if any(result.is_corrected for result in results) else "automatic"]
    reviewed_names = {result.transect for result in results if result.is_reviewed}
    if reviewed_names:
        kinds.append("reviewed")
    comparisons = {
        kind: compare_counts(truth, results, transect_names, parsed_renames, reader, is_reviewed=kind == "reviewed")
        for kind in kinds
    }
    validation = ValidationResult(
        truth.measure, truth.format_name, transect_names, comparisons, truth.notes, output_directory / REPORT_NAME
    )
    settings = {
        "Survey": str(survey_directory),
        "Model": format_name_list(list(dict.fromkeys(result.model for result in results))),
        "Truth": f"{format_name_list([str(path) for path in truth_paths])} ({truth.format_name})",
        "Deployments": f"{len(transect_names)} compared, {len(reviewed_names)} of them with reviewed counts",
    }
    with open_output_directory(output_directory, "validate", inputs=[survey_directory / "counts.csv", *truth_paths]):
        _write_tables(output_directory, validation)
        sections = {f"{kind.capitalize()} counts": comparison for kind, comparison in comparisons.items()}
        page = render_validation_report(sections, MEASURE_TITLES[truth.measure], settings, truth.notes)
        write_atomically(validation.report_path, page)
    return validation


def _write_tables(output_directory: Path, validation: ValidationResult) -> None:
    error_rows, pair_rows = [], []
    for kind, comparison in validation.comparisons.items():
        shared_cells = {"counts": kind, "measure": validation.measure}
        class_errors = [("all", comparison.overall_errors), *comparison.class_errors.items()]
        error_rows += [shared_cells | {"class": name} | errors.to_dict() for name, errors in class_errors]
        pair_rows += [shared_cells | pair for pair in comparison.list_pairs()]
    for file_name, rows in [("errors.csv", error_rows), ("pairs.csv", pair_rows)]:
        cells = [[f"{value:zg}" if isinstance(value, float) else value for value in row.values()] for row in rows]
        write_csv(output_directory / file_name, list(rows[0]), cells)
