"""The prover against scoring every board."""

import os
import random
import string
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import reference

from wordsdb.game.symmetry import canonical
from wordsdb.prover import branching, restarts
from wordsdb.prover.branch_and_bound import BranchAndBound, every_board
from wordsdb.prover.plan import Plan
from wordsdb.prover.restarts import RestartPolicy
from wordsdb.prover.tasks import Job, Task, search_class
from wordsdb.prover.workspace import Workspace

MEMORY = 16 << 20
SIDEWAYS_AND_DOWN = ((0, -1), (0, 1), (1, 0), (1, 1))
MANY_LETTERS = string.ascii_lowercase + "".join(map(chr, range(0x430, 0x450)))
SNAKE = (0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12)

CASES = {
    "2x2": ("abcdefgh", "2x2", {}),
    "2x3 with Qu": ("aequst", "2x3", {}),
    "3x2 with plain q": ("aqust", "3x2", {"qu": False}),
    "3x3": ("est", "3x3", {}),
    "3x3 with Qu": ("aqu", "3x3", {}),
    "3x4": ("ab", "3x4", {}),
    "2x5": ("ab", "2x5", {}),
    "one row": ("abcd", "1x7", {}),
    "one cell": ("abq", "1x1", {"min_length": 1, "points": {1: 1, 2: 5}}),
    "one letter": ("a", "2x3", {}),
    "short words": ("abcde", "2x3", {"min_length": 1, "points": {1: 7, 2: 0, 3: 2, 5: 1}}),
    "points past 16 bits": ("abcd", "2x4", {"points": {3: 999_983, 4: 3, 5: 70_001}}),
    "multipliers": ("abcd", "2x3", {"multipliers": {4: 1500, 5: 2750}, "extra_letter_points": 3}),
    "wrapping": ("abc", "2x4", {"wrap": True}),
    "one-way steps": ("abc", "3x3", {"steps": SIDEWAYS_AND_DOWN}),
    "58 letters": (MANY_LETTERS, "1x3", {"min_length": 2, "points": {2: 1, 3: 4}}),
}


def as_set(boards):
    return set(map(tuple, boards.tolist()))


def all_boards(domain):
    return every_board((tuple(range(len(domain.tiles))),) * domain.size.cells)


def proven(plan, threshold, lists_all=True):
    job = Job(plan.domain, MEMORY)
    tasks = [Task(n, plan.board_class(n), threshold, lists_all) for n in plan.numbers]
    return np.concatenate([search_class(job, task).boards for task in tasks])


def candidates(domain, board_class, threshold, memory=MEMORY):
    batches = BranchAndBound(Workspace(domain, memory), threshold).candidates(board_class)
    return with_copies(domain, board_class, set().union(*map(as_set, batches)))


def with_copies(domain, board_class, boards):
    """The boards, and what the class's own symmetries make of them."""
    own = [s for s in domain.symmetries if tuple(board_class[c] for c in s) == board_class]
    return {tuple(board[cell] for cell in symmetry) for board in boards for symmetry in own}


def random_class(chance, domain, most_boards):
    tiles = range(len(domain.tiles))
    cells = [(chance.choice(tiles),) for _ in range(domain.size.cells)]
    for cell in chance.sample(range(len(cells)), len(cells)):
        cells[cell] = tuple(sorted(chance.sample(tiles, chance.randint(1, len(tiles)))))
        cells[cell] = cells[cell][: max(1, most_boards)]
        most_boards //= len(cells[cell])
    return tuple(cells)


