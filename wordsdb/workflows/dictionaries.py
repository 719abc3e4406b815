"""Imports and derives dictionaries."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.basics.letters import is_word, normalize
from wordsdb.results.table import Table
from wordsdb.store import derivation, dictionaries
from wordsdb.store.database import Store
from wordsdb.store.dictionaries import Contents, Dictionary
from wordsdb.store.locks import PATIENT
from wordsdb.wordlists import (
    ImportReport,
    ReadOptions,
    WordList,
    default_name,
    read_word_lists,
    word_list_from,
)
from wordsdb.workflows.import_result import ImportResult, Status
from wordsdb.workflows.list_files import read_list, remarks_on
from wordsdb.workflows.queries import UserSql


def import_words(
    store: Store,
    sources: list[str | Path],
    name: str | None,
    options: ReadOptions,
    replace: bool,
    dry_run: bool,
) -> ImportResult:
    if len(sources) > 1 and all(is_word(str(s)) and not os.path.lexists(s) for s in sources):
        raise WordsDBError(
            f"{str(sources[0])[:60]}: no such file: check the path; "
            "in Python, derive(name, words=[...]) takes the words themselves"
        )
    name = _name_from(sources, dry_run) if name is None else _checked_name(name)
    read = read_word_lists(sources, options, store.progress)
    contents = _contents(read)
    if dry_run:
        return _result(name, "dry run", contents, read.report, [])
    source = ", ".join(Path(source).name for source in sources)
    status, warnings = _save(store, name, contents, source, read.language, replace)
    return _result(name, status, contents, read.report, warnings)


def derive(
    sql: UserSql,
    name: str,
    named: list[tuple[str, str | Path]],
    query: str | None,
    words: Iterable[str] | None,
    min_frequency: float | None,
    replace: bool,
) -> ImportResult:
    """Each of the `named` lists has a role: take, minus or only."""
    store, name = sql.store, _checked_name(name)
    if query is None and words is None and not any(role == "take" for role, _ in named):
        raise UsageError("there is nothing to derive from; give `sources` or `query`")
    with store.read() as session:
        stored = [
            None if isinstance(p, Path) else dictionaries.find_usable(session, p) for _, p in named
        ]
    asked = None if query is None else sql.ask(query, None, write=False, saves_memory=False)
    taken = (d for (role, _), d in zip(named, stored, strict=True) if d and role == "take")
    fold = next((dictionary.fold for dictionary in taken), None)
    parts: list[tuple[str, Dictionary | Contents]] = []
    left_out = []
    for (role, part), dictionary in zip(named, stored, strict=True):
        if dictionary:
            parts.append((role, dictionary))
        else:
            read = _read_part(store, part, fold, role)
            parts.append((role, _contents(read)))
            left_out += remarks_on(part, read.report)
    if given := [_words_in(table) for table in (asked, words) if table is not None]:
        listed = word_list_from([word for part in given for word in part], ReadOptions(fold=fold))
        parts.append(("take", _contents(listed)))
        left_out += [f"skipped {s.count:,}: {why}" for why, s in listed.report.skipped.items()]
    with store.read(PATIENT) as session:
        contents = derivation.derive(session, parts, min_frequency)
    if not contents.words:
        hint = "; `min_frequency` needs a list with counts" * (min_frequency is not None)
        raise WordsDBError(f"no words are left for {name!r}; loosen the conditions{hint}")
    status, warnings = _save(store, name, contents, "derived", fold, replace)
    count, alphabet = len(contents.words), "".join(sorted(set("".join(contents.words))))
    return ImportResult(
        name, status, count, contents.checksum, count, alphabet, warnings=left_out + warnings
    )


def _read_part(store: Store, part: str | Path, fold: str | None, role: str) -> WordList:
    if part != "-" and not Path(part).exists():
        with store.read() as session:
            known = ", ".join(session.table("list_dictionaries").column("name"))
        raise WordsDBError(f"{str(part)!r} is no file or dictionary; the latter are {known}")
    return read_list(part, fold, store.progress, blocks=role == "minus")


def _save(
    store: Store, name: str, contents: Contents, source: str, fold: str | None, replace: bool
) -> tuple[Status, list[str]]:
    with store.read(PATIENT) as session:
        if outcome := _unchanged(dictionaries.find(session, name), contents, fold, replace):
            return outcome
    with store.write() as session:
        current = dictionaries.find(session, name)  # again, now that no one else can write
        if outcome := _unchanged(current, contents, fold, replace):
            return outcome
        version = dictionaries.add(session, name, contents, source, fold, store.progress)
    if current:
        return "replaced", [f"the older edition and its scores stay as {name}@{version - 1}"]
    return "imported", []


def _unchanged(
    current: Dictionary | None, contents: Contents, fold: str | None, replace: bool
) -> tuple[Status, list[str]] | None:
    """The outcome if there is nothing to store."""
    if current is None:
        return None
    if current.checksum != contents.checksum:
        if replace:
            return None
        raise WordsDBError(
            f"dictionary {current.name!r} already has other words; "
            "add `replace=True`, which keeps the older edition, or choose another name"
        )
    if contents.notes_checksum in (None, current.notes_checksum) and fold in (None, current.fold):
        return "unchanged", []
    return (
        None
        if replace
        else ("unchanged", ["its definitions or counts differ; `replace=True` takes them"])
    )


def _checked_name(name: str) -> str:
    name = normalize(name)
    if (
        not re.fullmatch(r"[^\x00-\x1f\x7f-\x9f@\ud800-\udfff]{1,100}", name)
        or name != name.strip()
    ):
        raise UsageError(f"{name[:100]!r} cannot be a name; use 1 to 100 characters, without @")
    return name


def _name_from(sources: list[str | Path], dry_run: bool) -> str:
    if sources and sources[0] != "-":
        name = re.sub(r"[\x00-\x1f\x7f-\x9f@\ud800-\udfff]+", "-", default_name(sources[0]))
        return _checked_name(name[:100].strip() or "words")
    if sources and not dry_run:
        raise UsageError("standard input has no name; give the dictionary one with `name`")
    return "words"


def _words_in(values: Any) -> list[str]:
    """The texts of a column, or of a table's column `word`, or else of its first."""
    columns = getattr(values, "column_names", getattr(values, "columns", None))
    if columns is not None:
        if not len(columns):
            raise WordsDBError("there is no table to take words from; end a query with a SELECT")
        name = "word" if "word" in columns else columns[0]
        values = values.column(name) if isinstance(values, Table) else values[name]
    if hasattr(values, "to_pylist"):  # Arrow's own values are not Python's.
        values = values.to_pylist()
    return [_text(value) for value in (values.split() if isinstance(values, str) else values)]


def _text(value: object) -> str:
    text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
    is_missing = not isinstance(value, str | bytes) and text in ("None", "nan", "<NA>", "NaT")
    return "" if is_missing else text


def _contents(read: WordList) -> Contents:
    definitions, frequencies, spellings = read.definitions, read.frequencies, read.spellings
    noted = read.words if definitions or frequencies or spellings else []
    notes = [
        (w, definitions.get(w), frequencies.get(w), ", ".join(spellings.get(w, ())) or None)
        for w in noted
        if w in definitions or w in frequencies or w in spellings
    ]
    return Contents(read.words, notes)


def _result(
    name: str, status: Status, contents: Contents, report: ImportReport, warnings: list[str]
) -> ImportResult:
    return ImportResult(
        name=name,
        status=status,
        word_count=report.word_count,
        checksum=contents.checksum,
        lines_read=report.lines_read,
        alphabet=report.alphabet,
        duplicates=report.duplicates,
        skipped={reason: (s.count, s.examples) for reason, s in report.skipped.items()},
        warnings=report.warnings + warnings,
    )
