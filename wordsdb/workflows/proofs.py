"""The path of a proof: from what is stored, through the prover, back into the database."""

import time
from contextlib import suppress

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Progress, Step
from wordsdb.game.board import Size
from wordsdb.prover.estimate import estimate
from wordsdb.prover.plan import Plan
from wordsdb.prover.puzzle import Puzzle
from wordsdb.prover.schedule import Finished, Proving
from wordsdb.prover.tasks import Job, check_listable
from wordsdb.results.table import Table
from wordsdb.store import proofs, scores
from wordsdb.store.database import Store
from wordsdb.workflows.boards import solved_boards
from wordsdb.workflows.scorers import Scorer

MEGABYTE = 1 << 20
ESTIMATE_COLUMNS = (
    *("classes", "samples", "cpu_seconds", "cpu_seconds_low", "cpu_seconds_high"),
    *("memory_mb", "memory_mb_low", "memory_mb_high"),
)
_STORED_WITH_WORDS = 1000
# Opening the database costs more than a quick class, so those are recorded together.
_SAVE_SECONDS = 1.0


class Proof:
    """One question about one dictionary and game, taken up where an earlier run left it."""

    def __init__(
        self,
        store: Store,
        scorer: Scorer,
        size: Size,
        at_least: int | None,
        megabytes: int,
        progress: Progress,
    ) -> None:
        self._store, self._scorer, self._progress = store, scorer, progress
        self._question = proofs.Question(scorer.dictionary, scorer.game, size, at_least)
        self._puzzle = puzzle = Puzzle(scorer.solver, size)
        self._job = Job(puzzle, megabytes * MEGABYTE)
        with store.read() as session:
            self._earlier = earlier = proofs.find(session, self._question)
            self._done = proofs.classes_done(session, earlier.proof) if earlier else np.empty(0)
        self._plan = Plan.from_json(puzzle, earlier.buckets) if earlier else Plan(puzzle)
        self._unsaved_classes: list[Finished] = []
        self._unsaved_boards: list[np.ndarray] = []
        self._saved_count = self._unsaved_count = 0
        self._saved_at = 0.0
        self._leading_scores = np.empty(0, np.int64)

    def estimate(self, seconds: float, threads: int | None, scheduler: str | None) -> Table:
        threshold = self._threshold(threads)
        with self._job.runner(threads, scheduler) as runner:
            found = estimate(runner, self._job, self._plan, threshold, seconds, self._progress)
        times = found.cpu_seconds, found.cpu_seconds_low, found.cpu_seconds_high
        sizes = found.memory, found.memory_low, found.memory_high
        row = (
            *(len(self._plan.numbers), found.samples),
            *(float(f"{seconds:.3g}") for seconds in times),
            *(int(-(-size // MEGABYTE)) for size in sizes),
        )
        table = Table.from_rows(ESTIMATE_COLUMNS, [row])
        table.note = "About {} of CPU time ({} to {}). Memory is for each worker.".format(
            *map(_duration, times)
        )
        return table

    def run(self, threads: int | None, scheduler: str | None) -> Table:
        total = len(self._plan.numbers)
        if self._earlier and len(self._done) == total:
            return self._result(self._earlier.proof)
        if self._earlier:
            self._progress(Step(f"Resuming: {len(self._done):,} of {total:,} classes are done."))
        lists_all = self._question.at_least is not None
        proving = Proving(self._job, self._plan, self._threshold(threads), lists_all)
        try:
            with self._job.runner(threads, scheduler) as runner:
                self._save()  # a database that cannot be written fails now, not hours later
                for finished in proving.run(runner, self._done, self._progress):
                    self._record(finished)
        except BaseException:
            if self._unsaved_classes:
                with suppress(WordsDBError):  # it would hide why the proof ended
                    self._save()
            raise
        return self._result(self._save())

    def _threshold(self, threads: int | None) -> int:
        """Without `at_least`, one point more than the best board known."""
        if self._question.at_least is not None:
            return self._question.at_least
        if self._earlier and self._earlier.best_score is not None:
            return self._earlier.best_score + 1
        from wordsdb.optimizer.optimization import good_board

        puzzle = self._puzzle
        tries = 20 * puzzle.size.cells**4  # a small part of the proof's time, at any size
        board = good_board(puzzle.solver, puzzle.size, tries, threads=threads).board
        cells = puzzle.upright(np.array([[puzzle.tiles.index(tile) for tile in board.tiles]]))
        self._unsaved_boards.append(cells)
        return int(puzzle.scores(cells)[0]) + 1

    def _record(self, finished: Finished) -> None:
        self._unsaved_boards.append(finished.boards)
        self._unsaved_classes.append(finished)
        self._unsaved_count += len(finished.boards)
        check_listable(self._saved_count + self._unsaved_count)
        if time.monotonic() - self._saved_at >= _SAVE_SECONDS:
            try:
                self._save()
            except WordsDBError as error:  # such as a lock, which is no reason to lose the work
                self._progress(Step(f"Finished classes are not recorded yet: {error}"))
                self._saved_at = time.monotonic() + 30 * _SAVE_SECONDS

    def _save(self) -> int:
        """Records classes together with their boards, and returns the proof's number."""
        puzzle, plan, question = self._puzzle, self._plan, self._question
        no_boards = np.empty((0, puzzle.size.cells), np.uint32)
        batch = puzzle.batch(np.concatenate([no_boards, *self._unsaved_boards]))
        scored = puzzle.solver.score(batch)
        leading, leaders = self._leaders(scored.scores)
        solved = solved_boards(self._scorer, batch.select(leaders)) if len(leaders) else None
        classes = [finished[:4] for finished in self._unsaved_classes]
        with self._store.write() as session:
            buckets, total = plan.to_json(), len(plan.numbers)
            proof = proofs.register(session, question, puzzle.letters, buckets, total)
            if classes:
                proofs.add_classes(session, question, proof, classes)
            if len(batch):
                texts = batch.texts(question.game.qu).tolist()
                proofs.add_boards(session, question, proof, texts, *scored)
            if solved:
                scores.add(session, solved)
            self._saved_count = proofs.standing(session, proof).boards_found
        self._unsaved_classes, self._unsaved_boards, self._unsaved_count = [], [], 0
        self._leading_scores, self._saved_at = leading, time.monotonic()
        return proof

    def _leaders(self, new_scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The best scores so far, and which of the new boards have them."""
        known = len(self._leading_scores)
        every = np.concatenate([self._leading_scores, new_scores])
        best = np.argsort(-every, kind="stable")[:_STORED_WITH_WORDS]
        return every[best], best[best >= known] - known

    def _result(self, proof: int) -> Table:
        with self._store.read() as session:
            names = {"dictionary": self._scorer.dictionary.name, "game": self._scorer.game.name}
            table = session.table("proof_boards", proof=proof, **names)
            standing = proofs.standing(session, proof)
        if not standing.is_complete:
            raise WordsDBError(
                "the recorded classes do not account for every board, so nothing is proven; "
                "see the view proofs, and run the command again"
            )
        least, among = self._question.at_least, f"{standing.boards_possible:,} boards"
        if least is None:
            claim = f"none of the {among} has more than {table.rows[0][1]:,} points"
        elif len(table):
            claim = f"of {among}, {len(table):,} (up to symmetry) reach {least:,} points"
        else:
            claim = f"none of the {among} reaches {least:,} points"
        cost = f"{standing.classes:,} classes took {_duration(standing.cpu_seconds)} of CPU time"
        table.note = f"Proven: {claim}. {cost}."
        return table


def _duration(seconds: float) -> str:
    for unit, length in (("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{float(f'{seconds / length:.3g}'):,.10g} {unit}"
    return f"{seconds:.1f} s"
