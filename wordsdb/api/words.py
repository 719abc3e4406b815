"""Looking words up and searching for them."""

from collections.abc import Iterable
from pathlib import Path

from wordsdb.api.base import BUILTIN, Base
from wordsdb.results.table import Table
from wordsdb.workflows import words as workflow
from wordsdb.workflows.arguments import as_list
from wordsdb.workflows.search_conditions import Range, Sides, Sort


class Words(Base):
    def lookup(
        self,
        words: str | Iterable[str],
        *,
        dictionary: str | Iterable[str] | None = None,
        bag: str | Path | None = None,
    ) -> Table:
        """A row for each word in each dictionary, by default in all but replaced editions."""
        with self._store.read() as session:
            return workflow.lookup(session, as_list(words), as_list(dictionary or ()), bag)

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
        not_in: str | Iterable[str] | None = None,
        includes: str | Iterable[str] | None = None,
        consists_of: str | None = None,
        vowels: Range | None = None,
        vowel_letters: str | Iterable[str] | None = None,
        distinct_letters: Range | None = None,
        anagram_count: Range | None = None,
        points: Range | None = None,
        has_hooks: Sides | Iterable[Sides] | None = None,
        lacks_hooks: Sides | Iterable[Sides] | None = None,
        definition: str | Iterable[str] | None = None,
        probability_rank: Range | None = None,
        bag: str | Path | None = None,
        sort: Sort = "length",
        limit: int | None = None,
    ) -> Table:
        """The words that meet every condition given, by default longest first.

        In a pattern, ? is one letter, * any number, and [abc] or [^abc] a choice. An `anagram`
        uses all of its letters and a `rack` some of them; in both, ? is a blank. A range is a
        number, or text such as "3-5", "3-" or "-5". `bag` is a file of tiles. Where a condition
        is given a list, each item must hold; the items of `vowel_letters` add up.
        """
        arguments = dict(locals())
        del arguments["self"]
        with self._store.read() as session:
            return workflow.search(session, **arguments)
