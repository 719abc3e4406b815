"""Lists a class's terms: every way to spell a word on one of its boards.

A term is one integer. From the top it has a digit for each open cell (the letter that the word
needs there, or 0), the rank of the word's points, and its marks. In the row `[bc] [ao] t [ms]`, if
cells are taken in that order, `cot` has the digits 2, 2, 0 and `bats` has 1, 1, 2. A board scores
at most the sum of the terms that it meets.

A mark is a bit for one letter of an early cell. It says that the term is needless once the cell has
that letter (see merging.py). Terms are stored in blocks by their first two digits, their bin, and
keep only the others. Plain twin: `plain_terms` in tests/prover/test_kernels.py.
"""

from typing import Annotated, Any, NamedTuple

import numpy as np

from wordsdb.prover.paths import (
    CELL,
    CELL_BITS,
    LONGEST,
    stand_ins,
    swaps_to_earlier_path,
    trace_path,
)
from wordsdb.prover.spellings import WordTiles
from wordsdb.prover.vectors import ROW_ITEMS, add_bits, load_row, raw, store_row
from wordsdb.solver.jit import inlined, kernel
from wordsdb.solver.signatures import Int32s, Int64s, UInt16s, UInt32s
from wordsdb.solver.simd.bits import lowest_bit, prefetch

BLOCK = 256
CHUNK = 256
ABSENT = -1
NO_ROOM = -1

# A tile's entry has two digits: in its group, and in a cell that has every letter. Above them are
# its marks, and then a bit for each of the first fixed cells that holds it.
DIGIT_BITS = 5
MARK_SHIFT, MARK_BITS = 2 * DIGIT_BITS, 20
FIXED_SHIFT = MARK_SHIFT + MARK_BITS
FIXED_BITS = 32


class Cells(NamedTuple):
    """A class's cells, the fixed ones first and then the open ones in the order of the search.

    Cells that allow the same tiles form a group. One with every letter may be in two instead.
    """

    steps_to: Int64s
    steps_from: Int64s
    # The cell's digit in an entry, and how far it moves. The first two go where the marks will.
    digit_masks: Int64s
    shifts: Int64s
    groups: Int64s
    entries: Annotated[np.ndarray, np.int64, 2]  # by group and tile
    fixed_count: int
    marks: Int64s  # for each set of the first open cells, the marks of all their letters
    rank_shift: int
    bin_mask: int


class Bins(NamedTuple):
    """Each bin is a chain of blocks in `terms`; it starts at the block of its own number."""

    terms: Int64s
    next_blocks: Int32s
    ends: Int64s
    counts: Int64s


class Stacks(NamedTuple):
    """For each prefix of a sequence of groups, the words and the paths that follow it."""

    words: UInt32s
    next_tiles: UInt16s  # beside each word
    paths: Int64s  # pairs: the place of the path's prefix, with its last cell; the set of cells
    word_ends: Int64s
    path_ends: Int64s
    groups: Int64s
    trace: Int64s
    wanted: Int64s  # by position: the bits of an entry that the traced path heeds
    chunk: Int64s  # rows: the four below; an entry for each position
    spelled: Annotated[np.ndarray, np.bool_]  # for each word, whether it has a term


_RANKS, _EQUAL, _TERMS, _NOTES, _ENTRIES = range(0, 5 * CHUNK, CHUNK)
CHUNK_SIZE = _ENTRIES + LONGEST * CHUNK
_NO_NOTES = np.zeros(ROW_ITEMS, np.int64)


@kernel
def list_terms(words: WordTiles, cells: Cells, bins: Bins, stacks: Stacks) -> int:
    """Fills the bins, and returns how many blocks they need, even if they do not fit.

    Walks all sequences of groups: every word that follows one is spelled by every such path.
    """
    for word in range(len(words.lengths)):
        stacks.words[word] = word
    stacks.paths[0] = stacks.paths[1] = stacks.word_ends[0] = stacks.path_ends[0] = 0
    stacks.word_ends[1], stacks.path_ends[1] = len(words.lengths), 2
    _read_tiles(words, stacks, 0, 0, len(words.lengths))
    blocks, length = len(bins.ends), 1
    stacks.groups[length] = -1
    while length:
        stacks.groups[length] += 1
        if stacks.groups[length] == len(cells.groups):
            length -= 1
            continue
        if not _extend_paths(cells, stacks, length):
            return NO_ROOM
        if stacks.path_ends[length + 1] == stacks.path_ends[length]:
            continue
        _extend_words(cells, stacks, length)
        at, end = stacks.word_ends[length], stacks.word_ends[length + 1]
        # Words are sorted by length, so those that end here come first.
        while at < end and words.lengths[stacks.words[at]] == length:
            count = _load_chunk(words, cells, stacks, length, at, end)
            blocks = _store_chunk(cells, bins, stacks, length, count, blocks)
            at += count
        if at < end:
            _read_tiles(words, stacks, length, stacks.word_ends[length], end)
            length += 1
            stacks.groups[length] = -1
    return blocks


