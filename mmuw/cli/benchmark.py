"""The benchmark command."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from mmuw.cli.options import Device, Json, Size, create_option
from mmuw.cli.output import print_json, print_table


def benchmark_command(
    models: Annotated[list[Path] | None, Argument(metavar="[MODEL]...", help="Default: the bundled model.")] = None,
    data: Annotated[
        Path | None, create_option("Time its validation images. Default: synthetic ones.", "--data")
    ] = None,
    image_count: Annotated[int, create_option("The number of images. Default: 10.", "--images", min=1)] = 10,
    pass_count: Annotated[int, create_option("The number of passes. Default: 10.", "--passes", min=1)] = 10,
    size: Size = None,
    threads: Annotated[int | None, create_option("CPU threads. Default: all.", "--threads", min=1)] = None,
    eager: Annotated[bool, create_option("Run in PyTorch on the CPU too.", "--eager")] = False,
    device: Device = None,
    as_json: Json = False,
) -> None:
    """Time models at batch 1, stage by stage."""
    from mmuw.apis.benchmark import STAGES, benchmark_models
    from mmuw.inference.detector import Detector

    selected_models: list[Path | None] = [*models] if models else [None]
    detectors = [Detector(model, size=size, device=device, threads=threads, eager=eager) for model in selected_models]
    result = benchmark_models(detectors, data, image_count, pass_count)
    if as_json:
        return print_json(result)
    rows = [["Model", "Backend", "Size", "Read ms", "Preprocess ms", "Network ms", "NMS ms", "FPS"]]
    for timing in result["models"]:
        stage_times = [f"{timing[stage]:.2f}" for stage in STAGES]
        rows.append([timing["model"], timing["backend"], timing["size"], *stage_times, f"{timing['fps']:.1f}"])
    print_table(rows)
    print(
        f"Means of {pass_count} passes over {result['images']} images ({result['data']}). FPS is from array to boxes."
    )
