"""The `mmuw` command: it parses, calls and prints. Commands import lazily, which keeps `--help` fast."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from mmuw import __version__
from mmuw.cli import benchmark, datasets, detect, export, review, sample, survey, test, training, validate
from mmuw.errors import UserError

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False, no_args_is_help=True)
app.command("demo")(training.demo_command)
app.command("check")(datasets.check_command)
app.command("split")(datasets.split_command)
app.command("anchors")(datasets.anchors_command)
app.command("config")(training.config_command)
app.command("train")(training.train_command)
app.command("test")(test.test_command)
app.command("compare")(training.compare_command)
app.command("detect")(detect.detect_command)
app.command("survey")(survey.survey_command)
app.command("count")(survey.count_command)
app.command("validate")(validate.validate_command)
app.command("sample")(sample.sample_command)
app.command("review")(review.review_command)
app.command("export")(export.export_command)
app.command("benchmark")(benchmark.benchmark_command)


def _print_version(requested: bool) -> None:
    if requested:
        print(__version__)
        raise typer.Exit


@app.callback()
def _handle_global_options(
    version: bool = typer.Option(False, "--version", callback=_print_version, help="Print the version."),
) -> None:
    """Find and count animals in underwater images and video."""


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a name outside the console's encoding must not end the command
            stream.reconfigure(errors="backslashreplace")
    with handle_user_errors():
        app(arguments, prog_name="mmuw")


@contextmanager
def handle_user_errors() -> Iterator[None]:
    """Convert a UserError or an OSError to an exit with a message and no traceback."""
    try:
        yield
    except UserError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        location = f"{error.filename}: " if error.filename else ""
        sys.exit(f"Error: {location}{error.strerror or error}.")
    except UnicodeEncodeError as error:
        sys.exit(f"Error: {error.object[:200]!a} cannot be encoded as {error.encoding}. Set PYTHONUTF8=1.")
