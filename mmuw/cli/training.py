"""The commands that train."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Exit

from mmuw.cli.datasets import Absent
from mmuw.cli.options import Classes, Data, Device, MaybeOut, Out, Size, Split, create_option, validate_positive
from mmuw.cli.output import print_table
from mmuw.cli.test import print_scores

Epochs = Annotated[
    float | None,
    create_option(
        "Train for this many epochs, as in 2.5. Default: the config's.", "--epochs", callback=validate_positive
    ),
]
Minutes = Annotated[
    float | None, create_option("Train for this long instead.", "--minutes", callback=validate_positive)
]
Batch = Annotated[int | None, create_option("Images per step and process. Default: the config's.", "--batch", min=1)]
Width = Annotated[
    float | None,
    create_option("Scale our darknet models' channels, as in 0.25.", "--width", callback=validate_positive),
]
Depth = Annotated[
    float | None, create_option("Scale CSPDarknet53's depth, as in 0.33.", "--depth", callback=validate_positive)
]
Crops = Annotated[
    bool | None, create_option("Train on crops around the objects. Default: the config's.", "--crops/--no-crops")
]
Pretrained = Annotated[
    str | None, create_option("Start from a run, a weight file, uw_edge, uw_dino, timm:NAME or none.", "--pretrained")
]
Overrides = Annotated[
    list[str] | None, create_option("Change a config's value, as in a.b=1. Repeatable.", "--set", metavar="KEY=VALUE")
]
Sources = Annotated[
    list[Path] | None, create_option("Labelled images or video, or a reviewed survey. Repeatable.", "--data")
]
Teacher = Annotated[
    str | None, create_option("A model that supplies missing labels and soft targets.", "--teacher", metavar="MODEL")
]


def _build_options(overrides: list[str] | None, **values: Any) -> Any:
    from mmuw.engine.config_loader import parse_overrides
    from mmuw.engine.options import TrainingOptions

    if values["epochs"] and values["minutes"]:
        raise BadParameter("give --epochs or --minutes, not both.")
    return TrainingOptions(overrides=parse_overrides(overrides or []), **values)


def demo_command(
    output_directory: MaybeOut = None,
    epochs: Annotated[int, create_option("Default: 2.", "--epochs", min=1)] = 2,
    device: Device = None,
) -> None:
    """Train and score a small model on a synthetic sea bed."""
    from mmuw.apis.demo import SYNTHETIC_NOTE, run_demo
    from mmuw.fileio.files import select_output_directory

    directory = select_output_directory(output_directory, "demo")
    print_scores(run_demo(directory, epochs, device))
    print(
        f"{SYNTHETIC_NOTE}\nPictures: {directory / 'pictures' / 'drawn'}\nReport: {directory / 'run' / 'report.html'}"
    )


def config_command(
    name: Annotated[str | None, Argument(help="Without one, the shipped configs are listed.")] = None,
) -> None:
    """Print a config in one piece, to build on."""
    from mmuw.engine.config_loader import format_config, list_shipped_configs, read_config

    print(format_config(read_config(name)) if name else "\n".join(list_shipped_configs()))


def train_command(
    config: Annotated[
        str | None, Argument(help="A path or a shipped name. Default: fine-tune the bundled model.")
    ] = None,
    sources: Sources = None,
    epochs: Epochs = None,
    minutes: Minutes = None,
    size: Size = None,
    work_dir: Annotated[
        Path | None, create_option("The run's directory. Default: a new one in work_dirs.", "--work-dir")
    ] = None,
    pretrained: Pretrained = None,
    teacher: Teacher = None,
    resume: Annotated[
        bool, create_option("Continue the run in --work-dir, or the config's latest.", "--resume")
    ] = False,
    checkpoint: Annotated[Path | None, create_option("Continue from this checkpoint.", "--resume-from")] = None,
    classes: Classes = None,
    absent: Absent = None,
    batch: Batch = None,
    width: Width = None,
    depth: Depth = None,
    crops: Crops = None,
    seed: Annotated[int | None, create_option("Default: 0.", "--seed", min=0, max=2**31)] = None,
    overrides: Overrides = None,
    optimize: Annotated[
        bool,
        create_option(
            "Finally convert the model for the CPU, to INT8 if it stays accurate. Default: yes.",
            "--optimize/--no-optimize",
        ),
    ] = True,
    device: Device = None,
) -> None:
    """Train a model on your data."""
    from mmuw.apis.train import select_run, train_and_report

    options = _build_options(
        overrides,
        config=config,
        data=tuple(sources or ()),
        classes=classes,
        absent=tuple(absent or ()),
        teacher=teacher,
        epochs=epochs,
        minutes=minutes,
        seed=seed,
        **dict(size=size, batch=batch, width=width, depth=depth, crops=crops, pretrained=pretrained),
    )
    directory, resume_from = select_run(options, work_dir, checkpoint or resume)
    if scores := train_and_report(options, directory, resume_from, device, optimize=optimize):
        print_scores(scores)
        print(f"Model: {directory / 'model.safetensors'}\nReport: {directory / 'report.html'}")


def compare_command(
    models: Annotated[list[str], Argument(metavar="CONFIG_OR_RUN...", help="Configs are trained; runs only scored.")],
    data: Data,
    output_directory: Out,
    epochs: Epochs = None,
    minutes: Minutes = None,
    seed_count: Annotated[int, create_option("Train each config this many times. Default: 1.", "--seeds", min=1)] = 1,
    size: Size = None,
    pretrained: Pretrained = None,
    split: Split = None,
    classes: Classes = None,
    batch: Batch = None,
    width: Width = None,
    depth: Depth = None,
    crops: Crops = None,
    overrides: Overrides = None,
    device: Device = None,
) -> None:
    """Train and compare models on one page. Repeat the command to continue."""
    from mmuw.apis.compare import compare_models
    from mmuw.evaluation.comparison import build_accuracy_table

    budget = _build_options(
        overrides,
        data=data,
        classes=classes,
        epochs=epochs,
        minutes=minutes,
        shared_budget=True,
        **dict(size=size, batch=batch, width=width, depth=depth, crops=crops, pretrained=pretrained),
    )
    comparison, failures = compare_models(models, budget, output_directory, seed_count, split, device)
    if comparison:
        print_table(build_accuracy_table(comparison))
        print(f"Report: {output_directory / 'report.html'}")
    raise Exit(bool(failures))
