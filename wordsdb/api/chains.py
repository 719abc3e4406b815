"""Words that grow a letter at a time."""

from typing import Any, Literal, get_args

from wordsdb.api.base import BUILTIN, Base
from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.results.table import Table, columns_of
from wordsdb.store import dictionaries
from wordsdb.store.dictionaries import Dictionary
from wordsdb.store.session import Session
from wordsdb.workflows.arguments import as_word, at_least

Grow = Literal["ends", "front", "back", "anywhere"]
MAX_LISTED_CHAINS = 2_000_000
_WHERE = {
    "ends": "at the front or back",
    "front": "at the front",
    "back": "at the back",
    "anywhere": "anywhere",
}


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


class Chains(Base):
    def chains(
        self,
        word: str | None = None,
        *,
        dictionary: str = BUILTIN,
        start_word: str | None = None,
        start_length: int = 2,
        grow: Grow = "ends",
        min_length: int | None = None,
        all_chains: bool = False,
        by_length: bool = False,
    ) -> ChainTable:
        """The longest growable words, those from `min_length` up, or one `word`, each with a
        chain or with all of them. If there are none, the table's `note` says why."""
        at_least(1, min_length=min_length)
        if (
            sum((word is not None, min_length is not None, by_length)) + (all_chains and by_length)
            > 1
        ):
            raise UsageError(
                "give one of `word`, `min_length` and `by_length`, which has no `all_chains`"
            )
        with self._store.read() as session:
            source = dictionaries.require(session, dictionary)
            growth = {"dict": source.name, **growth_options(source, start_word, start_length, grow)}
            if word is not None:
                word = as_word(source, word)
                table = session.table("word_chain", word=word, **growth)
            elif min_length is not None:
                table = session.table("long_chains", min_length=min_length, **growth)
            else:
                table = session.table(
                    "chains_by_length" if by_length else "longest_chains", **growth
                )
            note = "" if len(table) else _why_none(session, word, min_length, growth)
            if all_chains:
                table = _every_chain(session, table, growth)
        found = ChainTable(table.columns, columns_of(table), note)
        found._place = f" in {source.name}"
        return found


def growth_options(
    dictionary: Dictionary, start_word: str | None, start_length: int, grow: Grow
) -> dict[str, Any]:
    """The checked parameters that all chain queries take."""
    at_least(1, start_length=start_length)
    if grow not in get_args(Grow):
        raise UsageError(f"`grow` is {grow!r}; use one of {', '.join(get_args(Grow))}")
    start = None if start_word is None else as_word(dictionary, start_word)
    if start and start_length not in (2, len(start)):
        raise UsageError(f"{start} is not {start_length} letters long; leave out `start_length`")
    return {"start_word": start, "start_length": len(start or "") or start_length, "grow": grow}


def _every_chain(session: Session, grown: Table, growth: dict[str, Any]) -> Table:
    if (count := sum(grown.column("chain_count"))) > MAX_LISTED_CHAINS:
        raise WordsDBError(
            f"there are {count:,} chains, and the most that are listed is {MAX_LISTED_CHAINS:,}; "
            "ask for fewer words, or leave out `all_chains=True` to count them"
        )
    return session.table("all_chains", words=" ".join(grown.column("word")), **growth)


def _why_none(
    session: Session, word: str | None, min_length: int | None, growth: dict[str, Any]
) -> str:
    name, start, length = growth["dict"], growth["start_word"], growth["start_length"]
    origin = start or f"a {length}-letter word"

    def parents_of(child: str) -> tuple[bool, list[str] | None]:
        return session.rows("word_parents", dict=name, word=child, grow=growth["grow"])[0]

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
        where = _WHERE[growth["grow"]]
        return f"{word} has no chain: no word in {name} becomes it by one letter {where}."
    shorter = " or ".join(parents)
    return f"{word} has no chain: it grows only from {shorter}, which cannot grow from {origin}."
