"""How hard a puzzle is. The figure is a convention: it was not fitted to any players."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise
from statistics import fmean

from wordsdb.game.board import Size

_HARDEST_WORDS = 10
_LEVELS = (10, 20, 35)  # a word has a point for each of these that its level is above
_UNKNOWN_LEVEL = 20
_PER_LETTER = 0.5
_PER_BEND = 0.25
_BENDS_PER_LETTER = 0.88  # after the second, on the 4x4 boards of English puzzles


def difficulty(
    paths: Mapping[str, tuple[int, ...]],
    levels: Mapping[str, int],
    size: Size,
    is_hexagonal: bool = False,
) -> float:
    """The mean effort of the hardest words, since a puzzle is not done until they are found."""
    efforts = (
        _effort(word, levels, _bends(cells, size, is_hexagonal)) for word, cells in paths.items()
    )
    return round(fmean(nlargest(_HARDEST_WORDS, efforts) or [0]), 1)


def likely_effort(word: str, levels: Mapping[str, int]) -> float:
    """For a search, which does not know the word's path."""
    return _effort(word, levels, _BENDS_PER_LETTER * max(len(word) - 2, 0))


def _effort(word: str, levels: Mapping[str, int], bends: float) -> float:
    rarity = bisect_left(_LEVELS, levels.get(word, _UNKNOWN_LEVEL))
    return rarity + _PER_LETTER * max(len(word) - 3, 0) + _PER_BEND * bends


@lru_cache(maxsize=2**16)
def _bends(cells: tuple[int, ...], size: Size, is_hexagonal: bool) -> int:
    places = [size.position(cell, is_hexagonal) for cell in cells]
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(places)]
    return sum(a != b for a, b in pairwise(steps))
