"""Looking words up."""

from collections.abc import Iterable
from pathlib import Path

from wordsdb.basics.errors import UsageError
from wordsdb.results.table import Table, stacked
from wordsdb.topics.shared import dictionaries
from wordsdb.topics.shared.arguments import as_list, as_word
from wordsdb.topics.shared.base import Base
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
            names = as_list(dictionary or None) or [
                name for name, *_ in session.rows("list_dictionaries") if "@" not in name
            ]
            sources = [dictionaries.require(session, name) for name in names]
            tables = []
            notices = {}
            for source in sources:
                tiles, notices[source] = bag_for(source, bag)
                table = session.table(
                    "lookup_words",
                    dict=source.name,
                    words=" ".join(as_word(source, word) for word in asked),
                    others="\0".join(other.name for other in sources if other != source) or None,
                    bag=tiles,
                )
                tables.append(table)
            rows = stacked(tables).rows
            by_word = [row for place in range(len(asked)) for row in rows[place :: len(asked)]]
            table = Table.from_rows(tables[0].columns, by_word)
            note = " ".join(dict.fromkeys(filter(None, notices.values())))
            return SpeltTable._of(session, table, note, [source.name for source in sources])
