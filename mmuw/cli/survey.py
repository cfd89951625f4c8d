"""The survey and count commands."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Exit

from mmuw.cli.detect import open_detector
from mmuw.cli.options import (
    ConfValues,
    Device,
    Model,
    Out,
    Size,
    Tile,
    TileSize,
    create_option,
    parse_conf,
    validate_positive,
)
from mmuw.cli.output import print_table
from mmuw.cli.publish_options import Campaign, MetadataPath, PublishFormat, PublishMeasure, TaxaPath
from mmuw.errors import UserError

if TYPE_CHECKING:
    from mmuw.survey.options import CountingOptions
    from mmuw.survey.writer import SurveySummary

_MAX_LISTED_CLASSES = 20
_MAX_LISTED_NOTES = 10

MinFrames = Annotated[
    int | None,
    create_option("Count only tracks with this many confident frames. Default: by evidence.", "--min-frames", min=1),
]
Region = Annotated[
    str | None,
    create_option("Count only within TOP,BOTTOM or LEFT,TOP,RIGHT,BOTTOM, as fractions or pixels.", "--region"),
]
BinSeconds = Annotated[
    float | None,
    create_option(
        "Seconds a row of counts_by_time.csv. Default: 10; a day for stills.", "--bin", callback=validate_positive
    ),
]
Camera = Annotated[
    Literal["auto", "fixed", "moving"] | None,
    create_option("Whether the camera moves. Default: auto, from the measured motion.", "--camera"),
]
WriteVideo = Annotated[bool, create_option("Also write each transect as a video with its tracks drawn.", "--video")]
WriteViame = Annotated[bool, create_option("Also write VIAME CSV, to review in DIVE.", "--viame")]


def survey_command(
    output_directory: Out,
    sources: Annotated[
        list[str] | None,
        Argument(metavar="SOURCE...", help="Videos, directories of videos or of stills, a camera's index or a URL."),
    ] = None,
    model: Model = None,
    sheet: Annotated[
        Path | None, create_option("A CSV sheet of transect, site, files, start, end and area.", "--transects")
    ] = None,
    resume: Annotated[bool, create_option("Continue the survey in --out, with its options.", "--resume")] = False,
    refine: Annotated[
        bool, create_option("Check the frames that set a MaxN or a first arrival with uw_dino.", "--refine")
    ] = False,
    conf: ConfValues = None,
    camera: Camera = None,
    min_frames: MinFrames = None,
    region: Region = None,
    bin_seconds: BinSeconds = None,
    write_video: WriteVideo = False,
    write_viame: WriteViame = False,
    fps: Annotated[
        float | None,
        create_option(
            "Search exactly this many frames a second. Default: adaptive.", "--fps", callback=validate_positive
        ),
    ] = None,
    every_frame: Annotated[bool, create_option("Search every frame, not adaptively.", "--every-frame")] = False,
    tile: Tile = False,
    tile_size: TileSize = None,
    size: Size = None,
    device: Device = None,
) -> None:
    """Track and count the animals in videos or time-lapse stills."""
    from mmuw.apis.survey import REFINE_MODEL, run_survey
    from mmuw.inference.detector import Detector
    from mmuw.survey.options import OutputOptions, SearchOptions
    from mmuw.survey.stills import expand_survey_sources

    if fps and every_frame:
        raise UserError("--fps and --every-frame contradict each other. Give one.")
    options = _build_options(conf, camera, min_frames, region, bin_seconds)
    expanded_sources = expand_survey_sources(sources or [])
    summary = run_survey(
        open_detector(model, parse_conf(conf), size, device, tile_size or tile),
        expanded_sources,
        output_directory,
        sheet,
        SearchOptions(fps, is_adaptive=not (fps or every_frame)),
        options,
        OutputOptions(write_video, write_viame),
        resume,
        Detector(REFINE_MODEL, device=device, tile=tile_size or tile) if refine else None,
    )
    _print_summary(summary, output_directory)


def count_command(
    sources: Annotated[
        list[Path], Argument(metavar="SURVEY_OR_VIAME_CSV...", help="A survey's directory, or VIAME files.")
    ],
    output_directory: Out,
    conf: ConfValues = None,
    camera: Camera = None,
    min_frames: MinFrames = None,
    region: Region = None,
    bin_seconds: BinSeconds = None,
    write_video: WriteVideo = False,
    write_viame: WriteViame = False,
    survey_directory: Annotated[
        Path | None, create_option("The survey that the VIAME files came from.", "--survey")
    ] = None,
    fps: Annotated[
        float | None,
        create_option("The frame rate of a VIAME file without timestamps.", "--fps", callback=validate_positive),
    ] = None,
    publish_format: PublishFormat = None,
    metadata_path: MetadataPath = None,
    taxa_path: TaxaPath = None,
    campaign: Campaign = None,
    measure: PublishMeasure = None,
) -> None:
    """Count a survey again, with its own options as the defaults; or count corrected VIAME files."""
    from mmuw.apis.publish import load_publish_options, publish_counts
    from mmuw.apis.survey import recount_survey
    from mmuw.survey.options import OutputOptions

    options = _build_options(conf, camera, min_frames, region, bin_seconds)
    outputs = OutputOptions(write_video, write_viame)
    publish_options = load_publish_options(publish_format, metadata_path, taxa_path, campaign, measure)
    summary = recount_survey(sources, output_directory, options, outputs, survey_directory, fps)
    if publish_options:
        print(publish_counts(output_directory, publish_options))
    _print_summary(summary, output_directory)


def _build_options(
    conf: list[str] | None, camera: str | None, min_frames: int | None, region: str | None, bin_seconds: float | None
) -> "CountingOptions":
    from mmuw.survey.options import CountingOptions, parse_region

    options = CountingOptions(
        min_frames=min_frames, region=parse_region(region), bin_seconds=bin_seconds, camera=camera
    )
    return options.replace_thresholds(parse_conf(conf))


def _print_summary(summary: "SurveySummary", output_directory: Path) -> None:
    """Print a line for each class that was seen, and exit with 1 if a transect is incomplete."""
    from mmuw.fileio.text import format_name_list
    from mmuw.survey.writer import INDEX_NAME
    from mmuw.visualization.survey_report import summarize_classes

    transect_count = len({row["transect"] for row in summary.count_rows})
    classes = summarize_classes(summary.count_rows)
    seen_classes = [totals for totals in classes if totals.transect_count]
    table = [
        [totals.name, f"{totals.transect_count} of {transect_count}", totals.max_n, totals.individuals]
        for totals in seen_classes[:_MAX_LISTED_CLASSES]
    ]
    if table:
        print_table([["Class", "Transects", "Highest MaxN", "Individuals"], *table])
    if unlisted_names := [totals.name for totals in seen_classes[_MAX_LISTED_CLASSES:]]:
        print(f"Also seen: {format_name_list(unlisted_names)}.")
    if unseen_names := [totals.name for totals in classes if not totals.transect_count]:
        print(f"Not seen: {format_name_list(unseen_names)}.")
    for note in sorted({row["note"] for row in summary.count_rows if row.get("note")})[:_MAX_LISTED_NOTES]:
        print(f"Note: {note}.")
    print(f"The counts are in {output_directory / 'counts.csv'}. Check them in {output_directory / INDEX_NAME}")
    for reason in summary.incomplete_reasons:
        print(f"Incomplete: {reason}", file=sys.stderr)
    raise Exit(int(bool(summary.incomplete_reasons)))
