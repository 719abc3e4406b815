"""What a record says. Nothing in it has been checked but its form."""

from typing import NamedTuple

from wordsdb.game.board import Size
from wordsdb.game.rules import Game
from wordsdb.game.tiles import Tile
from wordsdb.topics.records.stored_proofs import DoneClasses

FORMAT = "wordsdb proof"
VERSION = 1


class Words(NamedTuple):
    name: str
    word_count: int
    checksum: str
    fold: str | None


class ListedBoard(NamedTuple):
    text: str
    score: int
    word_count: int
    class_number: int
    line: int


class Record(NamedTuple):
    is_finished: bool
    size: Size
    fixed: dict[int, Tile]
    objective: str
    at_least: int | None
    best: int | None
    words: Words
    game: Game
    buckets: list[list[str]]
    classes: DoneClasses
    boards: list[ListedBoard]
