"""The one thread pool. Kernels release the GIL, so threads use every core."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from wordsdb.basics.errors import UsageError

MAX_THREADS = 1024
Item = TypeVar("Item")
Result = TypeVar("Result")


def thread_count(threads: int | None) -> int:
    """The number asked for, or by default one for each core that this process may use."""
    if threads is None:
        affinity = getattr(os, "sched_getaffinity", None)
        return len(affinity(0)) if affinity else os.cpu_count() or 1
    if not 1 <= threads <= MAX_THREADS:
        raise UsageError(f"`threads` is {threads}; give a number from 1 to {MAX_THREADS}")
    return threads


class ThreadPool(ThreadPoolExecutor):
    def __init__(self, threads: int) -> None:
        super().__init__(threads, "wordsdb")
        self.threads = threads

    def __exit__(self, *error: object) -> None:
        # Waiting here would hold up what the caller saves after Ctrl-C.
        self.shutdown(wait=False, cancel_futures=True)

    def start(self, job: Callable[[], Result]) -> Callable[[], Result]:
        """Returns a function that waits for the result. With one thread, that does the work."""
        return job if self.threads == 1 else self.submit(job).result


def in_order(
    work: Callable[[Item], Result], items: Iterable[Item], threads: int
) -> Generator[Result, None, None]:
    """Like `map`, with at most one more item under way than there are threads."""
    running = deque[Callable[[], Result]]()
    with ThreadPool(threads) as pool:
        for item in items:
            running.append(pool.start(partial(work, item)))
            if len(running) > threads:
                yield running.popleft()()
        yield from (wait() for wait in running)
