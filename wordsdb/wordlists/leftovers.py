"""What a reader does not take for words: a column, a further list, the text after each word."""

from collections.abc import Sequence

from wordsdb.basics.letters import has_letters
from wordsdb.wordlists.notes import Notes

_FIRST_CELLS = 1000
_SAMPLED_STEP = 37
_SAMPLED_LENGTH = 2000


class Leftover:
    """One part of a file. A sample of it is kept, to see whether it holds words too."""

    def __init__(self, name: str, is_aside: bool = False) -> None:
        """`is_aside` is set where a header says that the words are in another part."""
        self.name = name
        self.is_aside = is_aside
        self.count = 0
        self.sample: list[tuple[str, str]] = []

    @classmethod
    def beside(cls, words: Sequence[str], definitions: Sequence[str]) -> "Leftover":
        """Text that nothing but its place marks as definitions."""
        part = cls("beside them")
        for word, definition in zip(words, definitions, strict=False):
            if word and definition:
                part.add(definition, word)
        return part

    def add(self, cell: str, beside: str = "") -> None:
        """A cell that is kept as a note, or counted elsewhere. `beside` is the word of its row."""
        self.count += 1
        if self.count <= _FIRST_CELLS or self.count % _SAMPLED_STEP == 0:
            self.sample.append((cell[:_SAMPLED_LENGTH], beside))

    def skip(self, cell: str, beside: str, reason: str, notes: Notes) -> None:
        """A cell that is dropped, and so is counted in the report."""
        if has_letters(cell):
            notes.skip(reason, cell)
            self.add(cell, beside)
