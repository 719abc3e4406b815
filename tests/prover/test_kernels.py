"""Each of the prover's kernels, called directly, against its plain twin."""

import random
from collections import Counter
from itertools import product

import numpy as np
import pytest
import reference

from wordsdb.prover.bounds import write_operands
from wordsdb.prover.branch_and_bound import every_board
from wordsdb.prover.cell_order import BIN_CELLS, CellOrder
from wordsdb.prover.descent import FINISHED, GAVE_UP, begin, descend, new_descent
from wordsdb.prover.levels import SHIFT
from wordsdb.prover.merging import merge_terms
from wordsdb.prover.nodes import Trees, child_count_of, need_of, new_node, start_of
from wordsdb.prover.sorting import HISTOGRAM_SIZE, sort_bin
from wordsdb.prover.subclasses import choose_splits
from wordsdb.prover.terms import BLOCK, Bins
from wordsdb.prover.tree import LONG_RUN, new_pending
from wordsdb.prover.vectors import LANE_MAX, LANES
from wordsdb.prover.workspace import Workspace

SMALL_CLASS = ((0, 1), (0, 2), (1,), (0, 1, 2), (1, 2), (0, 2))
# Its six levels are one more than are split, and the first has 31 letters, the most allowed.
WIDE_CLASS = tuple(tuple(range(n)) for n in (2, 2, 31, 2, 3, 2, 2, 4))


def plain_terms(words, domain, board_class):
    """Each (word, path, needs), by spelling every word on every board."""
    batch = domain.batch(boards := every_board(board_class))
    return {
        (word, tuple(path), frozenset((c, boards[n, c]) for c in path if len(board_class[c]) > 1))
        for n, word in product(range(len(batch)), words)
        for path in reference.paths_of(word, batch.board(n), domain.solver.game)
    }


def plain_sort(terms, low_bit, high_bit):
    return sorted(terms, key=lambda term: term % (1 << high_bit) >> low_bit)


def plain_merge(first, second, tiles):
    """Of terms that have a hexadecimal digit for each of the first two cells, and two more."""
    digits = [f"{term:04x}" for term in (*first, *second)]
    return sorted(int(d[2:], 16) for d in digits if d[0] != tiles[0] and d[1] != tiles[1])


def plain_tree(terms):
    """From (needs, points), where a need is (level, letter): the terms of each child."""
    children = {}
    for needs, points in terms:
        children.setdefault(needs[0] if needs else None, []).append((needs[1:], points))
    return children


def plain_bound(terms):
    largest = Counter()
    for need, child in plain_tree(terms).items():
        level, bound = (need[0], plain_bound(child)) if need else (0, sum(p for _, p in child))
        largest[level] = max(largest[level], bound)
    return largest.total()


def plain_subclass(terms, order, lane):
    """The terms whose needs lie in the lane's halves."""
    level_at = {order.levels[SHIFT + level]: level for level in range(1, order.last + 1)}
    splits = enumerate(zip(order.layout.split_shifts, order.layout.upper_halves, strict=True))
    barred = {
        (level_at[shift], letter)
        for (split, (shift, upper)), letter in product(splits, range(4))
        if upper >> letter + 1 & 1 != lane >> split & 1
    }
    return [(needs, points) for needs, points in terms if barred.isdisjoint(needs)]


def plain_candidates(terms, sizes, threshold):
    return [
        letters
        for letters in product(*map(range, sizes))
        if sum(points for needs, points in terms if set(needs) <= set(enumerate(letters, 1)))
        >= threshold
    ]


def read_children(trees, order, number):
    """For each need, the child's number, its bounds, and the step to which they are rounded."""
    sizes = list(enumerate(level_sizes(order), 1))
    needs = [None, *((level, letter) for level, size in sizes[::-1] for letter in range(size))]
    first, count = start_of(trees.nodes[number]), child_count_of(trees.nodes[number])
    for child in range(first, first + count):
        step = 1 << (trees.nodes[child] >> 12 & 15)
        bounds = trees.bounds[child * LANES :][:LANES].astype(int) * step
        yield needs[need_of(trees.nodes[child])], child, bounds.tolist(), step


def level_sizes(order):
    return [len(order.board_class[cell]) for cell in order.open_cells[BIN_CELLS:]]


def random_tree(seed, order, count, points, room=20_000):
    """Random terms, and the same as the kernels hold them, with node 0 for their root."""
    chance, terms, packed = random.Random(seed), [], []
    for _ in range(count):
        levels = enumerate(level_sizes(order), 1)
        needs = tuple((n, chance.randrange(size)) for n, size in levels if chance.random() < 0.5)
        rank = chance.randrange(2)
        terms.append((needs, points[rank]))
        packed.append(rank + sum(letter + 1 << order.levels[SHIFT + n] for n, letter in needs))
    trees = Trees(
        *(np.sort(packed), np.empty(count, np.uint32), np.array(points, np.uint16)),
        *(np.full(room, new_node(0, 0)), np.empty(room * LANES, np.uint8)),
        np.array([[0, 1, room], [count, room, room]]),
    )
    write_operands(trees.terms, order.layout, trees.operands)
    return terms, trees


