"""Describes a class's cells to the kernel that lists its terms."""

from collections import defaultdict
from itertools import combinations

import numpy as np

from wordsdb.prover.domain import BoardClass, Domain
from wordsdb.prover.terms import ABSENT, DIGIT_BITS, FIXED_BITS, FIXED_SHIFT, MARK_SHIFT, Cells

_DIGIT_MASK = (1 << DIGIT_BITS) - 1


def arrange_cells(
    domain: Domain,
    board_class: BoardClass,
    open_cells: list[int],
    shifts: list[int],
    marks: list[list[int]],
    rank_shift: int,
    bin_mask: int,
) -> Cells:
    """`shifts` and `marks` are by place among the `open_cells`."""
    fixed = [cell for cell, tiles in enumerate(board_class) if len(tiles) == 1]
    in_order = fixed + open_cells
    buckets = [board_class[cell] for cell in in_order]
    bits = 1 << np.arange(len(in_order))
    adjacent = domain.adjacent[np.ix_(in_order, in_order)]

    notes = np.zeros(len(domain.tiles) + 1, np.int64)
    for number, (tile,) in enumerate(buckets[: min(len(fixed), FIXED_BITS)]):
        notes[tile] |= 1 << FIXED_SHIFT + number
    marks_by_set = np.zeros(1, np.int64)
    for bucket, by_letter in zip(buckets[len(fixed) :], marks, strict=False):
        notes[list(bucket)] |= np.array(by_letter) << MARK_SHIFT
        marks_by_set = np.concatenate([marks_by_set, marks_by_set | sum(by_letter)])

    # A word is read again for each sequence of groups that it follows. So a cell with every letter
    # is better in two groups that there are anyway, such as the vowels and the consonants.
    every_letter = tuple(range(len(domain.letters)))
    halves = _two_that_make(every_letter, set(buckets))
    cell_shifts = np.array([0] * len(fixed) + shifts)
    digit_masks = np.full(len(buckets), _DIGIT_MASK)
    groups: dict[tuple[int, ...], int] = defaultdict(int)
    for number, bucket in enumerate(buckets):
        joins = bucket == every_letter and halves and cell_shifts[number] >= DIGIT_BITS
        for group in halves if joins else [bucket]:
            groups[group] |= bits[number]
        if joins:
            notes[: len(bucket)] |= np.arange(1, len(bucket) + 1) << DIGIT_BITS
            digit_masks[number] <<= DIGIT_BITS
            cell_shifts[number] -= DIGIT_BITS

    entries = np.full((len(groups), len(notes)), ABSENT, np.int64)
    for row, tiles in zip(entries, groups, strict=True):
        row[list(tiles)] = notes[list(tiles)] | np.arange(len(tiles)) + (len(tiles) > 1)
    return Cells(
        steps_to=adjacent @ bits,
        steps_from=bits @ adjacent,
        digit_masks=digit_masks,
        shifts=cell_shifts,
        groups=np.array(list(groups.values()), np.int64),
        entries=entries,
        fixed_count=len(fixed),
        marks=marks_by_set,
        rank_shift=rank_shift,
        bin_mask=bin_mask,
    )


def _two_that_make(whole: tuple[int, ...], buckets: set[tuple[int, ...]]) -> list[tuple[int, ...]]:
    for first, second in combinations(sorted(buckets), 2):
        if tuple(sorted(first + second)) == whole:
            return [first, second]
    return []
