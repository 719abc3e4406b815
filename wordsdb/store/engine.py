"""SQLAlchemy on top of the store's own connections, so that it waits and shares as they do."""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from typing import Any

import sqlalchemy
from duckdb_sqlalchemy import ConnectionWrapper

from wordsdb.store.installation import show_users_own
from wordsdb.store.named_files import checked_files
from wordsdb.store.session import Session
from wordsdb.store.statements import statements

Opener = Callable[[], AbstractContextManager[Session]]


class _Connection(ConnectionWrapper):
    def __init__(self, opener: Opener) -> None:
        self._opened = ExitStack()
        self.session = self._opened.enter_context(opener())
        show_users_own(self.session)
        super().__init__(self.session.connection)

    def begin(self) -> None:
        """A reader that shares a writer's connection must not write either."""
        if self.session.read_only and self.session.is_shared:
            self.session.connection.execute(self.session.begin)
        else:
            super().begin()

    def close(self) -> None:
        self._opened.close()
        self.closed = True


def engine_over(opener: Opener) -> sqlalchemy.Engine:
    """Without a pool, so that no idle connection holds the file."""
    engine = sqlalchemy.create_engine(
        "duckdb://",
        creator=lambda: _Connection(opener),
        poolclass=sqlalchemy.NullPool,
        pool_reset_on_return=None,
    )
    sqlalchemy.event.listen(engine, "before_cursor_execute", _check_files)
    return engine


def _check_files(through: Any, cursor: Any, text: str, parameters: Any, *_: Any) -> None:
    if (session := through.connection.dbapi_connection.session).read_only:
        for statement in statements(session.connection, text):
            checked_files(session.connection, statement, parameters)
