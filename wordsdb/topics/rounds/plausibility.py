"""What it takes to reach a score, when the words behind it are not known."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping
from itertools import accumulate
from typing import NamedTuple


class Plausibility(NamedTuple):
    """A number of words is None if they cannot reach the score. Those of common words are all
    None if it is not known which are common."""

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
    totals = list(accumulate(sorted(points, reverse=True), initial=0))
    return bisect_left(totals, score) if totals[-1] >= score else None
