"""Words that grow a letter at a time."""

from typing import Any, Literal, NamedTuple, get_args

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.store import dictionaries
from wordsdb.store.dictionaries import Dictionary
from wordsdb.store.session import Session
from wordsdb.workflows.arguments import as_word, at_least
from wordsdb.workflows.chain_table import ChainTable

Grow = Literal["ends", "front", "back", "anywhere", "anagram"]
MAX_LISTED = 2_000_000
_WHERE = {
    "ends": "at the front or back",
    "front": "at the front",
    "back": "at the back",
    "anywhere": "anywhere",
    "anagram": "and any rearranging",
}


class Growth(NamedTuple):
    """Where chains start, and how they grow."""

    start_word: str | None
    start_length: int
    grow: Grow

    def parameters(self, dictionary: Dictionary) -> dict[str, Any]:
        """The same, checked, as all chain queries take it."""
        at_least(1, start_length=self.start_length)
        if self.grow not in get_args(Grow):
            raise UsageError(f"`grow` is {self.grow!r}; use one of {', '.join(get_args(Grow))}")
        if self.start_word is None:
            return self._asdict()
        start, length = as_word(dictionary, self.start_word), self.start_length
        if length not in (2, len(start)):
            raise UsageError(f"{start} is not {length} letters long; leave out `start_length`")
        return {"start_word": start, "start_length": len(start), "grow": self.grow}


def find(
    session: Session,
    dictionary: str,
    growth: Growth,
    word: str | None,
    min_length: int | None,
    all_chains: bool,
    by_length: bool,
) -> ChainTable:
    at_least(1, min_length=min_length)
    if (word is not None) + (min_length is not None) + by_length + (all_chains and by_length) > 1:
        raise UsageError(
            "give one of `word`, `min_length` and `by_length`, which has no `all_chains`"
        )
    source = dictionaries.require(session, dictionary)
    options = {"dict": source.name, **growth.parameters(source)}
    if word is not None:
        word = as_word(source, word)
        table = session.table("word_chain", word=word, **options)
    elif min_length is not None:
        table = session.table("long_chains", min_length=min_length, **options)
    else:
        table = session.table("chains_by_length" if by_length else "longest_chains", **options)
    note = "" if len(table) else _why_none(session, word, min_length, options)
    if all_chains:
        require_listable(sum(table.column("chain_count")), "chains")
        table = session.table("all_chains", words=" ".join(table.column("word")), **options)
    return ChainTable._of(session, table, note, [source.name])


def require_listable(count: int, things: str) -> None:
    if count > MAX_LISTED:
        raise WordsDBError(
            f"there are {count:,} {things}, and the most that are listed is {MAX_LISTED:,}; "
            f"ask for fewer words, or leave out `all_{things}=True` to count them"
        )


def _why_none(
    session: Session, word: str | None, min_length: int | None, options: dict[str, Any]
) -> str:
    name, start, length = options["dict"], options["start_word"], options["start_length"]
    origin = start or f"a {length}-letter word"
    if start and not session.value("is_listed", dict=name, word=start):
        return f"{start} is not in {name}, so no chain starts from it."
    if word is None and min_length:
        return f"No word of {min_length} letters or more grows from {origin} in {name}."
    if word is None:
        return f"{name} has no {length}-letter words to start from; try `start_length`."
    if not session.value("is_listed", dict=name, word=word):
        return f"{word} has no chain: it is not in {name}."
    if len(word) <= length:
        return f"{word} has no chain: it is too short to grow from {origin}."
    grow = options["grow"]
    parents = session.table("word_parents", dict=name, word=word, grow=grow).column("word")
    if not parents:
        return f"{word} has no chain: no word in {name} becomes it by one letter {_WHERE[grow]}."
    shorter = " or ".join(parents)
    return f"{word} has no chain: it grows only from {shorter}, which cannot grow from {origin}."
