"""What it takes to reach a score, when the words behind it are not known."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from wordsdb.basics.errors import WordsDBError
from wordsdb.results.column_types import BIGINT, BOOLEAN, DOUBLE

_MOST_TOTALS = 20_000_000


class Plausibility(NamedTuple):
    """A number of words is None if no set of them makes exactly the score. Those of common words
    are all None if it is not known which are common."""

    score: int
    possible_words: int
    possible_score: int
    score_share: float | None
    fewest_words: int | None
    seconds: float | None
    words_per_second: float | None
    common_words: int | None = None
    common_score: int | None = None
    common_suffices: bool | None = None
    fewest_common_words: int | None = None
    common_words_per_second: float | None = None


PLAUSIBILITY_COLUMNS = {
    **dict.fromkeys(Plausibility._fields, BIGINT),
    **dict.fromkeys(("score_share", "seconds", "words_per_second"), DOUBLE),
    "common_suffices": BOOLEAN,
    "common_words_per_second": DOUBLE,
}


def plausibility(
    score: int, possible: Mapping[str, int], common: Collection[str] | None, seconds: float | None
) -> Plausibility:
    def pace(words: int | None) -> float | None:
        return words / seconds if seconds and words is not None else None

    total = sum(possible.values())
    fewest = _fewest_words(score, possible.values())
    share = score / total if total else None
    overall = Plausibility(
        score=score,
        possible_words=len(possible),
        possible_score=total,
        score_share=share,
        fewest_words=fewest,
        seconds=seconds,
        words_per_second=pace(fewest),
    )
    if common is None:
        return overall
    points = [worth for word, worth in possible.items() if word in common]
    fewest = _fewest_words(score, points)
    return overall._replace(
        common_words=len(points),
        common_score=sum(points),
        common_suffices=fewest is not None,
        fewest_common_words=fewest,
        common_words_per_second=pace(fewest),
    )


def _fewest_words(score: int, points: Iterable[int]) -> int | None:
    """The size of the smallest set of words whose points sum to the score: a knapsack."""
    import numpy as np

    counts = Counter(worth for worth in points if 0 < worth <= score)
    if not score:
        return 0
    unit = math.gcd(*counts)
    if sum(counts.elements()) < score or score % unit:
        return None
    if score // unit > _MOST_TOTALS:
        raise WordsDBError(
            f"a score of {score:,} is too large to check; give the game's points in larger units"
        )
    never = counts.total() + 1
    fewest = np.full(score // unit + 1, never, np.int32)  # for each total
    fewest[0] = 0
    for worth, count in counts.items():
        for words in _bundles(min(count, score // worth)):
            step = words * worth // unit
            fewest[step:] = np.minimum(fewest[step:], fewest[:-step] + words)
    return int(fewest[-1]) if fewest[-1] < never else None


def _bundles(count: int) -> list[int]:
    """1, 2, 4 and so on, and the rest: some of them sum to any number up to `count`."""
    powers = [1 << bit for bit in range(count.bit_length() - 1)]
    return [*powers, count - sum(powers)]
