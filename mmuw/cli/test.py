"""The test command."""

from typing import Annotated, Any

from mmuw.cli.options import (
    Classes,
    ConfValues,
    Data,
    Device,
    Json,
    ModelArgument,
    Size,
    Split,
    Tile,
    TileSize,
    create_option,
    parse_conf,
)
from mmuw.cli.output import print_json, print_table

AsOneClass = Annotated[bool, create_option("Score whether animals are found, whatever their class.", "--as-one-class")]


def test_command(
    data: Data,
    model: ModelArgument = None,
    split: Split = None,
    classes: Classes = None,
    as_one_class: AsOneClass = False,
    conf: ConfValues = None,
    size: Size = None,
    tile: Tile = False,
    tile_size: TileSize = None,
    device: Device = None,
    as_json: Json = False,
) -> None:
    """Score a model on labelled images."""
    from mmuw.apis.test import evaluate_model, read_evaluation_split
    from mmuw.inference.detector import Detector

    detector = Detector(model, parse_conf(conf), size, device, tile_size or tile)
    dataset = read_evaluation_split(data, split, classes, detector.metadata.training)
    scores = evaluate_model(detector, dataset, as_one_class)
    if as_json:
        print_json(scores)
    else:
        print_scores(scores)


def print_scores(scores: dict[str, Any]) -> None:
    """Print the result of `evaluate_detections` as a table, in percent."""
    box_count = sum(row["boxes"] for row in scores["classes"].values())
    total = scores | {"boxes": box_count, "ap50": scores["map50"]}
    table: list[list[Any]] = [["Class", "Boxes", "Threshold", "Precision", "Recall", "AP50", "COCO AP"]]
    for name, row in [*scores["classes"].items(), ("all", total)]:
        threshold = "" if row["confidence"] is None else f"{row['confidence']:g}"
        percentages = [f"{100 * row[key]:.1f}" for key in ("precision", "recall", "ap50", "ap")]
        table.append([name, row["boxes"], threshold, *percentages])
    print_table(table)
    print(f"{scores['images']} images. COCO's 101-point AP50 is {100 * scores['ap50']:.1f}.")
    if "counted_classes" in scores:
        print(f"The model's classes that count as one: {', '.join(scores['counted_classes'])}.")