@pytest.mark.parametrize("case", CASES)
def test_lists_exactly_what_enumeration_does(case, make_words, make_domain):
    letters, size, rules = CASES[case]
    domain = make_domain(make_words(case, letters, 12 * len(letters) ** 2), size, **rules)
    plan, boards = Plan(domain), all_boards(domain)
    scores = domain.scores(boards)
    best = int(scores.max())
    assert sum(map(plan.boards_covered, plan.numbers)) == len(boards)
    for threshold in (best + 1, best, best * 3 // 4 + 1):
        expected = as_set(domain.canonical(boards[scores >= threshold]))
        assert as_set(proven(plan, threshold)) == expected
    assert domain.scores(proven(plan, best // 2 + 1, lists_all=False)).max() == best


def test_agrees_with_the_plain_solver(make_words, make_domain):
    words = make_words(1, "aqu", 60, longest=4)
    domain = make_domain(words, "2x3")
    game, batch = domain.solver.game, domain.batch(all_boards(domain))
    boards = {canonical(batch.board(index), game) for index in range(len(batch))}
    scores = {board: sum(reference.solve(words, board, game).values()) for board in boards}
    for threshold in (1, 10, max(scores.values())):
        found = domain.batch(proven(Plan(domain), threshold))
        expected = {board for board in boards if scores[board] >= threshold}
        assert {found.board(index) for index in range(len(found))} == expected != set()


@pytest.mark.parametrize("seed", range(24))
def test_no_bound_is_below_a_score(seed, make_words, make_domain, monkeypatch):
    """A board survives a threshold only if every class around it has a bound that high."""
    if seed % 2:
        monkeypatch.setattr(branching, "merging_policy", lambda: RestartPolicy(0, 0))
    chance = random.Random(seed)
    letters = chance.choice(["ab", "aqu", "aeqsu", "abcdefghijk"])
    size = chance.choice(["2x2", "2x3", "3x3", "3x4", "4x4", "2x8"])
    domain = make_domain(make_words(seed, letters, 40 * len(letters), longest=8), size)
    board_class = random_class(chance, domain, 3000)
    boards = every_board(board_class)
    scores = domain.scores(boards)
    for threshold in np.unique(np.quantile(scores, [0.1, 0.5, 0.9, 1], method="higher")):
        assert candidates(domain, board_class, int(threshold)) >= as_set(
            boards[scores >= threshold]
        )


@pytest.mark.parametrize("size", ["2x5", "3x4", "4x4"])
def test_a_class_with_every_cell_open_loses_no_board(size, make_words, make_domain):
    domain, chance = make_domain(make_words(size, "abcdef", 400), size), random.Random(size)
    board_class = tuple(tuple(sorted(chance.sample(range(6), 2))) for _ in range(domain.size.cells))
    boards = every_board(board_class)
    scores = domain.scores(boards)
    for threshold in np.quantile(scores, [0.9, 0.999, 1], method="higher"):
        assert candidates(domain, board_class, int(threshold)) >= as_set(
            boards[scores >= threshold]
        )


def test_the_bound_is_exact_when_no_word_has_two_paths(make_domain):
    domain = make_domain(["abc", "abcd", "bcd", "cab", "bade", "dab", "eca"], "1x4")
    boards = all_boards(domain)
    for threshold in (1, 2, 3):
        expected = as_set(boards[domain.scores(boards) >= threshold])
        assert candidates(domain, ((0, 1, 2, 3, 4),) * 4, threshold) == expected != set()


def test_a_class_too_wide_for_a_term_is_split(make_domain):
    domain = make_domain(["abcdefghijklmnop", "tuvwxyz" * 3], "4x4")
    board_class = tuple((tile, *range(16, 23)) for tile in SNAKE)
    assert candidates(domain, board_class, 11) == {SNAKE}


def test_a_cell_with_too_many_letters_is_split(make_domain):
    words = [MANY_LETTERS[start : start + 4] for start in range(len(MANY_LETTERS) - 3)]
    domain = make_domain(words, "1x4", qu=False)
    runs = {tuple(range(start, start + 4)) for start in range(len(words))}
    found = candidates(domain, (tuple(range(len(MANY_LETTERS))),) * 4, 1)
    assert found == runs | {run[::-1] for run in runs}


@pytest.mark.parametrize("kilobytes", [600, 1200])
def test_a_class_that_passes_the_memory_cap_is_split(kilobytes, make_words, make_domain):
    domain = make_domain(make_words(0, "abcdefg", 30_000, longest=6), "2x3")
    everything, boards = (tuple(range(7)),) * 6, all_boards(domain)
    scores = domain.scores(boards)
    threshold = int(scores.max()) * 15 // 16
    roomy, tight = Workspace(domain, MEMORY), Workspace(domain, kilobytes << 10)
    for workspace in (roomy, tight):
        found = set().union(
            *map(as_set, BranchAndBound(workspace, threshold).candidates(everything))
        )
        assert with_copies(domain, everything, found) >= as_set(boards[scores >= threshold])
    assert tight.peak <= kilobytes << 10 < roomy.peak


def test_a_long_descent_is_begun_afresh_in_parts(monkeypatch, make_words, make_domain):
    monkeypatch.setattr(restarts, "MOST_SPENT", 1e-4)
    domain = make_domain(make_words(0, "abc", 200), "2x3")
    boards = all_boards(domain)
    scores = domain.scores(boards)
    threshold = int(np.median(scores))
    assert candidates(domain, ((0, 1, 2),) * 6, threshold) >= as_set(boards[scores >= threshold])


def test_the_caller_can_stop_between_parts_that_have_no_candidates(make_words, make_domain):
    domain = make_domain(make_words(0, MANY_LETTERS, 200), "1x4", qu=False)
    search = BranchAndBound(Workspace(domain, MEMORY), 10**6)
    assert len(next(search.candidates(domain.whole))) == 0 and search.parts


def test_unlike_buckets_on_mirrored_cells_lose_no_board(make_words, make_domain):
    domain = make_domain(make_words(0, "abcd", 200), "2x3")
    one_way, another = ((0, 1), (2, 3)), ((0,), (1, 2), (3,))
    plan, boards = Plan(domain, (one_way, one_way, another) * 2), all_boards(domain)
    assert sum(map(plan.boards_covered, plan.numbers)) == len(boards)
    assert as_set(proven(plan, 20)) == as_set(domain.canonical(boards[domain.scores(boards) >= 20]))


def test_a_processor_without_vector_instructions_agrees():
    test = f"{Path(__file__)}::{test_no_bound_is_below_a_score.__name__}"
    generic = os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-n0", test], env=generic, capture_output=True
    )
    assert run.returncode == 0, run.stdout.decode()
