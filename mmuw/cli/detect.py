"""The detect command."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Exit

from mmuw.cli.options import ConfValues, Device, Fps, MaybeOut, Model, Size, Tile, TileSize, create_option, parse_conf

if TYPE_CHECKING:
    from mmuw.inference.detector import Detector


def open_detector(*arguments: Any, **keyword_arguments: Any) -> "Detector":
    """Construct a `Detector`, and print its classes, thresholds and backend."""
    from mmuw.inference.detector import Detector

    detector = Detector(*arguments, **keyword_arguments)
    classes = ", ".join(detector.classes)
    print(
        f"The model knows {classes}. Threshold {detector.confidence_thresholds}, on {detector.backend.name}.",
        flush=True,
    )
    return detector


def detect_command(
    sources: Annotated[
        list[str], Argument(metavar="SOURCE...", help="Images, videos, directories, a camera's index or a URL.")
    ],
    model: Model = None,
    output_directory: MaybeOut = None,
    conf: ConfValues = None,
    output_format: Annotated[
        Literal["csv", "coco", "yolo", "viame"], create_option("Written in addition to detections.csv.", "--format")
    ] = "csv",
    draw: Annotated[
        bool, create_option("Save images and videos with boxes drawn. Default: yes.", "--draw/--no-draw")
    ] = True,
    tile: Tile = False,
    tile_size: TileSize = None,
    fps: Fps = None,
    size: Size = None,
    device: Device = None,
) -> None:
    """Find animals in images and video."""
    from mmuw.apis.detect import detect_sources
    from mmuw.fileio.files import select_output_directory
    from mmuw.fileio.sources import expand_sources

    expanded_sources = expand_sources(sources)
    output_directory = select_output_directory(output_directory, "detect")
    detector = open_detector(model, parse_conf(conf), size, device, tile_size or tile)
    try:
        summary = detect_sources(detector, expanded_sources, output_directory, output_format, draw, fps)
    except KeyboardInterrupt:
        print(f"Stopped. The results so far are in {output_directory}")
        raise
    box_counts = ", ".join(f"{count} {name}" for name, count in summary.box_counts.most_common()) or "nothing"
    print(f"Found {box_counts} in {summary.frame_count} image(s) or frame(s). Results are in {output_directory}")
    raise Exit(1 if summary.failures else 0)
