"""What a report shows. A dictionary is known by its place in `ReportContents.dictionaries`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordsdb.game.board import Board
from wordsdb.game.rules import Game
from wordsdb.report.board import ShownWord
from wordsdb.report.claims import Claim, duration
from wordsdb.report.markup import LETTERS
from wordsdb.report.rounds import ShownMatch, ShownRound
from wordsdb.report.upset import Combination

MAX_DICTIONARIES = len(LETTERS)


class ShownDictionary(NamedTuple):
    name: str
    word_count: int
    checksum: str
    by_length: Mapping[int, int]
    language: str | None


class Solved(NamedTuple):
    """A board under one dictionary. `worth` is what it would lose with a hole at each cell."""

    words: Sequence[ShownWord]
    worth: Sequence[int]

    @property
    def score(self) -> int:
        return sum(found.points for found in self.words)


class ShownBoard(NamedTuple):
    """`listed` is the words that the page holds, best first: all of them, up to a limit."""

    board: Board
    game: Game
    solved: Sequence[Solved]
    listed: Sequence[ShownWord]
    word_count: int

    def only_in(self, dictionary: int, other: int) -> list[ShownWord]:
        theirs = {found.word for found in self.solved[other].words}
        return [found for found in self.solved[dictionary].words if found.word not in theirs]

    @property
    def by_length(self) -> dict[int, int]:
        words = {found.word for solved in self.solved for found in solved.words}
        return dict(sorted(Counter(map(len, words)).items()))

    @property
    def worth_range(self) -> tuple[int, int]:
        """The least and the most that any tile is worth, under any dictionary."""
        cells = [cell for cell, tile in enumerate(self.board.tiles) if tile.spellings]
        worths = [solved.worth[cell] for solved in self.solved for cell in cells]
        return min(worths), max(worths)


class ShownChains(NamedTuple):
    """Some chains of one dictionary. `longest_count` words grow to `longest` letters."""

    chains: Sequence[str]
    longest: int
    longest_count: int


class GrownInOne(NamedTuple):
    """`word_count` words grow in `dictionary` and not in `other`."""

    dictionary: int
    other: int
    word_count: int
    longest: Sequence[tuple[str, Sequence[str]]]  # some, each with the links that `other` lacks


class SheetEntry(NamedTuple):
    word: str
    front_hooks: str | None
    back_hooks: str | None
    definition: str | None = None


class Line(NamedTuple):
    """One word of a study sheet, or all with one alphagram."""

    entries: Sequence[SheetEntry]
    alphagram: str = ""
    rank: int = 0


class Sheet(NamedTuple):
    """`lines` may hold only the first of `word_count` words."""

    title: str
    kind: str  # words, hooks, bingos or others
    lines: Sequence[Line]
    word_count: int

    @property
    def shown_count(self) -> int:
        return sum(len(line.entries) for line in self.lines)

    @property
    def has_definitions(self) -> bool:
        return any(entry.definition for line in self.lines for entry in line.entries)


class SheetsTo(NamedTuple):
    """All that the sheets need of a `Difference`."""

    other: int
    sheets: Sequence[Sheet]


class Difference(NamedTuple):
    """The first dictionary against `other`. `words` has some of those that only one has."""

    other: int
    lost: Mapping[int, int]
    gained: Mapping[int, int]
    words: Mapping[str, int]
    sheets: Sequence[Sheet]


class Distribution(NamedTuple):
    """`scores` pairs each score, from the lowest, with its number of boards."""

    dictionary: str
    setting: str  # the game, size and dice
    mean: float
    median: float
    scores: Sequence[Sequence[int]]


class ShownOptimization(NamedTuple):
    """`history` pairs seconds with the best so far. `out_of` of them fit the report in all."""

    number: int
    dictionary: str
    setting: str
    counts_words: bool
    board: str
    boards_tried: int
    finished: bool
    out_of: int
    history: Sequence[tuple[float, int]]


class ShownProof(NamedTuple):
    """`boards` are the best, each with its score and word count. `out_of` proofs fit the report."""

    claim: Claim
    number: int
    dictionary: str
    setting: str
    is_proven: bool
    classes_done: int
    classes: int
    cpu_seconds: float
    out_of: int
    boards: Sequence[tuple[str, int, int]]

    @property
    def cost(self) -> str:
        return duration(self.cpu_seconds)


class ReportContents(NamedTuple):
    """`owners` names the dictionaries of each word in a chain that not all of them have."""

    dictionaries: Sequence[ShownDictionary]
    boards: Sequence[ShownBoard]
    origin: str  # of the boards: given, stored or sample
    stored_count: int  # how many stored boards fit the report
    growth: Sequence[ShownChains]
    grown_in_one: Sequence[GrownInOne]
    owners: Mapping[str, Sequence[int]]
    differences: Sequence[Difference]
    combinations: Sequence[Combination]  # of three or more dictionaries
    definitions: Mapping[str, str]
    spellings: Mapping[str, str]
    distributions: Sequence[Distribution]
    optimizations: Sequence[ShownOptimization]
    rounds: Sequence[ShownRound]
    matches: Sequence[ShownMatch]
    proofs: Sequence[ShownProof]
