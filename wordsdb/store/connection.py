"""Opens the file: waits for other threads and processes, and shares a notebook's connection."""

import random
import re
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import duckdb

from wordsdb.basics.progress import Progress
from wordsdb.store import locks, side_files, stopping
from wordsdb.store.failures import cannot_open, plain_errors
from wordsdb.store.locks import MOMENT, PATIENT, LockedError, Wait, WaitInterrupted
from wordsdb.store.session import Session

# Every commit is a checkpoint, which is atomic, and skips the write-ahead log: from a log that a
# kill cut short, DuckDB 1.5 would restore the bulk inserts without the rest.
_ATOMIC_COMMITS = {"checkpoint_threshold": "0B", "auto_checkpoint_skip_wal_threshold": 0}
_OPEN_IN_THIS_PROCESS = re.compile("different config|file handle conflict")


class OwnConnectionError(LockedError):
    """Waiting is no use, since the program that could close the connection is the one waiting."""


@contextmanager
def connected(
    path: Path, read_only: bool, seconds: float, progress: Progress, alone: bool = False
) -> Iterator[Session]:
    """Waits so many `seconds` for another process. A reader that is `alone` excludes threads."""
    lock = locks.thread_lock(path)
    for_threads = Wait(path, seconds if seconds <= MOMENT else PATIENT, progress, for_threads=True)
    with plain_errors(path), ExitStack() as opened:
        wait = for_threads
        try:
            opened.enter_context(lock.held(alone or not read_only, wait))
            opened.callback(locks.restore_file_lock, path)
            wait = Wait(path, seconds, progress)
            session = _session_when_free(path, read_only, wait)
        except KeyboardInterrupt:
            raise WaitInterrupted if wait.was_announced else KeyboardInterrupt from None
        # DuckDB empties the folder as it closes, and the log may go only while the file is held.
        opened.enter_context(side_files.private_spill_folder(path))
        opened.callback(_close, session, lock)
        if not read_only and not session.is_shared:
            side_files.remove_abandoned_folders(path)
            opened.enter_context(side_files.private_log(path))
        session.connection.execute("SET enable_progress_bar = false")
        session.connection.execute("SET python_enable_replacements = false")
        session.is_alone = alone
        if session.is_shared:
            opened.enter_context(session.settings(**{} if read_only else _ATOMIC_COMMITS))
        if read_only:
            opened.enter_context(stopping.watched(session.connection))
        try:
            yield session
        except BaseException:
            session.connection.interrupt()  # or closing would wait for the query's workers
            raise


def _session_when_free(path: Path, read_only: bool, wait: Wait) -> Session:
    is_first_try = True
    while True:
        with locks.thread_lock(path).changed:  # DuckDB cannot open a file that it is closing
            try:
                return _session(path, read_only)
            except duckdb.Error as error:
                if not locks.is_held_elsewhere(path, str(error)):
                    raise cannot_open(path, error) from None
                named = re.search(r"([^/\\\s]+) \(PID \d+\)", str(error))
            if sys.platform == "win32" and is_first_try and _is_attached_here(path):
                raise _own_connection(path, read_only)
        is_first_try = False
        wait.go_on(f"another process, {named[0]}" if named else "another process")
        time.sleep(random.uniform(0.01, 0.06))


def _is_attached_here(path: Path) -> bool:
    """Windows keeps a process out of its own file too. With the prefix, DuckDB looks at its own
    list of open files before it asks the system."""
    try:
        duckdb.connect(f"duckdb:{path}", read_only=True, config=config(path)).close()
    except duckdb.Error as error:
        return bool(_OPEN_IN_THIS_PROCESS.search(str(error)))
    return False


def _close(session: Session, lock: locks.ThreadLock) -> None:
    with lock.changed:
        session.connection.close()


def _session(path: Path, read_only: bool) -> Session:
    """In one process, all connections to a file must have the settings of the first."""
    own = config(path)
    attempts = [(str(path), read_only, own), (str(path), False, own)]
    modes = (True, False) if read_only else (False,)
    attempts += [(str(path), mode, theirs) for theirs in _usual_configs() for mode in modes]
    if read_only:
        attempts.append((f"duckdb:{path}", True, own))  # a second instance, beside a reader
    for attempt, (name, mode, settings) in enumerate(attempts):
        try:
            connection = duckdb.connect(name, read_only=mode, config=settings)
        except duckdb.Error as error:
            if not _OPEN_IN_THIS_PROCESS.search(str(error)):
                raise
        else:
            return Session(connection, read_only, is_shared=attempt > 0)
    raise _own_connection(path, read_only)


def _own_connection(path: Path, read_only: bool) -> OwnConnectionError:
    how = "by ATTACH or with settings of its own"
    if not read_only:
        how = f"read-only, {how}"
    return OwnConnectionError(
        f"{path} is locked by another connection in this program, which has it open {how}; "
        "close that connection, or dispose of its engine"
    )


def config(path: Path) -> dict[str, Any]:
    spill = str(side_files.spill_folder(path))
    return {"autoinstall_known_extensions": False, "temp_directory": spill, **_ATOMIC_COMMITS}


def _usual_configs() -> Iterator[dict[str, Any]]:
    """Those of duckdb.connect, and of the SQLAlchemy dialects, which name themselves."""
    yield {}
    agents = {"duckdb_sqlalchemy": "duckdb-sqlalchemy", "duckdb_engine": "duckdb_engine"}
    for module, agent in agents.items():
        with suppress(KeyError, AttributeError):
            dialect_version = sys.modules[module].__version__
            core_version = sys.modules["sqlalchemy"].__version__
            yield {"custom_user_agent": f"{agent}/{dialect_version}(sqlalchemy/{core_version})"}
