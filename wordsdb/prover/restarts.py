"""Decides when a descent should give way to a fresh start with its first two cells fixed.

That lists the terms again, but bounds them more tightly: four trees become one, and the fixed cells
replace some paths. Work is counted, so that a busy machine decides alike. Its unit is one vector
added in a descent.
"""

import math

WORK_PER_CANDIDATE = 2000
_WORK_PER_TERM = 20
_WORK_PER_WORD = 8
_WORK_PER_START = 1_500_000
# Measured: a descent's work grows about as this power of its first bound over the threshold.
_WORK_EXPONENT = 6
# As multiples of a fresh start's work: what a descent may be expected to take, and really take.
MOST_EXPECTED, MOST_SPENT = 1.0, 2.5


class RestartPolicy:
    """Learns from one part's descents what the next will take, so that few are begun in vain."""

    def __init__(self, word_count: int) -> None:
        self._fixed_work = _WORK_PER_START + _WORK_PER_WORD * word_count
        self._work, self._weight = 0, 0.0

    def limits(self, term_count: int) -> tuple[float, int]:
        """The highest first bound worth a descent, over the threshold; and the work allowed."""
        afresh = self._fixed_work + _WORK_PER_TERM * term_count
        weight = MOST_EXPECTED * afresh * self._weight / self._work if self._work else math.inf
        return max(weight ** (1 / _WORK_EXPONENT), 1), int(MOST_SPENT * afresh)

    def record(self, ratio: float, work: int) -> None:
        if ratio >= 1:
            self._work, self._weight = self._work + work, self._weight + ratio**_WORK_EXPONENT
