"""The user's own SQL, and results written to files."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from wordsdb.api.base import Base
from wordsdb.results.table import Table
from wordsdb.store.locks import BRIEF
from wordsdb.workflows import queries
from wordsdb.workflows.queries import ExportFormat

if TYPE_CHECKING:
    from sqlalchemy import Engine


class Queries(Base):
    def sql(
        self,
        query: str,
        parameters: Sequence[Any] | Mapping[str, Any] | None = None,
        *,
        write: bool = False,
        frames: Mapping[str, Any] | None = None,
    ) -> Table:
        """Runs SQL: read-only, or with `write` as one transaction.

        `parameters` fill ? or $name, and `frames` are data frames that the query reads by name.
        """
        sql = queries.UserSql(self._store, self._solvers, frames)
        return sql.ask(query, parameters, write, self._saves_memory)

    def engine(self, *, write: bool = False) -> "Engine":
        """A SQLAlchemy engine, which holds the file only while one of its connections is open."""
        from wordsdb.store.engine import engine_over

        return engine_over(
            partial(self._store.opened_to_write if write else self._store.read, BRIEF)
        )

    def export(
        self,
        to: str | Path | BinaryIO,
        *,
        dictionary: str | None = None,
        diff: tuple[str, str] | None = None,
        query: str | None = None,
        format: ExportFormat | None = None,
    ) -> None:
        """Writes a dictionary, a diff or a query. The format defaults to the file's suffix."""
        sql = queries.UserSql(self._store, self._solvers)
        queries.export(sql, to, queries.Exported(dictionary, diff, query), format)
