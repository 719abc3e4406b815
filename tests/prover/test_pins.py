"""Pinned cells, holes and hexagons, against scoring every board."""

import random

import numpy as np
import pytest
import reference

from wordsdb import UsageError
from wordsdb.optimizer.problem import parse_fixed
from wordsdb.prover import branching
from wordsdb.prover.branch_and_bound import every_board
from wordsdb.prover.domain import Domain
from wordsdb.prover.plan import Plan
from wordsdb.prover.restarts import RestartPolicy
from wordsdb.prover.tasks import Job, Task, search_class

CASES = {
    "a row": ("abcd", "abc/???/???", {}),
    "no corners": ("ab", ".??./????/.??.", {}),
    "mirrored pins": ("abcd", "a?a/???/.?.", {}),
    "a letter that no word has": ("abcd", "z??/???", {}),
    "tiles of several letters": ("abcd", "[ab]??/?[ab]?/[a|cd]??", {}),
    "first and last tiles": ("abc", "[ab-]??/???/??[-ca]", {}),
    "a lone q": ("aqu", "[q]??/???", {}),
    "Qu in a game without it": ("aqu", "[qu]??/???", {"qu": False}),
    "one free cell": ("abcd", "ab/c?", {}),
    "two islands": ("abc", "???/.../???", {}),
    "a regular hexagon": ("abc", ".??/???/.??", {"game": "hex-boggle"}),
    "a hexagon with a middle": ("abcd", ".??/?a?/.??", {"game": "hex-boggle"}),
    "a triangle of hexagons": ("abcd", "???/??./.?.", {"game": "hex-boggle"}),
    "wrapping": ("abc", "a???/??.?", {"wrap": True}),
}


def pinned(domain, pattern):
    size, fixed = parse_fixed(pattern, domain.solver.game.qu, None, domain.size)
    return Domain(domain.solver, size, fixed)


def as_set(boards):
    return set(map(tuple, boards.tolist()))


def check(domain):
    plan = Plan.from_json(domain, Plan(domain).to_json())
    job, boards = Job(domain, 16 << 20), every_board(domain.whole)
    scores = domain.scores(boards)
    assert sum(map(plan.boards_covered, plan.numbers)) == len(boards) == domain.board_count
    assert (domain.scores(domain.canonical(boards)) == scores).all()
    assert plan.shares.sum() == pytest.approx(1)
    for threshold in (int(scores.max()), int(scores.max()) * 3 // 4 + 1):
        tasks = [Task(n, plan.board_class(n), threshold, True) for n in plan.numbers]
        found = np.concatenate([search_class(job, task).boards for task in tasks])
        assert as_set(found) == as_set(domain.canonical(boards[scores >= threshold])) != set()
        assert as_set(found) <= as_set(boards)


@pytest.mark.parametrize("case", CASES)
def test_lists_exactly_what_enumeration_does(case, make_words, make_domain):
    letters, pattern, rules = CASES[case]
    check(pinned(make_domain(make_words(case, letters, 200), "2x2", **rules), pattern))


def test_the_largest_board_with_words_of_more_than_16_tiles(make_domain, monkeypatch):
    monkeypatch.setattr(branching, "merging_policy", lambda: RestartPolicy(0, 0))
    chance, letters = random.Random(0), "abcdefg"
    cells = chance.choices(letters, k=64)
    snake = [
        row * 8 + (7 - column if row % 2 else column) for row in range(8) for column in range(8)
    ]
    starts = chance.choices(range(62), k=60)
    words = {"".join(cells[cell] for cell in snake[start:][: 3 + start % 20]) for start in starts}
    for cell in (0, 55, 62, 63):
        cells[cell] = "?"
    pattern = "/".join("".join(cells[start : start + 8]) for start in range(0, 64, 8))
    words |= set(reference.random_words(chance, letters, 300))
    domain = pinned(make_domain(sorted(words), "2x2"), pattern)
    assert domain.words.lengths.max() > 16
    check(domain)


def test_only_the_symmetries_that_keep_the_pins_are_used(make_domain):
    domain = make_domain(["abc"], "2x2")
    patterns = ".??./????/????/.??.", "a?a/???/???", "ab?/???/???"
    assert [len(pinned(domain, pattern).symmetries) for pattern in patterns] == [8, 2, 1]


def test_more_than_16_free_cells_are_refused(make_domain):
    with pytest.raises(UsageError, match="17 free cells"):
        pinned(make_domain(["abc"], "2x2"), "abc??/?????/?????/?????")
