"""Running work in threads: decoders and inference engines release the GIL."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor


def ordered_map[T, R](function: Callable[[T], R], items: Iterable[T], workers: int | None = None) -> Iterator[R]:
    """Like `map`, in `workers` threads with a bounded queue.

    If `items` raises, the pending results are yielded first. `Executor.map(buffersize=...)` would drop them.
    """
    workers = workers or min(get_cpu_count(), 8)
    pending: deque[Future[R]] = deque()
    source = iter(items)
    source_error = None
    with ThreadPoolExecutor(workers) as executor:
        while True:
            try:
                pending.append(executor.submit(function, next(source)))
            except StopIteration:
                break
            except Exception as error:
                source_error = error
                break
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    if source_error:
        raise source_error


def get_cpu_count() -> int:
    return os.process_cpu_count() or 1
