"""A text file, line by line: its comments, numbering and entries."""

import re
from itertools import compress, count, islice, pairwise
from operator import not_

from wordsdb.wordlists import limits, line_shapes
from wordsdb.wordlists.entries import ALL_COLUMNS, Entries, is_comment, sample_of, share, trim
from wordsdb.wordlists.formats.delimited import declared_separator, find_separator, read_delimited
from wordsdb.wordlists.line_shapes import Shape
from wordsdb.wordlists.misfits import first_misfit, spread, word_in_code
from wordsdb.wordlists.notes import COMMENT, TITLE, Notes
from wordsdb.wordlists.numbers import is_dice_codes, is_numbering, parse_numbers
from wordsdb.wordlists.tables import read_table
from wordsdb.wordlists.text_titles import RULE, preamble_length, remove_titles
from wordsdb.wordlists.titles import drop_total

_SAMPLED_LENGTH = 2000
_BULLET = re.compile(
    r"\s*(?:\d{1,9}[.)](?!\d)\s*|(?:[-*•]|\d\d?(?:-\d\d?)+|[1-6](?: [1-6]){3,5})\s+)"
)
_FENCE = re.compile(r"```\w*")
_LIST_LITERAL = re.compile(r"(?:\w+ ?= ?)?\[\s*('.*)\];?", re.DOTALL)
_FEWEST_EXPORTED = 20


def read_lines(lines: list[str], suffix: str, column: str | None, notes: Notes) -> Entries:
    """The entries of a text file. The list of lines is used up."""
    _remove_wrapping(lines)
    code = word_in_code(lines)
    separator = declared_separator(lines)
    sample = _sample(lines)
    if share(map(_BULLET.match, sample)) > 0.5 and not find_separator(sample, ""):
        lines[:] = [line[b.end() :] if (b := _BULLET.match(line)) else line for line in lines]
        sample = _sample(lines)
    if separator := separator or find_separator(sample, suffix):
        entries = read_delimited(lines, separator, column, notes)
    elif column not in (None, "1", ALL_COLUMNS):
        entries = read_table(map(str.split, lines), column, notes, " ")
    else:
        shape = line_shapes.find_shape(sample, column)
        if shape is line_shapes.plain:
            _check_first_word(lines, suffix, notes)
        elif shape is line_shapes.first_word and column is None:
            notes.warn("each line was read as a word and its definition, not as a phrase")
        stated = remove_titles(lines, shape, sample, notes)
        entries = _read_shape(lines, shape, notes)
        entries.stated_count = stated
    entries.misfit = code or entries.misfit
    return entries


def _remove_wrapping(lines: list[str]) -> None:
    """Blank the code fence or the brackets that come along when a list is pasted."""
    for at in {*range(len(lines))[:3], *range(len(lines))[-3:]}:
        if _FENCE.fullmatch(trim(lines[at])):
            lines[at] = ""
    if len(lines) == 1 and (literal := _LIST_LITERAL.fullmatch(trim(lines[0]))):
        lines[0] = literal[1]


def _sample(lines: list[str]) -> list[str]:
    """Lines to judge the shape by. Titles that are plainly set apart must not outvote them."""
    texts = [trim(line[:_SAMPLED_LENGTH]) for line in sample_of(lines)]
    return list(filter(_has_content, texts[preamble_length(texts) :]))


def _has_content(line: str) -> bool:
    return bool(line) and not is_comment(line) and not RULE.fullmatch(line)


def _check_first_word(lines: list[str], suffix: str, notes: Notes) -> None:
    """A one-column CSV, piped in, is known only by its header standing out of order."""
    if len(lines) < 3 or lines[0] != "word" or lines[1] > "word":
        return
    if all(a < b for a, b in pairwise(islice(lines, 1, None))):
        if suffix or len(lines) <= _FEWEST_EXPORTED:
            notes.warn("'word' on line 1 was taken as a word; if it is not, use `column='word'`")
        else:
            notes.skip(TITLE, lines[0])
            lines[0] = ""


def _read_shape(lines: list[str], shape: Shape, notes: Notes) -> Entries:
    misfit = None if shape is line_shapes.run_on else _misfit(lines, shape)
    definitions: dict[int, str] = {}
    numbers: dict[int, str] = {}
    # A line of letters alone is a word in every shape, so only the others are looked at.
    for at in compress(count(), map(not_, map(str.isalpha, lines))):
        if not lines[at]:
            continue
        line, lines[at] = trim(lines[at]), ""
        if is_comment(line):
            notes.skip(COMMENT, line)
        elif line and not RULE.fullmatch(line):
            lines[at], definition, number = shape(line)
            if definition:
                definitions[at] = definition
            if number:
                numbers[at] = number
    if shape is line_shapes.run_on:
        words = " ".join(lines).split(maxsplit=limits.MAX_ENTRIES)
        limits.check_count(len(words), "entries")
        return Entries(words)
    first = list(islice(numbers.values(), 300))
    if is_dice_codes(first) or (shape is line_shapes.count_first and is_numbering(first)):
        numbers = {}
    frequencies = parse_numbers(_beside(lines, numbers), notes)
    entries = Entries(lines, _beside(lines, definitions), frequencies, misfit=misfit)
    if numbers or definitions:
        drop_total(entries, notes)
    return entries


def _misfit(lines: list[str], shape: Shape) -> str | None:
    sample = list(filter(_has_content, (trim(line[:_SAMPLED_LENGTH]) for line in spread(lines))))
    words = [shape(line)[0] for line in sample]
    # Where other lines have a definition or a count, a line left whole may hide a word.
    whole = shape is not line_shapes.plain
    unsplit = {line for line, word in zip(sample, words, strict=True) if whole and line == word}
    return first_misfit(words, {line for line in unsplit if " " in line and not line.isupper()})


def _beside(lines: list[str], texts: dict[int, str]) -> list[str]:
    return [texts.get(at, "") for at in range(len(lines))] if texts else []
