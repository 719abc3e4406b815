"""Stores proofs, class by class."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.game.board import Size
from wordsdb.game.rules import Game
from wordsdb.results.table import Table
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

    @property
    def key(self) -> dict[str, object]:
        return {
            "edition_id": self.dictionary.edition_id,
            "game_id": games.game_id(self.game),
            "size": str(self.size),
            "at_least": self.at_least,
            "objective": self.objective,
        }


class StoredProof(NamedTuple):
    proof: int
    buckets: str
    best: int | None


class Standing(NamedTuple):
    is_complete: bool
    classes: int
    cpu_seconds: float


def find(session: Session, question: Question) -> StoredProof | None:
    rows = session.rows("find_proof", **question.key)
    return StoredProof(*rows[0]) if rows else None


def register(session: Session, question: Question, letters: str, buckets: str, classes: int) -> int:
    """Records the proof if it is new, and returns its number."""
    dictionaries.require_still_there(session, question.dictionary)
    if find(session, question) is None:
        games.register(session, question.game)
        session.run("add_proof", **question.key, letters=letters, buckets=buckets, classes=classes)
    stored = find(session, question)
    if stored is None or stored.buckets != buckets:
        raise WordsDBError(
            "another run has begun this proof with other classes; run the command again to join it"
        )
    return stored.proof


def classes_done(session: Session, proof: int | None) -> np.ndarray:
    return np.asarray(session.run("proof_classes_done", proof=proof).fetchnumpy()["class"])


def standing(session: Session, proof: int) -> Standing:
    return Standing(*session.rows("proof_standing", proof=proof)[0])


def add_classes(
    session: Session, question: Question, proof: int, rows: Sequence[tuple[int, int, int, float]]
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


def remove(session: Session, proof: int) -> None:
    session.run("remove_proof", proof=proof)
    session.run("remove_proof_parts")


def known_boards(session: Session, question: Question, letters: str) -> Table:
    return session.table("known_boards", **question.key, letters=letters)
