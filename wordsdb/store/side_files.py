"""Keeps the files that DuckDB may write beside a database as private as the database.

DuckDB makes them readable by everyone, and has no setting for that, but it uses what is already
there. So they are made first, empty. A umask would also bind the user's own files and threads.
"""

import os
import stat
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from glob import escape
from pathlib import Path

_spill_users: Counter[Path] = Counter()
_log_users: Counter[Path] = Counter()
_counting = threading.Lock()


def spill_folder(path: Path) -> Path:
    """By default, processes that read side by side would spill into the same temporary files."""
    return Path(f"{path}.tmp-{os.getpid()}")


def log_file(path: Path) -> Path:
    return Path(f"{path}.wal")


@contextmanager
def private_spill_folder(path: Path) -> Iterator[None]:
    """Where no folder can be made, DuckDB can make none either."""
    folder = spill_folder(path)
    with _counting, suppress(OSError):
        _spill_users[folder] += 1
        folder.mkdir(mode=0o700)
    try:
        yield
    finally:
        with _counting, suppress(OSError):
            _spill_users[folder] -= 1
            if not _spill_users[folder]:
                folder.rmdir()


@contextmanager
def private_log(path: Path) -> Iterator[None]:
    """For a writer that holds the file. Our commits skip the log, but a user's SQL may use it."""
    log = log_file(path)
    with _counting, suppress(OSError):
        _log_users[log] += 1
        log.touch(mode=stat.S_IMODE(path.stat().st_mode), exist_ok=False)
    try:
        yield
    finally:
        with _counting, suppress(OSError):
            _log_users[log] -= 1
            if not _log_users[log] and not log.stat().st_size:
                log.unlink()


def remove_abandoned_folders(path: Path) -> None:
    """Those that killed processes left empty. Call this only while holding the file to write."""
    for folder in path.parent.glob(f"{escape(path.name)}.tmp-[0-9]*"):
        if folder != spill_folder(path):
            with suppress(OSError):
                folder.rmdir()
