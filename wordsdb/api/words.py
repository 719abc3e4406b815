"""Looking words up and searching for them."""

from collections.abc import Iterable

from wordsdb.api.base import BUILTIN, Base
from wordsdb.results.table import Table
from wordsdb.workflows import words as workflow
from wordsdb.workflows.arguments import as_list


class Words(Base):
    def lookup(
        self, words: str | Iterable[str], *, dictionary: str | Iterable[str] | None = None
    ) -> Table:
        """A row for each word in each dictionary, by default in all but replaced editions."""
        with self._store.read() as session:
            return workflow.lookup(session, as_list(words), as_list(dictionary or ()))

    def search(
        self,
        pattern: str | None = None,
        *,
        dictionary: str = BUILTIN,
        anagram: str | None = None,
        rack: str | None = None,
        length: int | None = None,
        min_length: int | None = None,
        max_length: int | None = None,
        not_in: str | None = None,
    ) -> Table:
        """The words that meet every condition given, longest first.

        In a pattern, ? is one letter, * any number, and [abc] or [^abc] a choice. An `anagram`
        uses all of its letters and a `rack` some of them; in both, ? is a blank.
        """
        letters = {"pattern": pattern, "anagram": anagram, "rack": rack}
        lengths = {"length": length, "min_length": min_length, "max_length": max_length}
        with self._store.read() as session:
            return workflow.search(session, dictionary, not_in=not_in, **letters, **lengths)
