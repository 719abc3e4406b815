"""Looking words up and searching for them."""

import re
from collections.abc import Iterable

from wordsdb.api.base import BUILTIN, Base
from wordsdb.basics.errors import UsageError
from wordsdb.basics.letters import is_word
from wordsdb.results.table import Table, stacked
from wordsdb.store import dictionaries
from wordsdb.store.dictionaries import Dictionary
from wordsdb.workflows.arguments import as_list, as_spelled_in, as_word, at_least


class Study(Base):
    def lookup(
        self, words: str | Iterable[str], *, dictionary: str | Iterable[str] | None = None
    ) -> Table:
        """A row for each word in each dictionary, by default in all but replaced editions."""
        asked: list[str] = as_list(words)
        if not asked:
            raise UsageError("there is nothing to look up; give a word")
        with self._store.read() as session:
            stored = session.table("list_dictionaries").column("name")
            names = as_list(dictionary or ()) or [name for name in stored if "@" not in name]
            tables = []
            for source in (dictionaries.require(session, name) for name in names):
                spelled = " ".join(as_word(source, word) for word in asked)
                tables.append(session.table("lookup_words", dict=source.name, words=spelled))
        rows = stacked(tables).rows
        by_word = [row for place in range(len(asked)) for row in rows[place :: len(asked)]]
        return Table.from_rows(tables[0].columns, by_word)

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
        at_least(1, length=length, min_length=min_length, max_length=max_length)
        with self._store.read() as session:
            source = dictionaries.require(session, dictionary)
            return session.table(
                "search_words",
                dict=source.name,
                pattern=_pattern(source, pattern),
                anagram=_letters(source, anagram),
                rack=_letters(source, rack),
                min_length=max(length or 0, min_length or 0),
                max_length=min(filter(None, (length, max_length)), default=None),
                not_in=None if not_in is None else dictionaries.require(session, not_in).name,
            )


def _pattern(dictionary: Dictionary, text: str | None) -> str | None:
    if text is None:
        return None
    pattern = re.sub(r"\*+", "*", as_spelled_in(dictionary, text).replace("_", "?"))
    letters = re.sub(r"\[\^?((?:[^\[\]?*.^-](?:-[^\[\]?*.^-])?)+)\]|[?*.]", _choices, pattern)
    if not is_word(letters):
        raise UsageError(f"{text[:80]!r} is not a pattern; use letters, ?, * and [abc]")
    return pattern


def _choices(wildcard: re.Match[str]) -> str:
    """Letters in place of a valid wildcard; a range that runs backwards keeps its hyphen."""
    inside = wildcard[1] or "a"
    return re.sub(r"(.)-(.)", lambda ends: ends[1] + ends[2] if ends[1] <= ends[2] else "-", inside)


def _letters(dictionary: Dictionary, text: str | None) -> str | None:
    if text is None:
        return None
    letters = re.sub(r"[._]", "?", re.sub(r"[\s,]", "", as_spelled_in(dictionary, text)))
    if not is_word(letters.replace("?", "a")):
        raise UsageError(f"{text[:80]!r} is not a set of letters; use letters, and ? for a blank")
    return letters
