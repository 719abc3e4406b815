"""Opens the file, waits briefly for a lock, and words DuckDB's failures for the user."""

import random
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from wordsdb.basics.errors import WordsDBError

LOCK_WAIT_SECONDS = 5.0
CONFIG: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    # Every commit is a checkpoint, which is atomic, and skips the write-ahead log: from a log that
    # a kill cut short, DuckDB 1.5 would restore the bulk inserts without the rest.
    "checkpoint_threshold": "0B",
    "auto_checkpoint_skip_wal_threshold": 0,
}
_LOCKED = re.compile("set lock|used by another process|already open|different config|file handle")
_WRITE_FAILURES = (duckdb.IOException, duckdb.FatalException, duckdb.TransactionException)


@contextmanager
def connected(path: Path, read_only: bool) -> Iterator[duckdb.DuckDBPyConnection]:
    try:
        connection = _connect(path, read_only)
        try:
            connection.execute("SET enable_progress_bar = false")
            connection.execute("SET python_enable_replacements = false")
            yield connection
        except BaseException:
            connection.interrupt()  # or closing would wait for the query's workers
            raise
        finally:
            connection.close()
    except duckdb.Error as error:
        raise WordsDBError(_explain(error, path)) from None
    except RuntimeError as error:
        if "interrupted" in str(error).lower():  # how DuckDB passes on Ctrl-C
            raise KeyboardInterrupt from None
        raise


def _connect(path: Path, read_only: bool) -> duckdb.DuckDBPyConnection:
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            return duckdb.connect(str(path), read_only=read_only, config=CONFIG)
        except duckdb.Error as error:
            if not _LOCKED.search(str(error)):
                raise WordsDBError(_explain_opening(error, path)) from None
            if time.monotonic() > deadline:
                holder = re.search(r"\(PID \d+\)", str(error))
                who = f"another process {holder[0]}" if holder else "another connection"
                raise WordsDBError(
                    f"{path} is locked by {who}; close that or let it finish, then try again"
                ) from None
        time.sleep(random.uniform(0.01, 0.06))


def _explain_opening(error: duckdb.Error, path: Path) -> str:
    if "version number" in str(error):
        return f"{path} was written by another version of DuckDB; upgrade wordsdb to open it"
    return f"cannot open {path}: {_one_line(error)}; check the file, or choose another with `path`"


def _explain(error: duckdb.Error, path: Path) -> str:
    message = _one_line(error)
    if "read-only mode" in message:
        return "this query changes the database; add `write=True` to allow that"
    if isinstance(error, _WRITE_FAILURES) and str(path) in message:
        return f"{message}; check the disk and the file's permissions"
    if isinstance(error, duckdb.ParserException | duckdb.BinderException | duckdb.CatalogException):
        return f"in the query, {message}"
    return message


def _one_line(error: duckdb.Error) -> str:
    message, _, place = str(error).partition("\n\nLINE ")
    line = f" (line {place.partition(':')[0]})" if place else ""
    return " ".join(re.sub(r"^[\w ]+ Error: ", "", message).split()) + line
