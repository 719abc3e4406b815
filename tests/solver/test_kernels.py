"""Each kernel, called directly, against the plain reference: none can stand in for another."""

import os
import subprocess
import sys
from functools import cache

import numpy as np
import pytest
import reference
from solver_cases import found_by, random_case, single_step_case

from wordsdb.game.batch import BoardBatch
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.kernels import batches, narrow_sweep
from wordsdb.solver.kernels.arrays import GAVE_UP
from wordsdb.solver.simd import lanes
from wordsdb.solver.trie import Trie

needs_lanes = pytest.mark.skipif(not lanes.AVAILABLE, reason="needs AVX2 or AVX-512")


@cache
def solved(make_case, *arguments):
    words, game, boards = make_case(*arguments)
    expected = [reference.solve(words, board, game) for board in boards]
    return BatchSolver(Trie.of(words), game), boards, expected


def swept(kernel, solver, boards):
    """Each board's words and points, or None where the kernel gave up."""
    batch, room = BoardBatch.of(boards), len(solver.trie)
    setup, every = solver.setup(batch.size, batch.tiles), np.arange(len(boards))
    results = batches.new_results(len(boards), np.arange(len(boards) + 1) * room)
    if kernel is batches.score_narrow:
        setup = setup._replace(nodes=solver._single_step.nodes)
        kernel(setup, solver.scratch(), narrow_sweep.new_contexts(), batch.cells, results)
    else:
        width = np.uint32 if kernel is batches.score_wide else np.uint64
        setup = setup._replace(neighbours=setup.neighbours.astype(width))
        kernel(setup, solver.scratch(), batch.cells, every, results)
    for start, count, score in zip(every * room, results.word_counts, results.scores, strict=True):
        if count == GAVE_UP:
            yield None
            continue
        words = solver.trie.words(solver.trie.word_of_node[results.nodes[start : start + count]])
        found = dict(zip(words, results.points[start : start + count].tolist(), strict=True))
        assert (score, count) == (sum(found.values()), len(found))
        yield found


def slots_needed(solver, board):
    alphabet = solver.trie.alphabet
    spellings = (alphabet.codes if tile.is_blank else tile.spellings for tile in board.tiles)
    return sum(max(1, sum(len(alphabet.spell(s) or ()) for s in each)) for each in spellings)


@needs_lanes
@pytest.mark.parametrize("seed", range(40))
def test_kernel_narrow_sweep(seed):
    solver, boards, expected = solved(single_step_case, seed)
    assert list(swept(batches.score_narrow, solver, boards)) == expected


@needs_lanes
@pytest.mark.parametrize("seed", range(60))
def test_kernel_wide_sweep(seed):
    solver, boards, expected = solved(random_case, seed, 5)
    fitting = [slots_needed(solver, board) <= 32 for board in boards]
    expected = [found if fits else None for found, fits in zip(expected, fitting, strict=True)]
    assert list(swept(batches.score_wide, solver, boards)) == expected


@pytest.mark.parametrize("seed", range(60))
def test_kernel_scalar_sweep(seed):
    solver, boards, expected = solved(random_case, seed, 8)
    assert list(swept(batches.score_any, solver, boards)) == expected


@pytest.mark.parametrize("seed", range(30))
def test_kernel_trace(seed):
    solver, boards, expected = solved(random_case, seed, 8)
    for board, points in zip(boards, expected, strict=True):
        traced = solver.paths(board, np.arange(len(solver.trie)))
        assert {path.word: path.points for path in traced} == points
        for word, worth, cells in traced:
            assert cells in reference.paths_of(word, board, solver.game)
            assert reference.path_points(word, cells, board, solver.game) == worth


@pytest.mark.parametrize("side", [5, 8])
@pytest.mark.parametrize("seed", range(60))
def test_the_solver_picks_among_them_rightly(seed, side):
    solver, boards, expected = solved(random_case, seed, side)
    assert found_by(solver, boards) == expected


@pytest.mark.parametrize(
    ("features", "tests"),
    [
        ("", "kernel_scalar or kernel_trace"),
        pytest.param("+avx2", "kernel_narrow or kernel_wide or operations", marks=needs_lanes),
    ],
)
def test_other_processors_with_bounds_checks(request, features, tests):
    settings = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": features}
    chosen = [request.path, request.path.with_name("test_lanes.py"), f"-k ({tests}) and not other"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-n0", "-p", "no:cacheprovider", *chosen],
        env=os.environ | settings | {"NUMBA_BOUNDSCHECK": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 and "skipped" not in done.stdout, done.stdout
