"""Runs an optimization, and stores it as it goes."""

import json
from dataclasses import astuple, dataclass
from functools import cached_property

from wordsdb.basics.errors import WordsDBError, result_on_failure
from wordsdb.basics.progress import Step
from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Size
from wordsdb.game.dice import Dice, load_dice
from wordsdb.optimizer.optimization import Milestone, Optimization, OptimizationState
from wordsdb.optimizer.problem import Problem, parse_fixed
from wordsdb.optimizer.schedule import Limits
from wordsdb.optimizer.space import Space
from wordsdb.results.column_types import INTEGER
from wordsdb.results.table import Table, beside
from wordsdb.solver.batch_solver import Scores
from wordsdb.store.database import Store
from wordsdb.store.locks import BRIEF, MOMENT, PATIENT
from wordsdb.topics.boards.rows import ranked_boards, solved_boards
from wordsdb.topics.boards.scores import SolvedBoards
from wordsdb.topics.records import stored_optimizations
from wordsdb.topics.records.stored_optimizations import OptimizationRow
from wordsdb.topics.shared.scorers import Scorer


@dataclass
class StoredOptimization:
    store: Store
    scorer: Scorer
    row: OptimizationRow
    limits: Limits
    earlier: OptimizationState
    avoided: tuple[str, ...]

    @cached_property
    def space(self) -> Space:
        return Space(self.scorer.solver, _problem(self.scorer, self.row, self.avoided))

    def run(self, threads: int | None, scheduler: str | None, is_stored: bool) -> Table:
        optimization = Optimization(
            self.space, self.row.seed, self.row.keep, self.limits, self.earlier
        )
        if is_stored:
            self.store.check_writable()
        save = self._save_if_free if is_stored else None
        try:
            state = optimization.run(threads, scheduler, self.store.progress, save)
        except (WordsDBError, KeyboardInterrupt) as failure:
            if not (state := optimization.state()).history:
                raise
            if not is_stored:
                failure.result = _unstored(self.scorer, *self._outcome(state, False))  # type: ignore[union-attr]
                raise
            try:
                wait = BRIEF if isinstance(failure, KeyboardInterrupt) else PATIENT
                table = self._save(state, False, wait)
                table.note += " They are stored; go on with `resume=True`."
            except WordsDBError as error:  # it would hide why the optimization ended
                table = error.result
            failure.result = table  # type: ignore[union-attr]
            raise
        if not state.history and self.avoided:
            raise WordsDBError(
                "every board tried had a word to avoid; search for longer, or name words to `allow`"
            )
        if not state.history:
            raise WordsDBError("every board tried had too many paths; try a smaller `size`")
        if not is_stored:
            return _unstored(self.scorer, *self._outcome(state, True))
        return self._save(state, True, PATIENT)

    def _save_if_free(self, state: OptimizationState) -> None:
        """A locked file is no reason to end an optimization."""
        if state.boards_tried > self.row.boards_tried and state.history:
            try:
                self._save(state, False, MOMENT)
            except WordsDBError as error:
                self.store.progress(Step(f"The search is not stored yet: {error}"))

    def _outcome(
        self, state: OptimizationState, finished: bool
    ) -> tuple[SolvedBoards, OptimizationRow]:
        solved = solved_boards(self.scorer, BoardBatch.of([each.board for each in state.best]))
        row = self.row._replace(
            seconds_limit=self.limits.seconds,
            boards_limit=self.limits.boards,
            until=self.limits.until,
            finished=finished,
            seconds=state.seconds,
            boards_tried=state.boards_tried,
            bookmark=self._bookmark(state, finished),
            runs=state.finished.walks,
            runs_at_best=state.walks_at_best(),
        )
        return solved, row

    def _save(self, state: OptimizationState, finished: bool, wait: float) -> Table:
        solved, row = self._outcome(state, finished)
        with result_on_failure(lambda: _unstored(self.scorer, solved, row)):
            table = self._write(row, solved, state.history, wait)
        table.note = f"Search {self.row.number}, seed {row.seed}: {_summary(row)}"
        if row.until and finished and state.history[-1].best < row.until:
            table.note += f" It did not reach {row.until}."
        return table

    def _write(
        self, row: OptimizationRow, solved: SolvedBoards, history: list[Milestone], wait: float
    ) -> Table:
        """Ctrl-C during a commit is raised just after it, so the new row is noted beforehand."""
        before = self.row
        try:
            with self.store.write(wait) as db:
                number = stored_optimizations.save(db, row, before.boards_tried, solved, history)
                self.row = row._replace(number=number)
                return db.table(
                    "optimization_boards", number=number, dictionary=solved.dictionary.name
                )
        except BaseException:
            if self.store.has_unstored:
                self.row = before
            raise

    def _bookmark(self, state: OptimizationState, finished: bool) -> str:
        """What it takes to resume: the walks under way, the words to avoid, and limits."""
        seconds, boards, until = astuple(self.limits)
        if seconds and not finished:
            seconds = max(0.1, seconds - state.seconds + self.earlier.seconds)
        if boards and not finished:
            boards = max(1, boards - state.boards_tried + self.earlier.boards_tried)
        if until and state.history[-1].best >= until:
            until = None
        walks = {"walks": state.walks_begun, "under_way": state.paused, "finished": state.finished}
        return json.dumps({**walks, "limits": (seconds, boards, until), "avoided": self.avoided})


def _summary(row: OptimizationRow) -> str:
    work = f"{row.boards_tried:,} boards in {row.seconds:.1f} s."
    if row.runs_at_best is None:
        return work
    return f"{work} {row.runs_at_best:,} of {row.runs:,} independent runs reached the best score."


def _unstored(scorer: Scorer, solved: SolvedBoards, row: OptimizationRow) -> Table:
    table = ranked_boards(
        scorer, solved.size, solved.texts, Scores(solved.scores, solved.word_counts), "best found"
    )
    more = {"search": None, "runs": row.runs, "runs_at_best": row.runs_at_best}
    about = Table.from_rows(dict.fromkeys(more, INTEGER), [tuple(more.values())] * len(table))
    return beside(table, about, f"Seed {row.seed}: {_summary(row)}")


def _problem(scorer: Scorer, row: OptimizationRow, avoided: tuple[str, ...]) -> Problem:
    size = Size.parse(row.size)
    fixed = parse_fixed(row.fixed, scorer.game.qu, size, size)[1] if row.fixed else {}
    dice = Dice(row.dice or "", load_dice(tuple(row.faces.split())).faces) if row.faces else None
    return Problem(
        size=size,
        objective=row.objective,
        fixed=fixed,
        containing=row.containing,
        dice=dice,
        avoided=avoided,
        language=scorer.language,
    )
