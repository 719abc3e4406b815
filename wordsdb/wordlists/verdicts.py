"""Stops at a file that was probably misread, and names the options that would read it."""

from wordsdb.basics.errors import WordsDBError
from wordsdb.wordlists.collector import Tally
from wordsdb.wordlists.entries import FIRST_OR_ALL, Entries, looks_like_word
from wordsdb.wordlists.formats.extract import ANY_PATTERN, first_lines, suggest_pattern
from wordsdb.wordlists.model import ReadOptions
from wordsdb.wordlists.notes import Notes, excerpt

_TOLERATED_SYMBOLS = 0.05


def refuse_misfit(entries: Entries, top: str) -> None:
    """`top` is the start of the file's text, and empty for a workbook, JSON or Parquet."""
    if entries.misfit:
        raise WordsDBError(
            f"it seems to be no plain list, since {_quoted(entries.misfit, top)} fits no known "
            f"shape: {_remedies(top)}"
        )


def judge(entries: Entries, tally: Tally, top: str, options: ReadOptions, notes: Notes) -> None:
    valid = tally.valid
    total = valid + tally.faults
    if not total and options.extract is not None:
        raise WordsDBError(f"`extract` matches nothing: fix the pattern; {_remedies(top)}")
    if not total:
        raise WordsDBError(
            "it has no words: check that it is the right file, and not empty", kind="empty"
        )
    # Lists have phrases and hyphens by the thousand, but other symbols only where they are misread.
    is_misread = tally.faults > valid or tally.symbols > max(2, _TOLERATED_SYMBOLS * total)
    if not valid or (is_misread and not options.force):
        advice = _remedies(top, valid)
        if notes.guessed_encoding and tally.symbols:  # A pattern would cut the words to pieces.
            advice = f"`force=True` takes the other {valid:,}"
        raise WordsDBError(
            f"{tally.faults:,} of its {total:,} entries would be skipped, such as "
            f"{tally.first_fault}: {advice}"
        )
    if entries.stated_count not in (None, valid, total):
        notes.warn(
            f"its title states {entries.stated_count:,} words, but it has {valid:,}: "
            "it may be cut short or edited"
        )


def _quoted(entry: str, top: str) -> str:
    """The line that holds an entry, with its number if it is near the top."""
    lines = enumerate(top.split("\n"), 1)
    found = (f"line {at:,}, '{excerpt(line.strip())}'," for at, line in lines if entry in line)
    return next(found, f"'{excerpt(entry)}'")


def _remedies(top: str, valid: int = 0) -> str:
    """Only those that give words from this file."""
    lines = first_lines(top)
    heads = {row[0] for row in map(str.split, lines) if len(row) > 1 and looks_like_word(row[0])}
    if not lines:
        advice = "`column` says where the words are"
    elif pattern := suggest_pattern(top):
        advice = pattern
    elif len(heads) > 0.3 * len(lines) and "=" not in lines[0]:
        advice = f"{FIRST_OR_ALL}; {ANY_PATTERN}"
    else:
        advice = ANY_PATTERN
    return f"{advice}; `force=True` takes the other {valid:,}" if valid else advice
