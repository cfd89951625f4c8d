"""The review command."""

import signal
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument

from mmuw.cli.options import create_option


def review_command(
    source: Annotated[
        Path, Argument(metavar="SURVEY_OR_DATA", help="The output of `mmuw survey` or `mmuw sample`, or a data set.")
    ],
    species_file: Annotated[
        Path | None, create_option("A text file of names to offer for completion, one on each line.", "--species")
    ] = None,
    port: Annotated[int, create_option("The port on 127.0.0.1. Default: a free one.", "--port", min=0, max=65535)] = 0,
    open_browser: Annotated[bool, create_option("Open a browser. Default: yes.", "--browser/--no-browser")] = True,
) -> None:
    """Check and correct counts or labels in the browser."""
    from mmuw.apis.review import open_review
    from mmuw.review.server import ReviewServer

    with open_review(source, species_file) as session:
        server = ReviewServer(session, port)
        print(f"Open {server.url}\nEvery action is saved at once. Press Ctrl-C to finish.", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            server.serve_requests()
    progress = session.describe_state()["progress"]
    print(f"{progress['reviewed']} of {progress['total']} {progress['noun']}.")
    if session.log.actions:
        print(f"To train on the review: mmuw train --data {source}")
