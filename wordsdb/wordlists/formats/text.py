"""A text file, line by line: its titles, comments, numbering and entries."""

import re
from itertools import compress, count, islice, pairwise
from operator import not_

from wordsdb.basics.errors import WordsDBError
from wordsdb.wordlists import limits, line_shapes
from wordsdb.wordlists.entries import (
    ALL_COLUMNS,
    Entries,
    bare,
    case_of,
    is_comment,
    looks_like_word,
    sample_of,
    share,
    trim,
    usual_cases,
)
from wordsdb.wordlists.formats.delimited import declared_separator, find_separator, read_delimited
from wordsdb.wordlists.line_shapes import LineShape
from wordsdb.wordlists.notes import COMMENT, TITLE, Notes
from wordsdb.wordlists.numbers import is_numbering, parse_numbers
from wordsdb.wordlists.tables import read_table
from wordsdb.wordlists.titles import drop_total, role_of, stated_count

_TOP = 300
_SAMPLED_LENGTH = 2000
_RULE = re.compile(r"[-=_*~]{3,}")
_BULLET = re.compile(r"\s*(?:\d{1,9}[.)](?!\d)\s*|[-*•]\s+)")
_FENCE = re.compile(r"```\w*")
_LIST_LITERAL = re.compile(r"(?:\w+ ?= ?)?\[\s*('.*)\];?", re.DOTALL)
_FEWEST_EXPORTED = 20


def split_lines(text: str) -> list[str]:
    limits.check_count(text.count("\n"), "lines")
    lines = text.split("\n")
    if not lines[-1]:
        lines.pop()
    if len(text) > limits.MAX_LINE_LENGTH:
        too_long = map(limits.MAX_LINE_LENGTH.__lt__, map(len, lines))
        if number := next(compress(count(1), too_long), None):
            raise WordsDBError(
                f"line {number:,} is longer than the limit of {limits.MAX_LINE_LENGTH:,} "
                "characters: put each word on a line of its own"
            )
    return lines


def read_lines(lines: list[str], suffix: str, column: str | None, notes: Notes) -> Entries:
    """The entries of a text file. The list of lines is used up."""
    notes.lines_read += len(lines)
    _remove_wrapping(lines)
    separator = declared_separator(lines)
    sample = _sample(lines)
    if line_shapes.is_hunspell(sample, suffix):
        notes.warn(
            "this is a Hunspell dictionary, and only stems were taken: plurals and other forms "
            "are missing unless you expand it with its .aff file first"
        )
        return _read_shape(lines, line_shapes.STEMS, sample, notes)
    if share(map(_BULLET.match, sample)) > 0.5 and not find_separator(sample, ""):
        lines[:] = [line[b.end() :] if (b := _BULLET.match(line)) else line for line in lines]
        sample = _sample(lines)
    if separator := separator or find_separator(sample, suffix):
        return read_delimited(lines, separator, column, notes)
    if column not in (None, "1", ALL_COLUMNS):
        return read_table(map(str.split, lines), column, notes)
    shape = line_shapes.find_shape(sample, column)
    if shape is line_shapes.PLAIN:
        _check_first_word(lines, suffix, notes)
    return _read_shape(lines, shape, sample, notes)


def _remove_wrapping(lines: list[str]) -> None:
    """Blank the code fence or the brackets that come along when a list is pasted."""
    for at in {*range(len(lines))[:3], *range(len(lines))[-3:]}:
        if _FENCE.fullmatch(trim(lines[at])):
            lines[at] = ""
    if len(lines) == 1 and (literal := _LIST_LITERAL.fullmatch(trim(lines[0]))):
        lines[0] = literal[1]


def _sample(lines: list[str]) -> list[str]:
    """Lines to judge the shape by. Empty lines, comments and rules say nothing about it."""
    texts = [trim(line[:_SAMPLED_LENGTH]) for line in sample_of(lines)]
    del texts[: _preamble_length(texts)]
    return [text for text in texts if text and not is_comment(text) and not _RULE.fullmatch(text)]


def _preamble_length(texts: list[str]) -> int:
    """Titles that are plainly set apart must not outvote a short list."""
    for at, text in enumerate(texts[:_TOP]):
        if _RULE.fullmatch(text) and sum(map(bool, texts[at + 1 :])) >= 3:
            return at
    titled = len(texts) > 2 and " " in texts[0] and not texts[1] and texts[2]
    return 1 if titled and not is_comment(texts[2]) else 0


def _check_first_word(lines: list[str], suffix: str, notes: Notes) -> None:
    """A one-column CSV, piped in, is known only by its header standing out of order."""
    if len(lines) < 3 or lines[0] != "word" or lines[1] > "word":
        return
    if all(a < b for a, b in pairwise(islice(lines, 1, None))):
        if suffix or len(lines) <= _FEWEST_EXPORTED:
            notes.warn(
                "'word' on line 1 was taken as a word; if it is a header, use `column='word'`"
            )
        else:
            notes.skip(TITLE, lines[0])
            lines[0] = ""


