"""A board's tiles placed for drawing, and the picture of one scored board."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from wordsdb.game.board import Board, Size
from wordsdb.game.rules import Game
from wordsdb.game.tile_spelling import face_of
from wordsdb.game.tiles import HOLE
from wordsdb.report.markup import render, shortened
from wordsdb.results.cells import width

# Templates draw a cell 100 units wide.
_CELL = 100
_HEXAGON_HEIGHT = 116
_HEXAGON_ROW = 87  # rows of hexagons interlock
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
    is_hexagon: bool


class Grid(NamedTuple):
    width: int
    height: int
    cells: list[Cell]
    wraps: dict[str, str]  # for a step "from to" over an edge, SVG that leaves and comes back
    shows_holes: bool = True

    def line(self, path: Sequence[int]) -> str:
        """SVG path data through these cells. static/path.js draws the same."""
        steps = (self.wraps.get(f"{a} {b}", "") + "L" for a, b in pairwise(path))
        moves = zip(["M", *steps], (self.cells[cell] for cell in path), strict=False)
        return "".join(f"{move}{cell.x},{cell.y}" for move, cell in moves)

    def trimmed(self) -> "Grid":
        """For display. Holes only give hexagons their shape, unless a path may wrap around them."""
        tiles = [cell for cell in self.cells if cell.face]
        if self.wraps or not tiles or not tiles[0].is_hexagon:
            return self
        left = min(cell.x for cell in tiles) - _CELL // 2
        top = min(cell.y for cell in tiles) - _HEXAGON_HEIGHT // 2
        right = max(cell.x for cell in tiles) + _CELL // 2
        bottom = max(cell.y for cell in tiles) + _HEXAGON_HEIGHT // 2
        cells = [cell._replace(x=cell.x - left, y=cell.y - top) for cell in self.cells]
        return Grid(right - left, bottom - top, cells, {}, shows_holes=False)


def grid_of(board: Board, game: Game | None = None, language: str | None = None) -> Grid:
    """With a game, tiles show their values, and paths may wrap."""
    faces = [[face_of(tile, language) for tile in row] for row in board.rows]
    grid = grid_of_faces(faces, bool(game and game.is_hexagonal))
    if game is None:
        return grid
    values = map(game.tile_value, board.tiles)
    cells = [cell._replace(value=value) for cell, value in zip(grid.cells, values, strict=True)]
    return grid._replace(cells=cells, wraps=_wraps(board.size, game, cells) if game.wrap else {})


def grid_of_faces(rows: Sequence[Sequence[str]], is_hexagonal: bool) -> Grid:
    size = Size(len(rows), len(rows[0]))
    tile_height = _HEXAGON_HEIGHT if is_hexagonal else _CELL
    cells = []
    for number, written in enumerate(chain(*rows)):
        x, y = _scaled(*size.position(number, is_hexagonal), is_hexagonal)
        face = "" if written == HOLE.face else shortened(written, _LONGEST_FACE)
        cell = Cell(
            name=size.cell_name(number),
            x=x + _CELL // 2,
            y=y + tile_height // 2,
            face=face,
            font_size=min(46, 112 / max(width(face), 1)),
            value=0,
            is_hexagon=is_hexagonal,
        )
        cells.append(cell)
    right = max(cell.x for cell in cells) + _CELL // 2
    return Grid(right, cells[-1].y + tile_height // 2, cells, {})


def _scaled(down: int, across: int, is_hexagonal: bool) -> tuple[int, int]:
    """A position or a step as x and y."""
    if is_hexagonal:
        return across * _CELL // 2, down * _HEXAGON_ROW
    return across * _CELL, down * _CELL


def _wraps(size: Size, game: Game, cells: list[Cell]) -> dict[str, str]:
    wraps = {}
    direct = set()
    for number, cell in enumerate(cells):
        for step, other in zip(game.steps, game.destinations(size, number), strict=True):
            assert other is not None
            key = f"{number} {other}"
            to = cells[other]
            x, y = _scaled(*step, game.is_hexagonal)
            if (cell.x + x, cell.y + y) == (to.x, to.y):
                direct.add(key)
                continue
            reach = max(abs(x), abs(y))
            dx = _STUB * x // reach
            dy = _STUB * y // reach
            wraps[key] = f"l{dx},{dy}M{to.x - dx},{to.y - dy}"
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
        grid=grid_of(board, rules, language).trimmed(),
        score=sum(found.points for found in words),
        word_count=len(words),
        best=best_first(words)[:_BEST_WORDS],
        dictionary=dictionary,
        game=game,
    )
