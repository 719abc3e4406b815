"""Each kernel, called directly, against the plain reference: none can stand in for another."""

import os
import subprocess
import sys
from functools import cache

import numpy as np
import pytest
import reference
from solver_cases import found_by, large_case, random_case, single_step_case, swept

from wordsdb.game.batch import BoardBatch
from wordsdb.game.game_files import load_game
from wordsdb.game.parsing import parse_board
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.kernels import batches
from wordsdb.solver.kernels.arrays import NARROW, SCALAR, WIDE
from wordsdb.solver.kernels.trace import trace_words
from wordsdb.solver.simd import lanes
from wordsdb.solver.trie import Trie

needs_lanes = pytest.mark.skipif(not lanes.AVAILABLE, reason="needs AVX2 or AVX-512")

CASES = [(random_case, seed, side) for seed in range(60) for side in (5, 8)]
CASES += [(large_case, seed) for seed in range(30)]


@cache
def solved(make_case, *arguments):
    words, game, boards = make_case(*arguments)
    expected = [reference.solve(words, board, game) for board in boards]
    return BatchSolver(Trie.of(words), game), boards, expected


def slots_needed(solver, board):
    alphabet, count = solver.trie.alphabet, 0
    for tile in board.tiles:
        spellings = alphabet.codes if tile.is_blank else tile.spellings
        lengths = [len(alphabet.spell(letters) or ()) for letters in spellings]
        wildcard_saves = lengths.count(1) - 1 if lengths.count(1) > 3 else 0
        count += max(1, sum(lengths) - wildcard_saves)
    return count


@needs_lanes
@pytest.mark.parametrize("seed", range(40))
def test_kernel_narrow_sweep(seed):
    solver, boards, expected = solved(single_step_case, seed)
    assert list(swept(NARROW, solver, boards)) == expected


@needs_lanes
@pytest.mark.parametrize("case", CASES)
def test_kernel_wide_sweep(case):
    solver, boards, expected = solved(*case)
    for board, found, words in zip(boards, swept(WIDE, solver, boards), expected, strict=True):
        assert found == words or (found is None and slots_needed(solver, board) > 64)


@pytest.mark.parametrize("case", CASES)
def test_kernel_scalar_sweep(case):
    solver, boards, expected = solved(*case)
    assert list(swept(SCALAR, solver, boards)) == expected


@needs_lanes
@pytest.mark.parametrize("board", ["q" * 8 + "/abcdefgh" * 7, "?bcdefg[a|o]" + "/abcdefg." * 6])
def test_kernel_wide_sweep_takes_the_largest_boards(board):
    game, words = load_game("boggle"), ["quab", "abc", "hgh", "baa", "zaa", "ogg"]
    laid = parse_board(board, qu=True)
    expected = reference.solve(words, laid, game)
    assert expected and list(swept(WIDE, BatchSolver(Trie.of(words), game), [laid])) == [expected]


def test_no_size_or_tile_is_compiled_anew():
    solver = BatchSolver(Trie.of(["cat"]), load_game("boggle"))
    for text in ("ca/t.", "cat?" * 4, "cat" * 12, "[ca]t" * 32):
        batch = BoardBatch.of([parse_board(text, qu=True)])
        batch.cells.flags.writeable = False
        assert solver.score(batch).word_counts.tolist() == [1]
        solver.paths(batch.board(0))
    assert len(batches.score_boards.signatures) == len(trace_words.signatures) == 1


@pytest.mark.parametrize("case", CASES[::3])
def test_kernel_trace(case):
    solver, boards, expected = solved(*case)
    for board, points in zip(boards, expected, strict=True):
        traced = solver.paths(board, np.arange(len(solver.trie)))
        assert {path.word: path.points for path in traced} == points
        for word, worth, cells in traced:
            assert cells in reference.paths_of(word, board, solver.game)
            assert reference.path_points(word, cells, board, solver.game) == worth


@pytest.mark.parametrize("case", CASES)
def test_the_solver_picks_among_them_rightly(case):
    solver, boards, expected = solved(*case)
    assert found_by(solver, boards) == expected


@pytest.mark.parametrize(
    ("features", "optimization", "tests"),
    [
        ("", "0", "kernel_scalar or kernel_trace"),  # the tests above run these optimised
        pytest.param("+avx2", "3", "kernel_narrow or kernel_wide or operations", marks=needs_lanes),
    ],
)
def test_other_processors_with_bounds_checks(request, features, optimization, tests):
    settings = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": features}
    chosen = [request.path, request.path.with_name("test_lanes.py"), f"-k ({tests}) and not other"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-n0", "-p", "no:cacheprovider", *chosen],
        env=os.environ | settings | {"NUMBA_BOUNDSCHECK": "1", "NUMBA_OPT": optimization},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 and "skipped" not in done.stdout, done.stdout
