"""One board with its words."""

from dataclasses import dataclass, field

from wordsdb.game.board import Board
from wordsdb.table import Table


@dataclass(frozen=True)
class ScoredBoard:
    """`words` has the columns board, dictionary, word, points and path."""

    board: str
    dictionary: str
    game: str
    score: int
    word_count: int
    words: Table = field(repr=False, compare=False)
    _board: Board = field(repr=False)

    @property
    def grid(self) -> list[list[str]]:
        """The tiles by rows, as a player sees them."""
        return [[tile.face for tile in row] for row in self._board.rows]