@inlined
def _extend_paths(cells: Cells, stacks: Stacks, length: int) -> bool:
    paths, end = raw(stacks.paths), stacks.path_ends[length]
    group = cells.groups[stacks.groups[length]]
    for at in range(stacks.path_ends[length - 1], end, 2):
        if end + 2 * LONGEST > len(stacks.paths):
            return False
        used = paths[at + 1]
        steps = group & ~used
        if length > 1:
            steps &= raw(cells.steps_to)[paths[at] & (1 << CELL_BITS) - 1]
        while steps:
            cell = lowest_bit(steps)
            paths[end], paths[end + 1] = at << CELL_BITS | cell, used | 1 << cell
            end += 2
            steps ^= 1 << cell
    stacks.path_ends[length + 1] = end
    return True


@inlined
def _read_tiles(words: WordTiles, stacks: Stacks, position: int, start: int, end: int) -> None:
    """Once for all groups, since the words lie far apart."""
    tiles, width = raw(words.tiles), words.tiles.shape[1]
    for at in range(start, end):
        raw(stacks.next_tiles)[at] = tiles[raw(stacks.words)[at] * width + position]


@inlined
def _extend_words(cells: Cells, stacks: Stacks, length: int) -> None:
    numbers, tiles, end = raw(stacks.words), raw(stacks.next_tiles), stacks.word_ends[length]
    entries = raw(cells.entries[stacks.groups[length]])
    for at in range(stacks.word_ends[length - 1], end):
        numbers[end] = numbers[at]
        end += entries[tiles[at]] >= 0
    stacks.word_ends[length + 1] = end


@inlined
def _load_chunk(
    words: WordTiles, cells: Cells, stacks: Stacks, length: int, at: int, end: int
) -> int:
    chunk, numbers, count = raw(stacks.chunk), raw(stacks.words[at:]), 0
    while count < min(CHUNK, end - at) and raw(words.lengths)[numbers[count]] == length:
        word = numbers[count]
        chunk[_RANKS + count] = raw(words.point_ranks)[word] << cells.rank_shift
        chunk[_EQUAL + count] = raw(words.equal_pairs)[word]
        stacks.spelled[word] = True
        count += 1
    tiles, width = raw(words.tiles), words.tiles.shape[1]
    for position in range(length):
        entries = raw(cells.entries[stacks.groups[position + 1]])
        for word in range(count):
            chunk[_ENTRIES + position * CHUNK + word] = entries[
                tiles[numbers[word] * width + position]
            ]
    return count


@inlined
def _store_chunk(
    cells: Cells, bins: Bins, stacks: Stacks, length: int, count: int, blocks: int
) -> int:
    chunk, paths, trace = raw(stacks.chunk), raw(stacks.paths), raw(stacks.trace)
    terms, ends = raw(bins.terms), raw(bins.ends)
    equal_somewhere = 0
    for word in range(count):
        equal_somewhere |= chunk[_EQUAL + word]
    for at in range(stacks.path_ends[length], stacks.path_ends[length + 1], 2):
        trace_path(paths, at, length, raw(cells.steps_to), raw(cells.steps_from), trace)
        _spell(cells, stacks, length, count, ~paths[at + 1])
        swaps = swaps_to_earlier_path(trace, equal_somewhere, raw(cells.steps_to))
        for word in range(count):
            term, notes = chunk[_TERMS + word], chunk[_NOTES + word] >> MARK_SHIFT
            number = term & cells.bin_mask
            end = ends[number]
            terms[end] = term ^ number | notes
            prefetch(terms, end + 16)
            kept = notes >> MARK_BITS | chunk[_EQUAL + word] & swaps == 0
            ends[number] = end + kept
            if end & (BLOCK - 1) == BLOCK - 1 and kept:
                _add_block(bins, number, end // BLOCK, blocks)
                blocks += 1
    return blocks


@inlined
def _spell(cells: Cells, stacks: Stacks, length: int, count: int, unused: int) -> None:
    """Writes each word's digits on the traced path, and notes which cells could replace one."""
    chunk, trace, wanted = raw(stacks.chunk), raw(stacks.trace), raw(stacks.wanted)
    fixed = (1 << min(cells.fixed_count, FIXED_BITS)) - 1
    for position in range(length):
        able = stand_ins(trace, position, unused)
        marks = raw(cells.marks)[able >> cells.fixed_count & len(cells.marks) - 1]
        wanted[position] = marks << MARK_SHIFT | (able & fixed) << FIXED_SHIFT
    for first in range(0, count, ROW_ITEMS):
        terms: Any = load_row(chunk, _RANKS + first)
        notes: Any = load_row(raw(_NO_NOTES), 0)
        for position in range(length):
            entries = load_row(chunk, _ENTRIES + position * CHUNK + first)
            cell = trace[CELL + position]
            terms = add_bits(terms, entries, raw(cells.digit_masks)[cell], raw(cells.shifts)[cell])
            notes = add_bits(notes, entries, wanted[position], 0)
        store_row(chunk, _TERMS + first, terms)
        store_row(chunk, _NOTES + first, notes)


@inlined
def _add_block(bins: Bins, number: int, full: int, fresh: int) -> None:
    # Once the blocks have run out, the terms are only counted.
    fresh = fresh if fresh < len(bins.next_blocks) else full
    bins.next_blocks[full] = fresh
    bins.ends[number] = fresh * BLOCK
    bins.counts[number] += BLOCK
