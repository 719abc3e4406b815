"""Each of the prover's kernels, called directly, against its plain twin."""

import random
from collections import Counter
from itertools import product

import numpy as np
import pytest
import reference

from wordsdb.prover.branch_and_bound import every_board
from wordsdb.prover.cell_order import BIN_CELLS, CellOrder
from wordsdb.prover.descent import FINISHED, GAVE_UP, begin, descend, new_descent
from wordsdb.prover.levels import SHIFT, TOPS
from wordsdb.prover.merging import merge_terms
from wordsdb.prover.nodes import LAST, Trees, child_count_of, need_of, new_node, start_of
from wordsdb.prover.operands import write_operands
from wordsdb.prover.sorting import HISTOGRAM_SIZE, sort_bin
from wordsdb.prover.subclasses import choose_splits, leaves_of
from wordsdb.prover.terms import BLOCK, Bins
from wordsdb.prover.tree import LONG_RUN, new_pending, plant
from wordsdb.prover.vectors import LANES
from wordsdb.prover.workspace import Workspace

SMALL_CLASS = ((0, 1), (0, 2), (1,), (0, 1, 2), (1, 2), (0, 2))
# The first of its six levels has 31 letters, the most allowed.
WIDE_CLASS = tuple(tuple(range(n)) for n in (2, 2, 31, 2, 3, 2, 2, 4))
SPLITS = {3: [0, 1, 2], 4: [1, 0], 6: [2, 0, 3, 1]}  # by level: 24 subclasses


def plain_terms(words, domain, board_class):
    """Each (word, path, needs), by spelling every word on every board."""
    batch = domain.batch(boards := every_board(board_class))
    return {
        (word, tuple(path), frozenset((c, boards[n, c]) for c in path if len(board_class[c]) > 1))
        for n, word in product(range(len(batch)), words)
        for path in reference.paths_of(word, batch.board(n), domain.solver.game)
    }


def plain_sort(terms, low_bit):
    return sorted(terms, key=lambda term: term >> low_bit)


def plain_merge(first, second, met, marks):
    return Counter(term for term in (*first, *(second - met)) if not term & marks)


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


