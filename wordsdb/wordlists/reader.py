"""From files, or from words in hand, to one word list."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from wordsdb.errors import UsageError, WordsDBError
from wordsdb.progress import Progress, Step, silent
from wordsdb.wordlists.collector import Collector
from wordsdb.wordlists.decoding import decode
from wordsdb.wordlists.entries import Entries
from wordsdb.wordlists.json_lists import is_json, read_json
from wordsdb.wordlists.model import ReadOptions, WordList
from wordsdb.wordlists.notes import COMMENT, TITLE, Notes, printable
from wordsdb.wordlists.parquet import is_parquet, read_parquet
from wordsdb.wordlists.sources import STANDARD_INPUT, is_zip, open_document
from wordsdb.wordlists.tables import cell_text
from wordsdb.wordlists.text import read_lines, split_lines
from wordsdb.wordlists.workbooks import read_workbook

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
        name = "standard input" if source == STANDARD_INPUT else printable(str(source), 300)
        notes.source = name
        label = f"Reading {printable(Path(name).name)}"
        progress(Step(label, 0))
        try:
            entries = _entries_of(source, options, notes)
            valid, faults = collector.valid, collector.faults
            collector.add(entries, label, progress)
            _judge(entries, collector.valid - valid, collector.faults - faults, options, notes)
        except WordsDBError as error:
            raise WordsDBError(f"{name}: {error}") from None
    word_list = collector.finish()
    if not word_list.words:
        raise WordsDBError("every word is capitalised: leave out --skip-capitalized")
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
        notes.warn("--member was not used, since this is neither an archive nor a workbook")
    if is_parquet(document.data):
        return read_parquet(document.data, options.column, notes)
    text, suffix = decode(document.data, options.encoding, notes), document.suffix
    del document  # The bytes, and then the text, would each be one more copy of a huge list.
    if is_json(text, suffix):
        return read_json(text, options.column, notes)
    lines = split_lines(text)
    del text
    return read_lines(lines, suffix, options.column, notes)


def _judge(entries: Entries, valid: int, faults: int, options: ReadOptions, notes: Notes) -> None:
    """Stop at a file that was probably misread, and check it against its own title."""
    if not valid and not faults:
        raise WordsDBError("it has no words: check that it is the right file, and not empty")
    if not valid or (faults > valid and not options.force):
        reason, skipped = next(
            item for item in notes.skipped().items() if item[0] not in (TITLE, COMMENT)
        )
        force = f"; --force takes the other {valid:,}" if valid else ""
        raise WordsDBError(
            f"{faults:,} of its {valid + faults:,} entries are not words ({reason}, as in "
            f"'{skipped.examples[0]}'): choose with --column or --encoding{force}"
        )
    if entries.stated_count not in (None, valid, valid + faults):
        notes.warn(
            f"its title states {entries.stated_count:,} words, but it has {valid:,}: "
            "it may be cut short or edited"
        )
