"""Decides when a descent should start again, on a tree that costs work but bounds more tightly.

First its four trees are merged. If that is not enough, the terms are listed anew with the first two
cells fixed, so that the next two can be merged in their turn. Work is counted, so that a busy
machine decides alike. Its unit is one vector added in a descent.
"""

import math

WORK_PER_CANDIDATE = 2000
# Measured: a descent's work grows about as this power of its first bound over the threshold.
_WORK_EXPONENT = 6
# As multiples of a restart's work: what a descent may be expected to take, and really take.
MOST_EXPECTED, MOST_SPENT = 1.0, 2.5


class RestartPolicy:
    """Learns from one part's descents what the next will take, so that few are begun in vain."""

    def __init__(self, fixed_work: int, work_per_term: int) -> None:
        self._fixed_work = fixed_work
        self._work_per_term = work_per_term
        self._work = 0
        self._weight = 0.0

    def limits(self, term_count: int) -> tuple[float, int]:
        """The highest first bound worth a descent, over the threshold; and the work allowed."""
        restart = self._fixed_work + self._work_per_term * term_count
        weight = MOST_EXPECTED * restart * self._weight / self._work if self._work else math.inf
        return max(weight ** (1 / _WORK_EXPONENT), 1), int(MOST_SPENT * restart)

    def record(self, ratio: float, work: int) -> None:
        if ratio >= 1:
            self._work += work
            self._weight += ratio**_WORK_EXPONENT


def merging_policy() -> RestartPolicy:
    return RestartPolicy(20_000, 4)


def listing_policy(word_count: int) -> RestartPolicy:
    return RestartPolicy(1_500_000 + 8 * word_count, 20)
