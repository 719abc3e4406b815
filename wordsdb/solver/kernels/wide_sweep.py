"""Lists every path that spells a word, on boards that fit in the slots, with AVX2 or AVX-512.

It is the search of `scalar_sweep.py` on a stack, sixteen states to an iteration: on ca/ts, "c" is
a lane with its trie row, the candidates 0b0110 and the free slots ~0b0001. One loop takes a step
from a block of states and the next reads the nodes that they lead to, so that the waits for
memory overlap. States that go on to a blank lie on a second stack, and their candidates are the
node's children. Plain twin: `reference.solve`.
"""

from typing import Any

import numpy as np
from numba import int64, uint32, uint64

from wordsdb.solver.alphabet import SYMBOLS
from wordsdb.solver.jit import inlined
from wordsdb.solver.kernels.arrays import CAPACITY, GAVE_UP, Paths, Scratch, Setup
from wordsdb.solver.kernels.slots import MAX_SLOTS, SLOTS, lay_out
from wordsdb.solver.kernels.tally import prefetch_marks
from wordsdb.solver.simd import lanes, sets
from wordsdb.solver.simd.bits import lowest_bit, popcount, prefetch_each
from wordsdb.solver.simd.vector_ir import WIDTH
from wordsdb.solver.trie import ONE, ZERO

_WIDTH, _BLOCK = np.uint64(WIDTH), np.uint64(16 * WIDTH)
_MAX_STEPS, _MAX_HEIGHT = np.uint64(CAPACITY), np.uint64(1 << 14)
# Scratch.wide_stack begins with four short columns, for a block's steps. Then come the three
# columns of the stack and the four of the blanks' stack. Those lie on sixteen zeros, which fill
# an iteration's spare lanes. All are an odd number of cache lines long.
_STEP_NODE, _STEP_FREE, _STEP_ONWARD, _STEP_MAY_END, _STACKS = (
    np.uint64(WIDTH + n * (_BLOCK + _WIDTH)) for n in range(5)
)
_COLUMN = _MAX_HEIGHT + (MAX_SLOTS + 1) * _BLOCK + _WIDTH
_ROW, _CANDIDATES, _FREE, _BLANK_ROW, _BLANK_CHILDREN, _BLANK_FREE, _BLANK_ONWARD = (
    np.uint64(_STACKS + n * _COLUMN) for n in range(7)
)
# A slot to a lane: its bit, as a low word and as a high one.
_LOW_BITS, _HIGH_BITS = (
    (1 << np.arange(MAX_SLOTS, dtype=np.uint64)).view(np.uint32).reshape(-1, 2).T.copy()
)


@inlined
def wide_sweep(setup: Setup, scratch: Scratch, board: np.ndarray) -> Paths:
    slots, hit_count = scratch.slots[0], GAVE_UP
    nodes = setup.shortcut_nodes if lay_out(setup, board, slots) else setup.nodes
    if slots.count <= SLOTS:
        hit_count = _sweep(nodes, setup.valued, scratch, uint32(0))
    elif slots.count <= MAX_SLOTS:
        hit_count = _sweep(nodes, setup.valued, scratch, uint64(0))
    return scratch.hits, scratch.hit_cells, hit_count


