"""Entries as a file gives them, and what every shape needs to know about their shape."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from wordsdb.basics.letters import is_spelling
from wordsdb.wordlists.leftovers import Leftover

T = TypeVar("T")

ALL_COLUMNS = "all"
FIRST_OR_ALL = "`column='1'` takes the first word of each line, and `column='all'` every word"
MARKS = "#$+%!^~&=<:*"
"""What Zyzzyva and 12dicts put after a word, to say where it comes from."""

_PADDING = " \0\ufeff\u200b\u200e\u200f"
_QUOTES = {'""', "''", "“”", "‘’", "„“", "«»"}
_COMMENT = re.compile(r"#|//|(;+|%|--) ")
_SAMPLE = 1000
_BATCH = 20_000


@dataclass
class Entries:
    """Would-be words, not yet checked. Each other list is empty, or runs beside `words`."""

    words: list[str]
    definitions: Sequence[str] = ()
    frequencies: Sequence[float | None] = ()
    spellings: Sequence[str] = ()
    stated_count: int | None = None
    misfit: str | None = None
    """A line that the shape does not explain, if there are too many such."""
    left: list[Leftover] = field(default_factory=list)
    """The parts of the file that could have held words, and were not taken for them."""
    choices: str = FIRST_OR_ALL
    """How to say which part holds the words."""


def trim(text: str) -> str:
    """Without the spaces and the invisible characters around it."""
    return text.strip().strip(_PADDING)


def bare(entry: str) -> str:
    """An entry without its quotes and marks."""
    entry = trim(entry).rstrip(",;")
    if len(entry) > 2 and entry[0] + entry[-1] in _QUOTES:
        entry = trim(entry[1:-1])
    return entry.rstrip(MARKS).rstrip().replace("\xad", "") or entry


def looks_like_word(entry: str) -> bool:
    return is_spelling(bare(entry))


def is_comment(line: str) -> bool:
    return _COMMENT.match(line) is not None


def case_of(word: str) -> str:
    if word.isupper():
        return "upper"
    return "lower" if word == word.lower() else "capitalised"


def usual_cases(words: Iterable[str]) -> set[str]:
    """The ways in which a tenth or more of the words are written."""
    counts = Counter(map(case_of, words))
    return {case for case, count in counts.items() if count * 10 >= counts.total()}


def share(tests: Iterable[object]) -> float:
    """The fraction of the tests that hold."""
    results = [bool(test) for test in tests]
    return sum(results) / len(results) if results else 0.0


def sample_of(items: list[T]) -> list[T]:
    """The first items and a spread of the rest, since a sorted list starts unlike it goes on."""
    return items[:_SAMPLE] + items[_SAMPLE :: max(1, len(items) // _SAMPLE)]


def drain(texts: list[str]) -> Iterator[list[str]]:
    """Batches of a list that is blanked as it goes, so that no huge list is held twice."""
    for start in range(0, len(texts), _BATCH):
        batch = texts[start : start + _BATCH]
        texts[start : start + _BATCH] = [""] * len(batch)
        yield batch
