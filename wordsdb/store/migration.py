"""Creates and upgrades the schema: tables by Alembic, then the views and macros in sql/."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import duckdb
import sqlalchemy
from alembic import command
from alembic.config import Config

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.files import copy_rights
from wordsdb.store import installation
from wordsdb.store.connection import config
from wordsdb.store.engine import engine_over
from wordsdb.store.failures import plain_errors
from wordsdb.store.locks import require_locks
from wordsdb.store.resources import MIGRATIONS
from wordsdb.store.session import Session
from wordsdb.store.side_files import log_file


def create(path: Path, seed: Callable[[Session], None]) -> None:
    """Builds the file aside and moves it into place, so that nobody meets half a database.

    The file, and its folder if that is new, are for their owner alone, as the draft's folder is.
    """
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".wordsdb-", dir=path.parent) as folder:
        (trial := Path(folder) / "trial").touch()
        require_locks(path, tried_on=trial)
        draft = Path(folder) / "draft.duckdb"
        try:
            with plain_errors(draft), duckdb.connect(draft, config=config(draft)) as connection:
                upgrade(session := Session(connection))
                connection.begin()
                seed(session)
                connection.commit()
                connection.execute("CHECKPOINT")  # the file is moved without any log
        except WordsDBError as error:
            cause = str(error).rpartition(": ")[2].replace(str(draft), str(path))
            raise WordsDBError(f"cannot create {path}: {cause}") from None
        with suppress(OSError):  # some file systems have no rights
            draft.chmod(0o600)
        copy_rights(path, draft)  # an empty file that the user made for the database keeps its own
        if not path.exists():
            log_file(path).unlink(missing_ok=True)  # of a database that was deleted
        try:
            os.link(draft, path)  # unlike a rename, this cannot replace another process's file
        except OSError:
            if not path.exists() or not path.stat().st_size:
                draft.replace(path)


@contextmanager
def in_memory() -> Iterator[Session]:
    """An empty database, for a result that could not be stored."""
    with duckdb.connect() as connection:
        upgrade(session := Session(connection))
        yield session


def upgrade(session: Session, revision: str = "head") -> None:
    """Brings the database to the newest format in one transaction."""
    settings = Config()
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    before = installation.inventory(session)
    try:
        with engine_over(lambda: nullcontext(session)).begin() as connection:
            settings.attributes["connection"] = connection
            command.upgrade(settings, revision)
            if revision == "head":
                installation.install(session, before)
    except sqlalchemy.exc.DBAPIError as error:
        raise error.orig or error from None
