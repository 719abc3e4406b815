"""A board's tiles placed for drawing, and the picture of one scored board."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from wordsdb.game.board import Board, Size
from wordsdb.game.rules import Game
from wordsdb.game.tile_spelling import face_of
from wordsdb.game.tiles import Tile
from wordsdb.report.markup import render, shortened
from wordsdb.results.cells import width

# Templates draw a cell 100 units wide.
_CELL = 100
_STUB = 42  # of a step that wraps, on each side of the edge
_LONGEST_FACE = 14
_BEST_WORDS = 10


class ShownWord(NamedTuple):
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
    wraps: dict[str, str]  # for a step "from to" over an edge, SVG that leaves and comes back

    def line(self, path: Sequence[int]) -> str:
        """SVG path data through these cells. static/path.js draws the same."""
        steps = (self.wraps.get(f"{a} {b}", "") + "L" for a, b in pairwise(path))
        moves = zip(["M", *steps], (self.cells[cell] for cell in path), strict=False)
        return "".join(f"{move}{cell.x},{cell.y}" for move, cell in moves)


def grid_of(board: Board, game: Game | None = None, language: str | None = None) -> Grid:
    """With a game, tiles show their values, and paths may wrap."""
    cells = []
    for number, tile in enumerate(board.tiles):
        row, column = divmod(number, board.size.columns)
        face = _face(tile, language)
        cell = Cell(
            name=board.size.cell_name(number),
            x=_centre(column),
            y=_centre(row),
            face=face,
            font_size=min(46, 112 / max(width(face), 1)),
            value=game.tile_value(tile) if game else 0,
        )
        cells.append(cell)
    wraps = _wraps(board.size, game.steps) if game and game.wrap else {}
    return Grid(board.size.columns * _CELL, board.size.rows * _CELL, cells, wraps)


def _centre(row_or_column: int) -> int:
    return row_or_column * _CELL + _CELL // 2


def _wraps(size: Size, steps: Sequence[tuple[int, int]]) -> dict[str, str]:
    wraps = {}
    direct = set()
    for cell, (down, right) in product(range(size.cells), steps):
        row, column = divmod(cell, size.columns)
        to_row = (row + down) % size.rows
        to_column = (column + right) % size.columns
        key = f"{cell} {to_row * size.columns + to_column}"
        if (to_row, to_column) == (row + down, column + right):
            direct.add(key)
            continue
        reach = max(abs(down), abs(right))
        dx = _STUB * right // reach
        dy = _STUB * down // reach
        wraps[key] = f"l{dx},{dy}M{_centre(to_column) - dx},{_centre(to_row) - dy}"
    return {key: detour for key, detour in wraps.items() if key not in direct}


def best_first(words: Iterable[ShownWord]) -> list[ShownWord]:
    return sorted(words, key=lambda found: (-found.points, -len(found.word), found.word))


def board_picture(
    board: Board,
    words: Sequence[ShownWord],
    dictionary: str,
    game: str,
    rules: Game | None = None,
    language: str | None = None,
) -> str:
    """The board with the path of its best word, beside its score and best words."""
    return render(
        "board.svg",
        grid=grid_of(board, rules, language),
        score=sum(found.points for found in words),
        word_count=len(words),
        best=best_first(words)[:_BEST_WORDS],
        dictionary=dictionary,
        game=game,
    )


def _face(tile: Tile, language: str | None) -> str:
    return shortened(face_of(tile, language), _LONGEST_FACE) if tile.spellings else ""
