"""The user's own SQL, and results written to files."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, BinaryIO, Literal, get_args

from wordsdb.api.base import Base
from wordsdb.basics.errors import UsageError
from wordsdb.basics.output_files import written_whole
from wordsdb.results.formats import render
from wordsdb.results.table import Table, without_empty
from wordsdb.store import dictionaries
from wordsdb.store.resources import query_text
from wordsdb.store.session import Session

ExportFormat = Literal["text", "csv", "json", "jsonl", "parquet"]
_NOTES = ("definition", "frequency", "spellings")


class Queries(Base):
    def sql(
        self,
        query: str,
        parameters: Sequence[Any] | Mapping[str, Any] | None = None,
        *,
        write: bool = False,
    ) -> Table:
        """Runs SQL: read-only, or with `write` as one transaction. `parameters` fill ? or $name."""
        with self._store.write() if write else self._store.read() as session:
            return session.ask(query, parameters)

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
        if sum(choice is not None for choice in (dictionary, diff, query)) != 1:
            raise UsageError("give exactly one of a dictionary, `diff` and `query`")
        path = Path(to) if isinstance(to, str | Path) else None
        form = _format_for(path, format)
        if form == "parquet" and path is None:
            raise UsageError("Parquet is written to a file; name one with `to`")
        with self._store.read() as session:
            statement, parameters = _statement(session, dictionary, diff, query)
            if path and form == "parquet":
                with written_whole(path, self.path) as draft:
                    session.write_parquet(statement, parameters, draft)
                return
            table = session.ask(statement, parameters)
        if dictionary is not None:
            words_only = Table(["word"], [table.column("word")])
            table = words_only if form == "text" else without_empty(table, _NOTES)
        if not isinstance(to, str | Path):
            to.writelines(render([table], form))
            return
        with written_whole(Path(to), self.path) as draft, draft.open("wb") as file:
            file.writelines(render([table], form))


def _format_for(path: Path | None, chosen: str | None) -> str:
    suffix = path.suffix.lower().lstrip(".") if path else ""
    form = chosen or ("text" if suffix in ("", "txt", "lst") else suffix)
    if form not in get_args(ExportFormat):
        known = ", ".join(get_args(ExportFormat))
        raise UsageError(f"{form!r} is not a format for export; choose one with `format`: {known}")
    return form


def _statement(
    session: Session, dictionary: str | None, diff: tuple[str, str] | None, query: str | None
) -> tuple[str, dict[str, str]]:
    if dictionary is not None:
        name = dictionaries.require(session, dictionary).name
        return query_text("dictionary_entries"), {"dict": name}
    if diff is not None:
        a, b = (dictionaries.require(session, name).name for name in diff)
        return query_text("dictionary_diff"), {"a": a, "b": b}
    return query or "", {}
