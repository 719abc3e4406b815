"""Every kernel against the plain reference, over random shapes, alphabets, rules and tiles."""

import os
import subprocess
import sys
from random import Random

import numpy as np
import pytest
import reference

from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Board, Size
from wordsdb.game.game_files import NEIGHBOURS, game_from
from wordsdb.game.tiles import HOLE, Tile
from wordsdb.solver import lanes
from wordsdb.solver.solver import Solver
from wordsdb.solver.trie import Trie

ALPHABETS = ["ab", "abcqu", "éñßжω", "aeinrst"]


def random_game(random, letters):
    settings = {
        "min_length": random.randint(1, 4),
        "neighbours": random.choice([*NEIGHBOURS, "all", "all", [[0, 1], [2, 0]]]),
        "wrap": random.random() < 0.3,
        "points": {str(n): random.randint(0, 50_000) for n in random.sample(range(1, 7), 3)},
        "extra_letter_points": random.choice([0, 7]),
        "multipliers": {"3": random.choice([1, 1.1, 2.5]), "5": 0.333},
    }
    if random.random() < 0.5:
        settings["letter_values"] = {letter: random.randint(0, 9) for letter in letters}
        settings["special_tile_bonus"] = 5
    return game_from(settings, "random")


def random_tile(random, letters, oddness):
    if random.random() > oddness:
        return Tile((random.choice(letters),))
    kind = random.random()
    if kind < 0.15:
        return HOLE
    spellings = ("?",) if kind < 0.25 else reference.random_words(random, letters + "z", 2, 3)
    place = random.choice("....se")
    value = random.choice([None, random.randint(0, 30)])
    return Tile(tuple(spellings[: random.randint(1, 2)]), place == "s", place == "e", value)


def random_case(seed, side=8):
    random = Random(seed)
    letters = random.choice(ALPHABETS)
    words = reference.random_words(random, letters, 60, 5)
    # Words in other letters, made common, push the board's letters past the 32 symbols.
    foreign = random.choice([0, 0, 28, 45, 1500])
    words += [chr(0x4E00 + i) * (90 if i < 35 else 3) for i in range(foreign)]
    random.shuffle(words)
    size = Size(random.randint(1, side), random.randint(1, side if len(letters) > 2 else 2))
    oddness = random.choice([0, 0.1, 0.5])
    boards = [
        Board(size, tuple(random_tile(random, letters, oddness) for _ in range(size.cells)))
        for _ in range(3)
    ]
    return words, random_game(random, letters), boards


def found_by(solver, boards):
    batch = BoardBatch.of(boards)
    scores = solver.score(batch)
    finds = solver.find(batch, scores.word_counts)
    cuts = np.cumsum(scores.word_counts)[:-1]
    found = [
        dict(zip(solver.trie.words(words), points.tolist(), strict=True))
        for words, points in zip(*(np.split(part, cuts) for part in finds), strict=True)
    ]
    assert scores.scores.tolist() == [sum(words.values()) for words in found]
    assert scores.word_counts.tolist() == [len(words) for words in found]
    return found


@pytest.mark.parametrize("seed", range(120))
def test_all_kernels_agree_with_the_reference(seed):
    words, game, boards = random_case(seed)
    trie = Trie.of(words)
    expected = [reference.solve(words, board, game) for board in boards]
    assert found_by(Solver(trie, game), boards) == expected
    assert found_by(Solver(trie, game, wide=False), boards) == expected
    for board, points in zip(boards, expected, strict=True):
        traced = Solver(trie, game).paths(board, np.arange(len(words)))
        assert {path.word: path.points for path in traced} == points
        for word, worth, cells in traced:
            assert cells in reference.paths_of(word, board, game)
            assert reference.path_points(word, cells, board, game) == worth


@pytest.mark.parametrize("seed", range(40))
def test_small_boards_agree_with_the_reference(seed):
    words, game, boards = random_case(seed, side=4)
    expected = [reference.solve(words, board, game) for board in boards]
    assert found_by(Solver(Trie.of(words), game), boards) == expected


@pytest.mark.parametrize("features", ["", "+avx2"])
def test_other_processors_agree(request, features):
    if features and not lanes.available():
        pytest.skip("this processor cannot run AVX2")
    settings = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": features}
    test = f"{request.path}::test_small_boards_agree_with_the_reference"
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-n0", "-p", "no:cacheprovider", test],
        env=os.environ | settings,
        capture_output=True,
        text=True,
    )
    assert "40 passed" in done.stdout, done.stdout
