"""Looking words up and searching for them."""

from functools import partial
from pathlib import Path
from typing import Any

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.game.coverage import shortfall
from wordsdb.game.left_out import LeftOut
from wordsdb.game.tile_bag import Tiles, read_bag
from wordsdb.results.table import Table, stacked
from wordsdb.store import dictionaries
from wordsdb.store.dictionaries import Dictionary
from wordsdb.store.session import Session
from wordsdb.workflows.arguments import as_list, as_spelled_in, as_word
from wordsdb.workflows.search_conditions import checked_conditions
from wordsdb.workflows.spelt_table import SpeltTable


def lookup(session: Session, words: list[str], names: list[str], bag: str | Path | None) -> Table:
    if not words:
        raise UsageError("there is nothing to look up; give a word")
    names = names or [name for name, *_ in session.rows("list_dictionaries") if "@" not in name]
    sources = [dictionaries.require(session, name) for name in names]
    bags = {source: bag_for(source, bag) for source in sources}
    tables = [
        session.table(
            "lookup_words",
            dict=source.name,
            words=" ".join(as_word(source, word) for word in words),
            others="\0".join(other.name for other in sources if other != source) or None,
            bag=bags[source][0],
        )
        for source in sources
    ]
    rows = stacked(tables).rows
    by_word = [row for place in range(len(words)) for row in rows[place :: len(words)]]
    table = Table.from_rows(tables[0].columns, by_word)
    spelt = SpeltTable._of(session, table, "", [source.name for source in sources])
    spelt.note = " ".join(dict.fromkeys(notice for _, notice in bags.values() if notice))
    return spelt


def search(
    session: Session, dictionary: str, not_in: Any, bag: str | Path | None, **given: Any
) -> Table:
    source = dictionaries.require(session, dictionary)
    tiles, notice = bag_for(source, bag)
    excluded = [] if not_in is None else as_list(not_in)
    table = session.table(
        "search_words",
        dict=source.name,
        not_in=[dictionaries.require(session, name).name for name in excluded],
        bag=tiles,
        **checked_conditions(source, given),
    )
    notes = [notice] if notice else []
    ranges = given["points"], given["probability_rank"]
    if tiles or given["sort"] in ("points", "probability") or ranges != (None, None):
        lacking = session.value("letters_without_tiles", dict=source.name, bag=tiles)
        if lacking and not tiles:
            _require_english_tiles(session, source, lacking)
        if lacking:
            more = " ..." if len(lacking) > 12 else ""
            notes.append(
                f"The bag has no tile for {' '.join(lacking[:12])}{more}, "
                "which only blanks can spell; name a file of tiles with `bag`."
            )
    if given["definition"] is not None and not session.value("has_definitions", dict=source.name):
        notes.append(f"{source.name} has no definitions; import a list that has them.")
    table.note = " ".join(notes)
    return table


def bag_for(dictionary: Dictionary, bag: str | Path | None) -> tuple[list[Tiles] | None, str]:
    """The tiles, or None for the English ones, and a notice of what was left out of their file."""
    if bag is None:
        return None, ""
    left_out = LeftOut(Path(bag).name)
    return read_bag(Path(bag), partial(as_spelled_in, dictionary), left_out), left_out.notice


def _require_english_tiles(session: Session, source: Dictionary, lacking: list[str]) -> None:
    """Points and ranks by the default bag would mean nothing in another alphabet."""
    if lack := shortfall(dictionaries.lines(session, source).split(), lacking):
        fold = "" if source.fold else ", or import the list with --fold if its games drop accents"
        raise WordsDBError(
            f"{lack.share:.0%} of the words of {source.name} need letters that the English tiles "
            f"lack ({lack}); name a file of tiles with `bag`{fold}"
        )
