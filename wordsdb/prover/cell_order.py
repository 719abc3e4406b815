"""Each cell's place in the order of the search, and in a term's bits."""

from itertools import accumulate

import numpy as np

from wordsdb.prover.cell_groups import arrange_cells
from wordsdb.prover.domain import BoardClass, Domain, narrowed
from wordsdb.prover.levels import MAX_LETTERS, TERM_BITS, level_table
from wordsdb.prover.operands import WINDOW_BITS, Leaves
from wordsdb.prover.subclasses import choose_splits, even_sets, leaves_of
from wordsdb.prover.terms import MARK_BITS

BIN_CELLS = 2
# For the first cells, at which trees may be merged: roughly how often they are.
_MERGED_SHARES = (1.0, 1.0, 0.8, 0.5, 0.2, 0.1)


def open_cells(board_class: BoardClass) -> list[int]:
    """The cells that have a choice of tiles."""
    return [cell for cell, tiles in enumerate(board_class) if len(tiles) > 1]


def too_wide(domain: Domain, board_class: BoardClass) -> bool:
    """Whether a term would not fit in an integer, or a cell has too many letters."""
    sizes = [len(tiles) for tiles in board_class if len(tiles) > 1]
    bits = domain.rank_bits + sum(size.bit_length() for size in sizes)
    return bits > TERM_BITS or max(sizes, default=0) > MAX_LETTERS


class CellOrder:
    """The first two open cells choose a term's bin; the others are the tree's levels, from 1.

    A cell with a single tile is no need at all, so terms that differ only there are merged.
    `weights` say, for each open cell, how many points need each of its digits. By default they
    are guessed from how common the letters are.
    """

    def __init__(
        self,
        domain: Domain,
        board_class: BoardClass,
        in_order: list[int],
        weights: np.ndarray | None = None,
        expected_terms: float = 0,
    ) -> None:
        self._domain = domain
        self.board_class = board_class
        self.open_cells = in_order
        self.expected_terms = expected_terms
        self._weights = self._guessed_weights() if weights is None else weights
        self.last = len(in_order) - BIN_CELLS
        self.sizes = [len(board_class[cell]) for cell in in_order]
        first, second, *widths = (size.bit_length() for size in self.sizes)
        self.rank_shift = min(TERM_BITS - sum(widths) - domain.rank_bits, MARK_BITS)
        lowest = self.rank_shift + domain.rank_bits
        level_shifts = list(accumulate(reversed(widths), initial=lowest))[::-1]
        self.levels = level_table(self.sizes[BIN_CELLS:], level_shifts)
        self.digit_bits = lowest, level_shifts[0]
        self.shifts = [second, 0, *level_shifts[1:]]  # by place in the order
        self.bin_count = 1 << first + second
        # A board's copies score alike, so the later of these cells needs no earlier letter.
        self.mirrored = _mirrored_pair(domain, board_class, in_order)
        self.merged_places = min(len(_MERGED_SHARES), len(in_order) - 1)
        self.marks = self._marks()
        self.cells = arrange_cells(
            domain,
            board_class,
            in_order,
            self.shifts,
            self.marks,
            self.rank_shift,
            self.bin_count - 1,
        )

    def bin(self, first_digit: int, second_digit: int) -> int:
        return first_digit << self.shifts[0] | second_digit

    def digits(self, terms: np.ndarray) -> np.ndarray:
        """A row for each place, of terms that were listed in a single bin."""
        masks = [(1 << size.bit_length()) - 1 for size in self.sizes]
        return terms >> np.array(self.shifts)[:, None] & np.array(masks)[:, None]

    def ranks(self, terms: np.ndarray) -> np.ndarray:
        return terms >> self.rank_shift & (1 << self._domain.rank_bits) - 1

    def boards(self, letters: np.ndarray) -> np.ndarray:
        """Tile numbers, for the letters chosen at each place."""
        firsts = np.array([tiles[0] for tiles in self.board_class], np.uint32)
        boards = np.tile(firsts, (len(letters), 1))
        for place, cell in enumerate(self.open_cells):
            boards[:, cell] = np.array(self.board_class[cell])[letters[:, place]]
        return boards

    def pieces(self, count: int) -> list[BoardClass]:
        """The class cut at its first cell, into at most `count` parts with about as many terms."""
        cell = self.open_cells[0]
        split, _ = even_sets(self._weights[0, 1 : self.sizes[0] + 1].tolist(), count)
        tiles = np.array(self.board_class[cell])
        sets = (tuple(tiles[np.equal(split, number)].tolist()) for number in set(split))
        return [narrowed(self.board_class, cell, letters) for letters in sets]

    def leaves(self, points: np.ndarray) -> Leaves:
        """The cells that are divided are those whose digits lie within the two windows."""
        windows = [self.rank_shift]
        places: list[int] = []
        for place in reversed(range(BIN_CELLS, len(self.sizes))):
            if self.shifts[place] + self.sizes[place].bit_length() > windows[-1] + WINDOW_BITS:
                if len(windows) == 2:
                    break
                windows.append(self.shifts[place])
            places.insert(0, place)
        splits = choose_splits([self._weights[p, : self.sizes[p] + 1] for p in places])
        by_shift = {self.shifts[place]: split for place, split in zip(places, splits, strict=True)}
        low, high, *_ = *windows, TERM_BITS
        return leaves_of(by_shift, (low, high), self._domain.rank_bits, points)

    def _guessed_weights(self) -> np.ndarray:
        weights = np.zeros((len(self.open_cells), MAX_LETTERS + 1))
        for row, cell in zip(weights, self.open_cells, strict=True):
            uses = self._domain.uses[list(self.board_class[cell])]
            row[: len(uses) + 1] = uses.sum(), *uses
        return weights

    def _marks(self) -> list[list[int]]:
        """For the first places, each letter's mark, or 0. The bits go to the likeliest letters."""
        letters = [row[1 : size + 1] for row, size in zip(self._weights, self.sizes, strict=True)]
        letters = letters[: self.merged_places]
        likeliest = sorted(
            (-share * (weight / (weights.sum() or 1)) ** 2, place, letter)
            for place, (weights, share) in enumerate(zip(letters, _MERGED_SHARES, strict=False))
            for letter, weight in enumerate(weights.tolist())
        )
        marks = [[0] * len(weights) for weights in letters]
        for bit, (_, place, letter) in enumerate(likeliest[: self.rank_shift]):
            marks[place][letter] = 1 << bit
        return marks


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
