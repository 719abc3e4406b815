"""Lends Python functions and data frames to the user's SQL, for one query."""

import sys
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from importlib.util import find_spec
from types import SimpleNamespace
from typing import Any

import duckdb

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.results.column_types import ColumnType
from wordsdb.results.columns import values_of
from wordsdb.results.table import Table, columns_of, distinct_names, types_of
from wordsdb.store.resources import query_text
from wordsdb.store.session import Session

# A function of a board, a dictionary and a game, and the SQL type that it returns.
BoardFunction = tuple[Callable[[str, str, str], Any], str]
_FAILURES_KEPT = 64
# DuckDB would round Python's largest numbers, and take a dict for a struct, whose keys lose case.
_EXACT_FORMS: dict[str, Callable[[Any], Any]] = {
    "hugeint": str,
    "uhugeint": str,
    "map": lambda pairs: {"key": list(pairs), "value": list(pairs.values())},
}


@contextmanager
def board_functions(session: Session, functions: Mapping[str, BoardFunction]) -> Iterator[None]:
    """Defines the macros of board_functions.sql, in which {name} is one of the `functions`."""
    connection = session.connection
    failures: list[BaseException] = []
    # All connections of a process see a function, but only one sees a temporary macro.
    names = {name: f"_{name}_{uuid.uuid4().hex}" for name in functions}
    # On the session's own connection, adding a function would cancel the transaction.
    with connection.cursor() as cursor, _no_search_for_pandas(), ExitStack() as lent:
        for name, (function, result) in functions.items():
            noting = _noting(failures, function, connection)
            cursor.create_function(names[name], noting, ["VARCHAR"] * 3, result)
            lent.callback(cursor.remove_function, names[name])
        connection.execute(query_text("board_functions").format_map(names))
        try:
            yield
        except duckdb.Error as error:
            if "KeyboardInterrupt" in str(error):
                raise KeyboardInterrupt from None
            raise next((own for own in failures if str(own) in str(error)), error) from None
        except BaseException:
            connection.interrupt()
            with suppress(duckdb.Error):
                connection.execute("SELECT 1")  # waits for threads that are still in a function
            raise


def register_frames(session: Session, frames: Mapping[str, Any]) -> None:
    """Each is a temporary view until the connection closes."""
    if not isinstance(frames, Mapping):
        raise UsageError("`frames` is no dict; give each a name, as in `frames={'mine': frame}`")
    if any(isinstance(frame, Table) for frame in frames.values()):
        # DuckDB would guess each column's type from a sample, and fail on a value outside it.
        session.connection.execute(f"SET SESSION pandas_analyze_sample = {sys.maxsize}")
    for name, frame in frames.items():
        try:
            if isinstance(frame, Table):
                _register_table(session.connection, str(name), frame)
            else:
                session.connection.register(str(name), _scannable(frame))
        except duckdb.InvalidInputException:
            raise UsageError(
                f"{name!r} in `frames` is a {type(frame).__name__}; "
                "give a Table, or one of pandas, polars or Arrow with a column at least"
            ) from None


def _noting(
    failures: list[BaseException],
    function: Callable[..., Any],
    connection: duckdb.DuckDBPyConnection,
) -> Callable[..., Any]:
    """DuckDB passes on only an exception's text, with a traceback. This keeps the last few."""

    def noted(board: str, dictionary: str, game: str) -> Any:
        try:
            return function(board, dictionary, game)
        except (WordsDBError, KeyboardInterrupt) as error:
            failures[:] = error, *failures[:_FAILURES_KEPT]
            if isinstance(error, KeyboardInterrupt):
                connection.interrupt()  # or TRY would go on
            raise

    return noted


@contextmanager
def _no_search_for_pandas() -> Iterator[None]:
    """Where pandas is not installed, DuckDB looks for it again for each value that it is handed."""
    if "pandas" in sys.modules or find_spec("pandas"):
        yield
        return
    sys.modules["pandas"] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        sys.modules.pop("pandas", None)


def _register_table(connection: duckdb.DuckDBPyConnection, name: str, table: Table) -> None:
    """DuckDB guesses the types of Python's values, so a view casts them back."""
    import numpy as np

    arrays: dict[str, Any] = {}
    selected = []
    columns = zip(distinct_names(table), columns_of(table), types_of(table), strict=True)
    for heading, column, declared in columns:
        values = values_of(column)
        if declared and (convert := _EXACT_FORMS.get(declared.kind)):
            values = (None if value is None else convert(value) for value in values)
        arrays[own := f"c{len(arrays)}"] = np.fromiter(values, object)
        selected.append(_cast(duckdb.ColumnExpression(own), declared).alias(heading))
    connection.register(uncast := f"_frame_{uuid.uuid4().hex}", arrays)
    connection.register(name, connection.view(uncast).select(*selected))


def _cast(column: duckdb.Expression, declared: ColumnType | None) -> duckdb.Expression:
    """Python's values do not cast back to a union or a geometry, and some types cannot be named."""
    if declared and "UNION(" not in declared.sql and "GEOMETRY" not in declared.sql:
        with suppress(duckdb.Error):
            return column.cast(duckdb.sqltype(declared.sql))
    return column


def _scannable(frame: Any) -> Any:
    with suppress(AttributeError):  # DuckDB reads polars through pyarrow, but a stream without it
        if type(frame).__module__.startswith("polars") and not find_spec("pyarrow"):
            return SimpleNamespace(__arrow_c_stream__=frame.lazy().collect().__arrow_c_stream__)
    return frame
