"""A board's tiles placed for drawing, and the picture of one scored board."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordsdb.game.board import Board
from wordsdb.game.rules import Game
from wordsdb.game.tiles import Tile
from wordsdb.report.markup import render, shortened
from wordsdb.results.cells import width

# Templates draw a cell 100 units wide.
_CELL = 100
_LONGEST_FACE = 14
_BEST_WORDS = 10


class Found(NamedTuple):
    word: str
    points: int
    cells: Sequence[int]


class Cell(NamedTuple):
    """`x` and `y` are its centre. A hole has no face."""

    name: str
    x: int
    y: int
    face: str
    font_size: float
    value: int


class Grid(NamedTuple):
    width: int
    height: int
    cells: list[Cell]


def grid_of(board: Board, game: Game | None = None) -> Grid:
    """With a game, tiles show their values."""
    cells = []
    for number, tile in enumerate(board.tiles):
        row, column = divmod(number, board.size.columns)
        x, y = (place * _CELL + _CELL // 2 for place in (column, row))
        face, value = _face(tile), game.tile_value(tile) if game else 0
        font_size = min(46, 112 / max(width(face), 1))
        cells.append(Cell(board.size.cell_name(number), x, y, face, font_size, value))
    return Grid(board.size.columns * _CELL, board.size.rows * _CELL, cells)


def best_first(words: Iterable[Found]) -> list[Found]:
    return sorted(words, key=lambda found: (-found.points, -len(found.word), found.word))


def board_picture(board: Board, words: Sequence[Found], dictionary: str, game: str) -> str:
    """The board with the path of its best word, beside its score and best words."""
    return render(
        "board.svg",
        grid=grid_of(board),
        score=sum(found.points for found in words),
        word_count=len(words),
        best=best_first(words)[:_BEST_WORDS],
        dictionary=dictionary,
        game=game,
    )


def _face(tile: Tile) -> str:
    return shortened(tile.face, _LONGEST_FACE) if tile.spellings else ""
