"""Each shortcut against scoring every board, and an unsound variant of it, which must fail."""

import random
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from wordsdb.prover import bin_trees, branch_and_bound, ordering, restarts
from wordsdb.prover.branch_and_bound import BranchAndBound, every_board
from wordsdb.prover.cell_order import CellOrder, open_cells
from wordsdb.prover.domain import Domain, counting_words
from wordsdb.prover.nodes import TOP
from wordsdb.prover.ordering import choose_order
from wordsdb.prover.plan import Plan
from wordsdb.prover.restarts import RestartPolicy
from wordsdb.prover.vectors import LANES
from wordsdb.prover.workspace import Workspace
from wordsdb.solver.batch_solver import BatchSolver

CASES = {
    "Qu": ("estqu", {}),
    "Cyrillic": ("отажщ", {}),
    "one-way steps": ("estxy", {"steps": ((0, -1), (0, 1), (1, 0))}),
}


@pytest.fixture(params=CASES)
def domain(request, make_words, make_domain):
    letters, rules = CASES[request.param]
    return make_domain(make_words(request.param, letters, 150, longest=5), "2x3", **rules)


def as_canonical(domain, boards):
    return set(map(tuple, domain.canonical(boards).tolist()))


def boards_missed(domain):
    """How many boards are left out of one whole class, and of classes from up to three buckets.

    Each class answers for its own boards, since another's copy could hide one that is lost.
    """
    two, three = ((0, 1, 2), (3, 4)), ((0, 3, 4), (1,), (2,))
    plan, whole = Plan(domain, (two, three, two) * 2), ((0, 1, 2, 3, 4),) * 6
    thresholds = np.quantile(domain.scores(every_board(whole)), [0.7, 0.9, 0.99], method="higher")
    workspace, missed = Workspace(domain, 16 << 20), 0
    for part, threshold in product([whole, *map(plan.board_class, plan.numbers)], thresholds):
        boards = every_board(part)
        expected = as_canonical(domain, boards[domain.scores(boards) >= threshold])
        for batch in BranchAndBound(workspace, int(threshold)).candidates(part):
            expected -= as_canonical(domain, batch) if len(batch) else set()
        missed += len(expected)
    return missed


def changed_orders(monkeypatch, change):
    choose = branch_and_bound.choose_order

    def choose_and_change(*arguments):
        change(order := choose(*arguments))
        return order

    monkeypatch.setattr(branch_and_bound, "choose_order", choose_and_change)


def test_the_sample_puts_the_cells_that_words_need_first(make_domain):
    domain = make_domain(["aba", "bab", "abab", "acad"], "3x4")
    part = tuple((0, 1) if cell in (0, 1, 4, 5) else (2, 3) for cell in range(12))
    order = choose_order(Workspace(domain, 16 << 20), part)
    assert sorted(order.open_cells) == list(range(12))
    assert order.open_cells.index(0) < order.open_cells.index(11)  # equal but for their letters
    mirrored = choose_order(Workspace(domain, 16 << 20), part[::-1])
    assert mirrored.open_cells.index(11) < mirrored.open_cells.index(0)


def test_the_order_and_halves_that_a_sample_picks_lose_no_board(domain, monkeypatch):
    monkeypatch.setattr(ordering, "_FEWEST_CELLS", 0)
    assert boards_missed(domain) == 0


def test_any_halves_of_the_last_cells_lose_no_board(domain, monkeypatch):
    chance = random.Random(0)

    def take_any_halves(order):
        halves = tuple(2 * chance.getrandbits(5) for _ in order.layout.upper_halves)
        order.layout = order.layout._replace(upper_halves=halves)

    changed_orders(monkeypatch, take_any_halves)
    assert boards_missed(domain) == 0

    def choose_the_half_by_bits_of_two_cells(order):
        shifts = tuple(shift + 1 for shift in order.layout.split_shifts)
        order.layout = order.layout._replace(split_shifts=shifts)

    changed_orders(monkeypatch, choose_the_half_by_bits_of_two_cells)
    assert boards_missed(domain) > 0


def test_bounds_rounded_up_to_bytes_lose_no_board(domain, monkeypatch):
    game = replace(domain.solver.game, points={3: 257, 4: 301})
    domain = Domain(BatchSolver(domain.solver.trie, game), domain.size)
    assert boards_missed(domain) == 0
    descend = bin_trees.BinTrees.descend

    def descend_and_round_down(self, *arguments):
        shared, bounds = self._trees.arenas[0], self._trees.bounds
        before, outcome = shared[TOP], descend(self, *arguments)
        made = bounds[before * LANES : shared[TOP] * LANES]
        made -= made > 0
        return outcome

    monkeypatch.setattr(bin_trees.BinTrees, "descend", descend_and_round_down)
    assert boards_missed(domain) > 0


def test_points_rounded_up_to_fit_a_lane_lose_no_board(make_domain, monkeypatch):
    """With one word the bound is tight, for those points that a byte holds exactly."""

    def is_lost(points):
        domain = make_domain(["abc"], "1x3", points={3: points})
        search = BranchAndBound(Workspace(domain, 16 << 20), points)
        return not any(map(len, search.candidates(((0, 1, 2),) * 3)))

    samples = random.Random(2).sample(range(20_000, 1_000_000), 100)
    assert not any(map(is_lost, samples))

    def with_points_rounded_down(workspace, order, points):
        return bin_trees.BinTrees(workspace, order, points - (points > 0))

    monkeypatch.setattr(branch_and_bound, "BinTrees", with_points_rounded_down)
    assert any(map(is_lost, samples))


def test_nodes_that_are_dropped_and_made_again_lose_no_board(domain, monkeypatch):
    monkeypatch.setattr(bin_trees, "_NEARLY_FULL", 0)
    assert boards_missed(domain) == 0


def test_merged_trees_without_the_replaced_terms_lose_no_board(domain, monkeypatch):
    monkeypatch.setattr(branch_and_bound, "merging_policy", lambda _: RestartPolicy(0, 0))
    assert boards_missed(domain) == 0

    def let_the_first_two_cells_replace_each_other(order):
        first, second = order.cells.bin_cells
        if order.board_class[first] == order.board_class[second]:
            order.cells.replaceable[:] |= 1 << second, 1 << first
            order.cells.bin_digits[0, second] = order.cells.bin_digits[1, first] = np.arange(32)

    changed_orders(monkeypatch, let_the_first_two_cells_replace_each_other)
    assert boards_missed(domain) > 0


def test_in_any_order_half_of_a_symmetric_class_stands_for_all(domain, monkeypatch):
    chance, pairs = random.Random(1), set()

    def shuffled(_, part):
        order = CellOrder(domain, part, chance.sample(cells := open_cells(part), len(cells)))
        pairs.add(order.mirrored)
        return order

    monkeypatch.setattr(branch_and_bound, "choose_order", shuffled)
    assert boards_missed(domain) == 0
    assert {(0, 0), (0, 1), (1, 2)} < pairs
    changed_orders(monkeypatch, lambda order: setattr(order, "mirrored", (1, 2)))
    assert boards_missed(domain) > 0


def test_descents_given_up_for_their_first_bound_lose_no_board(domain, monkeypatch):
    monkeypatch.setattr(restarts, "MOST_EXPECTED", 0)
    assert boards_missed(domain) == 0
    # This never takes up the parts that were put back.
    monkeypatch.setattr(BranchAndBound, "candidates", BranchAndBound.search_part)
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