@inlined
def _sweep(nodes: np.ndarray, valued: bool, scratch: Scratch, width: Any) -> int:
    """Sweeps the board in `scratch.slots`, with sets of that `width`. Returns the hit count."""
    slots, stack = scratch.slots[0], scratch.wide_stack
    symbols, followers = sets.table(slots.symbol, width), sets.table(slots.followers, width)
    free_after, by_symbol = (
        sets.table(slots.free_after, width),
        sets.union_tables(slots.by_symbol, width),
    )
    may_end, wildcards = sets.broadcast(~slots.inner, width), slots.wildcards
    has_inner, has_alternatives = slots.inner != ZERO, slots.alternatives != ZERO
    steps = _start(stack, slots)
    height = blank_height = hit_count = step_count = ZERO
    while True:
        for step in range(ZERO, steps, _WIDTH):
            node = lanes.load(stack, _STEP_NODE + step)
            free = sets.load(stack, _STEP_FREE + step, width)
            onward = sets.load(stack, _STEP_ONWARD + step, width)
            children, row_and_word = lanes.gather_halves(nodes, node)
            row = row_and_word >> lanes.broadcast(ONE)
            words = lanes.nonzero(row_and_word & lanes.broadcast(ONE))
            if has_inner:
                words &= uint64(stack[_STEP_MAY_END + step])
            lanes.compress_store(scratch.hits, hit_count, node, words)
            if valued:
                sets.compress_store(scratch.hit_cells, hit_count, free, words)
            prefetch_marks(scratch, scratch.hits, max(hit_count, _WIDTH) - _WIDTH)
            hit_count += popcount(words)
            height = _push(stack, height, row, onward & sets.union(by_symbol, children), free)
            if wildcards:
                blank_height = _push_blanks(
                    stack, blank_height, slots, row, children, free, onward, width
                )
        step_count, taller = step_count + steps, max(height, blank_height)
        if not taller:
            return int64(hit_count)
        if taller > _MAX_HEIGHT or step_count > _MAX_STEPS:
            return GAVE_UP
        steps = max(_WIDTH, min(taller, _BLOCK) // _WIDTH * _WIDTH)
        first = taller - steps
        if blank_height > height:
            blank_height = _step_on_blanks(
                nodes, stack, first, steps, max(taller, steps) - steps, width
            )
            continue
        height = max(taller, steps) - steps
        for step in range(ZERO, steps, _WIDTH):
            row = lanes.load(stack, _ROW + first + step)
            free = sets.load(stack, _FREE + first + step, width)
            candidates = sets.load(stack, _CANDIDATES + first + step, width)
            rest = sets.without_lowest(candidates)
            height = _push(stack, height, row, rest, free)
            slot_bit = candidates ^ rest
            slot = sets.bit_positions(slot_bit)
            free = free & sets.look_up(free_after, slot) if has_alternatives else free ^ slot_bit
            symbol = sets.look_up_bytes(symbols, slot) & lanes.broadcast(uint64(SYMBOLS - 1))
            _note_steps(
                nodes, stack, step, row + symbol, free, free & sets.look_up(followers, slot)
            )
            if has_inner:
                stack[_STEP_MAY_END + step] = sets.nonempty(slot_bit & may_end)


@inlined
def _start(stack: np.ndarray, slots: Any) -> np.uint64:
    """Makes the first block: for each slot, a step to the root that only this slot may follow."""
    steps, high = (slots.count + _WIDTH - ONE) // _WIDTH * _WIDTH, uint64(sets.HIGH)
    for step in range(ZERO, steps, _WIDTH):
        lanes.store(stack, _STEP_NODE + step, lanes.broadcast(ZERO))
        sets.store(stack, _STEP_FREE + step, sets.broadcast(~ZERO, ZERO))
        low_bits = lanes.load(_LOW_BITS, step) & lanes.broadcast(slots.may_start)
        high_bits = lanes.load(_HIGH_BITS, step) & lanes.broadcast(slots.may_start >> uint64(32))
        lanes.store(stack, _STEP_ONWARD + step, low_bits)
        lanes.store(stack, _STEP_ONWARD + step + high, high_bits)
    return steps


@inlined
def _push(stack: np.ndarray, height: np.uint64, row: Any, candidates: Any, free: Any) -> np.uint64:
    alive = sets.nonempty(candidates)
    lanes.compress_store(stack, _ROW + height, row, alive)
    sets.compress_store(stack, _CANDIDATES + height, candidates, alive)
    sets.compress_store(stack, _FREE + height, free, alive)
    return height + popcount(alive)


@inlined
def _note_steps(
    nodes: np.ndarray, stack: np.ndarray, step: np.uint64, node: Any, free: Any, onward: Any
) -> None:
    lanes.store(stack, _STEP_NODE + step, node)
    sets.store(stack, _STEP_FREE + step, free)
    sets.store(stack, _STEP_ONWARD + step, onward)
    prefetch_each(nodes, stack, _STEP_NODE + step - _WIDTH, _WIDTH)


@inlined
def _push_blanks(
    stack: np.ndarray,
    height: np.uint64,
    slots: Any,
    row: Any,
    children: Any,
    free: Any,
    onward: Any,
    width: Any,
) -> np.uint64:
    """Pushes a state for each wildcard that a lane can go on to."""
    wildcards = slots.wildcards
    while wildcards:
        slot = lowest_bit(wildcards)
        wildcards &= wildcards - ONE
        next_to = sets.nonempty(onward & sets.broadcast(ONE << slot, width))
        held = children & lanes.broadcast(slots.symbol[slot])
        left = free & sets.broadcast(slots.free_after[slot], width)
        beyond = left & sets.broadcast(slots.followers[slot], width)
        height = _push_blank(stack, height, row, held, left, beyond, next_to & lanes.nonzero(held))
    return height


@inlined
def _step_on_blanks(
    nodes: np.ndarray,
    stack: np.ndarray,
    first: np.uint64,
    steps: np.uint64,
    height: np.uint64,
    width: Any,
) -> np.uint64:
    """Takes one child of each state in a block of the blanks' stack. Returns its new height."""
    for step in range(ZERO, steps, _WIDTH):
        row = lanes.load(stack, _BLANK_ROW + first + step)
        children = lanes.load(stack, _BLANK_CHILDREN + first + step)
        free = sets.load(stack, _BLANK_FREE + first + step, width)
        onward = sets.load(stack, _BLANK_ONWARD + first + step, width)
        rest = children & (children - lanes.broadcast(ONE))
        height = _push_blank(stack, height, row, rest, free, onward, lanes.nonzero(rest))
        symbol = lanes.bit_positions(children ^ rest) & lanes.broadcast(uint64(SYMBOLS - 1))
        _note_steps(nodes, stack, step, row + symbol, free, onward)
        stack[_STEP_MAY_END + step] = 0xFFFF
    return height


@inlined
def _push_blank(
    stack: np.ndarray,
    height: np.uint64,
    row: Any,
    children: Any,
    free: Any,
    onward: Any,
    mask: np.uint64,
) -> np.uint64:
    lanes.compress_store(stack, _BLANK_ROW + height, row, mask)
    lanes.compress_store(stack, _BLANK_CHILDREN + height, children, mask)
    sets.compress_store(stack, _BLANK_FREE + height, free, mask)
    sets.compress_store(stack, _BLANK_ONWARD + height, onward, mask)
    return height + popcount(mask)
