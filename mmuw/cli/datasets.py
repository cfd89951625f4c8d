"""The check, split and anchors commands."""

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Exit

from mmuw.cli.options import Classes, DataArgument, Json, create_option
from mmuw.cli.output import print_json, print_table

MAX_PRINTED_PROBLEMS = 20

DataArguments = Annotated[
    list[Path], Argument(metavar="DATA...", help="The sources, as `train --data` takes them.", show_default=False)
]
Absent = Annotated[
    list[str] | None,
    create_option(
        "Classes that a source holds none of, so they are background there. Repeatable.",
        "--absent",
        metavar="[SOURCE=]CLASS,...",
    ),
]
SheetDirectory = Annotated[
    Path | None, create_option("A new or empty directory for the contact sheet. Default: one in work_dirs.", "--out")
]
SplitMethod = Annotated[
    Literal["scene", "random"], create_option("scene (default) keeps videos and near-duplicates on one side.", "--by")
]
ValFraction = Annotated[float, create_option("The fraction for validation. Default: 0.2.", "--val", min=0.01, max=0.9)]


def check_command(
    sources: DataArguments,
    classes: Classes = None,
    absent: Absent = None,
    output_directory: SheetDirectory = None,
    as_json: Json = False,
) -> None:
    """Report what a data set holds and what is wrong with it."""
    from mmuw.apis.datasets import check_data

    report = check_data(sources, classes, output_directory, absent or ())
    if as_json:
        print_json(report)
    else:
        _print_statistics(report)
        _print_problems(report["problems"])
        if report["contact_sheet"]:
            print(f"Look at the boxes in {report['contact_sheet']}")
        elif output_directory is None:
            print("No contact sheet was drawn. It needs images, and an --out outside the data.")
    raise Exit(int(any(problem["fatal"] for problem in report["problems"])))


def _format_splits(image_counts: dict[str, int]) -> str:
    return ", ".join(f"{image_count} {split}" for split, image_count in sorted(image_counts.items()))


def _print_statistics(report: dict[str, Any]) -> None:
    print(
        f"{report['format'].upper()}: {report['images']} images ({_format_splits(report['splits'])}), "
        f"{report['images_without_animals']} without animals."
    )
    if report["training_splits"] != report["splits"]:
        print(f"Training would split them into {_format_splits(report['training_splits'])}.")
    table = [["Class", "Boxes", "Share", "Unlabelled images"]]
    for name, box_count in report["classes"].items():
        fraction = box_count / max(report["boxes"], 1)
        table.append([name, box_count, f"{fraction:.1%}", report["unlabelled_images"].get(name, 0)])
    print_table(table if report["unlabelled_images"] else [row[:-1] for row in table])
    sides = ", ".join(f"{name} {value:g}" for name, value in report["box_side_px"].items())
    print(f"{report['boxes']} boxes, {report['ignored_boxes']} of them ignored. Side in pixels: {sides or 'none'}.")


def _print_problems(problems: list[dict[str, Any]]) -> None:
    fatal_count = sum(problem["fatal"] for problem in problems)
    print(f"{len(problems)} problem(s), of which {fatal_count} would stop training.")
    for problem in problems[:MAX_PRINTED_PROBLEMS]:
        prefix = "STOPS TRAINING " if problem["fatal"] else ""
        print(f"  {prefix}{problem['file']}: {problem['message']}")
    if len(problems) > MAX_PRINTED_PROBLEMS:
        print(f"  ... and {len(problems) - MAX_PRINTED_PROBLEMS} more. --json lists them all.")


def split_command(
    data: DataArgument,
    output_directory: Annotated[Path, create_option("A new or empty directory for the copy.", "--out")],
    method: SplitMethod = "scene",
    val_fraction: ValFraction = 0.2,
    seed: Annotated[int, create_option("Default: 0.", "--seed", min=0)] = 0,
    classes: Classes = None,
) -> None:
    """Copy a data set as COCO, split into train and val."""
    from mmuw.apis.datasets import split_data
    from mmuw.datasets.splits import describe_uncovered_classes

    dataset = split_data(data, output_directory, method, val_fraction, seed, classes)
    table: list[list[Any]] = [["Split", "Images", *dataset.classes]]
    for split in sorted({str(sample.split) for sample in dataset.samples}):
        subset = dataset.get_split(split)
        table.append([split, len(subset.samples), *subset.count_boxes()])
    print_table(table)
    for message in describe_uncovered_classes(dataset):
        print(message)
    print(f"Written to {output_directory}")


def anchors_command(
    data: DataArgument,
    anchor_count: Annotated[int, create_option("The number of anchors. Default: 12.", "-k", min=1, max=100)] = 12,
    size: Annotated[int, create_option("The input's long side in pixels. Default: 640.", "--size", min=32)] = 640,
    classes: Classes = None,
    as_json: Json = False,
) -> None:
    """Cluster anchor boxes with K-means++."""
    from mmuw.apis.datasets import fit_anchors

    result = fit_anchors(data, anchor_count, size, classes)
    if as_json:
        print_json(result)
    else:
        print(" ".join(f"{width:g}x{height:g}" for width, height in result["anchors"]))
        print(f"Mean best IoU: {result['mean_iou']:.3f}")
