"""Turns and mirror images of a board, which hold the same words."""

from itertools import product

from wordsdb.game.board import Board, Size
from wordsdb.game.rules import Game


def symmetries(size: Size, game: Game) -> list[tuple[int, ...]]:
    """The turns and reflections that keep the game's neighbours, the identity first.

    Each lists, for every cell of the image, the cell that it is taken from.
    """
    rows = range(size.rows)
    columns = range(size.columns)
    orders = set()
    for down, across in product((rows, rows[::-1]), (columns, columns[::-1])):
        orders.add(tuple(row * size.columns + column for row in down for column in across))
        if size.rows == size.columns:
            orders.add(tuple(row * size.columns + column for column in across for row in down))
    neighbours = game.neighbours(size)
    return sorted(order for order in orders if _keeps(order, neighbours))


def _keeps(order: tuple[int, ...], neighbours: list[int]) -> bool:
    pairs = product(range(len(order)), repeat=2)
    return all(neighbours[a] >> b & 1 == neighbours[order[a]] >> order[b] & 1 for a, b in pairs)


def canonical(board: Board, game: Game, orders: list[tuple[int, ...]] | None = None) -> Board:
    """The copy of `board` whose text sorts first. Pass `symmetries` to reuse them."""
    copies = (
        Board(board.size, tuple(board.tiles[cell] for cell in order))
        for order in orders or symmetries(board.size, game)
    )
    return min(copies, key=lambda copy: copy.text(game.qu))
