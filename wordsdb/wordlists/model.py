"""What the readers are told, and what they hand back."""

from dataclasses import dataclass
from typing import NamedTuple

from wordsdb.basics.errors import UsageError
from wordsdb.basics.spelling import rules_of


@dataclass(frozen=True)
class ReadOptions:
    """Choices that a file cannot make for itself."""

    column: str | None = None
    """The column that holds the words: its header, or its number from 1."""
    member: str | None = None
    """The file within an archive, or the sheet within a workbook."""
    encoding: str | None = None
    fold: str | None = None
    """A language of basics/spelling.toml."""
    skip_capitalized: bool = False
    """Leave out the entries that come only with a capital, whatever the list is like."""
    keep_capitalized: bool = False
    """Take them, though they seem to be names."""
    force: bool = False
    """Take what words there are, even if most entries are skipped."""
    extract: str | None = None
    """A pattern: each match, or its first group, is an entry."""
    affixes: bool = True
    """Add the affixed forms of a Hunspell dictionary."""

    def __post_init__(self) -> None:
        rules_of(self.fold)
        if self.encoding is not None:
            check_encoding(self.encoding)
        if self.skip_capitalized and self.keep_capitalized:
            raise UsageError("`skip_capitalized` and `keep_capitalized` are opposites: give one")


def check_encoding(encoding: str) -> str:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError):
        raise UsageError(f"unknown encoding {encoding!r}: try `encoding='cp1252'`") from None
    return encoding


class Skipped(NamedTuple):
    """How many entries were left out for one reason, and the first few of them."""

    count: int  # type: ignore[assignment]
    examples: tuple[str, ...]


@dataclass(frozen=True)
class ImportReport:
    """What was taken from the files, and what was not."""

    lines_read: int
    word_count: int
    alphabet: str
    duplicates: int
    skipped: dict[str, Skipped]
    warnings: list[str]
    lost: str | None
    """The first thing skipped that may have been meant as a word, with the reason."""


@dataclass(frozen=True)
class WordList:
    """Distinct, normalised words in sorted order, with what the files said about them."""

    words: list[str]
    definitions: dict[str, str]
    frequencies: dict[str, float]
    spellings: dict[str, list[str]]
    """Every original spelling of each word that is stored otherwise than it is spelt."""
    language: str | None
    """Whose game spelling the words are in: the one asked for, or that of an exported list."""
    report: ImportReport
