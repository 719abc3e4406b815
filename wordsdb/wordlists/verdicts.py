"""Stops at a file that was probably misread, and names the options that would read it."""

from wordsdb.basics.errors import WordsDBError
from wordsdb.wordlists.collector import Tally
from wordsdb.wordlists.entries import Entries, looks_like_word
from wordsdb.wordlists.formats.extract import suggest_pattern
from wordsdb.wordlists.model import ReadOptions
from wordsdb.wordlists.notes import Notes, excerpt


def judge(entries: Entries, tally: Tally, top: str, options: ReadOptions, notes: Notes) -> None:
    """`top` is the start of the file's text, and empty for a workbook or a Parquet file."""
    valid, total = tally.valid, tally.valid + tally.faults
    if not total and options.extract is not None:
        raise WordsDBError(f"`extract` matches nothing: fix the pattern; {_remedies(top, 0)}")
    if not total:
        raise WordsDBError("it has no words: check that it is the right file, and not empty")
    if entries.misfit and options.column is None and not (options.force and valid):
        raise WordsDBError(
            f"{_quoted(entries.misfit, top)} fits no known shape of list: {_remedies(top, 0)}"
        )
    if not valid or (tally.faults > valid and not options.force):
        raise WordsDBError(
            f"{tally.faults:,} of its {total:,} entries would be skipped, such as "
            f"{tally.first_fault}: {_remedies(top, valid)}"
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


def _remedies(top: str, valid: int) -> str:
    """Only those that give words from this file."""
    lines = [line for line in top.split("\n")[:300] if line.strip()]
    remedies = [suggest_pattern(lines) if lines else "`column` says where the words are"]
    heads = {row[0] for row in map(str.split, lines) if len(row) > 1 and looks_like_word(row[0])}
    if len(heads) > 0.3 * len(lines) and "=" not in lines[0]:
        remedies += ["`column='1'` takes the first word of each line, and `column='all'` each word"]
    if valid:
        remedies += [f"`force=True` takes the other {valid:,}"]
    return "; ".join(remedies)
