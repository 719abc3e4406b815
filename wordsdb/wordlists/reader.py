"""From files, or from words in hand, to one word list."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.basics.progress import Progress, Step, silent
from wordsdb.wordlists.collector import Collector, Tally
from wordsdb.wordlists.decoding import decode
from wordsdb.wordlists.entries import Entries
from wordsdb.wordlists.formats.json import is_json, read_json
from wordsdb.wordlists.formats.parquet import is_parquet, read_parquet
from wordsdb.wordlists.formats.text import read_lines, split_lines
from wordsdb.wordlists.formats.workbook import read_workbook
from wordsdb.wordlists.model import ReadOptions, WordList
from wordsdb.wordlists.notes import Notes, excerpt
from wordsdb.wordlists.sources import STANDARD_INPUT, is_zip, open_document
from wordsdb.wordlists.tables import cell_text

_NO_OPTIONS = ReadOptions()


def read_word_lists(
    sources: Sequence[str | Path], options: ReadOptions = _NO_OPTIONS, progress: Progress = silent
) -> WordList:
    """Read files into one list. The source "-" is standard input."""
    if not sources:
        raise UsageError("there is nothing to read: name a file, or - for standard input")
    notes = Notes()
    collector = Collector(options, notes)
    for source in sources:
        name = "standard input" if source == STANDARD_INPUT else excerpt(str(source), 300)
        notes.source = name
        label = f"Reading {excerpt(Path(name).name)}"
        progress(Step(label, 0))
        try:
            entries = _entries_of(source, options, notes)
            tally = collector.add(entries, label, progress)
            _judge(tally, options.force)
            _check_stated_count(entries.stated_count, tally, notes)
        except WordsDBError as error:
            raise WordsDBError(f"{name}: {error}") from None
    word_list = collector.finish()
    if not word_list.words:
        raise WordsDBError("every word is capitalised: leave out `skip_capitalized=True`")
    return word_list


def word_list_from(entries: Iterable[str], options: ReadOptions = _NO_OPTIONS) -> WordList:
    """Make a list from one word an entry, with no guessing at titles, headers or marks."""
    notes = Notes()
    texts = [cell_text(entry) for entry in entries]
    notes.lines_read = len(texts)
    collector = Collector(options, notes, has_marks=False)
    collector.add(Entries(texts), "", silent)
    return collector.finish()


def _entries_of(source: str | Path, options: ReadOptions, notes: Notes) -> Entries:
    document = open_document(source, options.member, notes)
    if is_zip(document.data):
        return read_workbook(document.data, document.sheet, options.column, notes)
    if document.sheet is not None:
        notes.warn("`member` was not used, since this is neither an archive nor a workbook")
    if is_parquet(document.data):
        return read_parquet(document.data, options.column, notes)
    text, suffix = decode(document.data, options.encoding, notes), document.suffix
    del document  # The bytes, and then the text, would each be one more copy of a huge list.
    if is_json(text, suffix):
        return read_json(text, options.column, notes)
    lines = split_lines(text)
    del text
    return read_lines(lines, suffix, options.column, notes)


def _judge(tally: Tally, force: bool) -> None:
    """Stop at a file that was probably misread."""
    valid, faults = tally.valid, tally.faults
    if not valid and not faults:
        raise WordsDBError("it has no words: check that it is the right file, and not empty")
    if not valid or (faults > valid and not force):
        otherwise = f", or take the other {valid:,} with `force=True`" if valid else ""
        raise WordsDBError(
            f"{faults:,} of its {valid + faults:,} entries would be skipped, such as "
            f"{tally.first_fault}: say where the words are with `column`{otherwise}"
        )


def _check_stated_count(stated: int | None, tally: Tally, notes: Notes) -> None:
    if stated not in (None, tally.valid, tally.valid + tally.faults):
        notes.warn(
            f"its title states {stated:,} words, but it has {tally.valid:,}: "
            "it may be cut short or edited"
        )
