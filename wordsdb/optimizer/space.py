"""A problem on one dictionary and game, laid out for the kernel. All tasks share it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.basics.spelling import rules_of
from wordsdb.game.board import Board
from wordsdb.game.rules import Game
from wordsdb.game.symmetry import holes_among, symmetries
from wordsdb.game.tile_spelling import tile_counts, token_patterns
from wordsdb.game.tiles import HOLE, Tile, parse_tile
from wordsdb.optimizer.conditions import count_avoided
from wordsdb.optimizer.crossover import lay_out_crossings
from wordsdb.optimizer.path_index import commit, new_index
from wordsdb.optimizer.problem import Problem
from wordsdb.optimizer.rescoring import rescore
from wordsdb.optimizer.starts import Starts
from wordsdb.optimizer.state import BAG, CELLS, KINDS, SAMPLE_WORDS, SPACE
from wordsdb.optimizer.surrogate import lay_out_triples
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.dispatchers import Kernel
from wordsdb.solver.kernels.arrays import POINTS, Setup
from wordsdb.solver.memory import PerThread
from wordsdb.solver.trie import Trie

INDEX_KERNELS = rescore, commit

# Good boards favour common letters even more than words do.
_FREQUENCY_POWER = 1.3
# On smaller boards a move changes so many of the paths that an index of them saves nothing.
_INDEXED_CELLS = 17


def tracer(trie: Trie, game: Game) -> BatchSolver:
    """A solver for words that matter however short they are."""
    return BatchSolver(trie, replace(game, min_length=1))


class Space:
    def __init__(self, solver: BatchSolver, problem: Problem) -> None:
        self.solver = solver
        self.problem = problem
        self.orders = symmetries(problem.size, solver.game, holes_among(problem.fixed))
        weights = self._tile_weights()
        self.tiles = list(dict.fromkeys([*weights, *problem.fixed.values()]))
        self.numbers = {tile: number for number, tile in enumerate(self.tiles)}
        self.record = np.zeros(1, SPACE)
        self._lay_out_cells()
        self._fill_bag(np.array(list(weights.values())))
        self._sample_words(set(weights))
        self.record["counts_words"] = problem.objective == "words"
        self._check_required()
        self.dice_with = self._dice_with()
        bag = [*weights, *(self.tiles[number] for number in self.record["bag"][0].tolist())]
        self.starts = Starts(problem, solver.game, bag)
        self.setup = solver.setup(problem.size, self.tiles)
        self.watched = self._watch_words()
        self.record["drawable_kinds"] = min(len(weights), KINDS - 1)
        worths = self._worths()
        can_index = solver.wide and not self.setup.valued and worths.max() < 2**31
        self.record["uses_index"] = can_index and problem.size.cells >= _INDEXED_CELLS
        self.index = PerThread(partial(new_index, solver.trie, worths, problem.size.cells))

    def __reduce__(self) -> tuple[Any, ...]:
        """Another machine lays it out afresh, for its own processor."""
        return Space, (self.solver, self.problem)

    @property
    def kernels(self) -> Iterator[Kernel]:
        """Those that annealing calls only in some spaces."""
        if self.record["uses_index"]:
            yield from INDEX_KERNELS
        if self.record["watches"]:
            yield count_avoided

    def board(self, numbers: np.ndarray) -> Board:
        size = self.problem.size
        return Board(size, tuple(self.tiles[number] for number in numbers[: size.cells].tolist()))

    def numbered(self, tiles: Iterable[Tile]) -> np.ndarray:
        return np.array([self.numbers[tile] for tile in tiles], np.uint32)

    def canonical(self, board: Board) -> Board:
        """Of the copies of `board` that keep the fixed cells, the one whose text sorts first."""
        fixed = self.problem.fixed.items()
        copies = (tuple(board.tiles[cell] for cell in order) for order in self.orders)
        allowed = (copy for copy in copies if all(copy[cell] == tile for cell, tile in fixed))
        boards = (Board(board.size, copy) for copy in allowed)
        return min(boards, key=lambda copy: copy.text(self.solver.game.qu))

    def _tile_weights(self) -> dict[Tile, float]:
        """The tiles that a free cell may take, the commonest first."""
        trie = self.solver.trie
        language = self.problem.language
        counts = trie.alphabet.counts
        if rules_of(language).tiles:
            counts = dict(
                Counter(tile_counts(trie.words(np.arange(len(trie))), language)).most_common()
            )
        if not counts:
            raise WordsDBError("the dictionary has no words; import some, or choose another")
        if self.problem.dice is None:
            return {parse_tile(letter, self.solver.game.qu): n for letter, n in counts.items()}
        return dict(Counter(face for die in self.problem.dice.faces for face in die).most_common())

    def _fill_bag(self, weights: np.ndarray) -> None:
        weights = weights[:BAG] ** _FREQUENCY_POWER
        spare = BAG - len(weights)
        ends = np.round(np.cumsum(weights) / weights.sum() * spare).astype(int)
        self.record["bag"] = np.repeat(np.arange(len(weights)), 1 + np.diff(ends, prepend=0))

    def _lay_out_cells(self) -> None:
        record = self.record[0]
        problem = self.problem
        cells = problem.size.cells
        free = problem.free_cells
        record["cell_count"] = cells
        record["free_count"] = len(free)
        record["free"][: len(free)] = free
        masks = self.solver.game.neighbours(problem.size)
        neighbours = [[other for other in range(cells) if mask >> other & 1] for mask in masks]
        lay_out_triples(record, neighbours)
        # A part may be worth turning even where holes keep the whole shape from it.
        turns = max(symmetries(problem.size, self.solver.game), self.orders, key=len)
        lay_out_crossings(record, problem, turns, self.solver.game.is_hexagonal)
        for cell, near in enumerate(neighbours):
            free_near = [other for other in near if other in free] or [cell]
            record["free_near"][cell, : len(free_near)] = free_near
            record["free_near_count"][cell] = len(free_near)
        record["symmetry_count"] = len(self.orders)
        record["symmetries"][: len(self.orders), :cells] = self.orders
        if problem.dice:
            rolled = (cell for cell in range(cells) if problem.fixed.get(cell) != HOLE)
            record["needs_die"] = sum(1 << cell for cell in rolled)

    def _sample_words(self, drawable: set[Tile]) -> None:
        """Words for moves to write. Half of them are the required word, if there is one."""
        trie = self.solver.trie
        game = self.solver.game
        record = self.record[0]
        longest = self.problem.size.cells + game.qu
        fitting = np.flatnonzero((trie.lengths >= game.min_length) & (trie.lengths <= longest))
        words = trie.words(fitting[:: len(fitting) * 2 // SAMPLE_WORDS + 1])
        if self.problem.containing:
            words += [self.problem.containing] * len(words)
        count = 0
        tokens = token_patterns(self.problem.language)[-1]
        for word in words[:SAMPLE_WORDS]:
            letters = tokens.findall(word.replace("qu", "q") if game.qu else word)
            tiles = [parse_tile(letter, game.qu) for letter in letters[:CELLS]]
            if drawable.issuperset(tiles):
                record["words"][count, : len(tiles)] = [self.numbers[tile] for tile in tiles]
                record["word_lengths"][count] = len(tiles)
                count += 1
        record["word_count"] = count

    def _check_required(self) -> None:
        word = self.problem.containing
        trie = self.solver.trie
        game = self.solver.game
        if word is None:
            return
        if trie.number(word) is None:
            raise WordsDBError(f"{word[:80]!r} is not in the dictionary; choose a word that is")
        if len(word) < game.min_length:
            raise UsageError(
                f"{word!r} does not count in {game.name}; "
                f"choose a word of at least {game.min_length} letters"
            )

    def _watch_words(self) -> Setup:
        problem = self.problem
        required = [problem.containing] if problem.containing else []
        trie = Trie.of(dict.fromkeys([*required, *problem.avoided]))
        self.record["watches"] = len(trie)
        self.record["required_node"] = trie.node_of_word[0] if required else 0
        return tracer(trie, self.solver.game).setup(problem.size, self.tiles)

    def _worths(self) -> np.ndarray:
        """By length, what a word adds to the objective if tiles have no values."""
        points = self.setup.by_length[POINTS]
        return np.ones_like(points) if self.problem.objective == "words" else points

    def _dice_with(self) -> np.ndarray:
        faces = self.problem.dice.faces[:CELLS] if self.problem.dice else ()
        masks = [sum(1 << n for n, die in enumerate(faces) if tile in die) for tile in self.tiles]
        return np.array(masks, np.uint64)
