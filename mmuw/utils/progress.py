"""The progress bar of every long job. It goes to standard error, which keeps `--json` clean."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

LOG_INTERVAL_S = 30


def print_status(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


@contextmanager
def progress_bar(title: str, quiet: bool = False) -> Iterator[Callable[[float, str], None]]:
    """Yield `update_progress(completed fraction, note)`. Without a terminal, it logs a line at intervals instead."""
    console = Console(stderr=True, quiet=quiet, markup=False, highlight=False)
    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.fields[note]}", markup=False),
    )
    last_log_time = time.monotonic()
    with Progress(*columns, console=console, refresh_per_second=2, disable=not console.is_terminal) as bar:
        task = bar.add_task(title, total=1, note="")

        def update_progress(fraction: float, note: str) -> None:
            nonlocal last_log_time
            bar.update(task, completed=fraction, note=note)
            if not console.is_terminal and time.monotonic() - last_log_time > LOG_INTERVAL_S:
                last_log_time = time.monotonic()
                remaining_seconds = bar.tasks[0].time_remaining
                remaining = "" if remaining_seconds is None else f", {remaining_seconds / 60:.1f} min left"
                console.print(f"{title} {fraction:.0%}{remaining}  {note}", soft_wrap=True)

        yield update_progress
