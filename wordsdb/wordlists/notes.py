"""What the readers have to say about the files, gathered for the report."""

from collections import Counter
from collections.abc import Sequence

from wordsdb.results.cells import printable
from wordsdb.wordlists.model import Skipped

TITLE = "title or header"
COMMENT = "comment"
TOTAL = "total"
CAPITALIZED = "capitalised"

_EXAMPLES = 3
_EXAMPLE_LENGTH = 60


def excerpt(text: str, length: int = _EXAMPLE_LENGTH) -> str:
    """A file's text, cut short and made safe for one line of a terminal."""
    return printable(text[:length]) + "..." * (len(text) > length)


def listing(names: Sequence[str], most: int = 15) -> str:
    shown = ", ".join(excerpt(name) for name in names[:most])
    return f"{shown} and {len(names) - most:,} more" if len(names) > most else shown


class Notes:
    """Lines read, entries skipped and warnings, for all the files of one import."""

    def __init__(self) -> None:
        self.lines_read = 0
        self.warnings: list[str] = []
        self.source = ""
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, list[str]] = {}

    def skip(self, reason: str, text: str) -> None:
        self._counts[reason] += 1
        examples = self._examples.setdefault(reason, [])
        if len(examples) < _EXAMPLES:
            examples.append(excerpt(text))

    def warn(self, message: str) -> None:
        self.warnings.append(f"{self.source}: {message}" if self.source else message)

    def skipped(self) -> dict[str, Skipped]:
        return {
            reason: Skipped(count, tuple(self._examples[reason]))
            for reason, count in self._counts.most_common()
        }
