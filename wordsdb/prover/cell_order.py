"""Each cell's place in the order of the search, and in a term's bits."""

from itertools import accumulate

import numpy as np

from wordsdb.prover.bounds import Layout
from wordsdb.prover.domain import BoardClass, Domain
from wordsdb.prover.levels import MAX_LETTERS, level_table
from wordsdb.prover.subclasses import SPLITS, choose_splits
from wordsdb.prover.terms import ABSENT, Cells

BIN_CELLS = 2
_TERM_BITS = 63


def open_cells(board_class: BoardClass) -> list[int]:
    """The cells that have a choice of tiles."""
    return [cell for cell, tiles in enumerate(board_class) if len(tiles) > 1]


def too_wide(domain: Domain, board_class: BoardClass) -> bool:
    """Whether a term would not fit in an integer, or a cell has too many letters."""
    sizes = [len(tiles) for tiles in board_class if len(tiles) > 1]
    bits = domain.rank_bits + sum(size.bit_length() for size in sizes)
    return bits > _TERM_BITS or max(sizes) > MAX_LETTERS


class CellOrder:
    """The first two open cells choose a term's bin; the others are the tree's levels, from 1.

    A cell with a single tile is no need at all, so terms that differ only there are merged.
    `weights` say how many points each cell's letters carry; by default, how common they are.
    """

    def __init__(
        self,
        domain: Domain,
        board_class: BoardClass,
        in_order: list[int],
        weights: dict[int, np.ndarray] | None = None,
    ) -> None:
        self.board_class = board_class
        self.open_cells = in_order
        self.last = len(self.open_cells) - BIN_CELLS
        sizes = [len(board_class[cell]) for cell in self.open_cells]
        widths = [size.bit_length() for size in sizes]
        top, *shifts = list(accumulate(reversed(widths), initial=domain.rank_bits))[::-1]
        self.bin_shift = shifts[BIN_CELLS - 1]
        self.bin_count = 1 << top - self.bin_shift
        self.bin_fields = (1 << top) - (1 << shifts[0]), (1 << shifts[0]) - (1 << shifts[1])
        self._second_width = widths[1]
        # A board's copies score alike, so the later of these cells needs no earlier letter.
        self.mirrored = _mirrored_pair(domain, board_class, in_order)
        self.cells = self._cells(domain, shifts)
        self.levels = level_table(sizes[BIN_CELLS:], shifts[BIN_CELLS - 1 :])
        self.layout = self._layout(domain, shifts, weights or {})

    def bin(self, first_digit: int, second_digit: int) -> int:
        return first_digit << self._second_width | second_digit

    def digits(self, terms: np.ndarray, cell: int) -> np.ndarray:
        return terms >> self.cells.shifts[cell] & self._digit_mask(cell)

    def boards(self, part: BoardClass, letters: np.ndarray) -> np.ndarray:
        """Tile numbers, for the letters chosen at each level within one bin's part of the class."""
        boards = np.tile(np.array([tiles[0] for tiles in part], np.uint32), (len(letters), 1))
        for level, cell in enumerate(self.open_cells[BIN_CELLS:], 1):
            boards[:, cell] = np.array(part[cell])[letters[:, level]]
        return boards

    def _digit_mask(self, cell: int) -> int:
        return (1 << len(self.board_class[cell]).bit_length()) - 1

    def _cells(self, domain: Domain, shifts: list[int]) -> Cells:
        groups: dict[tuple[int, ...], int] = {}
        for cell, tiles in enumerate(self.board_class):
            groups[tiles] = groups.get(tiles, 0) | 1 << cell
        digits = np.full((len(groups), len(domain.tiles) + 1), ABSENT, np.int8)
        for row, tiles in zip(digits, groups, strict=True):
            row[list(tiles)] = np.arange(len(tiles)) + (len(tiles) > 1)
        cell_shifts = np.zeros(len(self.board_class), np.int64)
        cell_shifts[self.open_cells] = shifts
        bin_cells = self.open_cells[:BIN_CELLS]
        bin_rows = digits[[list(groups).index(self.board_class[cell]) for cell in bin_cells]]
        bin_digits = np.zeros((BIN_CELLS, len(cell_shifts), MAX_LETTERS + 1), np.int64)
        for cell in self.open_cells[BIN_CELLS:]:
            tiles = self.board_class[cell]
            bin_digits[:, cell, 1 : len(tiles) + 1] = np.maximum(bin_rows[:, tiles], 0)
        return Cells(
            neighbours=domain.neighbours,
            shifts=cell_shifts,
            groups=np.array(list(groups.values()), np.int64),
            digits=digits,
            fixed=sum(1 << cell for cell, tiles in enumerate(self.board_class) if len(tiles) == 1),
            fixed_digits=digits[:, [tiles[0] for tiles in self.board_class]].copy(),
            bin_shift=self.bin_shift,
            bin_cells=np.array(bin_cells),
            replaceable=bin_digits.any(axis=2) @ (1 << np.arange(len(cell_shifts))),
            bin_digits=bin_digits,
        )

    def _layout(self, domain: Domain, shifts: list[int], weights: dict[int, np.ndarray]) -> Layout:
        last_cells = {
            cell: weights.get(cell, domain.uses[list(self.board_class[cell])])
            for cell in self.open_cells[BIN_CELLS:][-SPLITS:]
        }
        splits = [
            (int(self.cells.shifts[cell]), self._digit_mask(cell), upper_half)
            for cell, upper_half in choose_splits(last_cells)
        ]
        splits += [(0, 0, 0)] * (SPLITS - len(splits))
        digit_tops = sum(1 << shift - 1 for shift in shifts[BIN_CELLS - 1 : -1])
        return Layout(domain.rank_bits, digit_tops, *zip(*splits, strict=True))


def _mirrored_pair(domain: Domain, board_class: BoardClass, in_order: list[int]) -> tuple[int, int]:
    """The earliest two places in the order, of which a symmetry of the class maps one to the other.

    Without one, this is (0, 0), which asks nothing of a board.
    """
    pairs = [
        (place, in_order.index(symmetry[cell]))
        for symmetry in domain.symmetries_of(board_class)
        for place, cell in enumerate(in_order)
    ]
    return min((pair for pair in pairs if pair[0] < pair[1]), key=max, default=(0, 0))
