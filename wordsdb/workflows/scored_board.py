"""One board with its words."""

from dataclasses import dataclass, field

from wordsdb.game.board import Board
from wordsdb.game.rules import Game
from wordsdb.game.tile_spelling import face_of
from wordsdb.results.table import Table


@dataclass(frozen=True)
class ScoredBoard:
    """`words` has the columns board, dictionary, word, points, path, game and spelling.

    `richer_than` is the share of rolls that score less, if a stored simulation can tell.
    """

    board: str
    dictionary: str
    game: str
    score: int
    word_count: int
    richer_than: float | None
    words: Table = field(repr=False, compare=False)
    _board: Board = field(repr=False)
    _language: str | None = field(default=None, repr=False)
    _rules: Game | None = field(default=None, repr=False, compare=False)

    @property
    def grid(self) -> list[list[str]]:
        """The tiles by rows, as a player sees them."""
        return [[face_of(tile, self._language) for tile in row] for row in self._board.rows]

    def to_svg(self) -> str:
        """A picture of the board with its best words, and the path of the first."""
        from wordsdb.report.board import ShownWord, board_picture

        size = self._board.size
        cells = {size.cell_name(cell): cell for cell in range(size.cells)}
        words = [
            ShownWord(row["spelling"], row["points"], [cells[name] for name in row["path"].split()])
            for row in self.words
        ]
        names = self.dictionary, self.game
        return board_picture(self._board, words, *names, self._rules, self._language)

    def _repr_svg_(self) -> str:
        return self.to_svg()
