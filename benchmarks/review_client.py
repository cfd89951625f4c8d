"""Runs `mmuw review` in a process of its own, and calls its API as the page does."""

import signal
import subprocess
import sys
from contextlib import contextmanager

import httpx


class ReviewClient:
    def __init__(self, url):
        self.url = url
        self._http = httpx.Client(base_url=url + "api/", timeout=600, trust_env=False)
        self.state = self.get_json("state")

    def get_json(self, path, **parameters):
        return self._http.get(path, params=parameters).raise_for_status().json()

    def post_action(self, path, **fields):
        result = self._http.post(path, json=fields | {"revision": self.state["revision"]}).raise_for_status().json()
        self.state = result["state"]
        return result

    def change_tracks(self, operation, tracks, **fields):
        references = [{"transect": track["transect"], "id": track["id"]} for track in tracks]
        return self.post_action("tracks", operation=operation, tracks=references, **fields)["tracks"]


@contextmanager
def serve_review(directory, write_results=True):
    """Yield a `ReviewClient`. With `write_results`, the server is stopped as by Ctrl-C, and otherwise killed."""
    command = [sys.executable, "-m", "mmuw", "review", str(directory), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield ReviewClient(server.stdout.readline().removeprefix("Open ").strip())
        finally:
            server.send_signal(signal.SIGTERM if write_results else signal.SIGKILL)
            server.communicate()
    if write_results and server.returncode:
        sys.exit(f"mmuw review exited with status {server.returncode}.")
