"""Checks a proof against boards that are known without it."""

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.store.session import Session
from wordsdb.topics.records import stored_proofs
from wordsdb.topics.records.proof_boards import ProofBoards


class FalseProofError(WordsDBError):
    pass


class Listing:
    """The boards that a proof found, each in its canonical form."""

    def __init__(self, boards: ProofBoards, cells: np.ndarray) -> None:
        self._boards = boards
        self.cells = cells
        self._listed = {board.tobytes() for board in cells.astype(np.uint32)}
        self._least = (
            boards.question.at_least or int(boards.domain.scores(cells).max(initial=-1)) + 1
        )

    def misses(self, known: np.ndarray) -> str | None:
        """The best of these boards that contradicts the proof. All are scored again."""
        boards = self._boards
        known = boards.domain.canonical(known).astype(np.uint32)
        scores = boards.domain.scores(known)
        for place in np.argsort(-scores)[: np.count_nonzero(scores >= self._least)]:
            if known[place].tobytes() not in self._listed:
                [text] = boards.texts(known[[place]])
                return f"{text.decode()}, which has {boards.amount(scores[place])}"
        return None


def stored_cells(boards: ProofBoards, session: Session) -> np.ndarray:
    """The stored boards that a proof must list, or beat."""
    return boards.cells(stored_proofs.known_boards(session, boards.question, boards.expression))


def search_length(boards: ProofBoards) -> int:
    """How many boards to try: a small part of the proof's time, at any size."""
    return max(100, 8 * len(boards.domain.free_cells) ** 4)


def good_cells(boards: ProofBoards, threads: int | None = None) -> np.ndarray:
    """The best board of a short optimization on this machine."""
    from wordsdb.optimizer.optimization import good_board

    domain = boards.domain
    fixed = boards.question.fixed
    good = good_board(
        domain.solver, domain.size, search_length(boards), threads=threads, fixed=fixed
    )
    return domain.canonical(boards.numbered([good.board]))
