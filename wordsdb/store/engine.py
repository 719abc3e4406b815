"""SQLAlchemy on top of the store's own connections, so that it waits and shares as they do."""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack

import sqlalchemy
from duckdb_sqlalchemy import ConnectionWrapper

from wordsdb.store.session import Session

Opener = Callable[[], AbstractContextManager[Session]]


class _Connection(ConnectionWrapper):
    def __init__(self, opener: Opener) -> None:
        self._opened = ExitStack()
        super().__init__(self._opened.enter_context(opener()).connection)

    def close(self) -> None:
        self._opened.close()
        self.closed = True


def engine_over(opener: Opener) -> sqlalchemy.Engine:
    """Without a pool, so that no idle connection holds the file."""
    return sqlalchemy.create_engine(
        "duckdb://",
        creator=lambda: _Connection(opener),
        poolclass=sqlalchemy.NullPool,
        pool_reset_on_return=None,
    )
