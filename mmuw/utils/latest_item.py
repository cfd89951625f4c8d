"""Reading a real-time source without building up a backlog."""

import threading
from collections.abc import Generator, Iterable
from contextlib import suppress
from queue import Empty, Queue, ShutDown


class LatestItemReader[T]:
    """Reads `items` in a thread, and yields only the most recent one each time. `dropped_count` counts the others."""

    def __init__(self, items: Iterable[T]) -> None:
        self._items = items
        self._queue: Queue[T] = Queue(1)
        self._error: Exception | None = None
        self.dropped_count = 0

    def __iter__(self) -> Generator[T, None, None]:
        thread = threading.Thread(target=self._read_items, daemon=True)
        thread.start()
        try:
            with suppress(ShutDown):
                while True:
                    yield self._queue.get()
        finally:
            self._queue.shutdown(immediate=True)
            thread.join()  # the source must not be closed while it is being read
        if self._error:
            raise self._error

    def _read_items(self) -> None:
        try:
            for item in self._items:
                with suppress(Empty):
                    self._queue.get_nowait()
                    self.dropped_count += 1
                self._queue.put(item)
        except ShutDown:
            pass
        except Exception as error:
            self._error = error
        finally:
            self._queue.shutdown()
