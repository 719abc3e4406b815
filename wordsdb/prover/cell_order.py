"""Each cell's place in the order of the search, in a term's bits, and in a node's lanes."""

from itertools import accumulate

import numpy as np

from wordsdb.prover import tree
from wordsdb.prover.domain import BoardClass, Domain
from wordsdb.prover.terms import ABSENT, Cells
from wordsdb.prover.vectors import LANES

BIN_CELLS = 2
_TERM_BITS = 63


def open_cells(board_class: BoardClass) -> list[int]:
    """The cells that have a choice of tiles."""
    return [cell for cell, tiles in enumerate(board_class) if len(tiles) > 1]


def too_wide(domain: Domain, board_class: BoardClass) -> bool:
    """Whether a term would not fit in an integer, or a cell's letters in a vector."""
    sizes = [len(tiles) for tiles in board_class if len(tiles) > 1]
    bits = domain.rank_bits + sum(size.bit_length() for size in sizes)
    return bits > _TERM_BITS or max(sizes) > tree.MAX_LETTERS


class CellOrder:
    """The first two open cells choose a term's bin; the others are the tree's levels, from 1.

    A cell with a single tile is no need at all, so terms that differ only there are merged.
    """

    def __init__(self, domain: Domain, board_class: BoardClass, in_order: list[int]) -> None:
        self.board_class, self.open_cells = board_class, in_order
        self.last = len(self.open_cells) - BIN_CELLS
        sizes = [len(board_class[cell]) for cell in self.open_cells]
        widths = [size.bit_length() for size in sizes]
        top, *shifts = list(accumulate(reversed(widths), initial=domain.rank_bits))[::-1]
        self.bin_shift = shifts[BIN_CELLS - 1]
        self.bin_count = 1 << top - self.bin_shift
        self._second_width = widths[1]
        self.cells = self._cells(domain, shifts)
        self.levels = _levels(sizes[BIN_CELLS:], shifts[BIN_CELLS - 1 :])

    def bin(self, first_digit: int, second_digit: int) -> int:
        return first_digit << self._second_width | second_digit

    def digits(self, terms: np.ndarray, cell: int) -> np.ndarray:
        width = len(self.board_class[cell]).bit_length()
        return terms >> self.cells.shifts[cell] & (1 << width) - 1

    def boards(self, part: BoardClass, letters: np.ndarray) -> np.ndarray:
        """Tile numbers, for the letters chosen at each level within one bin's part of the class."""
        boards = np.tile(np.array([tiles[0] for tiles in part], np.uint32), (len(letters), 1))
        for level, cell in enumerate(self.open_cells[BIN_CELLS:], 1):
            boards[:, cell] = np.array(part[cell])[letters[:, level]]
        return boards

    def _cells(self, domain: Domain, shifts: list[int]) -> Cells:
        groups: dict[tuple[int, ...], int] = {}
        for cell, tiles in enumerate(self.board_class):
            groups[tiles] = groups.get(tiles, 0) | 1 << cell
        digits = np.full((len(groups), len(domain.tiles) + 1), ABSENT, np.int8)
        for row, tiles in zip(digits, groups, strict=True):
            row[list(tiles)] = np.arange(len(tiles)) + (len(tiles) > 1)
        cell_shifts = np.zeros(len(self.board_class), np.int64)
        cell_shifts[self.open_cells] = shifts
        members = np.array(list(groups.values()), np.int64)
        fixed = sum(1 << cell for cell, tiles in enumerate(self.board_class) if len(tiles) == 1)
        held = digits[:, [tiles[0] for tiles in self.board_class]].copy()
        return Cells(domain.neighbours, cell_shifts, members, digits, fixed, held, self.bin_shift)


def _levels(sizes: list[int], shifts: list[int]) -> np.ndarray:
    """`shifts` starts at level 0, and `sizes` at level 1."""
    table = np.zeros(tree.TABLE_SIZE, np.int64)
    for level, shift in enumerate(shifts):
        lanes_below = sum(sizes[level:])
        table[tree.SHIFT + level] = shift
        table[tree.FIRST_LANE + level] = lanes_below
        table[tree.VECTORS + level] = -(-lanes_below // LANES)
        table[tree.BITS_FROM + level + 1] = (1 << shift) - 1
        table[tree.LEVEL_OF_BIT : tree.LEVEL_OF_BIT + shift] = level + 1
    for level, size in enumerate(sizes, 1):
        table[tree.LETTERS + level] = (1 << size) - 1
        first = tree.LEVEL_OF_LANE + table[tree.FIRST_LANE + level]
        table[first : first + size] = level
    return table
