"""Listing and removing dictionaries."""

from copy import copy
from pathlib import Path

from wordsdb.basics.defaults import DEFAULT_DICTIONARY
from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.letters import normalize
from wordsdb.results.table import Table
from wordsdb.store.locks import BRIEF, PATIENT
from wordsdb.store.resources import format_versions
from wordsdb.topics.shared import dictionaries
from wordsdb.topics.shared.base import Base


class Listing(Base):
    def dictionaries(self) -> Table:
        """Every dictionary, with older editions as name@1, name@2 and so on."""
        listed = self._cache.remembered("dictionaries", lambda: self._ask("list_dictionaries", []))
        return copy(listed)

    def common_words(
        self, dictionary: str = DEFAULT_DICTIONARY, common: str | Path | None = None
    ) -> frozenset[str] | None:
        """The words that count as common with a dictionary: those of the list `common`, or else
        the built-in ones if it is English, or else None."""
        from wordsdb.topics.dictionaries.word_sets import common_words

        def read() -> frozenset[str] | None:
            with self._store.read(PATIENT) as session:
                target = dictionaries.require(session, dictionary)
            words = common_words(self._store, target, common)
            return None if words is None else frozenset(words)

        if common is not None and Path(common).exists():  # a file may have been edited
            return read()
        return self._cache.remembered(("common", dictionary, common), read)

    def remove(self, name: str) -> None:
        """Drops a dictionary's editions and their results, or, given name@1, that one alone."""
        with self._store.read() as session:
            dictionaries.require(session, name)
        with self._store.write(BRIEF) as session:
            if not dictionaries.remove(session, normalize(name)):
                raise WordsDBError(
                    f"{DEFAULT_DICTIONARY} is built in and stays; remove another dictionary"
                )

    def info(self) -> Table:
        """Where the database is, and how much it holds."""
        counts = self._ask("counts", [])
        about = str(self.path), self.path.stat().st_size, int(format_versions()[-1])
        return Table.from_rows(
            ("path", "bytes", "format", *counts.columns), [about + counts.rows[0]]
        )
