"""What the annealing kernel reads and writes. A record is one pointer, so it compiles quickly."""

from typing import Any, NamedTuple

import numpy as np
from numba import uint64

from wordsdb.game.board import MAX_SIDE
from wordsdb.solver.jit import inlined
from wordsdb.solver.kernels.arrays import Setup

Record = Any

CELLS = MAX_SIDE * MAX_SIDE
BAG = 4096
SAMPLE_WORDS = 1024
MAX_EDITS = 3 * CELLS
# The surrogate tells this many tiles apart. Rarer ones share a kind, and the last means "no cell".
KINDS = 64
NEAR = 8
CACHE_SIZE = np.uint64(4096)

SPACE = np.dtype(
    [
        ("cell_count", np.int64),
        ("free_count", np.int64),
        ("symmetry_count", np.int64),
        ("word_count", np.int64),
        ("required_node", np.int64),  # the trie node of a word that must stay, or 0
        ("counts_words", np.int64),
        ("avoids", np.int64),
        ("needs_die", np.uint64),  # a bit for each cell
        ("bag", np.uint32, BAG),  # tiles, each as often as it should be drawn
        ("words", np.uint32, (SAMPLE_WORDS, CELLS)),
        ("word_lengths", np.uint8, SAMPLE_WORDS),
        ("free", np.uint8, CELLS),
        ("free_near", np.uint8, (CELLS, CELLS)),  # each cell's free neighbours
        ("free_near_count", np.uint8, CELLS),
        ("near", np.uint8, (CELLS, NEAR)),  # the neighbours that the surrogate looks at
        ("symmetries", np.uint8, (8, CELLS)),
    ],
    align=True,
)

WALK = np.dtype(
    [
        ("random", np.uint64),
        ("done", np.int64),
        ("score", np.int64),
        ("peak", np.int64),  # the highest score of this epoch
        ("peak_board", np.uint32, CELLS),
        ("temperature", np.float64),
        ("sensitivity", np.float64),  # how far a blind move shifts the score's logarithm
        ("probes", np.int64),
        ("board", np.uint32, CELLS),
        ("is_clean", np.int64),  # whether the board has no word to avoid
        # Boards scored lately, by their hash.
        ("cache_keys", np.uint64, int(CACHE_SIZE)),
        ("cache_scores", np.int64, int(CACHE_SIZE)),
        # The move under trial.
        ("edit_count", np.int64),
        ("edit_cells", np.uint8, MAX_EDITS),
        ("edit_tiles", np.uint32, MAX_EDITS),
        # The surrogate model.
        ("error", np.float64),
        ("kinds", np.uint8, CELLS + 1),
        ("copies", np.uint8, KINDS),
        ("by_cell", np.float32, CELLS + 1),
        ("by_change", np.float32, (KINDS, KINDS)),
        ("by_pair", np.float32, (KINDS, KINDS)),
        ("by_copy", np.float32, (KINDS, CELLS)),
        # Matching cells to dice.
        ("cell_of_die", np.uint8, CELLS),
        ("die_of_cell", np.uint8, CELLS),
        ("wanted_by", np.uint8, CELLS),
        ("queue", np.uint8, CELLS + 1),
    ],
    align=True,
)

SCORED_BOARD = np.dtype([("score", np.int64), ("key", np.uint64), ("board", np.uint32, CELLS)])


class Arrays(NamedTuple):
    """The kernel's arguments, apart from the solver's."""

    space: np.ndarray  # one SPACE
    dice_with: np.ndarray  # by tile, a bit for each die that has it
    walk: np.ndarray  # one WALK
    best: np.ndarray
    avoided: Setup


@inlined
def splitmix(bits: np.uint64) -> np.uint64:
    """The output function of SplitMix64, by Steele, Lea and Flood."""
    bits = (bits ^ bits >> uint64(30)) * uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> uint64(27)) * uint64(0x94D049BB133111EB)
    return bits ^ bits >> uint64(31)


@inlined
def random_below(walk: Record, limit: int) -> np.uint64:
    """A random number under `limit`. The walk carries the state, so any thread can go on."""
    walk.random += uint64(0x9E3779B97F4A7C15)
    return (splitmix(walk.random) >> uint64(32)) * uint64(limit) >> uint64(32)
