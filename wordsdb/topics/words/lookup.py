"""Looking words up."""

import json
from collections.abc import Iterable
from itertools import product
from pathlib import Path
from typing import Any

from wordsdb.basics.defaults import DEFAULT_DICTIONARY
from wordsdb.basics.errors import UsageError
from wordsdb.results.column_types import VARCHAR
from wordsdb.results.table import Table, beside, with_rows
from wordsdb.store.session import Session
from wordsdb.topics.shared import dictionaries
from wordsdb.topics.shared.arguments import as_list, as_spelled_in, as_word
from wordsdb.topics.shared.base import Base
from wordsdb.topics.shared.dictionaries import Dictionary
from wordsdb.topics.shared.meanings import glosses, meanings
from wordsdb.topics.words.bags import bag_for
from wordsdb.topics.words.spelt_table import SpeltTable


class Lookup(Base):
    def lookup(
        self,
        words: str | Iterable[str],
        *,
        dictionary: str | Iterable[str] | None = None,
        bag: str | Path | None = None,
    ) -> Table:
        """A row for each word in each dictionary, by default in all but replaced editions."""
        if not (asked := as_list(words)):
            raise UsageError("there is nothing to look up; give a word")
        with self._store.read() as session:
            names = as_list(dictionary or None) or dictionaries.current_names(session)
            sources = [dictionaries.require(session, name) for name in names]
            return _looked_up(session, asked, sources, bag)

    def meanings(
        self, words: str | Iterable[str], *, dictionary: str = DEFAULT_DICTIONARY
    ) -> dict[str, str]:
        """For each of the words that has one, its definition or else its built-in gloss."""
        with self._store.read() as session:
            source = dictionaries.require(session, dictionary)
            stored = {text: as_spelled_in(source, text) for text in as_list(words)}
            found = meanings(session, source, stored.values())
        return {text: found[word] for text, word in stored.items() if word in found}


def _looked_up(
    session: Session, asked: list[str], sources: list[Dictionary], bag: str | Path | None
) -> Table:
    rows: list[dict[str, Any]] = [
        {
            "place": place,
            "word": as_word(source, word),
            "source": source.name,
            "dictionary_id": source.dictionary_id,
            "edition_id": source.edition_id,
        }
        for place, (word, source) in enumerate(product(asked, sources))
    ]
    bags = {source.name: bag_for(source, bag) for source in sources}
    found: dict[str, list[tuple[Any, ...]]] = {}
    for tiles, _ in bags.values():
        # One query serves all, unless their game spellings make the bag differ.
        if repr(tiles) not in found:
            table = session.table(
                "lookup_words",
                asked=json.dumps(rows),
                editions=[source.edition_id for source in sources],
                letters="".join({letter for row in rows for letter in row["word"]}),
                bag=tiles,
            )
            found[repr(tiles)] = table.rows
    chosen = [found[repr(bags[row["source"]][0])][row["place"]] for row in rows]
    note = " ".join(dict.fromkeys(notice for _, notice in bags.values() if notice))
    glossed = _with_glosses(session, with_rows(table, chosen), sources)
    return SpeltTable._of(session, glossed, note, list(bags))


def _with_glosses(session: Session, table: Table, sources: list[Dictionary]) -> Table:
    """A word has a gloss only under a dictionary that lists it."""
    found = {}
    for source in sources:
        listed = (row["word"] for row in table if row["found"] and row["dictionary"] == source.name)
        found[source.name] = glosses(session, source, listed)
    column = [found[row["dictionary"]].get(row["word"]) for row in table]
    return beside(table, Table({"gloss": VARCHAR}, [column]))
