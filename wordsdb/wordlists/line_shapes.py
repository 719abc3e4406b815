"""The ways in which a line without separators can hold a word, and which one a file uses."""

import re
from collections.abc import Callable
from itertools import pairwise

from wordsdb.basics.letters import is_word
from wordsdb.wordlists.entries import ALL_COLUMNS, bare, looks_like_word, share, usual_cases
from wordsdb.wordlists.numbers import NUMBER

Parts = tuple[str, str, str]  # a word, its definition and its count
Shape = Callable[[str], Parts]
"""Takes a line apart. One that does not fit comes back whole."""

WORD_CLASS = re.compile(r"[\[{].{0,200}[\]}]")  # as in "[n -S]", which only a definition has
TRAILING_COMMENT = re.compile(r"(\S+)\s+((?:#|//).*)")

_COUNT_LAST = re.compile(rf"(?:\d+\s++)?(\D.{{0,300}}?)(?:\s*[:=]\s*|\s+-\s+|\s+)\(?({NUMBER})\)?")
_MORE_NUMBERS = re.compile(rf"(?:\d+\s++)?(\S++)\s++({NUMBER})(?:\s++{NUMBER})+")
_COUNT_FIRST = re.compile(rf"({NUMBER})\s++(\S.*)")
_SET_APART = re.compile(r"(\S.{0,80}?)(?:\s[-–—=:]\s|:\s|\t|\s\s|\s(?=[(\[{]))\s*(.*)")
_LIKE_A_DEFINITION = re.compile(r"\S+\s+(an?|to|[nv]\.|adj\.)\s|[^>]*[\[{]")
_PROSE = re.compile(r"\S+ (a|[^\W\d]{2,}),? \w")
_CAPITALS_THEN_TEXT = re.compile(r"([A-Z]+) ([a-z(\[{].*)")
_LONGEST_COUNTED_LINE = 400  # Its pattern is slow on a very long run of spaces.


def plain(line: str) -> Parts:
    if commented := TRAILING_COMMENT.match(line):
        return commented[1], "", ""
    return capitals(line) if "\t" in line or WORD_CLASS.search(line) else (line, "", "")


def run_on(line: str) -> Parts:
    return line, "", ""


def count_last(line: str) -> Parts:
    word, _, number = line.partition(" ")
    if number.isdecimal() and word.isalpha():
        return word, "", number
    if len(line) > _LONGEST_COUNTED_LINE:
        return line, "", ""
    found = _MORE_NUMBERS.fullmatch(line) or _COUNT_LAST.fullmatch(line)
    return (found[1], "", found[2]) if found else (line, "", "")


def count_first(line: str) -> Parts:
    found = _COUNT_FIRST.fullmatch(line)
    return (found[2], "", found[1]) if found else (line, "", "")


def set_apart(line: str) -> Parts:
    found = _SET_APART.fullmatch(line)
    return (found[1], found[2], "") if found else (line, "", "")


def first_word(line: str) -> Parts:
    word, *rest = line.split(None, 1)
    return word, re.sub(r"^[-–—=:]\s+", "", rest[0]) if rest else "", ""


def capitals(line: str) -> Parts:
    """As Zyzzyva has it: the word in capitals, then its definition."""
    if usual := _CAPITALS_THEN_TEXT.match(line):
        return usual[1], usual[2], ""
    word, definition, _ = first_word(line)
    second = definition.partition(" ")[0]
    phrase = second.isalpha() and second.isupper() and len(second) > 1
    fits = word.isupper() and not (phrase and not WORD_CLASS.search(line))
    return (word, definition, "") if fits or line[len(word) :].startswith("\t") else (line, "", "")


def find_shape(sample: list[str], column: str | None) -> Shape:
    """The likeliest shape. Lines of several words are phrases, unless something marks the first."""
    if column == ALL_COLUMNS:
        return run_on
    for shape in (count_last, count_first):
        counted = [word for word, _, number in map(shape, sample) if number]
        if len(counted) * 2 > len(sample) and share(" " not in word for word in counted) > 0.5:
            return shape
    phrases = [line for line in sample if len(line.split()) > 1]
    if column == "1":
        return first_word if phrases else plain
    defined = [text and not text.isupper() for _, text, _ in map(capitals, sample[1:] or sample)]
    if share(line.split()[0].isupper() for line in sample) > 0.6 and share(defined) > 0.2:
        return capitals
    if len(phrases) * 2 <= len(sample) and not (len(sample) == 2 and _is_run_on(sample[1:], 4)):
        return plain
    below_title = phrases[1:] or phrases
    likeness = share(map(_LIKE_A_DEFINITION.match, below_title)) if len(phrases) > 1 else 0
    if likeness <= 0.9 and _is_run_on(below_title, 3):
        return run_on
    marked = share(text and looks_like_word(word) for word, text, _ in map(set_apart, phrases))
    if marked > 0.6:
        return set_apart
    # Unlike the first words of phrases, headwords are in order, distinct and close to each other.
    heads = list(pairwise(line.split()[0].lower() for line in below_title))
    in_order = len(phrases) > max(3, 0.9 * len(sample)) and share(a < b for a, b in heads) > 0.95
    is_dense = share(a[0] == b[0] for a, b in heads) > 0.8
    is_dense = is_dense and share(map(_PROSE.match, phrases)) > 0.2
    return first_word if likeness > 0.9 or (in_order and (is_dense or likeness > 0.5)) else plain


def _is_run_on(lines: list[str], least: int) -> bool:
    """Whether lines are rows of words: in one case, and in order or of one length."""
    rows = [[bare(token) for token in line.split()] for line in lines]
    words = [word for row in rows for word in row]
    if len(words) < least * len(rows) or share(map(is_word, words)) < 0.9:
        return False
    in_order = share(a < b for a, b in pairwise(words)) > 0.9
    alike = len({len(word) for word in words[:-1]}) == 1 or (len(rows) == 1 and len(words) > 20)
    by_length = (
        len(rows) > 3 and share(row == sorted(row, key=lambda w: (len(w), w)) for row in rows) > 0.9
    )
    distinct = len(set(words)) > 0.9 * len(words)
    return (in_order or alike or by_length) and distinct and len(usual_cases(words)) == 1
