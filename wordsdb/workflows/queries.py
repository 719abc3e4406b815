"""The user's own SQL, and results written to files."""

from pathlib import Path
from typing import Any, BinaryIO, Literal, NamedTuple, get_args

from wordsdb.basics.errors import UsageError
from wordsdb.basics.files import written_whole
from wordsdb.results.formats import render
from wordsdb.results.table import Table, columns_of, without_empty
from wordsdb.store import dictionaries, user_sql
from wordsdb.store.database import Store
from wordsdb.store.locks import BRIEF
from wordsdb.store.resources import query_text
from wordsdb.store.session import Session

ExportFormat = Literal["text", "csv", "json", "jsonl", "parquet"]
_NOTES = ("definition", "frequency", "spellings")


def run(store: Store, query: str, parameters: Any, write: bool, saves_memory: bool) -> Table:
    with store.write(BRIEF) if write else store.read(alone=saves_memory) as session:
        if write or not saves_memory:
            return user_sql.ask(session, query, parameters)
        return user_sql.in_little_memory(session, lambda s: user_sql.ask(s, query, parameters))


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


def export(store: Store, to: str | Path | BinaryIO, what: Exported, chosen: str | None) -> None:
    if what.count(None) != 2:
        raise UsageError("give exactly one of a dictionary, `diff` and `query`")
    if not isinstance(to, str | Path):
        if (form := _format(chosen or "text")) == "parquet":
            raise UsageError("Parquet is written to a file; name one with `to`")
        to.writelines(render([_table(store, what, form)], form))
        return
    suffix = Path(to).suffix.lower().lstrip(".")
    form = _format(chosen or ("text" if suffix in ("", "txt", "lst") else suffix))
    with written_whole(Path(to)) as draft:
        if form == "parquet":
            with store.read(alone=True) as session:
                asked = what.statement(session)
                user_sql.in_little_memory(
                    session, lambda s: user_sql.write_parquet(s, *asked, draft)
                )
        else:
            table = _table(store, what, form)
            with draft.open("wb") as file:
                file.writelines(render([table], form))


def _table(store: Store, what: Exported, form: str) -> Table:
    with store.read(alone=True) as session:
        asked = what.statement(session)
        table = user_sql.in_little_memory(session, lambda s: user_sql.ask(s, *asked))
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
