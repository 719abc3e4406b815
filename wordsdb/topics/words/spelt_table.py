"""Tables whose words people should see as they are spelt: λόγος, not λογοσ."""

import re
from collections import ChainMap
from collections.abc import Mapping, Sequence
from typing import Any, Self

from wordsdb.basics.spelling import with_final_sigma
from wordsdb.results.table import Table, columns_of, types_of, with_data
from wordsdb.store.session import Session

_SEVERAL_WORDS = ("chain", "ladder", "missing_links", "anagrams", "unshared_anagrams")
_WORD = re.compile(r"[^ ,>]+")
_FEW_ROWS = 1000


class SpeltTable(Table):
    """Also knows the spellings of the words inside its chains, ladders and anagrams."""

    _spellings: Mapping[str, dict[str, str]] = {}  # by dictionary

    @classmethod
    def _of(cls, session: Session, table: Table, note: str, names: Sequence[str]) -> Self:
        made = cls(table.columns, columns_of(table), note, types_of(table))
        words = None
        if len(table) <= _FEW_ROWS:
            texts = (row.get(column) or "" for row in table for column in _SEVERAL_WORDS)
            words = " ".join(set(_WORD.findall(" ".join(texts))))
        made._spellings = {
            name: dict(session.rows("spellings_of_words", dict=name, words=words)) for name in names
        }
        return made

    def as_spelt(self) -> Table:
        spelt = super().as_spelt()
        if not any(self._spellings.values()):
            return spelt
        sources = [self._spellings_for(row) for row in self]
        columns = [
            list(map(_spelt, self.column(name), sources)) if name in _SEVERAL_WORDS else column
            for name, column in zip(spelt.columns, columns_of(spelt), strict=True)
        ]
        return with_data(spelt, columns, self.note)

    def _spellings_for(self, row: dict[str, Any]) -> Mapping[str, str]:
        if name := row.get("only_in") or row.get("dictionary"):
            return self._spellings[name]
        names = row.get("listed_in") or self._spellings
        return ChainMap(*(self._spellings[name] for name in names))


def _spelt(text: str | None, spellings: Mapping[str, str]) -> str | None:
    return text and _WORD.sub(lambda word: spellings.get(word[0], word[0]), text)


def spelling(session: Session, word: str, *names: str) -> str:
    """A word for a message: as the first of these dictionaries that respells it does."""
    plain = with_final_sigma(word)
    for name in names:
        for _, spelt in session.rows("spellings_of_words", dict=name, words=word):
            if spelt != plain:
                return str(spelt)
    return plain
