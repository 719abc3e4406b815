"""One puzzle as its maker has it: with its conditions, and the words that can be moved."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from wordsdb.game.board import Board
from wordsdb.report.puzzles import Puzzle
from wordsdb.topics.puzzles.checks import breaks
from wordsdb.topics.puzzles.conditions import Conditions
from wordsdb.topics.puzzles.difficulty import difficulty

Kind = Literal["required", "bonus", "struck"]
LONG_WORD = 7  # letters


class Word(NamedTuple):
    spelling: str
    cells: tuple[int, ...]
    made_as: Kind
    kind: Kind  # after edits


@dataclass(frozen=True)
class Draft:
    number: int
    board: Board
    words: Mapping[str, Word]  # in alphabetical order
    theme: list[str]  # as it was asked for
    conditions: Conditions
    is_english: bool  # so that its words have levels
    faults: list[str]  # the broken conditions that no edit can mend
    difficulty: float = 0.0

    @cached_property
    def puzzle(self) -> Puzzle:
        """What players get."""
        kept = {word: entry for word, entry in self.words.items() if entry.kind != "struck"}
        required = [word for word, entry in kept.items() if entry.kind == "required"]
        return Puzzle(
            self.board,
            required,
            bonus=[word for word, entry in kept.items() if entry.kind == "bonus"],
            theme=[word for word in self.theme if word in required],
            paths={word: entry.cells for word, entry in kept.items()},
            spellings={word: e.spelling for word, e in kept.items() if e.spelling != word},
            difficulty=self.difficulty,
        )

    @cached_property
    def long_words(self) -> set[str]:
        """Those that are required."""
        return {word for word in self.puzzle.required if len(word) >= LONG_WORD}

    @property
    def breaks(self) -> list[str]:
        return [*self.faults, *(broken.fact for broken in breaks(self.puzzle, self.conditions))]

    def kind_of(self, word: str) -> Kind | None:
        return self.words[word].kind if word in self.words else None

    def with_kinds(
        self, kinds: Mapping[str, Kind], levels: Mapping[str, int], is_hexagonal: bool
    ) -> "Draft":
        """With these words moved, and the difficulty that follows."""
        moved = {word: self.words[word]._replace(kind=kind) for word, kind in kinds.items()}
        words = {**self.words, **moved}
        paths = {word: entry.cells for word, entry in words.items() if entry.kind == "required"}
        rating = difficulty(paths, levels if self.is_english else {}, self.board.size, is_hexagonal)
        return replace(self, words=words, difficulty=rating)
