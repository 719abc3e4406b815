"""Each shortcut against scoring every board, and an unsound variant of it, which must fail."""

import random
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from wordsdb.prover import (
    bin_trees,
    branch_and_bound,
    branching,
    cell_groups,
    cell_order,
    ordering,
    restarts,
)
from wordsdb.prover.branch_and_bound import BranchAndBound, every_board
from wordsdb.prover.cell_order import CellOrder, open_cells
from wordsdb.prover.domain import Domain, counting_words
from wordsdb.prover.nodes import TOP
from wordsdb.prover.ordering import choose_order
from wordsdb.prover.plan import Plan
from wordsdb.prover.restarts import RestartPolicy
from wordsdb.prover.terms import FIXED_SHIFT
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


def boards_missed(domain, parts=None, quantiles=(0.8, 0.99)):
    """How many boards are left out of one whole class, and of some from up to three buckets.

    Each class answers for its own boards, since another's copy could hide one that is lost.
    """
    two, three = ((0, 1, 2), (3, 4)), ((0, 3, 4), (1,), (2,))
    plan, whole = Plan(domain, (two, three, two) * 2), ((0, 1, 2, 3, 4),) * 6
    thresholds = np.quantile(domain.scores(every_board(whole)), quantiles, method="higher")
    workspace, missed = Workspace(domain, 16 << 20), 0
    parts = parts or [whole, *map(plan.board_class, plan.numbers[1::5])]
    for part, threshold in product(parts, thresholds):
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


def test_any_subclasses_lose_no_board(domain, monkeypatch):
    chance = random.Random(0)

    def any_splits(weights):
        counts = chance.sample([1, 2, 3, 5], len(weights))
        return [
            [chance.randrange(count) for _ in w[1:]]
            for w, count in zip(weights, counts, strict=True)
        ]

    monkeypatch.setattr(cell_order, "choose_splits", any_splits)
    assert boards_missed(domain) == 0
    leaves_of = cell_order.leaves_of

    def without_the_first_lane(*arguments):
        leaves = leaves_of(*arguments)
        leaves.vectors[::LANES] = 0
        return leaves

    monkeypatch.setattr(cell_order, "leaves_of", without_the_first_lane)
    assert boards_missed(domain) > 0


def test_cells_with_every_letter_that_join_two_groups_lose_no_board(domain, monkeypatch):
    whole = (0, 1, 2, 3, 4)
    parts = [(whole, (0, 3), whole, (1, 2, 4), (0, 3), whole), ((4,), (0, 1, 2, 3), *[whole] * 4)]
    assert len(CellOrder(domain, parts[0], [1, 4, 3, 0, 2, 5]).cells.groups) == 2
    assert boards_missed(domain, parts) == 0
    two_that_make = cell_groups._two_that_make
    monkeypatch.setattr(cell_groups, "_two_that_make", lambda *given: two_that_make(*given)[:1])
    assert boards_missed(domain, parts) > 0


def test_bounds_rounded_up_to_bytes_lose_no_board(domain, monkeypatch):
    game = replace(domain.solver.game, points={3: 257, 4: 301})
    domain = Domain(BatchSolver(domain.solver.trie, game), domain.size)
    assert boards_missed(domain) == 0
    plant = bin_trees.plant

    def plant_and_round_down(trees, *arguments):
        before, fits = trees.arenas[0, TOP], plant(trees, *arguments)
        made = trees.bounds[before * LANES : trees.arenas[0, TOP] * LANES]
        made -= made > 0
        return fits

    monkeypatch.setattr(bin_trees, "plant", plant_and_round_down)
    assert boards_missed(domain, quantiles=np.linspace(0.5, 0.95, 6)) > 0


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


def test_trees_merged_at_every_cell_without_the_marked_terms_lose_no_board(domain, monkeypatch):
    merge_letter, places = bin_trees.BinTrees.merge_letter, set()

    def noted(self, runs, place):
        places.add(place)
        return merge_letter(self, runs, place)

    monkeypatch.setattr(branching, "merging_policy", lambda: RestartPolicy(0, 0))
    monkeypatch.setattr(bin_trees.BinTrees, "merge_letter", noted)
    assert boards_missed(domain) == 0 and places == {2, 3, 4}

    def give_all_letters_of_the_third_cell_one_mark(order):
        if len(order.marks) > 2:
            order.marks[2] = [sum(order.marks[2])] * len(order.marks[2])

    changed_orders(monkeypatch, give_all_letters_of_the_third_cell_one_mark)
    assert boards_missed(domain) > 0


def test_too_few_bits_for_all_the_marks_lose_no_board(domain, monkeypatch):
    monkeypatch.setattr(branching, "merging_policy", lambda: RestartPolicy(0, 0))
    monkeypatch.setattr(cell_order, "MARK_BITS", 6)
    assert boards_missed(domain) == 0


def test_a_class_cut_for_its_expected_size_loses_no_board(domain, monkeypatch):
    def expect_too_many_while_whole(order):
        order.expected_terms = 2e6 if order.sizes[0] > 2 else 0

    changed_orders(monkeypatch, expect_too_many_while_whole)
    assert boards_missed(domain) == 0
    pieces = CellOrder.pieces
    monkeypatch.setattr(CellOrder, "pieces", lambda *arguments: pieces(*arguments)[1:])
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
    monkeypatch.setattr(cell_order, "_MERGED_SHARES", (1, 1, 1))
    assert boards_missed(domain) == 0
    # This never takes up the parts that were put back.
    monkeypatch.setattr(BranchAndBound, "candidates", BranchAndBound.search_part)
    assert boards_missed(domain) > 0


def test_paths_replaced_by_fixed_cells_lose_no_board(domain, monkeypatch):
    assert boards_missed(domain) == 0

    def take_open_cells_for_fixed(order):
        order.cells = order.cells._replace(
            fixed_count=6, entries=order.cells.entries | 0b111111 << FIXED_SHIFT
        )

    changed_orders(monkeypatch, take_open_cells_for_fixed)
    assert boards_missed(domain) > 0


def test_a_point_for_each_word_bounds_word_counts(domain):
    counting = Domain(counting_words(domain.solver), domain.size)
    boards = every_board((tuple(range(len(domain.tiles))),) * 6)
    counts = domain.solver.score(domain.batch(boards)).word_counts
    assert counting.scores(boards).tolist() == counts.tolist() != domain.scores(boards).tolist()
    assert boards_missed(counting) == 0