def _read_shape(lines: list[str], shape: LineShape, sample: list[str], notes: Notes) -> Entries:
    words = [shape.split(line).word for line in sample[1:] or sample if not line.endswith(":")]
    cases = usual_cases(filter(looks_like_word, words))
    stated = _remove_titles(lines, shape, cases, notes)
    if shape is line_shapes.RUN_ON:
        return Entries(_every_word(lines, notes), stated_count=stated)
    definitions: dict[int, str] = {}
    numbers: dict[int, str] = {}
    # A line of letters alone is a word in every shape, so only the others are looked at.
    for at in compress(count(), map(not_, map(str.isalpha, lines))):
        if not lines[at]:
            continue
        line, lines[at] = trim(lines[at]), ""
        if not line or _RULE.fullmatch(line):
            continue
        if is_comment(line):
            notes.skip(COMMENT, line)
        elif line.endswith(":") and cases and case_of(line) not in cases:
            notes.skip(TITLE, line)
        else:
            lines[at], definition, number = shape.split(line)
            if definition:
                definitions[at] = definition
            if number:
                numbers[at] = number
    if shape is line_shapes.COUNT_FIRST and is_numbering(list(islice(numbers.values(), _TOP))):
        numbers = {}
    frequencies = parse_numbers(_spread(numbers, len(lines)), notes)
    entries = Entries(lines, _spread(definitions, len(lines)), frequencies, stated_count=stated)
    if numbers or definitions:
        drop_total(entries, notes)
    return entries


def _spread(texts: dict[int, str], length: int) -> list[str]:
    return [texts.get(at, "") for at in range(length)] if texts else []


def _every_word(lines: list[str], notes: Notes) -> list[str]:
    words: list[str] = []
    for line in map(trim, lines):
        if is_comment(line):
            notes.skip(COMMENT, line)
        else:
            words += line.split()
            limits.check_count(len(words), "entries")
    return words


def _remove_titles(lines: list[str], shape: LineShape, cases: set[str], notes: Notes) -> int | None:
    """Blank the lines above the first entry. Returns the number of words that they state."""
    top = [trim(line[:_SAMPLED_LENGTH]) for line in lines[:_TOP]]
    spaced_out = share(not line for line in top[2:-1]) > 0.3
    notice = _notice_length(top) if shape is line_shapes.PLAIN else 0
    titles = []
    for at, line in enumerate(top):
        if not line or _RULE.fullmatch(line):
            continue
        if not is_comment(line):
            if at >= notice and not _is_title(line, top[at + 1 :], shape, cases, spaced_out):
                break
            notes.skip(TITLE, line)
            lines[at] = ""
        titles.append(line)
    if shape is not line_shapes.STEMS and titles and titles[0].isdecimal() and len(titles[0]) < 9:
        return int(titles[0])
    return stated_count(titles)


def _notice_length(top: list[str]) -> int:
    """A licence above a rule is prose as a whole, though a line of it may hold just one word."""
    for at in reversed([at for at, line in enumerate(top) if _RULE.fullmatch(line)]):
        prose = share(len(line.split()) > 3 for line in top[:at] if line) > 0.5
        if prose and any(top[at + 1 :]):
            return at
    return 0


def _is_title(
    line: str, below: list[str], shape: LineShape, cases: set[str], spaced_out: bool
) -> bool:
    if not any(below):
        return False
    if line.isdecimal() or (below[0] and _RULE.fullmatch(below[0])):
        return True
    set_apart = not below[0] and not spaced_out
    if shape is line_shapes.RUN_ON:
        odd = not usual_cases(line.split()) <= usual_cases(" ".join(below).split())
        return stated_count([line]) is not None or (odd and set_apart)
    word, definition, number = shape.split(line)
    odd = bool(cases) and case_of(bare(word)) not in cases
    if not looks_like_word(word):
        sentence = not word.islower() or ":" in word
        return " " in word and (set_apart or sentence or _names_columns(line))
    if definition or number:
        if line_shapes.has_word_class(line):
            return False
        titled = shape.has_definitions and (set_apart or stated_count([line]) is not None)
        headed = definition.istitle() and " " in definition and not below[0].istitle()
        return titled or headed or _names_columns(line) or (odd and set_apart)
    return len(word) > 1 and _is_one_word_title(word, below, odd, set_apart)


def _is_one_word_title(word: str, below: list[str], odd_case: bool, set_apart: bool) -> bool:
    """One word alone is a title only on two signs: its place, and its case, name or order."""
    named = role_of(word) == "word"
    if odd_case:
        above_title = " " in below[0] and len(below) > 1 and not below[1]
        return set_apart or above_title or named
    rest = list(filter(None, below))
    out_of_order = len(rest) > 3 and word > rest[0] and rest == sorted(rest)
    out_of_order = out_of_order and len(word) > len(rest[0])  # Lists may be sorted by length.
    return set_apart and word != "word" and (named or out_of_order)


def _names_columns(line: str) -> bool:
    return all(map(role_of, line.split()))
