"""Looking words up and searching for them."""

from pathlib import Path
from typing import Any

from wordsdb.basics.errors import UsageError
from wordsdb.results.table import Table, stacked
from wordsdb.store import dictionaries
from wordsdb.store.session import Session
from wordsdb.workflows.arguments import as_list, as_word
from wordsdb.workflows.search_conditions import as_bag, checked_conditions
from wordsdb.workflows.spelt_table import SpeltTable


def lookup(session: Session, words: list[str], names: list[str], bag: str | Path | None) -> Table:
    if not words:
        raise UsageError("there is nothing to look up; give a word")
    names = names or [name for name, *_ in session.rows("list_dictionaries") if "@" not in name]
    sources = [dictionaries.require(session, name) for name in names]
    tables = [
        session.table(
            "lookup_words",
            dict=source.name,
            words=" ".join(as_word(source, word) for word in words),
            others="\0".join(other.name for other in sources if other != source) or None,
            bag=as_bag(source, bag),
        )
        for source in sources
    ]
    rows = stacked(tables).rows
    by_word = [row for place in range(len(words)) for row in rows[place :: len(words)]]
    table = Table.from_rows(tables[0].columns, by_word)
    return SpeltTable._of(session, table, "", [source.name for source in sources])


def search(
    session: Session, dictionary: str, not_in: Any, bag: str | Path | None, **given: Any
) -> Table:
    source = dictionaries.require(session, dictionary)
    tiles = as_bag(source, bag)
    excluded = [] if not_in is None else as_list(not_in)
    table = session.table(
        "search_words",
        dict=source.name,
        not_in=[dictionaries.require(session, name).name for name in excluded],
        bag=tiles,
        **checked_conditions(source, given),
    )
    ranges = given["points"], given["probability_rank"]
    if tiles or given["sort"] in ("points", "probability") or ranges != (None, None):
        lacking = session.value("letters_without_tiles", dict=source.name, bag=tiles)
        if lacking:
            table.note = (
                f"The bag has no tile for {' '.join(lacking[:12])}{' ...' * (len(lacking) > 12)}, "
                "which only blanks can spell; name a file of tiles with `bag`."
            )
    if given["definition"] is not None and not session.value("has_definitions", dict=source.name):
        table.note = f"{source.name} has no definitions; import a list that has them."
    return table
