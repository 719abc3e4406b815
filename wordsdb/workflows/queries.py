"""The user's own SQL, and results written to files."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, Literal, NamedTuple, TypeVar, get_args

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.basics.files import written_whole
from wordsdb.results.formats import render
from wordsdb.results.table import Table, columns_of, without_empty
from wordsdb.store import dictionaries, user_sql
from wordsdb.store.database import Store
from wordsdb.store.installation import show_users_own
from wordsdb.store.locks import BRIEF
from wordsdb.store.resources import query_text
from wordsdb.store.session import Session
from wordsdb.store.sql_extras import register_frames
from wordsdb.workflows.scorers import Scorers
from wordsdb.workflows.sql_solver import SOLVER_FUNCTION, solver_in_sql

T = TypeVar("T")
ExportFormat = Literal["text", "csv", "json", "jsonl", "parquet"]
_NOTES = ("definition", "frequency", "spellings")


class UserSql(NamedTuple):
    """Runs the user's queries, with the solver and the user's data frames in reach."""

    store: Store
    scorers: Scorers
    frames: Mapping[str, Any] | None = None

    def ask(self, query: str, parameters: Any, write: bool, saves_memory: bool) -> Table:
        return self.run(query, lambda s: user_sql.ask(s, query, parameters), write, saves_memory)

    def run(self, query: str, work: Callable[[Session], T], write: bool, saves_memory: bool) -> T:
        """The solver is lent only to a query that names it, or that failed for lack of it, as one
        does that reads a view of the user's; and to a script, which could not safely run twice."""
        if not SOLVER_FUNCTION.search(query) and ";" not in query.strip().rstrip(";"):
            try:
                return self._in_session(work, False, write, saves_memory)
            except WordsDBError as error:
                if not SOLVER_FUNCTION.search(str(error)):
                    raise
        return self._in_session(work, True, write, saves_memory)

    def _in_session(
        self, work: Callable[[Session], T], solves: bool, write: bool, saves_memory: bool
    ) -> T:
        with self.store.write(BRIEF) if write else self.store.read(alone=saves_memory) as session:
            show_users_own(session)
            if self.frames is not None:
                register_frames(session, self.frames)
            with solver_in_sql(session, self.scorers) if solves else nullcontext():
                return work(session)


class Exported(NamedTuple):
    dictionary: str | None
    diff: tuple[str, str] | None
    query: str | None

    def statement(self, session: Session) -> tuple[str, dict[str, str]]:
        if self.dictionary is not None:
            name = dictionaries.require(session, self.dictionary).name
            return query_text("dictionary_entries"), {"dict": name}
        if self.diff is not None:
            a, b = (dictionaries.require(session, name).name for name in self.diff)
            return query_text("dictionary_diff"), {"a": a, "b": b}
        return self.query or "", {}

    def table(self, session: Session) -> Table:
        return user_sql.ask(session, *self.statement(session))


def export(sql: UserSql, to: str | Path | BinaryIO, what: Exported, chosen: str | None) -> None:
    if what.count(None) != 2:
        raise UsageError("give exactly one of a dictionary, `diff` and `query`")
    if not isinstance(to, str | Path):
        if (form := _format(chosen or "text")) == "parquet":
            raise UsageError("Parquet is written to a file; name one with `to`")
        to.writelines(render([_table(sql, what, form)], form))
        return
    suffix = Path(to).suffix.lower().lstrip(".")
    form = _format(chosen or ("text" if suffix in ("", "txt", "lst") else suffix))
    with written_whole(Path(to)) as draft:
        if form == "parquet":
            write = partial(_write_parquet, what, draft)
            sql.run(what.query or "", write, write=False, saves_memory=True)
        else:
            table = _table(sql, what, form)
            with draft.open("wb") as file:
                file.writelines(render([table], form))


def _write_parquet(what: Exported, path: Path, session: Session) -> None:
    user_sql.write_parquet(session, *what.statement(session), path)


def _table(sql: UserSql, what: Exported, form: str) -> Table:
    table = sql.run(what.query or "", what.table, write=False, saves_memory=True)
    if what.dictionary is None:
        return table
    return (
        Table(["word"], columns_of(table)[:1]) if form == "text" else without_empty(table, _NOTES)
    )


def _format(form: str) -> str:
    if form not in get_args(ExportFormat):
        known = ", ".join(get_args(ExportFormat))
        raise UsageError(f"{form!r} is not a format for export; choose one with `format`: {known}")
    return form
