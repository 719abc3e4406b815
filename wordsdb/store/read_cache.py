"""Remembers what was read until the file changes. Opening the database takes 30 ms; this, none."""

import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, TypeVar

from wordsdb.store.database import Store
from wordsdb.store.locks import PATIENT
from wordsdb.store.session import Session
from wordsdb.store.side_files import log_file

T = TypeVar("T")
_MAX_ENTRIES = 64
_STALE = object()  # None is an answer that is remembered too
# Two writes within one tick of a file system's clock get the same time.
_FINE_TICK_NS = 50_000_000
_COARSE_TICK_NS = 2_100_000_000


class ReadCache:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._entries: dict[Hashable, tuple[Any, Any]] = {}
        self._files = store.path, log_file(store.path)

    def get(self, key: Hashable) -> Any:
        """What `read` last gave for the key, or None if the database may have changed since."""
        return self._fresh(key, None)

    def read(self, key: Hashable, query: Callable[[Session], T]) -> T:
        def in_session() -> T:
            with self._store.read(PATIENT) as session:
                return query(session)

        return self._noted(key, in_session)

    def remembered(self, key: Hashable, compute: Callable[[], T]) -> T:
        """What `compute` gives, which is called again only if the database may have changed."""
        value: T = self._fresh(key, _STALE)
        return self._noted(key, compute) if value is _STALE else value

    def _fresh(self, key: Hashable, otherwise: object) -> Any:
        version, value = self._entries.get(key, (None, None))
        return value if version and version == self._version() else otherwise

    def _noted(self, key: Hashable, compute: Callable[[], T]) -> T:
        version = self._version()  # first, so that a write meanwhile makes the entry stale
        value = compute()
        if len(self._entries) >= _MAX_ENTRIES:
            self._entries.clear()
        self._entries[key] = version, value
        return value

    def _version(self) -> object:
        """None while the last write is so recent that the next could go unnoticed."""
        now = time.time_ns()
        version = []
        for path in self._files:
            with suppress(OSError):
                status = path.stat()
                if not status.st_size:  # every writer makes an empty log
                    continue
                tick = _FINE_TICK_NS if status.st_mtime_ns % 1_000_000 else _COARSE_TICK_NS
                if now - status.st_mtime_ns < tick:
                    return None
                version.append(
                    (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
                )
        return version
