"""An open connection, which runs the files in sql/queries by name."""

from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Integral
from pathlib import Path
from typing import Any

import duckdb

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.results.table import Table
from wordsdb.store.resources import query_text


class Session:
    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self.connection = connection

    def run(self, query: str, /, **parameters: Any) -> duckdb.DuckDBPyConnection:
        return self.connection.execute(query_text(query), _plain(parameters))

    def rows(self, query: str, /, **parameters: Any) -> list[tuple[Any, ...]]:
        return self.run(query, **parameters).fetchall()

    def value(self, query: str, /, **parameters: Any) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(query, **parameters)
        return rows[0][0] if rows else None

    def table(self, query: str, /, **parameters: Any) -> Table:
        return self.ask(query_text(query), _plain(parameters))

    def ask(self, statements: str, parameters: Any = None) -> Table:
        """The result of the last of any SQL statements."""
        result = self.connection.execute(self._checked(statements), parameters)
        columns = [column[0] for column in result.description or ()]
        return Table.from_rows(columns, result.fetchall() if columns else [])

    def write_parquet(self, statement: str, parameters: Any, path: Path) -> None:
        relation = self.connection.sql(self._checked(statement), params=parameters or None)
        if relation is None:
            raise WordsDBError("the query returns no table; end it with a SELECT")
        relation.write_parquet(str(path))

    @contextmanager
    def arrays(self, name: str, /, **columns: Any) -> Iterator[None]:
        """Offers NumPy arrays of numbers to queries as the table `name`."""
        self.connection.register(name, columns)
        yield
        self.connection.unregister(name)

    def _checked(self, statements: str) -> str:
        if not statements.strip(" \t\r\n;"):
            raise UsageError('the query is empty; give one, such as "FROM dictionaries"')
        return statements.encode(errors="replace").decode()


def _plain(parameters: dict[str, Any]) -> dict[str, Any]:
    """DuckDB takes Python's integers, but not NumPy's."""
    return {
        name: int(value) if isinstance(value, Integral) and not isinstance(value, int) else value
        for name, value in parameters.items()
    }
