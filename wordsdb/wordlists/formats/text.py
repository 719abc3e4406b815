"""A text file, line by line: its comments, numbering and entries."""

import re
from itertools import compress, count, islice, pairwise
from operator import not_

from wordsdb.basics.letters import has_letters
from wordsdb.wordlists import limits, line_shapes
from wordsdb.wordlists.entries import ALL_COLUMNS, Entries, is_comment, sample_of, share, trim
from wordsdb.wordlists.formats.delimited import declared_separator, find_separator, read_delimited
from wordsdb.wordlists.leftovers import Leftover
from wordsdb.wordlists.line_shapes import Shape
from wordsdb.wordlists.misfits import first_misfit, spread, word_in_code
from wordsdb.wordlists.notes import COMMENT, HEADING, TITLE, Notes
from wordsdb.wordlists.numbers import are_counts, parse_numbers
from wordsdb.wordlists.rivals import have_headings, is_heading, words_in
from wordsdb.wordlists.tables import read_table
from wordsdb.wordlists.text_titles import RULE, preamble_length, remove_titles
from wordsdb.wordlists.titles import drop_total

_SAMPLED_LENGTH = 2000
_BULLET = re.compile(
    r"\s*(?:\d{1,9}[.)](?!\d)\s*|(?:[-*•]|\d\d?(?:-\d\d?)+|[1-6](?: [1-6]){3,5})\s+)"
)
_FENCE = re.compile(r"```\w*")
_LIST_LITERAL = re.compile(r"(\w+ ?= ?)?\[\s*('.*)\];?", re.DOTALL)
_AFTER_HEADING = re.compile(r"[\s,;:|=\"–—-]+")
_FEWEST_EXPORTED = 20


def read_lines(lines: list[str], suffix: str, column: str | None, notes: Notes) -> Entries:
    """The entries of a text file. The list of lines is used up."""
    _remove_wrapping(lines, notes)
    code = word_in_code(lines)
    first_line = "".join(lines[:1])
    if separator := declared_separator(lines):
        notes.skip(TITLE, first_line)
    sample = _sample(lines)
    if share(map(_BULLET.match, sample)) > 0.5 and not find_separator(sample, ""):
        lines[:] = [_without_bullet(line, notes) for line in lines]
        sample = _sample(lines)
    if column is None and have_headings([_tokens(line) for line in sample[:200]]):
        entries = _read_under_headings(lines, notes)
    elif separator := separator or find_separator(sample, suffix):
        entries = read_delimited(lines, separator, column, notes)
    elif column not in (None, "1", ALL_COLUMNS):
        entries = read_table(map(str.split, lines), column, notes, " ")
    else:
        shape = line_shapes.find_shape(sample, column)
        if shape is line_shapes.plain and _has_header(lines):
            notes.skip(TITLE, lines[0])
            lines[0] = ""
        elif shape is line_shapes.first_word and column is None:
            notes.warn("each line was read as a word and its definition, not as a phrase")
        entries = _read_shape(lines, shape, sample, notes)
    entries.misfit = code or entries.misfit
    return entries


def _remove_wrapping(lines: list[str], notes: Notes) -> None:
    """Blank the code fence or the brackets of a pasted list, or LibreOffice's header."""
    for at in {*range(len(lines))[:3], *range(len(lines))[-3:]}:
        if _FENCE.fullmatch(trim(lines[at])):
            if has_letters(lines[at]):
                notes.skip(TITLE, lines[at])
            lines[at] = ""
    if lines[:1] == ["OOoUserDict1"] and "---" in lines[:9]:
        for at in range(lines.index("---")):
            notes.skip(TITLE, lines[at])
            lines[at] = ""
    if len(lines) == 1 and (literal := _LIST_LITERAL.fullmatch(trim(lines[0]))):
        if literal[1]:
            notes.skip(TITLE, literal[1])
        lines[0] = literal[2]


def _without_bullet(line: str, notes: Notes) -> str:
    """Among lines with bullets, one with a colon instead heads them."""
    if bullet := _BULLET.match(line):
        return line[bullet.end() :]
    if line.rstrip().endswith(":"):
        notes.skip(TITLE, line.strip())
        return ""
    return line


def _sample(lines: list[str]) -> list[str]:
    """Lines to judge the shape by. Titles that are plainly set apart must not outvote them."""
    texts = [trim(line[:_SAMPLED_LENGTH]) for line in sample_of(lines)]
    return list(filter(_has_content, texts[preamble_length(texts) :]))


def _has_content(line: str) -> bool:
    return bool(line) and not is_comment(line) and not RULE.fullmatch(line)


def _has_header(lines: list[str]) -> bool:
    """A one-column CSV, piped in, is known only by its header standing out of order."""
    if len(lines) <= _FEWEST_EXPORTED or lines[0] != "word" or lines[1] > "word":
        return False
    return all(a < b for a, b in pairwise(islice(lines, 1, None)))


def _tokens(line: str) -> list[str]:
    return [token for token in _AFTER_HEADING.split(line) if token] or [""]


def _words_after_heading(line: str) -> list[str]:
    """The words of "A: AA AB AD" or of "AELRST ALERTS STALER"; none for any other line."""
    first, *others = _tokens(line)
    return others if is_heading(first, others) else []


def _read_under_headings(lines: list[str], notes: Notes) -> Entries:
    """A line without a heading, such as a title, stays one entry."""
    entries = []
    for line in map(trim, lines):
        if words := _words_after_heading(line):
            notes.skip(HEADING, _tokens(line)[0])
        entries += words or words_in(line) or [line]
    return Entries(entries)


def _read_shape(lines: list[str], shape: Shape, sample: list[str], notes: Notes) -> Entries:
    stated_count = remove_titles(lines, shape, sample, notes)
    misfit = None if shape is line_shapes.run_on else _misfit(lines, shape)
    definitions: dict[int, str] = {}
    numbers: dict[int, str] = {}
    # A line of letters alone is a word in every shape, so only the others are looked at.
    for at in compress(count(), map(not_, map(str.isalpha, lines))):
        if not lines[at]:
            continue
        line = trim(lines[at])
        lines[at] = ""
        if is_comment(line):
            notes.skip(COMMENT, line)
        elif line and not RULE.fullmatch(line):
            if shape is line_shapes.plain and (
                commented := line_shapes.TRAILING_COMMENT.match(line)
            ):
                notes.skip(COMMENT, commented[2])
            lines[at], definition, number = shape(line)
            if definition:
                definitions[at] = definition
            if number:
                numbers[at] = number
    if shape is line_shapes.run_on:
        words = " ".join(lines).split(maxsplit=limits.MAX_ENTRIES)
        limits.check_count(len(words), "entries")
        return Entries(words, stated_count=stated_count)
    if not are_counts(list(islice(numbers.values(), 300)), shape is line_shapes.count_first):
        numbers = {}
    frequencies = parse_numbers(_beside(lines, numbers), notes)
    entries = Entries(lines, _beside(lines, definitions), frequencies)
    entries.stated_count = stated_count
    entries.misfit = misfit
    entries.left = [Leftover.beside(lines, entries.definitions)]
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
