"""One board with its words."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from wordsdb.game.board import Board
from wordsdb.game.rules import Game
from wordsdb.game.tile_spelling import face_of
from wordsdb.results.table import Table
from wordsdb.topics.boards.paths import Pair, pairs_of, path_cells

if TYPE_CHECKING:
    from wordsdb.report.board import Grid


@dataclass(frozen=True)
class ScoredBoard:
    """`words` has the columns board, dictionary, word, points, path, game and spelling.

    `richer_than` is the share of rolls that score less, if a stored simulation can tell.
    `language` is that of the dictionary's game spelling, if it has one.
    """

    board: str
    dictionary: str
    game: str
    score: int
    word_count: int
    richer_than: float | None
    words: Table = field(repr=False, compare=False)
    language: str | None = field(repr=False)
    _board: Board = field(repr=False)
    _rules: Game = field(repr=False, compare=False)

    @property
    def grid(self) -> list[list[str]]:
        """The tiles by rows, as a player sees them."""
        return [[face_of(tile, self.language) for tile in row] for row in self._board.rows]

    @property
    def is_hexagonal(self) -> bool:
        """Whether the tiles are hexagons, with every second row half a tile to the right."""
        return self._rules.is_hexagonal

    @property
    def tiles(self) -> list[list[str]]:
        """The tiles by rows, as they are typed."""
        return [[tile.text(self._rules.qu) for tile in row] for row in self._board.rows]

    @property
    def pairs(self) -> dict[str, list[Pair]]:
        """Each word's best path as (row, column) pairs, which index `grid`."""
        return {row["word"]: pairs_of(row["path"]) for row in self.words}

    @property
    def layout(self) -> "Grid":
        """Where a picture has each tile, with its face and its value."""
        from wordsdb.report.board import grid_of

        return grid_of(self._board, self._rules, self.language)

    def to_svg(self) -> str:
        """A picture of the board with its best words, and the path of the first."""
        from wordsdb.report.board import ShownWord, board_picture

        size = self._board.size
        words = [
            ShownWord(row["spelling"], row["points"], path_cells(size, row["path"]))
            for row in self.words
        ]
        return board_picture(
            self._board, words, self.dictionary, self.game, self._rules, self.language
        )

    def _repr_svg_(self) -> str:
        return self.to_svg()
