"""Runs the user's own SQL, so that it can neither split its transaction nor harm the file."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import duckdb

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.results.table import Table
from wordsdb.store.session import Session, as_table
from wordsdb.store.statements import statements

Result = TypeVar("Result")
# With Python's share, this keeps a process under 400 MB. DuckDB puts the rest on disk.
_LITTLE_MEMORY = "200MB"


def ask(session: Session, text: str, parameters: Any = None) -> Table:
    """The result of the last statement."""
    last = _up_to_last(session, text, parameters)
    return as_table(session.connection.execute(last, parameters)) if last else Table([], [])


def write_parquet(session: Session, text: str, parameters: Any, path: Path) -> None:
    last = _up_to_last(session, text, parameters)
    if not last or (relation := session.connection.sql(last, params=parameters or None)) is None:
        raise WordsDBError("the query returns no table; end it with a SELECT")
    relation.write_parquet(str(path))


def in_little_memory(session: Session, work: Callable[[Session], Result]) -> Result:
    """For a session that is alone. A query that needs more runs again, without a limit."""
    for threads in () if session.is_shared else (2, 1):  # each thread needs memory of its own
        with (
            suppress(duckdb.OutOfMemoryException, duckdb.IOException),
            session.settings(memory_limit=_LITTLE_MEMORY, threads=threads),
            session.connection.cursor() as trial,  # whose temporary tables go with it
        ):
            trial.execute("SET enable_progress_bar = false; SET python_enable_replacements = false")
            return work(Session(trial, read_only=True))
    return work(session)


def _up_to_last(session: Session, text: str, parameters: Any) -> str:
    """Runs all statements but the last, which it returns, checked."""
    if not text.strip(" \t\r\n;"):
        raise UsageError('the query is empty; give one, such as "FROM dictionaries"')
    connection, pending, has_committed = session.connection, "", False
    begin = "BEGIN TRANSACTION" + " READ ONLY" * session.read_only
    in_transaction = session.is_shared or not session.read_only
    if in_transaction and session.read_only:
        connection.execute(begin)
    for statement in statements(text.encode(errors="replace").decode()):
        verb = statement.verb if in_transaction else ""
        has_committed |= verb in ("commit", "end")
        if verb in ("begin", "start", "commit", "end"):
            continue
        if verb in ("rollback", "abort") and has_committed:
            raise UsageError("the whole query is one transaction; leave out its COMMIT or ROLLBACK")
        if pending:
            connection.execute(pending)
        statement.check_files(connection, parameters)
        pending = f"ROLLBACK; {begin}" if verb in ("rollback", "abort") else statement.text
    return pending
