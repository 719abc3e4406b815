"""From files, or from words in hand, to one word list."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from wordsdb.errors import WordsDBError
from wordsdb.letters import is_word, normalize
from wordsdb.progress import Progress, silent
from wordsdb.wordlists.model import ImportReport, ReadOptions, Skipped, WordList

_NO_OPTIONS = ReadOptions()


def read_word_lists(
    sources: Sequence[str | Path], options: ReadOptions = _NO_OPTIONS, progress: Progress = silent
) -> WordList:
    """Read files into one list. The source "-" is standard input."""
    lines: list[str] = []
    for source in sources:
        try:
            data = sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
        except OSError as error:
            raise WordsDBError(f"cannot read {source}: {error.strerror}") from None
        lines += data.decode("utf-8-sig").splitlines()
    return word_list_from(lines, options)


def word_list_from(entries: Iterable[str], options: ReadOptions = _NO_OPTIONS) -> WordList:
    """Make a list from one entry a word, with no guessing at titles or headers."""
    lines = [normalize(entry.strip()) for entry in entries]
    taken = [line for line in lines if is_word(line)]
    others = [line for line in lines if line and not is_word(line)]
    words = sorted(set(taken))
    skipped = {"not a word": Skipped(len(others), tuple(others[:3]))} if others else {}
    alphabet = "".join(sorted(set("".join(words))))
    report = ImportReport(len(lines), len(words), alphabet, len(taken) - len(words), skipped, [])
    return WordList(words, {}, {}, {}, report)


def default_name(source: str | Path) -> str:
    """The name that a file gives its dictionary: collins.txt.gz gives collins."""
    return "stdin" if source == "-" else Path(source).name.split(".")[0].lower()
