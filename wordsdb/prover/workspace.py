"""A worker's memory: one allocation, reused for class after class, that never grows."""

import numpy as np

from wordsdb.prover import descent, terms, tree
from wordsdb.prover.cell_order import Layout
from wordsdb.prover.puzzle import Puzzle
from wordsdb.prover.sorting import TALLY_SIZE, sort_bin

_TERMS_SHARE = 0.6
_ADDRESSABLE = 4 << 32  # bytes, since a node's reference has 32 bits


class Workspace:
    """Terms come first. After them lie the paths while listing, and then trees and sorting room."""

    def __init__(self, puzzle: Puzzle, memory: int) -> None:
        self.puzzle = puzzle
        self.descent = descent.new_descent()
        self._items = np.empty(min(memory, _ADDRESSABLE) // 8, np.int64)
        self.max_blocks = int(len(self._items) * _TERMS_SHARE) // terms.BLOCK
        self._next_blocks = np.empty(self.max_blocks, np.int32)
        self._tally = np.empty(TALLY_SIZE, np.int64)
        self._open_nodes = np.zeros(tree.OPEN_SIZE, np.int64)
        words, depth = len(puzzle.words.lengths), terms.MAX_CELLS + 2
        self._stacks = terms.Stacks(
            words=np.empty(words * (puzzle.size.cells + 1) + 1, np.uint32),
            paths=self._items[self.max_blocks * terms.BLOCK :],
            word_ends=np.zeros(depth, np.int64),
            path_ends=np.zeros(depth, np.int64),
            groups=np.zeros(depth, np.int64),
            chunk=np.empty(terms.CHUNK_ROWS * terms.CHUNK, np.int64),
            spelled=np.zeros(words, np.bool_),
        )
        self.peak = 0

    def list_terms(self, layout: Layout) -> int:
        """Returns the blocks needed: the terms are there if that is at most `max_blocks`."""
        if layout.bin_count > self.max_blocks:
            return layout.bin_count
        ends = np.arange(layout.bin_count) * terms.BLOCK
        self._bins = terms.Bins(self._items, self._next_blocks, ends, np.zeros_like(ends))
        self._stacks.spelled[:] = False
        blocks = terms.list_terms(self.puzzle.words, layout.cells, self._bins, self._stacks)
        if blocks == terms.NO_ROOM:
            return 2 * self.max_blocks
        if blocks > self.max_blocks:
            self.peak = max(self.peak, 8 * self.max_blocks * terms.BLOCK)
            return blocks
        self.counts = self._bins.counts + ends % terms.BLOCK
        self._terms_end = blocks * terms.BLOCK
        self.nodes = self._items[self._terms_end :].view(np.uint32)
        self.top = tree.FIRST_NODE
        return blocks

    def points_spelled(self) -> int:
        """The points of all the words that have a term, each counted once."""
        ranks = self.puzzle.words.point_ranks[self._stacks.spelled]
        return int(np.bincount(ranks, minlength=len(self.puzzle.points)) @ self.puzzle.points)

    def build_tree(self, layout: Layout, number: int, points: np.ndarray) -> int:
        """Adds a bin's tree at `top`. Returns its root, or NO_ROOM."""
        count = int(self.counts[number])
        free = len(self._items) - self._terms_end - 2 * count
        if 2 * free < self.top:
            return terms.NO_ROOM
        room = self._items[self._terms_end + free :]
        start = sort_bin(self._bins, number, layout.rank_bits, layout.bin_shift, room, self._tally)
        root, top = tree.build_tree(
            room[start : start + count],
            points,
            layout.levels,
            self.nodes[: 2 * free],
            self.top,
            self._open_nodes,
        )
        if root != terms.NO_ROOM:
            self.top = top
        self.peak = max(self.peak, 8 * (self._terms_end + 2 * count) + 4 * self.top)
        return root
