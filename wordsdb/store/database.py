"""The database file: made on first use, checked, and held only while a query runs."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from wordsdb.basics import files
from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Progress, Step
from wordsdb.store.connection import connected
from wordsdb.store.resources import format_versions
from wordsdb.store.session import Session

# DuckDB's lock keeps other processes out. Threads would write side by side, and take the same ids.
_WRITE_LOCKS: dict[Path, threading.RLock] = {}


def database_path(chosen: str | Path | None) -> Path:
    if named := chosen or os.environ.get("WORDSDB_DB"):
        return Path(os.path.realpath(os.path.expanduser(named)))  # noqa: PTH111
    import platformdirs

    return (platformdirs.user_data_path("wordsdb") / "wordsdb.duckdb").resolve()


class Store:
    """A writer blocks every other process, so compute before or after a session, never in it."""

    def __init__(self, path: Path, seed: Callable[[Session], None], progress: Progress) -> None:
        self.path, self._seed, self._progress = path, seed, progress
        self._checked = False
        files.databases.add(path)

    @contextmanager
    def read(self) -> Iterator[Session]:
        self._ensure_file()
        with connected(self.path, read_only=True) as connection:
            session = Session(connection)
            if self._is_current(session):
                self._checked = True
                yield session
                return
        self._upgrade()
        with self.read() as session:
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One transaction: all of it is stored, or none."""
        if not self._checked or not self.path.exists():
            with self.read():  # opening a stranger's file for writing could already change it
                pass
        lock = _WRITE_LOCKS.setdefault(self.path, threading.RLock())
        with lock, connected(self.path, read_only=False) as connection:
            session = Session(connection)
            self._is_current(session)
            connection.begin()
            yield session
            connection.commit()

    def _ensure_file(self) -> None:
        if "?" in str(self.path.parent):
            raise WordsDBError(
                f"DuckDB cannot write in {self.path.parent}, whose name has a ?; "
                "choose another place with `path`"
            )
        try:
            if not self.path.exists() or (self.path.is_file() and not self.path.stat().st_size):
                from wordsdb.store.migration import create

                self._progress(Step(f"Creating the database at {self.path}"))
                create(self.path, self._seed)
            if not self.path.is_file():
                raise WordsDBError(f"{self.path} is not a file; name a database file with `path`")
            with self.path.open("rb") as file:
                # DuckDB would open a CSV or JSON file in memory, and lose every write.
                if file.read(12)[8:] != b"DUCK":
                    raise self._not_ours()
        except OSError as error:
            raise WordsDBError(
                f"cannot use {self.path}: {error.strerror}; choose another database with `path`"
            ) from None

    def _is_current(self, session: Session) -> bool:
        try:
            version = session.value("format_version")
        except (duckdb.CatalogException, duckdb.BinderException):
            raise self._not_ours() from None
        if version not in format_versions():
            raise WordsDBError(
                f"{self.path} is from a newer release of wordsdb (format {version}); "
                "upgrade wordsdb to open it"
            )
        return bool(version == format_versions()[-1])

    def _upgrade(self) -> None:
        from wordsdb.store.migration import upgrade

        self._progress(Step(f"Upgrading the database at {self.path}"))
        upgrade(self.path)

    def _not_ours(self) -> WordsDBError:
        return WordsDBError(
            f"{self.path} is not a wordsdb database; choose another file with `path`"
        )
