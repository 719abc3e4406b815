"""From files, or from words in hand, to one word list."""

import re
from collections.abc import Iterable, Sequence
from itertools import filterfalse
from pathlib import Path

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.basics.file_kinds import COMPILED, refuse_other_kinds
from wordsdb.basics.progress import Progress, Step, silent
from wordsdb.basics.text_files import decode, encoding_of
from wordsdb.wordlists.collector import Collector
from wordsdb.wordlists.entries import ALL_COLUMNS, Entries, sample_of
from wordsdb.wordlists.formats.extract import ANY_PATTERN, read_matches, suggest_pattern
from wordsdb.wordlists.formats.hunspell import declared_encoding, is_hunspell, read_hunspell
from wordsdb.wordlists.formats.json import read_json
from wordsdb.wordlists.formats.json_syntax import is_json
from wordsdb.wordlists.formats.parquet import is_parquet, read_parquet
from wordsdb.wordlists.formats.text import read_lines
from wordsdb.wordlists.formats.workbook import is_workbook, read_workbook
from wordsdb.wordlists.languages import language_to_use
from wordsdb.wordlists.limits import MAX_ENTRIES, split_lines
from wordsdb.wordlists.misfits import spread
from wordsdb.wordlists.model import ReadOptions, WordList
from wordsdb.wordlists.names import names_to_skip
from wordsdb.wordlists.notes import Notes, excerpt, listing
from wordsdb.wordlists.rivals import refuse_rivals, words_in
from wordsdb.wordlists.sources import STANDARD_INPUT, Document, open_document
from wordsdb.wordlists.tables import cell_text
from wordsdb.wordlists.verdicts import judge, refuse_misfit

_NO_OPTIONS = ReadOptions()
_KEPT_TOP = 100_000
_MARKUP = re.compile(r"\s*<(!doctype|html|\?xml)", re.IGNORECASE)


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
        notes.guessed_encoding = None
        label = f"Reading {excerpt(Path(name).name)}"
        progress(Step(label, 0))
        try:
            entries, top = _entries_of(source, options, notes, progress)
            if options.column is None and not options.force:
                refuse_misfit(entries, top)
                refuse_rivals(entries, notes)
            if not (collector.language or any(entries.spellings) or options.force):
                collector.language = language_to_use(sample_of(entries.words), notes)
            tally = collector.add(entries, names_to_skip(entries.words, options), label, progress)
            judge(entries, tally, top, options, notes)
        except WordsDBError as error:
            if guess := notes.guessed_encoding:
                name += f", read as {guess} (if that is wrong, give its `encoding`)"
            raise error.reworded(f"{name}: {error}") from None
    word_list = collector.finish()
    if not word_list.words:
        raise WordsDBError("every word is capitalised: take them with `keep_capitalized=True`")
    return word_list


def word_list_from(entries: Iterable[str], options: ReadOptions = _NO_OPTIONS) -> WordList:
    """Make a list from one word an entry, with no guessing at titles, headers or marks."""
    notes = Notes()
    texts = [cell_text(entry) for entry in entries]
    notes.lines_read = len(texts)
    collector = Collector(options, notes, has_marks=False)
    collector.add(Entries(texts), set(), "", silent)
    return collector.finish()


def _entries_of(
    source: str | Path, options: ReadOptions, notes: Notes, progress: Progress
) -> tuple[Entries, str]:
    """A file's entries, and the top of its text, from which to advise if they are no good."""
    document = open_document(source, options.member, notes)
    pattern = options.extract
    column = options.column
    top = ""
    suffix = Path(document.name).suffix.lower()
    rules = document.affix_file
    whole = pattern is not None and column is None
    cells = ALL_COLUMNS if whole else column
    refuse_other_kinds(document.data, document.name)
    if is_workbook(document.data):
        entries = read_workbook(document.data, document.sheet, cells, notes)
    elif is_parquet(document.data):
        entries = read_parquet(document.data, cells, notes)
    else:
        text, encoding = _decoded(document, options.encoding, notes)
        top = text[:_KEPT_TOP]
        if pattern is None and _MARKUP.match(top):
            advice = suggest_pattern(top) or ANY_PATTERN
            raise WordsDBError(f"it seems to be a web page or XML: get it as plain text; {advice}")
        del document  # The bytes, and then the text, would each be one more copy of a huge list.
        if not whole and is_json(text, suffix):
            entries = read_json(text, column, notes)
            top = ""
        else:
            lines = split_lines(text)
            del text
            notes.lines_read += len(lines)
            if pattern is None and (rules is not None or is_hunspell(lines, suffix)):
                return read_hunspell(lines, rules, encoding, options.affixes, notes, progress), top
            entries = Entries(lines) if whole else read_lines(lines, suffix, column, notes)
    if pattern is not None:
        return read_matches(entries.words, pattern, notes), top
    if column == ALL_COLUMNS:
        entries.words = [word for cell in entries.words for word in _words_of(cell)]
    return entries, top


def _words_of(cell: str) -> list[str]:
    return [cell] if cell.isalpha() else words_in(cell) or [cell]


def _decoded(document: Document, encoding: str | None, notes: Notes) -> tuple[str, str]:
    """The text of a file, and its encoding."""
    if document.sheet is not None:
        notes.warn("`member` was not used, since this is neither an archive nor a workbook")
    stated = encoding or declared_encoding(document.affix_file)
    encoding = stated or encoding_of(document.data)
    if encoding is None:
        raise WordsDBError(f"it is not text, and may be {COMPILED}")
    text = decode(document.data, encoding, "fix the file, or name its encoding with `encoding`")
    if not stated and not encoding.startswith("utf") and not text.isascii():
        lines = spread([*filterfalse(str.isascii, text.split("\n", MAX_ENTRIES))])
        notes.guessed_encoding = encoding
        notes.warn(
            f"it was read as {encoding}, which gives {listing(lines[:: len(lines) // 5 + 1])}; "
            "if that is wrong, use `encoding`"
        )
    return text, encoding
