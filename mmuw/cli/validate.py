"""The validate command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument

from mmuw.cli.options import Json, MaybeOut, create_option
from mmuw.cli.output import print_json, print_table

if TYPE_CHECKING:
    from mmuw.evaluation.count_errors import CountComparison, CountErrors, Estimate

MAX_PRINTED_CLASSES = 15


def validate_command(
    survey_directory: Annotated[
        Path, Argument(metavar="SURVEY", help="The --out directory of survey or count.", show_default=False)
    ],
    truth_paths: Annotated[
        list[Path],
        create_option(
            "Your own counts: a count table, an EventMeasure Points export, VIAME CSV or a table of boxes. Repeatable.",
            "--truth",
        ),
    ],
    output_directory: MaybeOut = None,
    measure: Annotated[
        Literal["max_n", "individuals"] | None,
        create_option("The count to compare. Default: the one that the truth holds.", "--measure"),
    ] = None,
    renames: Annotated[
        list[str] | None,
        create_option(
            "Compare a taxon of the truth with a class; TAXON= leaves it out. Repeatable.",
            "--map",
            metavar="TAXON=CLASS",
        ),
    ] = None,
    unlisted_are_empty: Annotated[
        bool, create_option("A transect that the truth does not list has no animals.", "--unlisted-empty")
    ] = False,
    as_json: Json = False,
) -> None:
    """Compare a survey's counts with your own."""
    from mmuw.apis.validate import validate_survey
    from mmuw.survey.count_results import MEASURE_TITLES

    validation = validate_survey(
        survey_directory, truth_paths, output_directory, measure, renames or [], unlisted_are_empty
    )
    if as_json:
        print_json(validation.to_dict())
        return
    for kind, comparison in validation.comparisons.items():
        print(f"{kind.capitalize()} {MEASURE_TITLES[validation.measure]}, deployments: {len(comparison.deployments)}")
        _print_comparison(comparison)
        print()
    for note in validation.notes:
        print(note)
    print(f"Bias and error are means over deployments, with 95% intervals. The page is {validation.report_path}")


def _print_comparison(comparison: "CountComparison") -> None:
    class_errors = list(comparison.class_errors.items())
    rows = class_errors[:MAX_PRINTED_CLASSES]
    if len(class_errors) > 1:
        rows.append((f"all {len(class_errors)}", comparison.overall_errors))
    header = ["Class", "True", "Counted", "Bias", "Absolute error", "Missed", "False"]
    print_table([header, *([name, *_format_errors(errors)] for name, errors in rows)])
    for note in comparison.list_notes():
        print(note)


def _format_errors(errors: "CountErrors") -> list[str]:
    return [
        f"{errors.true_total:g}",
        f"{errors.estimated_total:g}",
        _format_estimate(errors.bias, "+z.2f"),
        _format_estimate(errors.absolute_error, ".2f"),
        f"{errors.missed_record_count} of {errors.record_count}",
        str(errors.false_record_count),
    ]


def _format_estimate(estimate: "Estimate", number_format: str) -> str:
    value = estimate.format_value(number_format)
    interval = estimate.format_interval(number_format)
    return f"{value} ({interval})" if interval else value
