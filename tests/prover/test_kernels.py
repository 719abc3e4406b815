"""Each of the prover's kernels, called directly, against its plain twin."""

import random
from collections import Counter
from itertools import product

import numpy as np
import pytest
import reference

from wordsdb.prover import tree
from wordsdb.prover.branch_and_bound import every_board
from wordsdb.prover.cell_order import BIN_CELLS, CellOrder
from wordsdb.prover.descent import FINISHED, FRESH, ROOTS, descend, new_descent
from wordsdb.prover.sorting import HISTOGRAM_SIZE, sort_bin
from wordsdb.prover.terms import BLOCK, Bins
from wordsdb.prover.workspace import Workspace

SMALL_CLASS = ((0, 1), (0, 2), (1,), (0, 1, 2), (1, 2), (0, 2))
# Its levels have 34 letters in all, which is more lanes than one vector has.
WIDE_CLASS = tuple(tuple(range(n)) for n in (12, 2, 11, 11, 2, 1))


def plain_terms(words, domain, board_class):
    """Each (word, path, needs), by spelling every word on every board."""
    batch = domain.batch(boards := every_board(board_class))
    return {
        (word, tuple(path), frozenset((c, boards[n, c]) for c in path if len(board_class[c]) > 1))
        for n, word in product(range(len(batch)), words)
        for path in reference.paths_of(word, batch.board(n), domain.solver.game)
    }


def plain_sort(terms, low_bit, high_bit):
    return sorted((term % (1 << high_bit) for term in terms), key=lambda term: term >> low_bit)


def plain_tree(terms):
    """From (needs, points), where a need is (level, letter): a node's points and its children."""
    children = {
        first: plain_tree([(needs[1:], points) for needs, points in terms if needs[:1] == (first,)])
        for first in {needs[0] for needs, _ in terms if needs}
    }
    own = sum(points for needs, points in terms if not needs)
    return own, {need: (plain_bound(*child), child) for need, child in children.items()}


def plain_bound(points, children):
    levels = {level for level, _ in children}
    return points + sum(max(c[0] for n, c in children.items() if n[0] == lv) for lv in levels)


def plain_candidates(terms, sizes, threshold):
    return [
        letters
        for letters in product(*map(range, sizes))
        if sum(points for needs, points in terms if set(needs) <= set(enumerate(letters, 1)))
        >= threshold
    ]


def read_tree(nodes, node, order, level=0):
    """A node as `plain_tree` gives it."""
    if node < tree.FIRST_NODE:
        return node, {}
    count, points = divmod(int(nodes[node]) % (1 << 26), 1 << 16)
    end = node + 1 + order.levels[tree.VECTORS + level]
    mask, bounds = int.from_bytes(nodes[node + 1 : end], "little"), nodes[end:].view(np.uint16)
    by_lane = [
        (n, letter) for n, size in enumerate(level_sizes(order), 1) for letter in range(size)
    ]
    by_lane.sort(key=lambda need: -need[0])
    needs = [need for lane, need in enumerate(by_lane) if mask >> lane & 1]
    return points, {
        need: (bounds[n], read_tree(nodes, int(nodes[node - count + n]), order, need[0]))
        for n, need in enumerate(needs)
    }


def level_sizes(order):
    return [len(order.board_class[cell]) for cell in order.open_cells[BIN_CELLS:]]


def add_random_tree(chance, order, nodes, top):
    """Random terms, the root of the tree that the kernel makes of them, and the new top."""
    terms, packed, points, sizes = [], [], np.array([3, 7]), list(enumerate(level_sizes(order), 1))
    for _ in range(120):
        needs = tuple((n, chance.randrange(size)) for n, size in sizes if chance.random() < 0.6)
        rank = chance.randrange(2)
        terms.append((needs, points[rank]))
        packed.append(rank + sum(letter + 1 << order.levels[tree.SHIFT + n] for n, letter in needs))
    stack = np.zeros(tree.OPEN_SIZE, np.int64)
    return terms, *tree.build_tree(np.sort(packed), points, order.levels, nodes, top, stack)


