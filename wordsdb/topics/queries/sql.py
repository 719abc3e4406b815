"""The user's own SQL."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from wordsdb.basics.errors import WordsDBError
from wordsdb.game.game_files import builtin_games
from wordsdb.results.table import Table
from wordsdb.store import sandbox, user_sql
from wordsdb.store.locks import BRIEF
from wordsdb.store.session import Session
from wordsdb.topics.queries.running import UserSql
from wordsdb.topics.shared import games
from wordsdb.topics.shared.base import Base
from wordsdb.topics.shared.scorers import Scorer, Scorers

if TYPE_CHECKING:
    from sqlalchemy import Engine


class Sql(Base):
    def sql(
        self,
        query: str,
        parameters: Sequence[Any] | Mapping[str, Any] | None = None,
        *,
        write: bool = False,
        frames: Mapping[str, Any] | None = None,
        save_memory: bool = False,
    ) -> Table:
        """Runs SQL: read-only, or with `write` as one transaction.

        `parameters` fill ? or $name, and `frames` are data frames that the query reads by name.
        `save_memory` trades speed for memory, as exports do, for a result of millions of rows.
        """
        ask = partial(user_sql.ask, text=query, parameters=parameters)
        return UserSql(self._store, self._scorers, frames).run(query, ask, write, save_memory)

    def sandboxed_sql(self, query: str, rows: int) -> Table:
        """The first `rows` rows of a query that may only read the database, and no other file.

        This shuts every DuckDB connection of the process off from files, for good. So call it in
        a process of its own.
        """
        sql = UserSql(self._store, _ScorersWithoutFiles(self._store, self._cache))
        first_rows = partial(sandbox.first_rows, text=query, count=rows)
        return sql.run(query, first_rows, write=False, saves_memory=False)

    def engine(self, *, write: bool = False) -> "Engine":
        """A SQLAlchemy engine, which holds the file only while one of its connections is open."""
        from wordsdb.store.engine import engine_over

        return engine_over(
            partial(self._store.opened_to_write if write else self._store.read, BRIEF)
        )


class _ScorersWithoutFiles(Scorers):
    """The game of `board_score` is loaded by Python, which DuckDB's settings do not bind."""

    def within(self, session: Session, dictionary: str, game: str) -> Scorer:
        if game not in (known := dict.fromkeys([*builtin_games(), *games.stored(session)])):
            raise WordsDBError(f"unknown game {game[:100]!r}; use one of {', '.join(known)}")
        return super().within(session, dictionary, game)