def descended(trees, order, threshold, ceiling=LANE_MAX):
    """The candidates of a descent that often pauses, how it ended, and its first bound."""
    descent, pending, level, found = new_descent(), new_pending(), 0, []
    begin(descent, order.levels, [0])
    while level >= 0:
        position = trees, pending, order.levels, order.last, (0, 0), descent, level
        level, count, _ = descend(*position, threshold, ceiling, 500)
        found += map(tuple, descent.candidates[:count, 1 : order.last + 1].tolist())
    return found, level, descent.first_bound[0]


@pytest.fixture
def order(make_domain):
    domain = make_domain(["abc", "".join(map(chr, range(0x430, 0x450)))], "2x4")
    weights = {cell: np.arange(1.0, len(tiles) + 1) for cell, tiles in enumerate(WIDE_CLASS)}
    return CellOrder(domain, WIDE_CLASS, list(range(8)), weights)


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
        later_digits = space.bins.terms[number * BLOCK :][:count] % (1 << order.bin_shift)
        listed.update((later_digits + (number << order.bin_shift)).tolist())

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
    result, spare = np.empty((2, count), np.int64)
    sort_bin(bins, 0, *bits, result, spare, np.empty(HISTOGRAM_SIZE, np.uint32))
    assert result.tolist() == plain_sort(terms[:count].tolist(), *bits)


@pytest.mark.parametrize("counts", [(0, 0), (0, 9), (9, 0), (300, 40)])
def test_merged_terms_are_sorted_and_lack_those_that_a_tile_replaces(counts):
    chance = np.random.default_rng(0)
    runs = [
        np.sort(chance.integers(256, size=n)) | (chance.integers(256, size=n) & 0x33) << 8
        for n in counts
    ]
    merged = np.empty(sum(counts), np.int64)
    count = merge_terms(*runs, (0xF000, 0x0F00), 0x2100, merged)
    assert merged[:count].tolist() == plain_merge(*runs, "21")


def test_halves_weigh_alike_and_a_wide_cell_is_cut_in_four():
    pair, wide = np.array([2, 1]), np.array([3, 9, 4, 2])
    assert choose_splits({7: wide}) == [(7, 0b11010)]  # 9 against 3, 4 and 2
    splits = choose_splits({0: pair, 1: pair, 2: wide, 3: pair, 4: pair})
    assert splits == [(2, 0b10010), (1, 0b100), (2, 0b11010), (3, 0b100), (4, 0b100)]


@pytest.mark.parametrize(("count", "points"), [(100, (3, 7)), (12 * LONG_RUN, (1, 30))])
def test_each_node_has_the_plain_children_and_their_bounds_rounded_up(order, count, points):
    terms, trees = random_tree(count, order, count, points)
    descended(trees, order, 0)  # this reaches every node
    # Each term keeps all its needs beside it, since those above a node rule out lanes too.
    unchecked, steps = [(0, [(term[0], term) for term in terms])], set()
    while unchecked:
        number, held = unchecked.pop()
        expected, children = plain_tree(held), list(read_children(trees, order, number))
        assert Counter(need for need, *_ in children) == Counter(expected.keys())
        for need, child, bounds, step in children:
            for lane in (0, 13, 31):
                within = plain_subclass([term for _, term in expected[need]], order, lane)
                assert bounds[lane] == -(-plain_bound(within) // step) * step
            unchecked += [(child, expected[need])] * (need is not None)
            steps.add(step)
    assert (max(steps) > 1) == (count > 100)


@pytest.mark.parametrize("seed", range(3))
def test_a_descent_that_pauses_finds_the_boards_whose_terms_reach_the_threshold(order, seed):
    terms, trees = random_tree(seed, order, 120, (3, 7))
    bound = max(plain_bound(plain_subclass(terms, order, lane)) for lane in range(LANES))
    expected = plain_candidates(terms, level_sizes(order), bound * 2 // 3)
    assert descended(trees, order, bound * 2 // 3) == (expected, FINISHED, bound)
    assert expected and bound < plain_bound(terms)


def test_a_descent_gives_up_above_its_ceiling_or_without_room(order):
    _, trees = random_tree(0, order, 120, (3, 7))
    assert descended(trees, order, 1, ceiling=10)[:2] == ([], GAVE_UP)
    _, trees = random_tree(0, order, 120, (3, 7), room=100)
    assert descended(trees, order, 1)[1] == GAVE_UP
