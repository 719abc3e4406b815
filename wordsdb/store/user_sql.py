"""Runs the user's own SQL, so that it can neither split its transaction nor harm the file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import duckdb

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.results.table import Table
from wordsdb.store.named_files import checked_files
from wordsdb.store.session import Session, as_table
from wordsdb.store.statements import statements

Result = TypeVar("Result")
# With Python's share, this keeps a process under 400 MB. DuckDB puts the rest on disk.
_LITTLE_MEMORY = "180MB"
_BEGIN = ("begin", "start")
_COMMIT = ("commit", "end")
_ROLLBACK = ("rollback", "abort")
_QUESTIONS = ("select", "from", "with", "values", "table", "summarize", "pivot", "unpivot", "(")


def ask(session: Session, text: str, parameters: Any = None) -> Table:
    """The result of the last statement."""
    return _run(
        session,
        text,
        parameters,
        lambda last: (
            as_table(session.connection.execute(last, parameters)) if last else Table([], [])
        ),
    )


def write_parquet(session: Session, text: str, parameters: Any, path: Path) -> None:
    def write(last: str) -> None:
        if not last or (rows := session.connection.sql(last, params=parameters or None)) is None:
            raise WordsDBError("the query returns no table; end it with a SELECT")
        rows.write_parquet(str(path))

    _run(session, text, parameters, write)


def _run(session: Session, text: str, parameters: Any, finish: Callable[[str], Result]) -> Result:
    """Runs each statement once it is checked, the last through `finish`."""
    if not text.strip(" \t\r\n;"):
        raise UsageError('the query is empty; give one, such as "FROM dictionaries"')
    connection = session.connection
    pending = ""
    verb = ""
    in_transaction = session.is_shared or not session.read_only
    if in_transaction and session.read_only:
        connection.execute(session.begin)
    can_repeat = session.is_alone and not in_transaction
    can_roll_back = True
    for statement in statements(connection, text.encode(errors="replace").decode()):
        if statement.verb in (*_BEGIN, *_COMMIT, *_ROLLBACK, "checkpoint"):
            connection.extract_statements(statement.text)  # what is skipped must still be valid
            can_repeat = False
            if in_transaction and statement.verb not in _ROLLBACK:  # each commit is a checkpoint
                can_roll_back &= not pending
                continue
            if in_transaction and not can_roll_back:
                raise UsageError("the whole query is one transaction; leave out its ROLLBACK")
        if pending:
            connection.execute(pending)
        named = checked_files(connection, statement, parameters)
        can_repeat &= not any(
            path.is_relative_to("/proc") or path.is_fifo() or path.is_char_device()
            for path in named
        )
        verb = statement.verb
        pending = (
            f"ROLLBACK; {session.begin}" if in_transaction and verb in _ROLLBACK else statement.text
        )
    if can_repeat and verb in _QUESTIONS:
        return _in_little_memory(session, partial(finish, pending))
    return finish(pending)


def _in_little_memory(session: Session, work: Callable[[], Result]) -> Result:
    """A query that needs more runs again: on one thread, and then without a limit."""
    for threads in (2, 1):
        try:
            with session.settings(memory_limit=_LITTLE_MEMORY, threads=threads):
                return work()
        except (duckdb.OutOfMemoryException, duckdb.IOException) as error:
            if isinstance(error, duckdb.IOException) and ".tmp-" not in str(error):  # see `config`
                raise
    return work()
