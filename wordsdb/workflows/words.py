"""Looking words up and searching for them."""

import re
from typing import Any

from wordsdb.basics.errors import UsageError
from wordsdb.basics.letters import is_word
from wordsdb.results.table import Table, stacked
from wordsdb.store import dictionaries
from wordsdb.store.dictionaries import Dictionary
from wordsdb.store.session import Session
from wordsdb.workflows.arguments import as_spelled_in, as_word, at_least


def lookup(session: Session, words: list[str], names: list[str]) -> Table:
    if not words:
        raise UsageError("there is nothing to look up; give a word")
    names = names or [name for name, *_ in session.rows("list_dictionaries") if "@" not in name]
    tables = []
    for source in (dictionaries.require(session, name) for name in names):
        spelled = " ".join(as_word(source, word) for word in words)
        tables.append(session.table("lookup_words", dict=source.name, words=spelled))
    rows = stacked(tables).rows
    by_word = [row for place in range(len(words)) for row in rows[place :: len(words)]]
    return Table.from_rows(tables[0].columns, by_word)


def search(session: Session, dictionary: str, **given: Any) -> Table:
    lengths = {name: given.pop(name) for name in ("length", "min_length", "max_length")}
    at_least(1, **lengths)
    source = dictionaries.require(session, dictionary)
    return session.table(
        "search_words",
        dict=source.name,
        pattern=_pattern(source, given["pattern"]),
        anagram=_letters(source, given["anagram"]),
        rack=_letters(source, given["rack"]),
        not_in=None
        if given["not_in"] is None
        else dictionaries.require(session, given["not_in"]).name,
        **lengths,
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
