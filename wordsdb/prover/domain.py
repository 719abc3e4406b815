"""The boards that a proof is about: a dictionary, a game, a size and its pinned cells."""

from collections import Counter
from dataclasses import replace

import numpy as np

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Size
from wordsdb.game.rules import Game
from wordsdb.game.symmetry import holes_among, symmetries
from wordsdb.game.tiles import Tile
from wordsdb.prover.levels import MAX_CELLS
from wordsdb.prover.spellings import MAX_TILES, WordTiles, as_arrays, playable
from wordsdb.solver.batch_solver import BatchSolver

# For each cell, the numbers of the tiles that it may hold.
BoardClass = tuple[tuple[int, ...], ...]

_MAX_BOARDS = 10**38  # the database counts them exactly, in 38 digits
_SAMPLED_WORDS = 2500


class Domain:
    """A free cell holds one of `letters`. `tiles` has theirs, and then the other pinned ones."""

    def __init__(
        self, solver: BatchSolver, size: Size, fixed: dict[int, Tile] | None = None
    ) -> None:
        game = solver.game
        self.solver = solver
        self.size = size
        self.fixed = fixed = fixed or {}
        self.free_cells = [cell for cell in range(size.cells) if cell not in fixed]
        _check_provable(game, size, len(self.free_cells))
        self.letters = "".join(sorted(solver.trie.alphabet.counts))
        plain = [Tile(("qu" if game.qu and c == "q" else c,)) for c in self.letters]
        specials = Counter(tile for _, tile in sorted(fixed.items()) if tile not in plain)
        self.tiles = (*plain, *specials)
        self.whole: BoardClass = tuple(
            (self.tiles.index(fixed[cell]),) if cell in fixed else tuple(range(len(plain)))
            for cell in range(size.cells)
        )
        holes = holes_among(fixed)
        masks = np.array(game.neighbours(size), np.uint64).view(np.int64)
        self.adjacent = masks[:, None] >> np.arange(size.cells) & 1
        self.adjacent[list(holes)] = self.adjacent[:, list(holes)] = 0
        self.degrees = self.adjacent.sum(axis=1).tolist()
        self.symmetries = symmetries(size, game, holes)
        self.symmetries = self.symmetries_of(tuple(map(fixed.get, range(size.cells))))
        spellings, points = playable(solver, size.cells - len(holes), specials)
        if not spellings:
            raise WordsDBError(
                f"no word of the dictionary scores on {'such ' * bool(fixed)}a {size} board in "
                f"{game.name}; choose another size, game or dictionary"
            )
        self.board_count = len(plain) ** len(self.free_cells)
        if self.board_count >= _MAX_BOARDS or len(self.tiles) > MAX_TILES:
            raise WordsDBError(
                f"{len(plain)} letters make too many {size} boards to account for; "
                "give a smaller `size`"
            )
        self.points, ranks = np.unique(points, return_inverse=True)
        self.rank_bits = max(1, (len(self.points) - 1).bit_length())
        self.words = as_arrays(spellings, ranks, self.letters, len(specials))
        # How often the playable words use each tile.
        self.uses = np.bincount(self.words.tiles.ravel(), minlength=len(self.tiles) + 1)[:-1]
        step = max(1, len(spellings) // _SAMPLED_WORDS)
        self.sampled_words = WordTiles(*(array[::step].copy() for array in self.words))

    def batch(self, boards: np.ndarray) -> BoardBatch:
        return BoardBatch(self.size, self.tiles, boards.astype(np.uint32))

    def scores(self, boards: np.ndarray) -> np.ndarray:
        """The exact scores of boards given as rows of tile numbers."""
        return self.solver.score(self.batch(boards)).scores

    def symmetries_of(self, cells: tuple[object, ...]) -> list[tuple[int, ...]]:
        """The turns and reflections that take each cell to one with the same contents."""
        return [order for order in self.symmetries if tuple(cells[c] for c in order) == cells]

    def canonical(self, boards: np.ndarray) -> np.ndarray:
        """Of each board's turned and mirrored copies, the one that sorts first."""
        first = boards.copy()
        rows = np.arange(len(boards))
        for order in self.symmetries:
            copy = boards[:, order]
            cell = (copy != first).argmax(axis=1)
            earlier = copy[rows, cell] < first[rows, cell]
            first[earlier] = copy[earlier]
        return first


def narrowed(board_class: BoardClass, cell: int, tiles: tuple[int, ...]) -> BoardClass:
    return (*board_class[:cell], tiles, *board_class[cell + 1 :])


def counting_words(solver: BatchSolver) -> BatchSolver:
    """A solver of the same words at one point each, so that a board's score is its word count."""
    game = replace(
        solver.game, points={1: 1}, extra_letter_points=0, multipliers={}, letter_values={}
    )
    return BatchSolver(solver.trie, game)


def _check_provable(game: Game, size: Size, free_cells: int) -> None:
    if free_cells > MAX_CELLS:
        raise UsageError(
            f"a {size} board with {free_cells} free cells is too large to prove; leave at most "
            f"{MAX_CELLS} cells free with `size` or `fixed`, or search it with optimize"
        )
    if game.letter_values:
        raise UsageError(
            f"in {game.name} a word's points depend on the values of its tiles, which the proof's "
            "bound does not cover; choose a game that scores by length, give `objective='words'`, "
            "or use optimize"
        )
