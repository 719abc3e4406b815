"""Turns and mirror images of a board, which hold the same words.

A copy is written as an order: for every cell of the image, the cell that it is taken from.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from wordsdb.game.board import Board, Size
from wordsdb.game.rules import Game
from wordsdb.game.tiles import HOLE

MAX_SYMMETRIES = 12  # those of a regular hexagon

Order = tuple[int, ...]
_Positions = list[tuple[int, int]]


def symmetries(size: Size, game: Game, holes: frozenset[int] = frozenset()) -> list[Order]:
    """The turns and reflections that keep a shape and the game's neighbours, the identity first.

    The shape is the cells that are not `holes`. Each hole stays where it is, so they form a group.
    """
    orders = _placements(size, game, frozenset(holes))
    return [order for order in orders if all(order[hole] == hole for hole in holes)]


def canonical(board: Board, game: Game) -> Board:
    """The copy of `board` whose text sorts first. Its holes may lie elsewhere."""
    texts = [tile.text(game.qu) for tile in board.tiles]
    orders = _placements(board.size, game, holes_among(dict(enumerate(board.tiles))))
    first = min(orders, key=lambda order: [texts[cell] for cell in order])
    return Board(board.size, tuple(board.tiles[cell] for cell in first))


def holes_among(tiles: Mapping[int, object]) -> frozenset[int]:
    return frozenset(cell for cell, tile in tiles.items() if tile == HOLE)


@lru_cache(maxsize=256)
def _placements(size: Size, game: Game, holes: frozenset[int]) -> list[Order]:
    """Each way to turn, mirror and shift a shape within its board, with the same cells touching."""
    cells = range(size.cells)
    shape = [cell for cell in cells if cell not in holes]
    if not shape:
        return [tuple(cells)]
    positions = [size.position(cell, game.is_hexagonal) for cell in cells]
    cell_at = {position: cell for cell, position in enumerate(positions)}
    near = [[other for other in cells if mask >> other & 1] for mask in game.neighbours(size)]
    touching = {(a, b) for a in shape for b in near[a] if b not in holes}
    orders = set()
    for turned in _turns([positions[cell] for cell in shape], game.is_hexagonal):
        for image in _shifts(turned, cell_at):
            source = dict(zip(image, shape, strict=True))
            pairs = {(source[a], source[b]) for a in image for b in near[a] if b in source}
            if pairs == touching:
                spare = iter(sorted(holes))
                orders.add(tuple(source[cell] if cell in source else next(spare) for cell in cells))
    return sorted(orders)


def _turns(positions: _Positions, is_hexagonal: bool) -> Iterator[_Positions]:
    """After each quarter of a turn, or each sixth, with the mirror image."""
    for _ in range(6 if is_hexagonal else 4):
        if is_hexagonal:
            positions = [((x + y) // 2, (x - 3 * y) // 2) for y, x in positions]
        else:
            positions = [(x, -y) for y, x in positions]
        yield positions
        yield [(y, -x) for y, x in positions]


def _shifts(positions: _Positions, cell_at: dict[tuple[int, int], int]) -> Iterator[list[int]]:
    """The cells under the positions, for each shift that brings them all onto the board."""
    first_y, first_x = positions[0]
    for to_y, to_x in cell_at:
        down, right = to_y - first_y, to_x - first_x
        if all((y + down, x + right) in cell_at for y, x in reversed(positions)):
            yield [cell_at[y + down, x + right] for y, x in positions]
