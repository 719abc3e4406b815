"""Keeps work on slow boards responsive, warns if it will be long, and refuses the hopeless.

Most boards take microseconds. One with many blanks, or one letter throughout, takes a thousand
times as long, and nothing but solving it shows that.
"""

import itertools
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median_low

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Progress, Step

SLOW_BOARD_SECONDS = 0.002
LONG_JOB_SECONDS = 300
HOPELESS_BOARD_SECONDS = 1.0
HOPELESS_JOB_SECONDS = 24 * 3600
GRACE_SECONDS = 2.0
_SLICE_SECONDS = 0.05
_SAMPLES = 5


class Throughput:
    """Times are of the processor, so that other work on the machine does not count."""

    def __init__(self) -> None:
        self._samples = deque[float](maxlen=_SAMPLES)
        self._seconds = 0.0
        self._has_warned = False

    @property
    def _board_seconds(self) -> float:
        """A median, since a slice may include compiling a kernel."""
        return median_low(self._samples.copy() or [0.0])

    def slices(self, block_size: int, boards: int | None = None) -> Iterator[tuple[int, slice]]:
        """Each block's number with a part of it: one board at first, whole blocks if quick."""
        size = 1
        for block in itertools.count():
            end = block_size if boards is None else min(block_size, boards - block * block_size)
            if end <= 0:
                return
            start = 0
            while start < end:
                yield block, slice(start, min(start + size, end))
                start += size
                if self._samples:
                    affordable = int(_SLICE_SECONDS / max(self._board_seconds, 1e-9)) + 1
                    size = min(4 * size, affordable, block_size)

    @contextmanager
    def timing(self, boards: int) -> Iterator[None]:
        started = time.thread_time()
        yield
        self._samples.append((time.thread_time() - started) / boards)
        self._seconds += self._board_seconds * boards

    def check_time_for(self, boards: int, argument: str, progress: Progress) -> None:
        """Warns once, or raises. `argument` is the one that asks for so many boards."""
        each = self._board_seconds
        is_sure = len(self._samples) == _SAMPLES and self._seconds >= GRACE_SECONDS
        if not is_sure or each < SLOW_BOARD_SECONDS or each * boards < LONG_JOB_SECONDS:
            return
        estimate = (
            f"boards take {each * 1000:,.0f} ms each to solve, so {boards:,} would take "
            f"{each * boards / 60:,.0f} minutes of processor time"
        )
        remedy = f"lower `{argument}`, or use fewer blanks or repeated letters"
        if each > HOPELESS_BOARD_SECONDS and each * boards > HOPELESS_JOB_SECONDS:
            raise WordsDBError(f"these {estimate}; {remedy}")
        if not self._has_warned:
            self._has_warned = True
            progress(Step(f"These {estimate}. To be done sooner, press Ctrl-C and {remedy}."))
