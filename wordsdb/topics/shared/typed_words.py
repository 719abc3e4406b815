"""Words typed on one line, between spaces or separators."""

import re
from collections.abc import Iterable

from wordsdb.basics.errors import WordsDBError
from wordsdb.topics.shared.arguments import as_list

SEPARATOR = re.compile("[,;|\t，、]")


def typed_words(texts: str | Iterable[str]) -> list[str]:
    """Each text may have several words."""
    return [word for text in as_list(texts) for word in split_words(text)]


def split_words(line: str, place: str = "") -> list[str]:
    cells = cells_of(line)
    if len(cells) > 1 and (phrase := next((words for words in cells if len(words) > 1), None)):
        raise WordsDBError(
            f"{place}{' '.join(phrase)[:80]!r} has a space; "
            "write it as one word, or put a comma between its words"
        )
    return [word for words in cells for word in words]


def cells_of(line: str) -> list[list[str]]:
    return [words for cell in SEPARATOR.split(line) if (words := re.findall(r'[^\s"“”]+', cell))]