def plain_subclass(terms, lane):
    """The terms whose needs lie in the lane's sets."""
    sets = {3: lane % 3, 4: lane // 3 % 2, 6: lane // 6}
    barred = {(n, letter) for n in sets for letter, own in enumerate(SPLITS[n]) if own != sets[n]}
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
        digits = sum(letter + 1 << order.levels[SHIFT + n] for n, letter in needs)
        packed.append(digits | rank << order.rank_shift | chance.getrandbits(order.rank_shift))
    splits = {order.levels[SHIFT + level]: split for level, split in SPLITS.items()}
    leaves = leaves_of(splits, (order.rank_shift, order.levels[SHIFT + 4]), 1, np.array(points))
    trees = Trees(
        *(
            np.append(np.sort(packed), [LAST] * LONG_RUN),
            np.empty(count, np.uint32),
            leaves.vectors,
        ),
        *(np.full(room, new_node(0, 0)), np.empty(room * LANES, np.uint8)),
        np.array([[0, 1, room], [count, room, room]]),
    )
    write_operands(trees.terms, order.levels[TOPS], order.digit_bits[0], leaves, trees.operands)
    return terms, trees, plant(trees, order.levels, new_pending(), 0)


def descended(trees, order, threshold):
    """The candidates of a descent that often pauses, and how it ended."""
    descent, level, found = new_descent(), 0, []
    begin(descent, order.levels, [0], 0)
    while level >= 0:
        position = trees, order.levels, order.last, (0, 0), descent, level
        level, count, _ = descend(*position, threshold, 500)
        found += map(tuple, descent.candidates[:count, BIN_CELLS : len(order.sizes)].tolist())
    return found, level


@pytest.fixture
def order(make_domain):
    domain = make_domain(["abc", "".join(map(chr, range(0x430, 0x450)))], "2x4")
    return CellOrder(domain, WIDE_CLASS, list(range(8)))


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
        terms = space.bins.terms[number * BLOCK :][:count]
        listed.update((terms >> order.rank_shift << order.rank_shift | number).tolist())

    def term(word, needs):
        rank = domain.points.tolist().index(domain.solver.game.word_points(len(word)))
        shifts = dict(zip(order.open_cells, order.shifts, strict=True))
        digits = sum(SMALL_CLASS[cell].index(tile) + 1 << shifts[cell] for cell, tile in needs)
        return digits | rank << order.rank_shift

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
    terms = np.random.default_rng(count).integers(1 << bits[1], size=12 * BLOCK)
    bins = Bins(terms, np.arange(1, 13, dtype=np.int32), *np.zeros((2, 1), np.int64))
    result, spare = np.empty((2, count), np.int64)
    sort_bin(bins, 0, *bits, result, spare, np.empty(HISTOGRAM_SIZE, np.uint32))
    assert result.tolist() == plain_sort(terms[:count].tolist(), bits[0])


@pytest.mark.parametrize("counts", [(0, 0), (0, 9), (9, 0), (300, 40)])
def test_merged_terms_are_sorted_and_lack_those_with_a_mark(counts):
    """A term has one hexadecimal digit for its marks, in no order, and one for its needs."""
    chance = np.random.default_rng(0)
    first, second = (np.array(plain_sort(chance.integers(256, size=n), 4), int) for n in counts)
    second += 0x200
    terms = np.concatenate([first, [0x100], second, [LAST], np.zeros(sum(counts) + 1, int)])
    start = sum(counts) + 2
    runs = (0, len(first)), (len(first) + 1, start - 1)
    merged = terms[start : (end := merge_terms(terms, *runs, -1 << 4, 0x200, 0b0110, start))]
    assert Counter(merged.tolist()) == plain_merge(first, second, 0x200, 0b0110)
    assert merged.tolist() == plain_sort(merged.tolist(), 4) and terms[end] == LAST


def test_sets_weigh_alike_and_go_to_the_cells_where_they_lower_the_bound():
    assert choose_splits([np.array([0.0, 3, 9, 4, 2])]) == [[1, 0, 1, 1]]  # 9 against the rest
    unused, flat = np.array([9.0, 0, 0]), np.array([1.0, *[5] * 8])
    splits = choose_splits([flat, flat, unused])
    assert [len(set(split)) for split in splits] == [4, 8, 1]


@pytest.mark.parametrize(("count", "points"), [(100, (3, 7)), (6 * LONG_RUN, (1, 30))])
def test_each_node_has_the_plain_children_and_their_bounds_rounded_up(order, count, points):
    terms, trees, _ = random_tree(count, order, count, points)
    descended(trees, order, 0)  # this reaches every node
    # Each term keeps all its needs beside it, since those above a node rule out lanes too.
    unchecked, steps = [(0, [(term[0], term) for term in terms])], set()
    while unchecked:
        number, held = unchecked.pop()
        expected, children = plain_tree(held), list(read_children(trees, order, number))
        assert Counter(need for need, *_ in children) == Counter(expected.keys())
        for need, child, bounds, step in children:
            for lane in (0, 13, 23):
                within = plain_subclass([term for _, term in expected[need]], lane)
                assert bounds[lane] == -(-plain_bound(within) // step) * step
            unchecked += [(child, expected[need])] * (need is not None)
            steps.add(step)
    assert (max(steps) > 1) == (count > 100)


@pytest.mark.parametrize("seed", range(3))
def test_a_descent_that_pauses_finds_the_boards_whose_terms_reach_the_threshold(order, seed):
    terms, trees, _ = random_tree(seed, order, 120, (3, 7))
    threshold = max(plain_bound(plain_subclass(terms, lane)) for lane in range(24)) * 2 // 3
    expected = plain_candidates(terms, level_sizes(order), threshold)
    assert descended(trees, order, threshold) == (expected, FINISHED) and expected


def test_planting_or_a_descent_gives_up_without_room(order):
    assert not random_tree(0, order, 120, (3, 7), room=10)[2]
    _, trees, is_planted = random_tree(0, order, 120, (3, 7), room=600)
    assert is_planted and descended(trees, order, 1)[1] == GAVE_UP
