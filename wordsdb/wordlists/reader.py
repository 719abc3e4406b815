"""From files, or from words in hand, to one word list."""

import re
from collections.abc import Iterable, Sequence
from itertools import filterfalse
from pathlib import Path

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.basics.letters import is_spelling
from wordsdb.basics.progress import Progress, Step, silent
from wordsdb.basics.text_files import decode, encoding_of
from wordsdb.wordlists.collector import Collector
from wordsdb.wordlists.entries import ALL_COLUMNS, Entries, share
from wordsdb.wordlists.formats.extract import read_matches
from wordsdb.wordlists.formats.hunspell import declared_encoding, is_hunspell, read_hunspell
from wordsdb.wordlists.formats.json import is_json, read_json
from wordsdb.wordlists.formats.parquet import is_parquet, read_parquet
from wordsdb.wordlists.formats.text import read_lines
from wordsdb.wordlists.formats.workbook import is_workbook, read_workbook
from wordsdb.wordlists.limits import MAX_ENTRIES, split_lines
from wordsdb.wordlists.misfits import spread
from wordsdb.wordlists.model import ReadOptions, WordList
from wordsdb.wordlists.notes import Notes, excerpt, listing
from wordsdb.wordlists.sources import STANDARD_INPUT, Document, open_document, refuse_unread_kinds
from wordsdb.wordlists.tables import cell_text
from wordsdb.wordlists.verdicts import judge

_NO_OPTIONS = ReadOptions()
_KEPT_TOP = 100_000
_WORD = re.compile(r"[^\0-@\[-`{-\x7f\xa0\xad«»·´–—‘’“”„…•\u3000-\u3002\uff00-\uff20]{2,60}")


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
            entries, top = _entries_of(source, options, notes, progress)
            judge(entries, collector.add(entries, label, progress), top, options, notes)
        except WordsDBError as error:
            raise type(error)(f"{name}: {error}") from None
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


def _entries_of(
    source: str | Path, options: ReadOptions, notes: Notes, progress: Progress
) -> tuple[Entries, str]:
    """A file's entries, and the top of its text, from which to advise if they are no good."""
    document = open_document(source, options.member, notes)
    pattern, column, top = options.extract, options.column, ""
    suffix, rules = Path(document.name).suffix.lower(), document.affix_file
    whole = pattern is not None and column is None
    cells = ALL_COLUMNS if whole else column
    if is_workbook(document.data):
        entries = read_workbook(document.data, document.sheet, cells, notes)
    elif is_parquet(document.data):
        entries = read_parquet(document.data, cells, notes)
    else:
        refuse_unread_kinds(document.data, markup_too=pattern is None)
        text, encoding = _decoded(document, options.encoding, notes)
        top = text[:_KEPT_TOP]
        del document  # The bytes, and then the text, would each be one more copy of a huge list.
        if not whole and is_json(text, suffix):
            entries = read_json(text, column, notes)
        else:
            lines = split_lines(text)
            del text
            notes.lines_read += len(lines)
            if pattern is None and (rules is not None or is_hunspell(lines, suffix)):
                return read_hunspell(lines, rules, encoding, options.affixes, notes, progress), top
            entries = Entries(lines) if whole else read_lines(lines, suffix, column, notes)
    if options.affixes:
        notes.warn("`affixes` was not used, since this is no Hunspell .dic file")
    return entries if pattern is None else read_matches(entries.words, pattern), top


def _decoded(document: Document, encoding: str | None, notes: Notes) -> tuple[str, str]:
    """The text of a file, and its encoding."""
    if document.sheet is not None:
        notes.warn("`member` was not used, since this is neither an archive nor a workbook")
    stated = encoding or declared_encoding(document.affix_file)
    encoding = stated or encoding_of(document.data)
    text = decode(document.data, encoding, "fix the file, or name its encoding with `encoding`")
    if not str(encoding).lower().startswith("utf") and not text.isascii():
        lines = spread([*filterfalse(str.isascii, text.split("\n", MAX_ENTRIES))])
        words = [w for line in lines for w in _WORD.findall(line, 0, 2000) if not w.isascii()]
        reading = f"read as {encoding}, which gives {listing(words[:: len(words) // 5 + 1])}"
        if not stated and share(map(_is_garbled, words)) > 0.02:
            raise WordsDBError(f"it looks garbled when {reading}: give its `encoding`")
        notes.warn(f"it was {reading}; if that is wrong, use `encoding`")
    return text, str(encoding)


def _is_garbled(word: str) -> bool:
    """The wrong encoding puts signs, or letters of the other case, within words."""
    rest = word.lstrip("¿¡")[1:].replace("ß", "")
    cases = {rest.lower(), rest.upper()}
    return len(cases) > 1 and (rest not in cases or not is_spelling(rest[:-1] or rest))
