"""The sample command."""

from typing import Annotated

from typer import Argument, Exit

from mmuw.cli.detect import open_detector
from mmuw.cli.options import ConfValues, Device, MaybeOut, Model, Size, Tile, TileSize, create_option, parse_conf


def sample_command(
    sources: Annotated[list[str], Argument(metavar="SOURCE...", help="Videos, images or directories.")],
    count: Annotated[int, create_option("The number of frames. Default: 300.", "--count", min=1)] = 300,
    output_directory: MaybeOut = None,
    model: Model = None,
    conf: ConfValues = None,
    tile: Tile = False,
    tile_size: TileSize = None,
    size: Size = None,
    device: Device = None,
) -> None:
    """Select the frames that are most worth labelling, and pre-label them."""
    from mmuw.apis.sample import sample_frames
    from mmuw.fileio.files import select_output_directory
    from mmuw.fileio.sources import expand_sources

    expanded_sources = expand_sources(sources)
    output_directory = select_output_directory(output_directory, "sample")
    detector = open_detector(model, parse_conf(conf), size, device, tile_size or tile)
    summary = sample_frames(detector, expanded_sources, count, output_directory)
    print(f"Wrote {summary.image_count} frame(s) with {summary.box_count} model-labelled box(es) to {output_directory}")
    if summary.image_count < count:
        print(f"The {summary.probed_count} searched frame(s) hold no more that differ from these.")
    print(f"Correct them with: mmuw review {output_directory}")
    raise Exit(1 if summary.failures else 0)
