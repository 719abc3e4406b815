"""One audited round, as tables."""

from dataclasses import dataclass, field

from wordsdb.results.table import Table


@dataclass(frozen=True)
class AuditedRound:
    """`score` and `word_count` are all that the board holds. `round` is None unless stored.

    `players` has a row for each player, `words` for each word played, `signs` for each player
    and sign, and `lengths` for each player and length of word. `missed` has each player's best
    missed words with their spellings, for people to read, so without the words to avoid.
    """

    board: str
    dictionary: str
    game: str
    score: int
    word_count: int
    round: int | None
    grid: list[list[str]] = field(repr=False)
    players: Table = field(repr=False, compare=False)
    words: Table = field(repr=False, compare=False)
    signs: Table = field(repr=False, compare=False)
    lengths: Table = field(repr=False, compare=False)
    missed: dict[str, dict[str, str]] = field(repr=False, compare=False)
