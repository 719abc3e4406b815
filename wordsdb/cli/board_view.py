"""A scored board as people read it: the grid, the score, and the words by length."""

import shutil
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from wordsdb.results.cells import width

if TYPE_CHECKING:
    from wordsdb import ScoredBoard


def board_lines(scored: Sequence["ScoredBoard"]) -> Iterator[str]:
    """One board under one or more dictionaries. Words that not all have are listed apart."""
    yield from grid_lines(scored[0].grid, scored[0].is_hexagonal)
    yield ""
    found = [set(one.words.column("word")) for one in scored]
    shared = set.intersection(*found)
    spelt = {row["word"]: row["spelling"] for one in reversed(scored) for row in one.words}
    yield from _by_length(shared, spelt)
    for one, own in zip(scored, found, strict=True):
        if own - shared:
            yield f"Also in {one.dictionary}:"
            yield from _by_length(own - shared, spelt)
    if any(found):
        yield ""
    for one in scored:
        points = "point" if one.score == 1 else "points"
        words = "word" if one.word_count == 1 else "words"
        yield (
            f"{one.board}: {one.score} {points}, {one.word_count} {words} "
            f"({one.dictionary}, {one.game}){_placing(one.richer_than)}"
        )


def _placing(share: float | None) -> str:
    """Rounded down, so that no board is said to beat all rolls."""
    if share is None:
        return ""
    percent = min(int(share * 1000), 999) / 10 if share > 0.99 else int(share * 100)
    return f", richer than {percent:g}% of rolls"


def grid_lines(grid: list[list[str]], is_hexagonal: bool) -> Iterator[str]:
    widest = max(2, *(width(face) for row in grid for face in row))
    if is_hexagonal and widest % 2 == 0:
        widest += 1  # so that, with the space after it, a cell can be halved
    shift = " " * ((widest + 1) // 2) if is_hexagonal else ""
    for number, row in enumerate(grid):
        indent = f"  {shift}" if number % 2 else "  "
        yield indent + " ".join(face + " " * (widest - width(face)) for face in row)


def _by_length(words: set[str], spelt: dict[str, str]) -> Iterator[str]:
    columns = max(40, min(shutil.get_terminal_size().columns, 120))
    for length, group in groupby(sorted(words, key=lambda word: (len(word), word)), key=len):
        same = [spelt[word] for word in group]
        yield f"{length} letters ({len(same)})"
        yield from textwrap.wrap(
            " ".join(same),
            columns,
            initial_indent="  ",
            subsequent_indent="  ",
            break_long_words=False,
        )
