"""Words that grow a letter at a time."""

from typing import Any, Literal, NamedTuple, get_args

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.results.table import Table, columns_of
from wordsdb.store import dictionaries
from wordsdb.store.dictionaries import Dictionary
from wordsdb.store.session import Session
from wordsdb.workflows.arguments import as_word, at_least

Grow = Literal["ends", "front", "back", "anywhere"]
MAX_LISTED_CHAINS = 2_000_000
_WHERE = {"ends": "at the front or back", "front": "at the front", "back": "at the back"}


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


class ChainTable(Table):
    """Chains, or their counts by length, which can draw themselves."""

    _place = ""  # such as " in enable", for the picture's title

    def to_svg(self) -> str:
        """A picture of the chains as a tree, or of the counts as a chart."""
        from wordsdb.report import charts, tree

        if "chain" in self.columns or not len(self):
            chains = self.column("chain") if len(self) else []
            return tree.chains_picture(chains, f"Word chains{self._place}", self.note)
        counts = dict(zip(self.column("length"), self.column("word_count"), strict=True))
        return charts.lengths_picture(counts, f"Growable words{self._place}")

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def _repr_html_(self) -> str:
        # A notebook that is offered both shows only the HTML.
        return self.to_svg() + super()._repr_html_()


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
        table = _every_chain(session, table, options)
    found = ChainTable(table.columns, columns_of(table), note)
    found._place = f" in {source.name}"
    return found


def _every_chain(session: Session, grown: Table, options: dict[str, Any]) -> Table:
    if (count := sum(grown.column("chain_count"))) > MAX_LISTED_CHAINS:
        raise WordsDBError(
            f"there are {count:,} chains, and the most that are listed is {MAX_LISTED_CHAINS:,}; "
            "ask for fewer words, or leave out `all_chains=True` to count them"
        )
    return session.table("all_chains", words=" ".join(grown.column("word")), **options)


def _why_none(
    session: Session, word: str | None, min_length: int | None, options: dict[str, Any]
) -> str:
    name, start, length = options["dict"], options["start_word"], options["start_length"]
    origin = start or f"a {length}-letter word"

    def parents_of(child: str) -> tuple[bool, list[str] | None]:
        return session.rows("word_parents", dict=name, word=child, grow=options["grow"])[0]

    if start and not parents_of(start)[0]:
        return f"{start} is not in {name}, so no chain starts from it."
    if word is None and min_length:
        return f"No word of {min_length} letters or more grows from {origin} in {name}."
    if word is None:
        return f"{name} has no {length}-letter words to start from; try `start_length`."
    is_listed, parents = parents_of(word)
    if not is_listed:
        return f"{word} has no chain: it is not in {name}."
    if len(word) <= length:
        return f"{word} has no chain: it is too short to grow from {origin}."
    if not parents:
        where = _WHERE.get(options["grow"], "anywhere")
        return f"{word} has no chain: no word in {name} becomes it by one letter {where}."
    shorter = " or ".join(parents)
    return f"{word} has no chain: it grows only from {shorter}, which cannot grow from {origin}."
