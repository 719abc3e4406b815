"""The boards that a proof is about: a dictionary, a game and a size, as the kernels read them."""

from dataclasses import replace

import numpy as np

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Size
from wordsdb.game.rules import Game
from wordsdb.game.symmetry import symmetries
from wordsdb.game.tiles import Tile
from wordsdb.prover.paths import PAIRS
from wordsdb.prover.terms import MAX_CELLS, WordTiles
from wordsdb.solver.batch_solver import BatchSolver

# For each cell, the numbers of the tiles that it may hold.
BoardClass = tuple[tuple[int, ...], ...]

_MAX_BOARDS = 10**38  # the database counts them exactly, in 38 digits
_SAMPLED_WORDS = 2500


class Domain:
    """Each letter of the dictionary is a tile. Tiles are numbered in the order of `letters`."""

    def __init__(self, solver: BatchSolver, size: Size) -> None:
        game = solver.game
        check_provable(game, size)
        self.solver = solver
        self.size = size
        self.letters = "".join(sorted(solver.trie.alphabet.counts))
        self.tiles = tuple(Tile(("qu" if game.qu and c == "q" else c,)) for c in self.letters)
        self.neighbours = np.array(game.neighbours(size), np.int64)
        self.adjacent = self.neighbours[:, None] >> np.arange(size.cells) & 1
        self.degrees = self.adjacent.sum(axis=1).tolist()
        self.symmetries = symmetries(size, game)
        spellings, points = _playable(solver, size)
        if not spellings:
            raise WordsDBError(
                f"no word of the dictionary scores on a {size} board in {game.name}; "
                "choose another size, game or dictionary"
            )
        if len(self.tiles) ** size.cells >= _MAX_BOARDS:
            raise WordsDBError(
                f"{len(self.tiles)} letters make too many {size} boards to account for; "
                "give a smaller `size`"
            )
        self.points, ranks = np.unique(points, return_inverse=True)
        self.rank_bits = max(1, (len(self.points) - 1).bit_length())
        self.words = _as_arrays(spellings, ranks, self.letters, size.cells)
        # How often the playable words use each tile.
        self.uses = np.bincount(self.words.tiles.ravel(), minlength=len(self.tiles) + 1)[:-1]
        step = max(1, len(spellings) // _SAMPLED_WORDS)
        self.sampled_words = WordTiles(*(array[..., ::step].copy() for array in self.words))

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


def counting_words(solver: BatchSolver) -> BatchSolver:
    """A solver of the same words at one point each, so that a board's score is its word count."""
    game = replace(
        solver.game, points={1: 1}, extra_letter_points=0, multipliers={}, letter_values={}
    )
    return BatchSolver(solver.trie, game)


def check_provable(game: Game, size: Size) -> None:
    if size.cells > MAX_CELLS:
        raise UsageError(
            f"a {size} board is too large to prove; give a `size` of at most {MAX_CELLS} cells, "
            "or search it with optimize"
        )
    if game.letter_values:
        raise UsageError(
            f"in {game.name} a word's points depend on the values of its tiles, which the proof's "
            "bound does not cover; choose a game that scores by length, give `objective='words'`, "
            "or use optimize"
        )


def _playable(solver: BatchSolver, size: Size) -> tuple[list[str], list[int]]:
    """The words that can score, a character to a tile and shortest first, and their points."""
    trie = solver.trie
    game = solver.game
    by_length = [game.word_points(length) for length in range(2 * size.cells + 1)]
    points = {}
    for word in trie.words(np.flatnonzero(trie.lengths < len(by_length))):
        spelling = word
        if game.qu and "q" in word:
            if word.count("q") != word.count("qu"):
                continue
            spelling = word.replace("qu", "q")
        if len(spelling) <= size.cells and by_length[len(word)] > 0:
            points[spelling] = by_length[len(word)]
    spellings = sorted(points, key=len)
    return spellings, [points[spelling] for spelling in spellings]


def _as_arrays(spellings: list[str], ranks: np.ndarray, letters: str, cells: int) -> WordTiles:
    code_points = np.array(spellings, f"U{cells}").view(np.uint32).reshape(-1, cells).T
    padding = len(letters)
    numbers = np.full(ord(letters[-1]) + 1, padding, np.uint32)
    numbers[list(map(ord, letters))] = np.arange(len(letters))
    tiles = np.ascontiguousarray(numbers[code_points])
    equal_pairs = np.zeros(len(spellings), np.int64)
    for bit, (early, late) in enumerate(PAIRS):
        if late < cells:
            equal_pairs[(tiles[early] == tiles[late]) & (tiles[late] != padding)] |= 1 << bit
    lengths = (tiles != padding).sum(axis=0).astype(np.uint8)
    return WordTiles(tiles, lengths, ranks.astype(np.uint8), equal_pairs)
