"""Stores proofs, class by class."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.game.board import Size
from wordsdb.game.rules import Game
from wordsdb.game.tiles import Tile
from wordsdb.optimizer.problem import Problem
from wordsdb.results.column_types import BIGINT
from wordsdb.results.table import Table, without_empty
from wordsdb.store.session import Session
from wordsdb.topics.shared import dictionaries, games
from wordsdb.topics.shared.dictionaries import Dictionary


class Question(NamedTuple):
    """What identifies a proof. Without `at_least`, it seeks only the best board."""

    dictionary: Dictionary
    game: Game
    size: Size
    at_least: int | None
    objective: str  # points or words, which `at_least` and every threshold count
    fixed: dict[int, Tile]

    @property
    def pattern(self) -> str | None:
        return Problem(self.size, fixed=self.fixed).pattern(self.game.qu)

    @property
    def subject(self) -> dict[str, object]:
        """What it shares with the stored boards that bear on it."""
        return {
            "edition_id": self.dictionary.edition_id,
            "game_id": games.game_id(self.game),
            "size": str(self.size),
            "at_least": self.at_least,
            "objective": self.objective,
        }

    @property
    def key(self) -> dict[str, object]:
        return self.subject | {"fixed": self.pattern}


@dataclass
class DoneClasses:
    """Finished classes, by column, since they may be millions. `codes` are places in `digests`."""

    digests: list[str | None] = field(default_factory=list)  # None where the code is not known
    numbers: "array[int]" = field(default_factory=lambda: array("q"))
    thresholds: "array[int]" = field(default_factory=lambda: array("q"))
    cpu_seconds: "array[float]" = field(default_factory=lambda: array("d"))
    codes: "array[int]" = field(default_factory=lambda: array("q"))

    def __len__(self) -> int:
        return len(self.numbers)

    def add(self, number: int, threshold: int, cpu_seconds: float, digest: str | None) -> None:
        if digest not in self.digests:
            self.digests.append(digest)
        self.thresholds.append(threshold)
        self.cpu_seconds.append(cpu_seconds)
        self.codes.append(self.digests.index(digest))
        self.numbers.append(number)  # last, since Ctrl-C may come at any line


class StoredProof(NamedTuple):
    proof: int
    buckets: str


class Standing(NamedTuple):
    is_complete: bool
    classes: int
    cpu_seconds: float


def find(session: Session, question: Question) -> StoredProof | None:
    rows = session.rows("find_proof", **question.key)
    return StoredProof(*rows[0]) if rows else None


def add(session: Session, question: Question, letters: str, buckets: str, classes: int) -> int:
    """Records a new proof, and returns its number."""
    dictionaries.require_still_there(session, question.dictionary)
    games.register(session, question.game)
    plan = {"letters": letters, "buckets": buckets, "classes": classes}
    return int(session.value("add_proof", **question.key, **plan))


def classes_done(session: Session, proof: int | None) -> DoneClasses:
    digests = [digest for (digest,) in session.rows("proof_codes", proof=proof)]
    found = session.run("proof_classes_done", proof=proof, codes=digests).fetchnumpy()
    typed = zip("qqdq", found.values(), strict=True)
    columns: list[Any] = [array(kind, np.asarray(one, kind).tobytes()) for kind, one in typed]
    return DoneClasses(digests, *columns)


def standing(session: Session, proof: int | None) -> Standing | None:
    rows = session.rows("proof_standing", proof=proof)
    return Standing(*rows[0]) if rows else None


def add_classes(
    session: Session,
    question: Question,
    proof: int,
    rows: Sequence[tuple[int, int, int, float]],
    digest: str | None,
) -> None:
    """Each row is a class's number, the boards that it covers, its threshold and its CPU time."""
    numbers, boards, thresholds, seconds = zip(*rows, strict=True)
    columns = {"class": numbers, "threshold": thresholds, "cpu_seconds": seconds}
    arrays = {name: np.array(column) for name, column in columns.items()}
    with session.arrays("batch_classes", place=np.arange(1, len(rows) + 1), **arrays):
        session.run(
            "add_proof_classes",
            edition_id=question.dictionary.edition_id,
            proof=proof,
            boards=" ".join(map(str, boards)),  # too large for NumPy
            code=digest,
        )


def add_boards(
    session: Session,
    question: Question,
    proof: int,
    texts: Sequence[bytes],
    scores: np.ndarray,
    word_counts: np.ndarray,
) -> None:
    places = np.arange(1, len(texts) + 1)
    with session.arrays("batch_boards", place=places, score=scores, word_count=word_counts):
        session.run(
            "add_proof_boards",
            edition_id=question.dictionary.edition_id,
            proof=proof,
            boards=b"\n".join(texts).decode(),
        )


def boards(session: Session, proof: int | None, dictionary: str, game: str) -> Table:
    """The proof's result. Only that of a proof with pins has the column `fixed`."""
    table = session.table("proof_boards", proof=proof, dictionary=dictionary, game=game)
    return without_empty(table, ["fixed"])


def board_texts(session: Session, proof: int | None) -> list[str]:
    return session.table("proof_board_texts", proof=proof).column("board")


def known_boards(session: Session, question: Question, expression: str) -> list[str]:
    return session.table("known_boards", **question.subject, expression=expression).column("board")


def remove(session: Session, proof: int) -> None:
    session.run("note_last_numbers")  # so that a run of it can tell it from its successor
    session.run("remove_proof", proof=proof)
    session.run("remove_proof_parts")


def discard(session: Session, question: Question) -> Table:
    if (stored := find(session, question)) is None:
        raise WordsDBError(
            "no such proof is stored; give its `dictionary`, `game`, `size`, `fixed`, `at_least` "
            "and `objective`, as in the views proofs, word_count_proofs and pinned_proofs"
        )
    remove(session, stored.proof)
    return Table({"proof": BIGINT}, [[stored.proof]], f"Discarded proof {stored.proof}.")
