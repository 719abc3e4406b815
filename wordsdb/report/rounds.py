"""Audited rounds, as the report shows them."""

from collections.abc import Sequence
from typing import NamedTuple

MAX_ROUNDS = 6


class ShownRound(NamedTuple):
    """A row of the query report_rounds. `out_of` rounds fit the report in all."""

    number: int
    board: str
    dictionary: str
    game: str
    date: str
    out_of: int
    standings: Sequence[tuple[int, str, int, int]]  # rank, player, points and valid words
