import itertools
import threading

import pytest

from mmuw.utils.latest_item import LatestItemReader


def test_a_slow_consumer_gets_the_latest_item_and_then_the_sources_error():
    is_exhausted = threading.Event()

    def iter_camera():
        yield from range(50)
        is_exhausted.set()
        raise OSError("unplugged")

    reader = LatestItemReader(iter_camera())
    items = []
    with pytest.raises(OSError, match="unplugged"):
        for item in reader:
            items.append(item)
            is_exhausted.wait()
    assert len(items) <= 2 and items[-1] == 49
    assert reader.dropped_count == 50 - len(items)


def test_closing_the_iterator_stops_an_endless_source():
    thread_count = threading.active_count()
    items = iter(LatestItemReader(itertools.count()))
    next(items)
    items.close()
    assert threading.active_count() == thread_count
