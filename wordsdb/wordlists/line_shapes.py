"""The ways in which a line without separators can hold a word, and which one a file uses."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.letters import is_word
from wordsdb.wordlists.entries import (
    ALL_COLUMNS,
    bare,
    case_of,
    looks_like_word,
    share,
    usual_cases,
)
from wordsdb.wordlists.notes import excerpt
from wordsdb.wordlists.numbers import NUMBER
from wordsdb.wordlists.titles import role_of

_COUNT_LAST = re.compile(rf"(?:\d+\s++)?(\D.{{0,300}}?)(?:\s*[:=]\s*|\s+-\s+|\s+)\(?({NUMBER})\)?")
_MORE_NUMBERS = re.compile(rf"(?:\d+\s++)?(\S++)\s++({NUMBER})(?:\s++{NUMBER})+")
_COUNT_FIRST = re.compile(rf"({NUMBER})\s++(\S.*)")
_SET_APART = re.compile(r"(\S.{0,80}?)(?:\s[-–—=:]\s|:\s|\t|\s\s|\s(?=[(\[{]))\s*(.*)")
_WORD_CLASS = re.compile(r"[\[{].{0,200}[\]}]")
_LIKE_A_DEFINITION = re.compile(r"\S+\s+(an?|the|to|in|of|one|[nv]\.|adj\.)\s|.*[\[{]")
_TRAILING_COMMENT = re.compile(r"(\S+)\s+(#|//)")
_CAPITALS_THEN_TEXT = re.compile(r"([A-Z]+) ([a-z(\[{].*)")
_LONGEST_COUNTED_LINE = 400  # Its pattern is slow on a very long run of spaces.


class Line(NamedTuple):
    word: str
    definition: str = ""
    number: str = ""


@dataclass(frozen=True)
class LineShape:
    """`split` takes a line apart. One that does not fit comes back whole, to be skipped."""

    split: Callable[[str], Line]
    has_definitions: bool = False


def has_word_class(line: str) -> bool:
    """Whether a line has brackets as in "[n -S]", which only a definition has."""
    return _WORD_CLASS.search(line) is not None


def _split_plain(line: str) -> Line:
    if commented := _TRAILING_COMMENT.match(line):
        return Line(commented[1])
    return _split_capitals(line) if "\t" in line or has_word_class(line) else Line(line)


def _split_count_last(line: str) -> Line:
    word, _, number = line.partition(" ")
    if number.isdecimal() and word.isalpha():
        return Line(word, "", number)
    if len(line) > _LONGEST_COUNTED_LINE:
        return Line(line)
    found = _MORE_NUMBERS.fullmatch(line) or _COUNT_LAST.fullmatch(line)
    return Line(found[1], number=found[2]) if found else Line(line)


def _split_count_first(line: str) -> Line:
    found = _COUNT_FIRST.fullmatch(line)
    return Line(found[2], number=found[1]) if found else Line(line)


def _split_set_apart(line: str) -> Line:
    found = _SET_APART.fullmatch(line)
    return Line(found[1], found[2]) if found else Line(line)


def _split_first_word(line: str) -> Line:
    word, *rest = line.split(None, 1)
    return Line(word, re.sub(r"^[-–—=:]\s+", "", rest[0]) if rest else "")


def _split_capitals(line: str) -> Line:
    """As Zyzzyva has it: the word in capitals, then its definition."""
    if usual := _CAPITALS_THEN_TEXT.match(line):
        return Line(usual[1], usual[2])
    parts = _split_first_word(line)
    if line[len(parts.word) :].startswith("\t"):
        return parts
    second = parts.definition.partition(" ")[0]
    phrase = second.isalpha() and second.isupper() and len(second) > 1
    if not parts.word.isupper() or (phrase and not has_word_class(line)):
        return Line(line)
    return parts


def _split_stem(line: str) -> Line:
    return Line(re.split(r"/|\t|\s\w\w:", line, maxsplit=1)[0])


PLAIN = LineShape(_split_plain)
STEMS = LineShape(_split_stem)
COUNT_FIRST = LineShape(_split_count_first)
RUN_ON = LineShape(Line)
_COUNT_LAST_SHAPE = LineShape(_split_count_last)
_CAPITALS = LineShape(_split_capitals, has_definitions=True)
_SEPARATED = LineShape(_split_set_apart, has_definitions=True)
_FIRST_WORD = LineShape(_split_first_word, has_definitions=True)


def is_hunspell(sample: list[str], suffix: str) -> bool:
    """A Hunspell .dic opens with a count, and its stems carry flags after a slash."""
    flagged = share(re.match(r"[^\s/]+/\S", line) for line in sample[1:])
    signs = [bool(sample) and sample[0].isdecimal(), suffix == ".dic", flagged > 0.1]
    return sum(signs) >= 2


def find_shape(sample: list[str], column: str | None) -> LineShape:
    if column == ALL_COLUMNS:
        return RUN_ON
    for shape in (_COUNT_LAST_SHAPE, COUNT_FIRST):
        parts = [shape.split(line) for line in sample]
        counted = [part for part in parts if part.number]
        single = share(len(part.word.split()) == 1 for part in counted) > 0.5
        if single and len(counted) * 2 > len(parts):
            return shape
    phrases = [line for line in sample if len(line.split()) > 1]
    if column == "1":
        return _FIRST_WORD if phrases else PLAIN
    heads = [line.split()[0] for line in sample]
    capitals = share(map(str.isupper, heads)) > 0.6
    defined = [part.definition for part in map(_split_capitals, sample[1:] or sample)]
    if capitals and share(text and not text.isupper() for text in defined) > 0.2:
        return _CAPITALS
    if len(phrases) * 2 <= len(sample) and not (len(sample) == 2 and _is_run_on(sample[1:], 4)):
        return PLAIN
    parts = [_split_set_apart(line) for line in phrases]
    if _is_run_on(phrases[1:] or phrases, 3):
        return RUN_ON
    if share(part.definition and looks_like_word(part.word) for part in parts) > 0.6:
        return _SEPARATED
    return _shape_of_phrases(phrases)


def _is_run_on(lines: list[str], least: int) -> bool:
    """Whether lines are rows of words: in one case, and in order or of one length."""
    rows = [[bare(token) for token in line.split()] for line in lines]
    words = [word for row in rows for word in row]
    if len(words) < least * len(rows) or share(map(is_word, words)) < 0.9:
        return False
    ordered = share(a < b for row in rows for a, b in pairwise(row)) > 0.9
    alike = len({len(word) for word in words[:-1]}) == 1 or (len(rows) == 1 and len(words) > 20)
    distinct = len(set(words)) > 0.9 * len(words)
    defined = len(rows) > 1 and share(map(_LIKE_A_DEFINITION.match, lines)) > 0.5
    return (ordered or alike) and distinct and len(usual_cases(words)) == 1 and not defined


def _shape_of_phrases(phrases: list[str]) -> LineShape:
    """Most lines have several words, and nothing sets the first apart."""
    phrases = [line for line in phrases if not all(map(role_of, line.split()[:5]))] or phrases
    heads = [line.split()[0] for line in phrases]
    one_case = share(case_of(head) == case_of(heads[-1]) for head in heads) > 0.7
    defined = share(map(_LIKE_A_DEFINITION.match, phrases)) > 0.5
    pairs = share(len(line.split()) == 2 for line in phrases) > 0.5
    in_order = len(heads) > 3 and share(a < b for a, b in pairwise(heads)) > 0.9
    if (defined or (in_order and not pairs)) and one_case and len(set(heads)) > 0.8 * len(heads):
        return _FIRST_WORD
    if pairs:
        return PLAIN  # Entries such as "ice cream".
    raise WordsDBError(
        f"its lines have several words, as in '{excerpt(phrases[-1], 40)}': `column='1'` takes "
        f"the first word of each line, and `column='{ALL_COLUMNS}'` takes every word"
    )
