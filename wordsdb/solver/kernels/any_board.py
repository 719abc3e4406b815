"""Lists the paths of one board of any size, with the fastest sweep that can finish it."""

import numpy as np

from wordsdb.solver.jit import inlined
from wordsdb.solver.kernels import scalar_sweep
from wordsdb.solver.kernels.arrays import GAVE_UP, SCALAR, WIDE, Paths, Scratch, Setup
from wordsdb.solver.kernels.wide_sweep import wide_sweep
from wordsdb.solver.simd.lanes import AVAILABLE


@inlined
def sweep(setup: Setup, scratch: Scratch, board: np.ndarray) -> Paths:
    hit_count = GAVE_UP
    if AVAILABLE and setup.sweeps & WIDE:
        hit_count = wide_sweep(setup, scratch, board)[2]
    if hit_count == GAVE_UP and setup.sweeps & SCALAR:
        hit_count = scalar_sweep.sweep(setup, scratch, board)[2]
    return scratch.hits, scratch.hit_cells, hit_count
