"""Each shortcut against scoring every board, and an unsound variant of it, which must fail."""

import random

import numpy as np
import pytest

from wordsdb.prover import branch_and_bound, tree
from wordsdb.prover.branch_and_bound import every_board
from wordsdb.prover.cell_order import CellOrder, open_cells
from wordsdb.prover.domain import Domain, counting_words
from wordsdb.prover.plan import Plan
from wordsdb.prover.tasks import Job, Task, search_class

CASES = {
    "Qu": ("estqu", {}),
    "Cyrillic": ("отажщ", {}),
    "one-way steps": ("estxy", {"steps": ((0, -1), (0, 1), (1, 0))}),
}


@pytest.fixture(params=CASES)
def domain(request, make_words, make_domain):
    letters, rules = CASES[request.param]
    return make_domain(make_words(request.param, letters, 150, longest=5), "2x3", **rules)


def boards_missed(domain):
    """How many boards a proof leaves out. Its middle cells have three buckets, two of one tile."""
    two, three = ((0, 1, 2), (3, 4)), ((0, 3, 4), (1,), (2,))
    plan, job = Plan(domain, (two, three, two) * 2), Job(domain, 16 << 20)
    boards = every_board((tuple(range(5)),) * 6)
    scores, missed = domain.scores(boards), 0
    for threshold in np.quantile(scores, [0.7, 0.9, 0.99], method="higher").tolist():
        tasks = [Task(n, plan.board_class(n), threshold, True) for n in plan.numbers]
        found = np.concatenate([search_class(job, task).boards for task in tasks])
        expected = domain.canonical(boards[scores >= threshold])
        missed += len(set(map(tuple, expected.tolist())) - set(map(tuple, found.tolist())))
    return missed


def changed_orders(monkeypatch, change):
    choose = branch_and_bound.choose_order

    def choose_and_change(*arguments):
        change(order := choose(*arguments))
        return order

    monkeypatch.setattr(branch_and_bound, "choose_order", choose_and_change)


def test_any_order_of_cells_finds_every_board(domain, monkeypatch):
    chance = random.Random(0)

    def shuffled(_, part):
        return CellOrder(domain, part, chance.sample(cells := open_cells(part), len(cells)))

    monkeypatch.setattr(branch_and_bound, "choose_order", shuffled)
    assert boards_missed(domain) == 0


def test_merged_trees_find_every_board(domain, monkeypatch):
    monkeypatch.setattr(branch_and_bound, "MERGE_FACTOR", 0)
    assert boards_missed(domain) == 0

    def take_one_largest_for_the_last_two_cells(order):
        lanes = order.levels[tree.LEVEL_OF_LANE :]
        lanes[lanes == order.last] = max(order.last - 1, 1)

    changed_orders(monkeypatch, take_one_largest_for_the_last_two_cells)
    assert boards_missed(domain) > 0


def test_paths_replaced_by_fixed_cells_lose_no_board(domain, monkeypatch):
    assert boards_missed(domain) == 0

    def take_open_cells_for_fixed(order):
        order.cells = order.cells._replace(fixed=0b111111)

    changed_orders(monkeypatch, take_open_cells_for_fixed)
    assert boards_missed(domain) > 0


def test_a_point_for_each_word_bounds_word_counts(domain):
    counting = Domain(counting_words(domain.solver), domain.size)
    boards = every_board((tuple(range(len(domain.tiles))),) * 6)
    counts = domain.solver.score(domain.batch(boards)).word_counts
    assert counting.scores(boards).tolist() == counts.tolist() != domain.scores(boards).tolist()
    assert boards_missed(counting) == 0
