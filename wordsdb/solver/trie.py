"""A dictionary as a flat, read-only trie.

A node is one uint64: bits 0-31 say which symbols have a child, bit 32 that a word ends here,
and the rest is the index of the first child. Nodes lie in breadth-first order with siblings
side by side, so a child is found by counting the bits below its symbol.
"""

from collections.abc import Iterable

import numpy as np
from numba import int64, uint64

from wordsdb.game.batch import code_points
from wordsdb.solver.alphabet import Alphabet
from wordsdb.solver.bits import popcount
from wordsdb.solver.compiled import inlined, kernel

ONE = np.uint64(1)
CHILDREN = np.uint64(0xFFFFFFFF)
WORD_SHIFT = np.uint64(32)
FIRST_SHIFT = np.uint64(33)


class Trie:
    """The words are numbered in the order given, and must be distinct."""

    def __init__(self, lines: str) -> None:
        """`lines` has each word followed by a line feed."""
        self._lines = lines
        text = code_points(lines)
        is_break = text == ord("\n")
        self._ends = np.flatnonzero(is_break)
        starts = np.concatenate(([0], self._ends - np.arange(len(self._ends))))
        letters = text[~is_break]
        self.lengths = np.diff(starts)
        self.alphabet = Alphabet(letters)
        self.symbols, self.starts = self.alphabet.encode(letters, starts)
        nodes = np.zeros(len(self.symbols) + 2, np.uint64)
        self.node_of_word = np.zeros(len(self), np.uint32)
        growing = np.arange(len(self), dtype=np.uint32)
        count = _build(self.symbols, self.starts, nodes, self.node_of_word, growing)
        self.nodes = nodes[:count].copy()
        self.word_of_node = np.zeros(count, np.int32)
        self.word_of_node[self.node_of_word] = np.arange(len(self))

    @classmethod
    def of(cls, words: Iterable[str]) -> "Trie":
        return cls("".join(f"{word}\n" for word in words))

    def __len__(self) -> int:
        return len(self._ends)

    def words(self, numbers: np.ndarray) -> list[str]:
        ends = self._ends[numbers]
        spans = zip((ends - self.lengths[numbers]).tolist(), ends.tolist(), strict=True)
        return [self._lines[start:end] for start, end in spans]

    def number(self, word: str) -> int | None:
        """The word's number, or None if it is not in the dictionary."""
        at = 0
        for symbol in self.alphabet.spell(word) or ():
            node = int(self.nodes[at])
            if not node >> symbol & 1:
                return None
            at = (node >> int(FIRST_SHIFT)) + (node & (1 << symbol) - 1).bit_count()
        return int(self.word_of_node[at]) if self.nodes[at] >> WORD_SHIFT & ONE else None


@inlined
def child_index(node: np.uint64, symbol_bit: np.uint64) -> np.uint64:
    return (node >> FIRST_SHIFT) + popcount(node & (symbol_bit - ONE))


@kernel
def _build(
    symbols: np.ndarray, starts: np.ndarray, nodes: np.ndarray, at: np.ndarray, growing: np.ndarray
) -> int:
    """Moves all words down one level at a time, which needs no sorting. Returns the node count."""
    level, count, depth, left = 0, 1, 0, len(growing)
    while left:
        kept = 0
        for i in range(left):
            word = growing[i]
            if starts[word] + depth == starts[word + 1]:
                nodes[at[word]] |= ONE << WORD_SHIFT
            else:
                nodes[at[word]] |= ONE << uint64(symbols[starts[word] + depth])
                growing[kept] = word
                kept += 1
        level_end = count
        for node in range(level, level_end):
            nodes[node] |= uint64(count) << FIRST_SHIFT
            count += int64(popcount(nodes[node] & CHILDREN))
        for i in range(kept):
            word = growing[i]
            at[word] = child_index(nodes[at[word]], ONE << uint64(symbols[starts[word] + depth]))
        level, depth, left = level_end, depth + 1, kept
    return count
