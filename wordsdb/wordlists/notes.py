"""What the readers have to say about the files, gathered for the report."""

from collections import Counter
from collections.abc import Sequence

from wordsdb.results.cells import printable
from wordsdb.wordlists.model import Skipped

TITLE = "title or header"
COMMENT = "comment"
TOTAL = "total"
CAPITALIZED = "capitalised"
OTHER_COLUMN = "other column"
MARKED_FALSE = "marked false"
OTHER_KEY = "other key"
HEADING = "letter or alphagram before the words"

_EXAMPLES = 3
_EXAMPLE_LENGTH = 60


def excerpt(text: str, length: int = _EXAMPLE_LENGTH) -> str:
    """A file's text, cut short and made safe for one line of a terminal."""
    return printable(text if len(text) <= length else text[:length] + "...")


def listing(names: Sequence[str], most: int = 15) -> str:
    shown = ", ".join(excerpt(name) for name in names[:most])
    return f"{shown} and {len(names) - most:,} more" if len(names) > most else shown


class Notes:
    """Lines read, entries skipped and warnings, for all the files of one import."""

    def __init__(self) -> None:
        self.lines_read = 0
        self.warnings: list[str] = []
        self.lost: str | None = None
        self.source = ""
        self.guessed_encoding: str | None = None
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, list[str]] = {}

    def skip(self, reason: str, text: str) -> None:
        self._counts[reason] += 1
        examples = self._examples.setdefault(reason, [])
        if len(examples) < _EXAMPLES:
            examples.append(excerpt(text))

    def lose(self, reason: str, text: str) -> None:
        """Skips what may have been meant as a word."""
        self.skip(reason, text)
        self.doubt(reason, text)

    def doubt(self, reason: str, text: str) -> None:
        self.lost = self.lost or f"'{excerpt(text)}' ({reason})"

    def warn(self, message: str) -> None:
        self.warnings.append(f"{self.source}: {message}" if self.source else message)

    def skipped(self) -> dict[str, Skipped]:
        return {
            reason: Skipped(count, tuple(self._examples[reason]))
            for reason, count in self._counts.most_common()
        }
