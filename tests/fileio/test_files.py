import os
from pathlib import Path

from mmuw.fileio.files import evict_cached_files
from tests.helpers import write_file


def test_the_least_recently_used_files_are_evicted():
    for name, (read_time, write_time) in {"a": (9, 1), "b": (2, 2), "c": (3, 3), "d": (0, 4)}.items():
        os.utime(write_file(f"cache/{name}", bytes(100)), (read_time, write_time))
    assert sorted(path.name for path in evict_cached_files(Path("cache"), 250).iterdir()) == ["a", "d"]