@pytest.fixture(params=range(3))
def built(request, make_domain):
    domain, nodes = make_domain(["abc", "defgh", "ijkl"], "2x3"), np.zeros(1 << 17, np.uint32)
    order = CellOrder(domain, WIDE_CLASS, [1, 4, 2, 3, 0])
    terms, root, top = add_random_tree(random.Random(request.param), order, nodes, tree.FIRST_NODE)
    return terms, order, nodes, root, top


@pytest.mark.parametrize("seed", range(3))
def test_every_needed_spelling_has_a_term_and_none_has_more_than_its_paths(
    seed, make_words, make_domain
):
    words = [word for word in make_words(seed, "abc", 60, longest=6) if len(word) >= 3]
    domain = make_domain(words, "2x3")
    order, space, listed = (
        CellOrder(domain, SMALL_CLASS, [4, 1, 0, 5, 3]),
        Workspace(domain, 1 << 20),
        Counter(),
    )
    space.list_terms(order)
    for number, count in enumerate(space.counts):
        assert count <= BLOCK
        listed.update(space._bins.terms[number * BLOCK :][:count].tolist())

    def term(word, needs):
        rank = domain.points.tolist().index(domain.solver.game.word_points(len(word)))
        shifts = order.cells.shifts
        return rank + sum(SMALL_CLASS[c].index(tile) + 1 << shifts[c] for c, tile in needs)

    paths = plain_terms(words, domain, SMALL_CLASS)
    spellings = {(word, needs) for word, _, needs in paths}
    fewest = Counter(
        term(word, needs)
        for word, needs in spellings
        if not any(other < needs for same, other in spellings if same == word)
    )
    assert fewest and fewest <= listed <= Counter(term(word, needs) for word, _, needs in paths)


@pytest.mark.parametrize("count", [0, 1, 20, BLOCK, 3000])
@pytest.mark.parametrize("bits", [(1, 3), (2, 2), (3, 50)])
def test_a_bin_is_sorted(count, bits):
    terms = np.random.default_rng(count).integers(1 << 62, size=12 * BLOCK)
    bins = Bins(terms, np.arange(1, 13, dtype=np.int32), *np.zeros((2, 1), np.int64))
    buffer = np.empty(2 * count, np.int64)
    start = sort_bin(bins, 0, *bits, buffer, np.empty(HISTOGRAM_SIZE, np.int64))
    assert buffer[start : start + count].tolist() == plain_sort(terms[:count].tolist(), *bits)


def test_a_tree_has_the_plain_trees_children_and_bounds(built):
    terms, order, nodes, root, _ = built
    assert read_tree(nodes, root, order) == plain_tree(terms)


def test_merged_trees_are_the_tree_of_all_their_terms(built):
    terms, order, nodes, root, top = built
    other_terms, other, top = add_random_tree(random.Random(9), order, nodes, top)
    nodes[:ROOTS], descent = [root, other, 0, 0], new_descent()
    descend(nodes, order.levels, order.last, descent, FRESH, 0, 1, top, 0)
    assert read_tree(nodes, int(nodes[top]), order) == plain_tree(terms + other_terms)


@pytest.mark.parametrize("merge_from", [0, 10**6])
def test_a_descent_that_pauses_finds_the_boards_whose_terms_reach_the_threshold(built, merge_from):
    terms, order, nodes, root, top = built
    nodes[:ROOTS], threshold = [root, 0, 0, 0], plain_bound(*plain_tree(terms)) * 2 // 3
    descent, level, found = new_descent(), FRESH, []
    while level != FINISHED:
        settings = threshold, 50, top, merge_from
        level, count, _ = descend(nodes, order.levels, order.last, descent, level, *settings)
        found += map(tuple, descent.candidates[:count, 1 : order.last + 1].tolist())
    assert found == plain_candidates(terms, level_sizes(order), threshold) != []
