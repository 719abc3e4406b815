"""Creates and upgrades the schema: tables by Alembic, then the views and macros in sql/."""

import os
import re
import tempfile
from collections.abc import Callable
from graphlib import TopologicalSorter
from pathlib import Path

import sqlalchemy
from alembic import command
from alembic.config import Config

from wordsdb.basics.errors import WordsDBError
from wordsdb.store.connection import CONFIG, connected
from wordsdb.store.resources import MIGRATIONS, SQL
from wordsdb.store.session import Session


def create(path: Path, seed: Callable[[Session], None]) -> None:
    """Builds the file aside and moves it into place, so that nobody meets half a database."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".wordsdb-", dir=path.parent) as folder:
        draft = Path(folder) / "draft.duckdb"
        upgrade(draft)
        with connected(draft, read_only=False) as connection:
            connection.begin()
            seed(Session(connection))
            connection.commit()
            connection.execute("CHECKPOINT")
        if not path.exists():
            Path(f"{path}.wal").unlink(missing_ok=True)  # of a database that was deleted
        try:
            os.link(draft, path)  # unlike a rename, this cannot replace another process's file
        except OSError:
            if not path.exists() or not path.stat().st_size:
                draft.replace(path)


def upgrade(path: Path, revision: str = "head") -> None:
    """Brings the file to the newest format in one transaction."""
    engine = sqlalchemy.create_engine(
        sqlalchemy.URL.create("duckdb", database=str(path)),
        connect_args={"config": dict(CONFIG)},
        poolclass=sqlalchemy.NullPool,
    )
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        with engine.connect() as connection:
            with connection.begin():
                config.attributes["connection"] = connection
                command.upgrade(config, revision)
                for definition in definitions() if revision == "head" else ():
                    connection.exec_driver_sql(definition)
            connection.exec_driver_sql("CHECKPOINT")
    except sqlalchemy.exc.DBAPIError as error:
        cause = str(error.orig).splitlines()[0]
        raise WordsDBError(
            f"cannot upgrade {path}: {cause}; close other programs that use it, then try again"
        ) from None


def definitions() -> list[str]:
    """Every view and macro, each after those that it names."""
    paths = sorted([*SQL.glob("views/*.sql"), *SQL.glob("macros/*.sql")])
    texts = {path.stem: path.read_text(encoding="utf-8") for path in paths}
    needs = {name: _names_in(text, set(texts) - {name}) for name, text in texts.items()}
    return [texts[name] for name in TopologicalSorter(needs).static_order()]


def _names_in(text: str, names: set[str]) -> list[str]:
    code = re.sub(r"--.*|'[^']*'", "", text)
    used = re.findall(r"(?:FROM|JOIN)\s+(\w+)|(\w+)\(", code)
    return sorted(names & {table or macro for table, macro in used})
