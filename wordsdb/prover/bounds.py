"""Works out the expression that operands.py makes of a run of terms, in every subclass at once.

Plain twin: `plain_bound` in tests/prover/test_kernels.py.
"""

from typing import Any

import numpy as np

from wordsdb.prover.operands import OPERATOR_BITS, OPERATORS
from wordsdb.prover.vectors import LANES, add, larger, load, store, vector_of, zeros_below
from wordsdb.solver.jit import inlined
from wordsdb.solver.memory import aligned_zeros


def new_waiting() -> np.ndarray:
    """A vector for each operator, and one of zeros that stands for none."""
    return aligned_zeros((OPERATORS + 1) * LANES, np.uint16)


@inlined
def bound_of_run(
    operands: Any, at: int, cut: int, leaves: Any, sums: int, waiting: Any
) -> tuple[Any, int, Any]:
    """Bounds the terms from `at` on, up to an operator of `cut` or more.

    Returns the bound, where they end, and that operator. `sums` has a bit for each +, which goes on
    from the running total. A max sets that total aside in `waiting`, and starts again from the last
    + that is still open.
    """
    operators: Any = 0
    total = vector_of(0)
    while True:
        operand, at = np.int64(operands[at]), at + 1
        total, operator = (
            add(total, load(leaves, operand >> OPERATOR_BITS)),
            operand & OPERATORS - 1,
        )
        still_open = operators & -2 << operator
        due = (operators ^ still_open) & ~sums
        # Seldom are more than two due, and a spare one changes nothing, so this saves a branch.
        total, due = larger(total, load(waiting, zeros_below(due))), due & due - 1
        total, due = larger(total, load(waiting, zeros_below(due))), due & due - 1
        while due:
            total, due = larger(total, load(waiting, zeros_below(due))), due & due - 1
        if operator >= cut:
            return total, at, operator
        store(waiting, operator, total)
        operators = still_open | 1 << operator
        total = load(waiting, zeros_below(operators & sums))
