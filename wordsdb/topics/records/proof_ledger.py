"""What this database has of one proof, to which a run adds its classes as they finish."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Step
from wordsdb.parallel.digest import loaded_digest
from wordsdb.prover.plan import Plan
from wordsdb.prover.schedule import FinishedClass
from wordsdb.prover.tasks import check_listable
from wordsdb.store.database import Store
from wordsdb.store.locks import BRIEF, MOMENT, PATIENT
from wordsdb.store.session import Session
from wordsdb.topics.boards import scores
from wordsdb.topics.boards.rows import solved_boards
from wordsdb.topics.records import stored_proofs
from wordsdb.topics.records.proof_boards import ProofBoards
from wordsdb.topics.records.proof_checks import FalseProofError, Listing, stored_cells

_STORED_WITH_WORDS = 1000
# Opening the database costs more than a quick class, so those are recorded together.
_SAVE_SECONDS = 1.0


class RemovedProofError(WordsDBError):
    def __init__(self, proof: int | None) -> None:
        super().__init__(
            f"proof {proof} was removed while it ran, so the run has stopped; "
            "run the command again to start afresh"
        )


class Ledger:
    """`done` and `found` have all that earlier runs stored and that this one adds, saved or not."""

    def __init__(self, store: Store, boards: ProofBoards, new_plan: Plan | None = None) -> None:
        """`new_plan` is for a proof that is not stored yet."""
        self._store = store
        self._boards = boards
        with store.read(PATIENT) as session:
            earlier = stored_proofs.find(session, boards.question)
            self.proof = earlier.proof if earlier else None
            self.done = stored_proofs.classes_done(session, self.proof)
            self._saved_boards = [boards.cells(stored_proofs.board_texts(session, self.proof))]
            self.known = stored_cells(boards, session)
        domain = boards.domain
        self.plan = Plan.from_json(domain, earlier.buckets) if earlier else new_plan or Plan(domain)
        self.stored_count = len(self.done)
        self.is_void = False  # the work is known to be wrong
        self._buckets = earlier.buckets if earlier else self.plan.to_json()
        self._digest = loaded_digest()
        self._unsaved_classes: list[FinishedClass] = []
        self._unsaved_boards: list[np.ndarray] = []
        self._boards_found = len(self._saved_boards[0])
        self._next_save = 0.0
        self._leading_scores = np.empty(0, np.int64)

    @property
    def is_finished(self) -> bool:
        return len(self.done) == len(self.plan.numbers)

    @property
    def found(self) -> np.ndarray:
        return np.unique(np.concatenate([*self._saved_boards, *self._unsaved_boards]), axis=0)

    def missed(self) -> str | None:
        """A known board that would contradict the proof, were it finished."""
        return Listing(self._boards, self.found).misses(self.known)

    def add_known(self, cells: np.ndarray) -> None:
        """Boards that the finished proof must list, or beat."""
        self.known = np.concatenate([self.known, cells])

    def add_found(self, cells: np.ndarray) -> None:
        if len(cells):
            self._unsaved_boards.append(cells)

    def add_class(self, finished: FinishedClass) -> None:
        self.add_found(finished.boards)
        self._unsaved_classes.append(finished)
        self.done.add(finished.number, finished.threshold, finished.cpu_seconds, self._digest)
        self._boards_found += len(finished.boards)
        check_listable(self._boards_found)
        if time.monotonic() >= self._next_save:
            self.save_if_free()

    @contextmanager
    def saving_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException as failure:
            if self._unsaved_classes and not self.is_void:
                with suppress(WordsDBError):  # it would hide why the proof ended
                    self.save(BRIEF if isinstance(failure, KeyboardInterrupt) else PATIENT)
            raise

    def save_if_free(self, wait: float = MOMENT) -> None:
        try:
            self.save(wait)
        except (FalseProofError, RemovedProofError):
            raise
        except WordsDBError as error:  # such as a lock, which is no reason to stop
            self._store.progress(Step(f"Finished classes are not recorded yet: {error}"))
            self._next_save = time.monotonic() + 30 * _SAVE_SECONDS

    def save(self, wait: float) -> int:
        """Records classes together with their boards, and returns the proof's number."""
        boards = self._boards
        question = boards.question
        cells = np.concatenate([self._saved_boards[0][:0], *self._unsaved_boards])
        scored = boards.scored(cells)
        leading, leaders = self._leaders(boards.values(scored))
        batch = boards.domain.batch(cells[leaders])
        solved = solved_boards(boards.scorer, batch) if len(leaders) else None
        classes = [finished[:4] for finished in self._unsaved_classes]
        with self._store.write(wait) as session:
            proof = self._registered(session)
            if classes:
                stored_proofs.add_classes(session, question, proof, classes, self._digest)
            if len(cells):
                stored_proofs.add_boards(session, question, proof, boards.texts(cells), *scored)
            if solved:
                scores.add(session, solved)
            # In the transaction that may complete it, so that nobody ever sees it as proven.
            if board := self._refutation(session, proof):
                stored_proofs.remove(session, proof)
                self.is_void = True
        if board:
            raise FalseProofError(
                f"the proof came out false, since it misses {board}, and was dropped; "
                "check the machines that ran it, then prove it again"
            )
        if len(cells):
            self._saved_boards.append(cells)
        self.proof = proof
        self.stored_count = len(self.done)
        self._unsaved_classes = []
        self._unsaved_boards = []
        self._leading_scores = leading
        self._next_save = time.monotonic() + _SAVE_SECONDS
        return proof

    def removed(self) -> RemovedProofError:
        self.stored_count = 0
        return RemovedProofError(self.proof)

    def _registered(self, session: Session) -> int:
        question = self._boards.question
        stored = stored_proofs.find(session, question)
        if self.proof is not None and (stored is None or stored.proof != self.proof):
            raise self.removed()
        if stored is None:
            letters = self._boards.domain.letters
            count = len(self.plan.numbers)
            return stored_proofs.add(session, question, letters, self._buckets, count)
        if stored.buckets != self._buckets:
            raise WordsDBError(
                "another run has begun this proof with other classes; "
                "run the command again to join it"
            )
        return stored.proof

    def _refutation(self, session: Session, proof: int) -> str | None:
        standing = stored_proofs.standing(session, proof)
        if not (standing and standing.is_complete):
            return None
        boards = self._boards
        self.add_known(stored_cells(boards, session))
        found = boards.cells(stored_proofs.board_texts(session, proof))
        return Listing(boards, found).misses(self.known)

    def _leaders(self, new_scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The best scores so far, and which of the new boards have them."""
        known = len(self._leading_scores)
        every = np.concatenate([self._leading_scores, new_scores])
        best = np.argsort(-every, kind="stable")[:_STORED_WITH_WORDS]
        return every[best], best[best >= known] - known
