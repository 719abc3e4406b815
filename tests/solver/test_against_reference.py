"""Every kernel against the plain reference, over random shapes, alphabets, rules and tiles."""

import os
import subprocess
import sys

import numpy as np
import pytest
import reference
from solver_cases import found_by, random_case

from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.simd import lanes
from wordsdb.solver.trie import Trie


@pytest.mark.parametrize("seed", range(120))
def test_all_kernels_agree_with_the_reference(seed):
    words, game, boards = random_case(seed)
    trie = Trie.of(words)
    expected = [reference.solve(words, board, game) for board in boards]
    assert found_by(BatchSolver(trie, game), boards) == expected
    assert found_by(BatchSolver(trie, game, wide=False), boards) == expected
    for board, points in zip(boards, expected, strict=True):
        traced = BatchSolver(trie, game).paths(board, np.arange(len(words)))
        assert {path.word: path.points for path in traced} == points
        for word, worth, cells in traced:
            assert cells in reference.paths_of(word, board, game)
            assert reference.path_points(word, cells, board, game) == worth


@pytest.mark.parametrize("seed", range(40))
def test_small_boards_agree_with_the_reference(seed):
    words, game, boards = random_case(seed, side=4)
    expected = [reference.solve(words, board, game) for board in boards]
    assert found_by(BatchSolver(Trie.of(words), game), boards) == expected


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
