"""Keeps a large result in a temporary file.

Printing straight from the query would hold the database until the last row is read, and the
program at the other end of the pipe may be waiting to write to it.
"""

import pickle
import tempfile
import threading
import weakref
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

from wordsdb.basics.errors import WordsDBError

_FIRST_ROWS = 128
_MOST_ROWS = 4096
_BYTES_IN_MEMORY = 4 << 20
_BATCH_BYTES = 1 << 20


class _Spool:
    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(_BYTES_IN_MEMORY)  # noqa: SIM115
        self._lock = threading.Lock()
        self.size = 0
        weakref.finalize(self, self._file.close)

    def add(self, values: tuple[Any, ...]) -> int:
        """Returns where the values start."""
        start = self.size
        try:
            self.size += self._file.write(pickle.dumps(values, pickle.HIGHEST_PROTOCOL))
            self._file.flush()
        except OSError as error:
            raise WordsDBError(
                f"cannot keep the result in {tempfile.gettempdir()}: {error.strerror}; "
                "make room there, or set TMPDIR"
            ) from None
        return start

    def get(self, start: int) -> tuple[Any, ...]:
        with self._lock:
            self._file.seek(start)
            return pickle.load(self._file)


class SpooledColumn:
    """Values in batches, which are read when they are asked for."""

    def __init__(self, spool: _Spool) -> None:
        self._spool = spool
        self._starts = list[int]()
        self.bounds = [0]  # the first row of each batch, and then the length

    def extend(self, batch: tuple[Any, ...]) -> None:
        self._starts.append(self._spool.add(batch))
        self.bounds.append(len(self) + len(batch))

    def __len__(self) -> int:
        return self.bounds[-1]

    def __iter__(self) -> Iterator[Any]:
        return chain.from_iterable(map(self._spool.get, self._starts))

    def __getitem__(self, part: slice) -> list[Any]:
        start, stop, _ = part.indices(len(self))
        first = bisect_right(self.bounds, start) - 1
        batches = map(self._spool.get, self._starts[first : bisect_left(self.bounds, stop)])
        return list(chain.from_iterable(batches))[
            start - self.bounds[first] : stop - self.bounds[first]
        ]

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


def spooled_columns(fetch: Callable[[int], list[tuple[Any, ...]]], count: int) -> list[Any]:
    """All rows that `fetch` gives, by columns. Those of a small result are plain lists."""
    rows = fetch(_FIRST_ROWS)
    if len(rows) < _FIRST_ROWS:
        return [[row[i] for row in rows] for i in range(count)]
    spool = _Spool()
    columns = [SpooledColumn(spool) for _ in range(count)]
    while rows:
        size = spool.size
        for column, batch in zip(columns, zip(*rows, strict=True), strict=True):
            column.extend(batch)
        rows = fetch(min(_BATCH_BYTES * len(rows) // (spool.size - size) + 1, _MOST_ROWS))
    return columns if spool.size > _BYTES_IN_MEMORY else list(map(list, columns))
