"""What the annealing kernel reads and writes. A record is one pointer, so it compiles quickly."""

from typing import Annotated, Any, NamedTuple

import numpy as np
from numba import uint64

from wordsdb.game.board import MAX_SIDE
from wordsdb.game.symmetry import MAX_SYMMETRIES
from wordsdb.solver.jit import inlined
from wordsdb.solver.kernels.arrays import Setup
from wordsdb.solver.signatures import UInt32s, UInt64s

Record = Any

INFEASIBLE = -1  # for a board that lacks the required word, or that no sweep can finish
UNSCORED = -2

CELLS = MAX_SIDE * MAX_SIDE
BAG = 4096
SAMPLE_WORDS = 1024
MAX_EDITS = 3 * CELLS
MAX_MEMBERS = 256
SKETCH = 128
CROSSINGS = 256
KINDS = 32  # the surrogate tells this many tiles apart; rarer ones share the last kind
NEAR = 8  # and looks at so many of a cell's neighbours
NOISE = 1024
CACHE_SIZE = np.uint64(4096)

SPACE = np.dtype(
    [
        ("cell_count", np.int64),
        ("free_count", np.int64),
        ("symmetry_count", np.int64),
        ("word_count", np.int64),
        ("required_node", np.int64),  # in the watched words' trie, that of one that must stay, or 0
        ("counts_words", np.int64),
        ("watches", np.int64),
        ("uses_index", np.int64),
        ("drawable_kinds", np.int64),  # the first so many are each one tile, fit for a free cell
        ("needs_die", np.uint64),  # a bit for each cell
        ("bag", np.uint32, BAG),  # tiles, each as often as it should be drawn
        ("words", np.uint32, (SAMPLE_WORDS, CELLS)),
        ("word_lengths", np.uint8, SAMPLE_WORDS),
        ("free", np.uint8, CELLS),
        ("free_near", np.uint8, (CELLS, CELLS)),  # each cell's free neighbours
        ("free_near_count", np.uint8, CELLS),
        ("symmetries", np.uint8, (MAX_SYMMETRIES, CELLS)),
        # For each path of three cells that ends on a cell, then for each that has it in the middle,
        # the other two.
        ("triples", np.uint8, (CELLS, NEAR * NEAR + NEAR * NEAR // 2, 2)),
        ("ending_count", np.uint8, CELLS),
        ("triple_count", np.uint8, CELLS),
        ("noise", np.int32, NOISE + KINDS),
        # Crossover fills a region, a set of cells, with tiles from the cells that a source lists.
        ("regions", np.uint64, CROSSINGS),
        ("sources", np.uint8, (CROSSINGS, CELLS)),
    ],
    align=True,
)

WALK = np.dtype(
    [
        ("random", np.uint64),
        ("done", np.int64),
        ("score", np.int64),
        ("best", np.int64),  # the highest score of a board that meets all conditions
        ("board", np.uint32, CELLS),
        ("is_clean", np.int64),  # whether the board has no word to avoid
        # Boards scored lately, by their hash.
        ("cache_keys", np.uint64, int(CACHE_SIZE)),
        ("cache_scores", np.int64, int(CACHE_SIZE)),
        # The move under trial.
        ("edit_count", np.int64),
        ("edit_cells", np.uint8, MAX_EDITS),
        ("edit_tiles", np.uint32, MAX_EDITS),
        # Matching cells to dice.
        ("cell_of_die", np.uint8, CELLS),
        ("die_of_cell", np.uint8, CELLS),
        ("wanted_by", np.uint8, CELLS),
        ("queue", np.uint8, CELLS + 1),
    ],
    align=True,
)

SURROGATE = np.dtype(
    [
        # A row has the weights of sixteen kinds, given the two others of a triple. It is picked by
        # which sixteen, by whether they are in the middle, and by those two. Five spare rows spread
        # the rest over the cache.
        ("by_triple", np.int32, (2, 2, KINDS, KINDS + 5, KINDS // 2)),
        ("profile", np.int32, KINDS),  # for one cell, the weight of each kind's triples
        ("by_cell", np.int32, CELLS + 1),
        ("by_copy", np.int32, (KINDS, CELLS + 1)),
        ("error", np.float64),
        ("kinds", np.uint8, CELLS),
        ("copies", np.uint8, KINDS),
    ],
    align=True,
)

POPULATION = np.dtype(
    [
        ("boards", np.uint32, (MAX_MEMBERS, CELLS)),
        ("scores", np.int64, MAX_MEMBERS),
        ("sketches", np.uint32, (MAX_MEMBERS, SKETCH)),
        ("size", np.int64),
        ("founded", np.int64),  # the other members are still as they were drawn
        ("epoch_length", np.int64),
        # The child: the board that is being annealed, at its best.
        ("child", np.uint32, CELLS),
        ("peak", np.int64),
        ("last_peak", np.int64),  # as it was an epoch ago
        ("epoch_end", np.int64),
        ("sketch", np.uint32, SKETCH),
    ],
    align=True,
)

SCORED_BOARD = np.dtype([("score", np.int64), ("key", np.uint64), ("board", np.uint32, CELLS)])


class Arrays(NamedTuple):
    """The kernel's arguments, apart from the solver's."""

    space: Annotated[np.ndarray, SPACE]
    dice_with: UInt64s  # by tile, a bit for each die that has it
    walk: Annotated[np.ndarray, WALK]
    surrogate: Annotated[np.ndarray, SURROGATE]
    population: Annotated[np.ndarray, POPULATION]
    best: Annotated[np.ndarray, SCORED_BOARD]
    word_keys: UInt32s  # by trie node, what a sketch hashes
    watched: Setup  # the required word, and those to avoid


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
