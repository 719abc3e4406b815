"""An open connection, which runs the files in sql/queries by name."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from numbers import Integral
from typing import Any

import duckdb

from wordsdb.results.column_types import ColumnType
from wordsdb.results.spooling import spooled_columns
from wordsdb.results.table import Table, with_data
from wordsdb.store.resources import query_text


@dataclass
class Session:
    connection: duckdb.DuckDBPyConnection
    read_only: bool = False
    is_shared: bool = False  # with another connection of this program, which may be a writer
    is_alone: bool = False  # among this program's threads, so that it may limit DuckDB's memory
    # Changes that a reader would like, but can do without if the file is held.
    optional_writes: list[Callable[["Session"], object]] = field(default_factory=list)
    # The kind and name of each temporary view or macro of ours that hides one of the user's.
    hiding: list[tuple[str, str]] = field(default_factory=list)

    @property
    def begin(self) -> str:
        return "BEGIN TRANSACTION READ ONLY" if self.read_only else "BEGIN TRANSACTION"

    def run(self, query: str, /, **parameters: Any) -> duckdb.DuckDBPyConnection:
        return self.connection.execute(query_text(query), _plain(parameters))

    def rows(self, query: str, /, **parameters: Any) -> list[tuple[Any, ...]]:
        return self.run(query, **parameters).fetchall()

    def value(self, query: str, /, **parameters: Any) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(query, **parameters)
        return rows[0][0] if rows else None

    def table(self, query: str, /, **parameters: Any) -> Table:
        return as_table(self.run(query, **parameters))

    @contextmanager
    def arrays(self, name: str, /, **columns: Any) -> Iterator[None]:
        """Offers NumPy arrays of numbers to queries as the table `name`."""
        self.connection.register(name, columns)
        yield
        self.connection.unregister(name)

    @contextmanager
    def settings(self, **values: Any) -> Iterator[None]:
        """Changes settings, which hold for the whole process, and puts all back afterwards."""
        usual = self.rows("settings")
        try:
            for name, value in values.items():
                self.connection.execute(f"SET {name} = ?", [value])
            yield
        finally:
            with suppress(duckdb.Error):
                self.connection.rollback()  # a failed transaction would refuse to set them
            for name, value in set(usual) - set(self.rows("settings")):
                with suppress(duckdb.Error):  # some cannot be changed back
                    self.connection.execute(f"SET {name} = ?", [value])


def as_table(result: duckdb.DuckDBPyConnection) -> Table:
    table = no_rows(result)
    count = len(table.columns)
    return with_data(table, spooled_columns(result.fetchmany, count)) if count else table


def no_rows(result: duckdb.DuckDBPyConnection) -> Table:
    """A table with the result's names and types."""
    described = result.description or ()
    types = [_column_type(column[1]) for column in described]
    return Table([column[0] for column in described], [[] for _ in described], types=types)


def _column_type(given: Any) -> ColumnType:
    parts = given.children if given.id in ("list", "array", "map", "struct", "decimal") else ()
    plain = ((name, part if isinstance(part, int) else _column_type(part)) for name, part in parts)
    return ColumnType(str(given), given.id, tuple(plain))


def _plain(parameters: dict[str, Any]) -> dict[str, Any]:
    """DuckDB takes Python's integers, but not NumPy's."""
    return {
        name: int(value) if isinstance(value, Integral) and not isinstance(value, int) else value
        for name, value in parameters.items()
    }
