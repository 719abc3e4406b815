"""Numbered puzzles: a batch, or with a name a set, in which no long word soon comes again."""

import datetime
import secrets
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from wordsdb.game.rules import Game
from wordsdb.results.cells import joined
from wordsdb.topics.puzzles.conditions import Conditions
from wordsdb.topics.puzzles.drafts import LONG_WORD, Draft, Kind

DAYS_APART = 60  # two puzzles this near have no long word in common


class Edit(NamedTuple):
    spelling: str
    kind: Kind


@dataclass
class Series:
    name: str | None
    title: str
    start: datetime.date | None
    game: Game
    language: str | None
    conditions: Conditions  # for the next puzzles
    curve_start: int = 1  # the number of the puzzle that has the curve's first range
    drafts: dict[int, Draft] = field(default_factory=dict)
    # By the puzzle's number, or None for the whole set, and the word.
    edits: dict[tuple[int | None, str], Edit] = field(default_factory=dict)
    # The store has one of these, unless somebody else has changed the set.
    read_stamp: int | None = None
    own_stamp: int = field(default_factory=lambda: secrets.randbits(62))

    def date_of(self, number: int) -> datetime.date | None:
        return self.start and self.start + datetime.timedelta(number - 1)

    def edited_everywhere(self, *kinds: Kind) -> set[str]:
        return {word for (n, word), edit in self.edits.items() if n is None and edit.kind in kinds}

    def around(self, number: int) -> Iterator[Draft]:
        """The puzzles, on both sides, whose long words this one must not repeat."""
        near = range(number - DAYS_APART, number + DAYS_APART + 1) if self.name else ()
        return (self.drafts[n] for n in near if n != number and n in self.drafts)

    def put(self, draft: Draft, levels: Mapping[str, int]) -> list[str]:
        """Adds or replaces a puzzle, under the set's edits. Returns sentences to pass on."""
        said = []
        if (old := self.drafts.get(draft.number)) and old.board != draft.board:
            dropped = [self.edits.pop(key) for key in list(self.edits) if key[0] == draft.number]
            if dropped:
                words = joined(edit.spelling for edit in dropped)
                said.append(f"The edits of {words} went with the old board.")
        return said + self.settle(draft, draft.words, levels, is_new=True)

    def settle(
        self, draft: Draft, words: Iterable[str], levels: Mapping[str, int], is_new: bool = False
    ) -> list[str]:
        """Makes these words of a puzzle what the edits say.

        One that would be a repeat is a bonus instead. Returns a sentence about each of those.
        """
        kinds: dict[str, Kind] = {}
        held_back = []
        for word in words:
            entry = draft.words[word]
            edit = self.edits.get((draft.number, word)) or self.edits.get((None, word))
            kinds[word] = edit.kind if edit else entry.made_as
            becomes_required = kinds[word] == "required" and (is_new or entry.kind != "required")
            if becomes_required and (other := self.repeated_from(draft, word)):
                kinds[word] = "bonus"
                held_back.append(
                    f"In puzzle {draft.number}, {entry.spelling} is a bonus word, "
                    f"since puzzle {other} requires it."
                )
        self.drafts[draft.number] = draft.with_kinds(kinds, levels, self.game.is_hexagonal)
        return held_back

    def repeated_from(self, draft: Draft, word: str) -> int | None:
        """The number of a puzzle that keeps this one from requiring the word."""
        if len(word) < LONG_WORD or word in draft.theme:
            return None
        having = (other for other in self.around(draft.number) if other.kind_of(word) == "required")
        return next((other.number for other in having if word not in other.theme), None)


def long_words(drafts: Iterable[Draft]) -> set[str]:
    return set().union(*(draft.long_words for draft in drafts))
