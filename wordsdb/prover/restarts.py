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

    def allowed(self, ratios: list[float], term_count: int) -> int:
        """The work allowed to a descent whose letters' bounds have these ratios to the threshold."""
        restart = self._fixed_work + self._work_per_term * term_count
        if self._work * _weight(ratios) > MOST_EXPECTED * restart * self._weight:
            return 0
        return int(MOST_SPENT * restart)

    def record(self, ratios: list[float], term_count: int, work: int) -> None:
        self._work += work
        self._weight += _weight(ratios)


def _weight(ratios: list[float]) -> float:
    return sum(ratio**_WORK_EXPONENT for ratio in ratios)


W = {0: 0, 1: 2.5, 2: 2.0, 3: 2.0, 4: 2.0, 5: 2.0}


def merging_policy(place: int) -> RestartPolicy:
    return RestartPolicy(20_000, W[place])


def listing_policy(word_count: int) -> RestartPolicy:
    return RestartPolicy(1_500_000 + 8 * word_count, 20)
