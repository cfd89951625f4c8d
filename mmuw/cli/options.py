"""Options that several commands share."""

import math
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Option


def validate_positive(value: float | None) -> float | None:
    if value is not None and not 0 < value < math.inf:
        raise BadParameter(f"it must be a finite number above 0, not {value}.")
    return value


def create_option(help_text: str, *flags: str, **settings: Any) -> Any:
    return Option(*flags, help=help_text, show_default=False, **settings)


def parse_conf(values: list[str] | None) -> float | dict[str, float] | None:
    """Convert repeated `--conf C` and `--conf CLASS=C` to the `conf` argument of `Detector`."""
    thresholds: dict[str, float] = {}
    for value in values or []:
        class_name, separator, number = value.rpartition("=")
        key = class_name.strip() if separator else "*"
        try:
            threshold = float(number)
        except ValueError:
            threshold = math.nan
        if not (key and 0 <= threshold <= 1):
            raise BadParameter(f"expected C or CLASS=C with C from 0 to 1, not {value!r}.", param_hint="--conf")
        if thresholds.setdefault(key, threshold) != threshold:
            raise BadParameter(f"{value!r} contradicts the earlier value {thresholds[key]:g}.", param_hint="--conf")
    return thresholds if thresholds.keys() - {"*"} else thresholds.get("*")


_DATA_HELP = "Labelled images (COCO, YOLO, VOC), videos with a CSV file of boxes, or a reviewed survey."
_MODEL_HELP = "A run directory, a model file, an export, uw_edge or uw_dino. Default: uw_edge."
_OUT_HELP = "A new or empty directory for the results."

DataArgument = Annotated[Path, Argument(metavar="DATA", help=_DATA_HELP, show_default=False)]
Data = Annotated[Path, create_option(_DATA_HELP, "--data")]
MaybeData = Annotated[Path | None, create_option(_DATA_HELP, "--data")]
Classes = Annotated[
    str | None,
    create_option(
        "Select, rename or merge classes: a,b=x,c=x; * is every other class. The rest is dropped.", "--classes"
    ),
]
Split = Annotated[str | None, create_option("train, val, test or all. Default: val.", "--split")]
ModelArgument = Annotated[Path | None, Argument(metavar="[MODEL]", help=_MODEL_HELP, show_default=False)]
Model = Annotated[Path | None, create_option(_MODEL_HELP, "--model")]
Out = Annotated[Path, create_option(_OUT_HELP, "--out")]
MaybeOut = Annotated[Path | None, create_option(f"{_OUT_HELP} Default: one in work_dirs.", "--out")]
Json = Annotated[bool, create_option("Print one JSON object and nothing else.", "--json")]
Device = Annotated[str | None, create_option("cpu, cuda or cuda:N. Default: CUDA where it is available.", "--device")]
Size = Annotated[
    int | None, create_option("The input's long side in pixels. Default: the model's own.", "--size", min=32)
]
ConfValues = Annotated[
    list[str] | None,
    create_option(
        "The lowest confidence, for all classes or for one. Repeatable. Default: the stored thresholds.",
        "--conf",
        metavar="[CLASS=]C",
    ),
]
Tile = Annotated[bool, create_option("Search overlapping tiles, for small animals in large images.", "--tile")]
TileSize = Annotated[
    int | None, create_option("A tile's side in pixels; implies --tile. Default: --size.", "--tile-size", min=64)
]
Fps = Annotated[
    float | None,
    create_option("Search only this many frames a second. Default: all.", "--fps", callback=validate_positive),
]
