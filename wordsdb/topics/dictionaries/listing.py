"""Listing and renaming dictionaries."""

from copy import copy
from pathlib import Path

from wordsdb.basics.defaults import DEFAULT_DICTIONARY
from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.letters import normalize
from wordsdb.results.column_types import BIGINT, VARCHAR
from wordsdb.results.table import Table, beside
from wordsdb.store.locks import BRIEF, PATIENT
from wordsdb.store.resources import format_versions
from wordsdb.topics.dictionaries.saving import checked_name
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

    def rename(self, old: str, new: str) -> None:
        """Gives a dictionary, or one edition of it, a new name. Its results go with it.

        An older edition that is given its own plain name is restored: it becomes the newest.
        """
        new = checked_name(new, "new")
        with self._store.write(BRIEF) as session:
            current = dictionaries.require(session, old, "old").name
            if current == new:
                raise WordsDBError(
                    f"it is already called {new!r}; give another name", argument="new"
                )
            if dictionaries.find(session, new) and current.partition("@")[0] != new:
                raise WordsDBError(
                    f"there is already a dictionary {new!r}; choose another name, or remove that",
                    argument="new",
                )
            if not session.value("rename_dictionary", old=normalize(old), new=new):
                raise WordsDBError(
                    f"{current} is built in and keeps its name; copy it with: wordsdb derive"
                )

    def info(self) -> Table:
        """Where the database is, and how much it holds."""
        counts = self._ask("counts", [])
        about = str(self.path), self.path.stat().st_size, int(format_versions()[-1])
        columns = {"path": VARCHAR, "bytes": BIGINT, "format": BIGINT}
        return beside(Table.from_rows(columns, [about]), counts)
