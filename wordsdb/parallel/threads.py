"""How many threads to work on."""

import os

from wordsdb.basics.errors import UsageError

MAX_THREADS = 1024


def thread_count(threads: int | None) -> int:
    """The number asked for, or by default one for each core that this process may use."""
    if threads is None:
        affinity = getattr(os, "sched_getaffinity", None)
        return len(affinity(0)) if affinity else os.cpu_count() or 1
    if not 1 <= threads <= MAX_THREADS:
        raise UsageError(f"`threads` is {threads}; give a number from 1 to {MAX_THREADS}")
    return threads
