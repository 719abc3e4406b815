"""The path of a proof: from what is stored, through the prover, back into the database."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from wordsdb.basics.errors import WordsDBError, result_on_failure
from wordsdb.basics.progress import Step
from wordsdb.prover.estimate import estimate
from wordsdb.prover.schedule import ProofSchedule
from wordsdb.prover.tasks import PROOF_KERNELS, Job
from wordsdb.report.claims import duration
from wordsdb.results.column_types import BIGINT, DOUBLE, VARCHAR
from wordsdb.results.table import Table, beside
from wordsdb.solver.batch_solver import Scores
from wordsdb.solver.dispatchers import Kernel
from wordsdb.store.database import Store
from wordsdb.store.locks import PATIENT
from wordsdb.topics.boards.rows import ranked_boards
from wordsdb.topics.records import stored_proofs
from wordsdb.topics.records.proof_boards import ProofBoards
from wordsdb.topics.records.proof_checks import FalseProofError, good_cells
from wordsdb.topics.records.proof_ledger import Ledger
from wordsdb.topics.records.proof_records.writing import check_destination, write_record

MEGABYTE = 1 << 20
ESTIMATE_COLUMNS = {
    **dict.fromkeys(("classes", "samples"), BIGINT),
    **dict.fromkeys(("cpu_seconds", "cpu_seconds_low", "cpu_seconds_high"), DOUBLE),
    **dict.fromkeys(("memory_mb", "memory_mb_low", "memory_mb_high"), BIGINT),
}


class Proof:
    """One question about one dictionary and game, taken up where an earlier run left it.

    With `export`, a proof that is stored is only written there. Another is run first.
    """

    def __init__(
        self, store: Store, boards: ProofBoards, megabytes: int, export: Path | None
    ) -> None:
        if export is not None:
            check_destination(export)
        self._store = store
        self._progress = store.progress
        self._boards = boards
        self._question = boards.question
        self._export = export
        self._job = Job(boards.domain, megabytes * MEGABYTE)
        self._ledger = ledger = Ledger(store, boards)
        self._only_reads = ledger.proof is not None and (ledger.is_finished or export is not None)

    def kernels(self, scheduler: str | None) -> Iterator[Kernel]:
        """Those that it will call on this machine, besides the solver's."""
        if self._only_reads:
            return
        if self._question.at_least is None:
            needs_search = not len(self._ledger.found)
        else:
            needs_search = scheduler is not None
        if needs_search:
            from wordsdb.optimizer.anneal import advance

            yield advance
        if scheduler is None:
            yield from PROOF_KERNELS

    def estimate(self, seconds: float, threads: int | None, scheduler: str | None) -> Table:
        plan = self._ledger.plan
        threshold = self._threshold(threads)
        with self._job.runner(threads, scheduler) as runner:
            found = estimate(runner, self._job, plan, threshold, seconds, self._progress)
        times = found.cpu_seconds, found.cpu_seconds_low, found.cpu_seconds_high
        sizes = found.memory, found.memory_low, found.memory_high
        row = (
            *(len(plan.numbers), found.samples),
            *(float(f"{seconds:.3g}") for seconds in times),
            *(int(-(-size // MEGABYTE)) for size in sizes),
        )
        table = Table.from_rows(ESTIMATE_COLUMNS, [row])
        table.note = "About {} of CPU time ({} to {}). Memory is for each worker.".format(
            *map(duration, times)
        )
        return table

    def run(self, threads: int | None, scheduler: str | None) -> Table:
        table = self._as_stored() if self._only_reads else self._proven(threads, scheduler)
        with result_on_failure(lambda: table):
            self._write_record(table)
        return table

    def _as_stored(self) -> Table:
        ledger = self._ledger
        if not ledger.is_finished:
            return self._from_memory()
        if board := ledger.missed():
            raise FalseProofError(
                f"the stored proof is false, since it misses {board}; "
                "drop it with `discard=True`, then prove it again"
            )
        return self._result()

    def _proven(self, threads: int | None, scheduler: str | None) -> Table:
        ledger = self._ledger
        if ledger.proof is not None:
            total = len(ledger.plan.numbers)
            self._progress(Step(f"Resuming: {len(ledger.done):,} of {total:,} classes are done."))
        self._store.check_writable()
        lists_all = self._question.at_least is not None
        if lists_all and scheduler is not None:  # a witness that no other machine had a hand in
            ledger.add_known(good_cells(self._boards))
        schedule = ProofSchedule(self._job, ledger.plan, self._threshold(threads), lists_all)
        with result_on_failure(self._so_far):
            with ledger.saving_on_failure(), self._job.runner(threads, scheduler) as runner:
                ledger.save_if_free()
                for finished in schedule.run(runner, np.array(ledger.done.numbers), self._progress):
                    ledger.add_class(finished)
            ledger.save(PATIENT)
            return self._result()

    def _threshold(self, threads: int | None) -> int:
        """Without `at_least`, one more than the best board known."""
        if self._question.at_least is not None:
            return self._question.at_least
        if not len(self._ledger.found):
            self._ledger.add_found(good_cells(self._boards, threads))
        return int(self._boards.domain.scores(self._ledger.found).max()) + 1

    def _result(self) -> Table:
        proof = self._ledger.proof
        question = self._question
        with self._store.read(PATIENT) as session:
            table = stored_proofs.boards(
                session, proof, question.dictionary.name, question.game.name
            )
            standing = stored_proofs.standing(session, proof)
        if standing is None:
            raise self._ledger.removed()
        if not standing.is_complete:
            self._ledger.is_void = True
            raise WordsDBError(
                "the recorded classes do not account for every board, so nothing is proven; "
                "run the command again"
            )
        cost = f"{standing.classes:,} classes took {duration(standing.cpu_seconds)} of CPU time"
        table.note = f"{self._claim(table)} {cost}."
        return table

    def _so_far(self) -> Table | None:
        """The result of a proof that was stopped or could not be stored. Its record is written."""
        ledger = self._ledger
        if ledger.is_void or (ledger.is_finished and ledger.missed()):
            return None
        table = self._from_memory()
        try:
            self._write_record(table)
        except WordsDBError as error:  # it would hide why the proof ended
            table.note += f" No record was written: {error}."
        return table

    def _from_memory(self) -> Table:
        ledger = self._ledger
        boards = self._boards
        cells, scored = boards.ranked(ledger.found)
        shown = slice(None if self._question.at_least else 1)
        ranked = Scores(scored.scores[shown], scored.word_counts[shown])
        status = "proven" if ledger.is_finished else "best found"
        size = self._question.size
        table = ranked_boards(boards.scorer, size, boards.texts(cells[shown]), ranked, status)
        if pattern := self._question.pattern:
            table = beside(table, Table({"fixed": VARCHAR}, [[pattern] * len(table)]))
        table.note = self._claim(table) if ledger.is_finished else "Nothing is proven yet."
        table.note += f" {ledger.stored_count:,} of {len(ledger.plan.numbers):,} classes are stored"
        if ledger.stored_count:
            table.note += (
                f"; the same command goes on{', without `export`' if self._export else ''}"
            )
        table.note += "."
        return table

    def _write_record(self, table: Table) -> None:
        if self._export is not None:
            write_record(self._export, self._boards, self._ledger)
            state = "record" if self._ledger.is_finished else "unfinished record"
            table.note += f" Wrote the {state} to {self._export}."

    def _claim(self, table: Table) -> str:
        column = "word_count" if self._question.objective == "words" else "score"
        best = table[0][column] if len(table) else None
        return f"Proven: {self._boards.claim(best, len(table))}."
