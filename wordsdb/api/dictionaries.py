"""Importing, deriving, listing and removing dictionaries."""

from collections.abc import Iterable
from pathlib import Path

from wordsdb.api.base import BUILTIN, Base
from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.letters import normalize
from wordsdb.results.table import Table
from wordsdb.store import dictionaries
from wordsdb.store.locks import BRIEF
from wordsdb.store.resources import format_versions
from wordsdb.workflows.arguments import as_list
from wordsdb.workflows.import_result import ImportResult

Sources = str | Path | Iterable[str | Path]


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
        extract: str | None = None,
        affixes: bool = True,
        keep_capitalized: bool = False,
    ) -> ImportResult:
        """Reads one or more files into one dictionary, named after the first by default.

        With `extract`, each match of that pattern, or its first group, is an entry. Without
        `affixes`, a Hunspell dictionary gives only its stems. Entries that come only with a capital
        are left out where they seem to be names: `keep_capitalized` takes them all the same, and
        `skip_capitalized` leaves them out of any list."""
        from wordsdb.workflows.dictionaries import ReadOptions, import_words

        options = ReadOptions(
            column=column,
            member=member,
            encoding=encoding,
            fold=fold,
            skip_capitalized=skip_capitalized,
            keep_capitalized=keep_capitalized,
            force=force,
            extract=extract,
            affixes=affixes,
        )
        return import_words(self._store, as_list(files), name, options, replace, dry_run)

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
        words: Iterable[str] | None = None,
    ) -> ImportResult:
        """Makes a dictionary of the words in any of `sources` or in a query's result, in none of
        `minus`, and in all of `only_in`. Each of those is a dictionary's name or a file.

        `words` adds words from memory: a list, or a pandas, NumPy, polars or Arrow column."""
        from wordsdb.workflows.dictionaries import derive
        from wordsdb.workflows.queries import UserSql

        roles = {"take": sources, "minus": minus, "only": only_in}
        named = [(role, part) for role, given in roles.items() for part in as_list(given)]
        sql = UserSql(self._store, self._solvers)
        return derive(sql, name, named, query, words, min_frequency, replace)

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
