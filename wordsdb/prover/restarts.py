"""Decides when a descent should start again, on a tree that costs work but bounds more tightly.

That tree is merged from those at hand or, after the first few cells, made of terms listed anew.
Work is counted, so that a busy machine decides alike. Its unit is one vector added in a descent.
"""

from collections.abc import Iterable

# Measured: a descent's work grows about as this power of its first bound over the threshold.
_WORK_EXPONENT = 6
# As multiples of a restart's work: what a descent may be expected to take, and really take.
MOST_EXPECTED, MOST_SPENT = 1.0, 2.5


class RestartPolicy:
    """Learns from some descents what the next like them will take, so that few are begun in vain.

    A descent is described by `ratios`: for each of its first letters, the bound over the threshold.
    """

    def __init__(self, fixed_work: int, work_per_term: int) -> None:
        self._fixed_work = fixed_work
        self._work_per_term = work_per_term
        self._work = 0
        self._weight = 0.0

    def allowed_work(self, ratios: Iterable[float], term_count: int) -> int:
        """It is 0 if the descent is not worth beginning."""
        restart = self._fixed_work + self._work_per_term * term_count
        if self._work * _weight(ratios) > MOST_EXPECTED * restart * self._weight:
            return 0
        return int(MOST_SPENT * restart)

    def record(self, ratios: Iterable[float], work: int) -> None:
        self._work += work
        self._weight += _weight(ratios)


def _weight(ratios: Iterable[float]) -> float:
    return sum(ratio**_WORK_EXPONENT for ratio in ratios)


def scoring_work(cells: int) -> int:
    """For one candidate with so many tiles."""
    return cells**4 // 32


def merging_policy() -> RestartPolicy:
    return RestartPolicy(60_000, 3)


def listing_policy(word_count: int) -> RestartPolicy:
    return RestartPolicy(1_500_000 + 8 * word_count, 20)
