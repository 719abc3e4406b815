"""Checks a finished proof against the boards already known, and drops one that is not wanted."""

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.prover.domain import Domain
from wordsdb.results.table import Table
from wordsdb.store.database import Store
from wordsdb.store.locks import BRIEF
from wordsdb.store.session import Session
from wordsdb.topics.records import stored_proofs


class FalseProofError(WordsDBError):
    pass


class KnownBoards:
    """Boards that a proof must list, or beat. They are scored again, not taken on trust."""

    def __init__(self, domain: Domain, question: stored_proofs.Question, session: Session) -> None:
        self._domain = domain
        self._question = question
        self.refuted = False
        self._cells = self._stored(session)

    def add(self, cells: np.ndarray) -> None:
        self._cells = np.concatenate([self._cells, cells])

    def missed(self, found: np.ndarray) -> str | None:
        """The best known board that contradicts a proof which found these."""
        domain = self._domain
        known = self._domain.canonical(self._cells)
        least = self._question.at_least or int(domain.scores(found).max(initial=-1)) + 1
        listed = {board.tobytes() for board in found.astype(known.dtype)}
        scores = domain.scores(known)
        for place in np.argsort(-scores)[: np.count_nonzero(scores >= least)]:
            if known[place].tobytes() not in listed:
                board = domain.batch(known).board(place).text(self._question.game.qu)
                return f"{board}, which has {scores[place]:,} {self._question.objective}"
        return None

    def check(self, found: np.ndarray, remedy: str) -> None:
        if board := self.missed(found):
            raise FalseProofError(f"the stored proof is false, since it misses {board}; {remedy}")

    def drop_if_false(self, session: Session, proof: int) -> FalseProofError | None:
        """For the transaction that may complete a proof, so that nobody ever sees it as proven."""
        if not stored_proofs.standing(session, proof).is_complete:
            return None
        self.add(self._stored(session))
        board = self.missed(as_cells(self._domain, session.table("proof_letters", proof=proof)))
        if board is None:
            return None
        stored_proofs.remove(session, proof)
        self.refuted = True
        return FalseProofError(
            f"the proof came out false, since it misses {board}, and was dropped; "
            "check the machines that ran it, then prove it again"
        )

    def _stored(self, session: Session) -> np.ndarray:
        known = stored_proofs.known_boards(session, self._question, self._domain.letters)
        return as_cells(self._domain, known)


def as_cells(domain: Domain, boards: Table) -> np.ndarray:
    """Boards, given by their letters, as rows of tile numbers."""
    letters = np.array(boards.column("letters"), f"U{domain.size.cells}").view(np.uint32)
    numbers = np.searchsorted(list(map(ord, domain.letters)), letters)
    return numbers.astype(np.uint32).reshape(-1, domain.size.cells)


def good_cells(domain: Domain, threads: int | None = None) -> np.ndarray:
    """The best board of a short optimization on this machine."""
    from wordsdb.optimizer.optimization import good_board

    tries = 8 * domain.size.cells**4  # a small part of the proof's time, at any size
    board = good_board(domain.solver, domain.size, tries, threads=threads).board
    return domain.canonical(
        np.array([[domain.tiles.index(tile) for tile in board.tiles]], np.uint32)
    )


def discard_proof(store: Store, question: stored_proofs.Question) -> Table:
    with store.write(BRIEF) as session:
        if (stored := stored_proofs.find(session, question)) is None:
            raise WordsDBError(
                "no such proof is stored; give its `size`, `at_least` and `objective`, "
                "as in the views proofs and word_count_proofs"
            )
        stored_proofs.remove(session, stored.proof)
    return Table(["proof"], [[stored.proof]], f"Discarded proof {stored.proof}.")
