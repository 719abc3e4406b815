"""Importing, deriving, listing and removing dictionaries."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from wordsdb.api.base import BUILTIN, Base
from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.basics.letters import normalize
from wordsdb.results.table import Table
from wordsdb.store import derivation, dictionaries, user_sql
from wordsdb.store.dictionaries import Contents, Dictionary
from wordsdb.store.locks import BRIEF, PATIENT
from wordsdb.store.resources import format_versions
from wordsdb.workflows.arguments import as_list

if TYPE_CHECKING:
    from wordsdb.wordlists import ImportReport, WordList

Sources = str | Path | Iterable[str | Path]
Status = Literal["imported", "replaced", "unchanged", "dry run"]


@dataclass(frozen=True)
class ImportResult:
    """What an import took and left. `skipped` maps a reason to a count and some examples."""

    name: str
    status: Status
    word_count: int
    checksum: str
    lines_read: int
    alphabet: str
    duplicates: int = 0
    skipped: dict[str, tuple[int, tuple[str, ...]]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)


class Dictionaries(Base):
    def import_words(
        self,
        files: Sources,
        *,
        name: str | None = None,
        replace: bool = False,
        column: str | None = None,
        member: str | None = None,
        encoding: str | None = None,
        fold: str | None = None,
        skip_capitalized: bool = False,
        force: bool = False,
        dry_run: bool = False,
    ) -> ImportResult:
        """Reads one or more files into one dictionary, named after the first by default."""
        from wordsdb.wordlists import ReadOptions, language_behind, read_word_lists

        sources: list[str | Path] = as_list(files)
        options = ReadOptions(column, member, encoding, fold, skip_capitalized, force)
        name = _name_from(sources, dry_run) if name is None else _checked_name(name)
        read = read_word_lists(sources, options, self._progress)
        contents = _contents(read)
        if dry_run:
            return _result(name, "dry run", contents, read.report, [])
        source = ", ".join(Path(source).name for source in sources)
        fold = fold or language_behind(read.words, read.spellings)
        status, warnings = self._save(name, contents, source, fold, replace)
        return _result(name, status, contents, read.report, warnings)

    def derive(
        self,
        name: str,
        sources: Sources = (),
        *,
        query: str | None = None,
        minus: Sources = (),
        only_in: Sources = (),
        min_frequency: float | None = None,
        replace: bool = False,
    ) -> ImportResult:
        """Makes a dictionary of the words in any of `sources` or in a query's result, in none of
        `minus`, and in all of `only_in`. Each of those is a dictionary's name or a file."""
        from wordsdb.wordlists import ReadOptions, word_list_from

        name = _checked_name(name)
        roles = {"take": sources, "minus": minus, "only": only_in}
        named = [(role, part) for role, given in roles.items() for part in as_list(given)]
        if query is None and not any(role == "take" for role, _ in named):
            raise UsageError("there is nothing to derive from; give `sources` or `query`")
        with self._store.read() as session:
            stored = [
                None if isinstance(p, Path) else dictionaries.find(session, p) for _, p in named
            ]
            asked = None if query is None else user_sql.ask(session, query)
        taken = (d for (role, _), d in zip(named, stored, strict=True) if d and role == "take")
        fold = next((dictionary.fold for dictionary in taken), None)
        parts = [
            (role, dictionary or self._read_part(part, fold))
            for (role, part), dictionary in zip(named, stored, strict=True)
        ]
        left_out = []
        if asked is not None:
            listed = word_list_from(_words_in(asked), ReadOptions(fold=fold))
            parts.append(("take", _contents(listed)))
            left_out = [f"skipped {s.count:,}: {why}" for why, s in listed.report.skipped.items()]
        with self._store.read(PATIENT) as session:
            contents = derivation.derive(session, parts, min_frequency)
        if not contents.words:
            hint = "; `min_frequency` needs a list with counts" * (min_frequency is not None)
            raise WordsDBError(f"no words are left for {name!r}; loosen the conditions{hint}")
        status, warnings = self._save(name, contents, "derived", fold, replace)
        count, alphabet = len(contents.words), "".join(sorted(set("".join(contents.words))))
        return ImportResult(
            name, status, count, contents.checksum, count, alphabet, warnings=left_out + warnings
        )

    def dictionaries(self) -> Table:
        """Every dictionary, with older editions as name@1, name@2 and so on."""
        return self._ask("list_dictionaries", [])

    def remove(self, name: str) -> None:
        """Drops a dictionary's editions and their results, or, given name@1, that one alone."""
        with self._store.read() as session:
            dictionaries.require(session, name)
        with self._store.write(BRIEF) as session:
            if not dictionaries.remove(session, normalize(name)):
                raise WordsDBError(f"{BUILTIN} is built in and stays; remove another dictionary")

    def info(self) -> Table:
        """Where the database is, and how much it holds."""
        counts = self._ask("counts", [])
        about = str(self.path), self.path.stat().st_size, int(format_versions()[-1])
        return Table.from_rows(
            ("path", "bytes", "format", *counts.columns), [about + counts.rows[0]]
        )

    def _read_part(self, part: str | Path, fold: str | None) -> Contents:
        from wordsdb.wordlists import ReadOptions, read_word_lists

        if part != "-" and not Path(part).exists():
            known = ", ".join(self.dictionaries().column("name"))
            raise WordsDBError(f"{str(part)!r} is no file or dictionary; the latter are {known}")
        if Path(part).is_file() and not Path(part).stat().st_size:
            return Contents([])  # a block list may be empty so far
        return _contents(read_word_lists([part], ReadOptions(fold=fold), self._progress))

    def _save(
        self, name: str, contents: Contents, source: str, fold: str | None, replace: bool
    ) -> tuple[Status, list[str]]:
        with self._store.read(PATIENT) as session:
            if outcome := _unchanged(dictionaries.find(session, name), contents, fold, replace):
                return outcome
        with self._store.write() as session:
            current = dictionaries.find(session, name)  # again, now that no one else can write
            if outcome := _unchanged(current, contents, fold, replace):
                return outcome
            version = dictionaries.add(session, name, contents, source, fold, self._progress)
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
    from wordsdb.wordlists import default_name

    if sources and sources[0] != "-":
        name = re.sub(r"[\x00-\x1f\x7f-\x9f@\ud800-\udfff]+", "-", default_name(sources[0]))
        return _checked_name(name[:100].strip() or "words")
    if sources and not dry_run:
        raise UsageError("standard input has no name; give the dictionary one with `name`")
    return "words"


def _words_in(table: Table) -> list[str]:
    if not table.columns:
        raise WordsDBError("the query returns no table; end it with a SELECT")
    column = table.column("word" if "word" in table.columns else table.columns[0])
    return [str(value) for value in column if value is not None]


def _contents(read: "WordList") -> Contents:
    definitions, frequencies, spellings = read.definitions, read.frequencies, read.spellings
    noted = read.words if definitions or frequencies or spellings else []
    notes = [
        (w, definitions.get(w), frequencies.get(w), ", ".join(spellings.get(w, ())) or None)
        for w in noted
        if w in definitions or w in frequencies or w in spellings
    ]
    return Contents(read.words, notes)


def _result(
    name: str, status: Status, contents: Contents, report: "ImportReport", warnings: list[str]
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
