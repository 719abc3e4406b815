"""A worker's memory: one allocation, reused for class after class, that never grows."""

import numpy as np

from wordsdb.prover import descent, paths, terms, tree
from wordsdb.prover.cell_order import CellOrder
from wordsdb.prover.domain import Domain
from wordsdb.prover.sorting import HISTOGRAM_SIZE
from wordsdb.solver.memory import aligned_zeros

_TERMS_SHARE = 0.42
_SAMPLE_MARGIN = 1.1
_SAMPLED_TERMS = 5000
_ADDRESSABLE = 4 << 32  # bytes, so that a term's or a node's number has 32 bits


class Workspace:
    """Terms come first. After them lie the paths while listing, and then the trees."""

    def __init__(self, domain: Domain, memory: int) -> None:
        self.domain = domain
        self.descent = descent.new_descent()
        self._items = aligned_zeros(min(memory, _ADDRESSABLE) // 8, np.int64)
        self.max_blocks = int(len(self._items) * _TERMS_SHARE) // terms.BLOCK
        self._next_blocks = np.empty(self.max_blocks, np.int32)
        self.histogram = np.empty(HISTOGRAM_SIZE, np.uint32)
        self.pending = tree.new_pending()
        words = len(domain.words.lengths)
        stacked = domain.words.tiles.size + words + 1
        depth = paths.LONGEST + 2
        self._stacks = terms.Stacks(
            words=np.empty(stacked, np.uint32),
            next_tiles=np.empty(stacked, np.uint16),
            paths=self._items[self.max_blocks * terms.BLOCK :],
            word_ends=np.zeros(depth, np.int64),
            path_ends=np.zeros(depth, np.int64),
            groups=np.zeros(depth, np.int64),
            trace=np.zeros(paths.TRACE_SIZE, np.int64),
            wanted=np.zeros(paths.LONGEST, np.int64),
            chunk=aligned_zeros(terms.CHUNK_SIZE, np.int64),
            spelled=np.zeros(words, np.bool_),
        )
        self.peak = 0

    def list_terms(self, order: CellOrder) -> int:
        """Returns the blocks needed: the terms are there if that is at most `max_blocks`."""
        expected = order.bin_count + int(_SAMPLE_MARGIN * order.expected_terms) // terms.BLOCK
        if expected > self.max_blocks:
            return expected
        ends = np.arange(order.bin_count) * terms.BLOCK
        self.bins = terms.Bins(self._items, self._next_blocks, ends, np.zeros_like(ends))
        self._stacks.spelled[:] = False
        blocks = terms.list_terms(self.domain.words, order.cells, self.bins, self._stacks)
        if blocks == terms.NO_ROOM:
            return 2 * self.max_blocks
        if blocks > self.max_blocks:
            self.peak = max(self.peak, 8 * self.max_blocks * terms.BLOCK)
            return blocks
        self.counts = self.bins.counts + ends % terms.BLOCK
        self.free = self._items[blocks * terms.BLOCK :]
        return blocks

    def sample_terms(self, order: CellOrder) -> tuple[np.ndarray, float]:
        """Some terms of the domain's sample of words, and how many all the words should have.

        They are listed in a single bin, without marks.
        """
        words = self.domain.sampled_words
        bins = terms.Bins(self._items, self._next_blocks, *np.zeros((2, 1), np.int64))
        cells = order.cells._replace(bin_mask=0, marks=np.zeros(1, np.int64))
        terms.list_terms(words, cells, bins, self._stacks)
        count = int(bins.ends[0])
        expected = count * len(self.domain.words.lengths) / len(words.lengths)
        return self._items[: count : count // _SAMPLED_TERMS + 1].copy(), expected

    def points_spelled(self) -> int:
        """The points of all the words that have a term, each counted once."""
        ranks = self.domain.words.point_ranks[self._stacks.spelled]
        return int(np.bincount(ranks, minlength=len(self.domain.points)) @ self.domain.points)

    def note_use(self, free_bytes: int) -> None:
        """Counts so much of `free` towards the peak."""
        self.peak = max(self.peak, self._items.nbytes - self.free.nbytes + free_bytes)
