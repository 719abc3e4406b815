import random
from dataclasses import replace

import pytest

from wordsdb.game.board import Size
from wordsdb.game.game_files import load_game
from wordsdb.prover.domain import Domain
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.trie import Trie


@pytest.fixture
def make_words():
    """Random words, full of repeated letters. Most have a u after each q."""

    def make_words(seed, letters, count, longest=7):
        chance = random.Random(seed)
        tiles = [*letters.replace("q", ""), *["qu", "qu", "q"] * ("q" in letters)]
        spell = lambda: "".join(chance.choices(tiles, k=chance.randint(1, longest)))  # noqa: E731
        return sorted({spell() for _ in range(count)})

    return make_words


@pytest.fixture
def make_domain():
    def make_domain(words, size, game="boggle", **rules):
        solver = BatchSolver(Trie.of(words), replace(load_game(game), **rules))
        return Domain(solver, Size.parse(size))

    return make_domain
