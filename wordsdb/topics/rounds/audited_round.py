"""One audited round, as tables."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wordsdb.results.table import Table


@dataclass(frozen=True)
class AuditedRound:
    """`score` and `word_count` are all that the board holds. `round` is None unless stored.

    `players` has a row for each player, `words` for each word played, `signs` for each player
    and sign, `lengths` for each player and length of word, and `scores` for each player with only
    a score. `missed` has each player's best missed words with their spellings, for people to read,
    so without the words to avoid.

    `replaced` has the numbers of the stored rounds that this one replaces, or would if stored.
    `similar` has those that stay, though they have the same board or the same words.
    """

    board: str
    dictionary: str
    game: str
    score: int
    word_count: int
    round: int | None
    match: str | None
    seconds: float | None
    replaced: tuple[int, ...] = field(repr=False)
    similar: tuple[int, ...] = field(repr=False)
    grid: list[list[str]] = field(repr=False)
    players: Table = field(repr=False, compare=False)
    words: Table = field(repr=False, compare=False)
    signs: Table = field(repr=False, compare=False)
    lengths: Table = field(repr=False, compare=False)
    scores: Table = field(repr=False, compare=False)
    missed: dict[str, dict[str, str]] = field(repr=False, compare=False)
    is_hexagonal: bool = field(repr=False)

    @property
    def note(self) -> str:
        """What storing the round did, or what it would do."""
        place = f" of {self.match}" if self.match else ""
        if self.round is None:
            return f"Storing this replaces {_named(self.replaced)}{place}." if self.replaced else ""
        done = (
            f"Replaced {_named(self.replaced)}"
            if self.replaced
            else f"Stored as round {self.round}"
        )
        if not self.similar:
            return f"{done}{place}."
        return (
            f"{done}{place}. It has much the same board or words as {_named(self.similar)}; "
            "if it corrects that, remove the earlier one."
        )


def _named(numbers: Sequence[int]) -> str:
    *others, last = map(str, numbers)
    return f"rounds {', '.join(others)} and {last}" if others else f"round {last}"
