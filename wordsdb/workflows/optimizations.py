"""An optimization's path: from a request or a stored row, to the optimiser and the database."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import astuple, dataclass
from pathlib import Path

from wordsdb.basics.errors import UsageError, WordsDBError, result_on_failure
from wordsdb.basics.progress import Step, silent
from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Size
from wordsdb.game.dice import Dice, load_dice
from wordsdb.game.parsing import parse_board
from wordsdb.optimizer.leaderboard import RankedBoard
from wordsdb.optimizer.optimization import Milestone, Optimization, OptimizationState
from wordsdb.optimizer.problem import Problem, check_objective, parse_fixed
from wordsdb.optimizer.schedule import FinishedWalks, Limits
from wordsdb.optimizer.space import Space
from wordsdb.optimizer.walks import Paused
from wordsdb.results.table import Table, columns_of
from wordsdb.solver.batch_solver import Scores
from wordsdb.store import dictionaries, games, optimizations
from wordsdb.store.database import Store
from wordsdb.store.locks import BRIEF, MOMENT, PATIENT
from wordsdb.store.optimizations import OptimizationRow
from wordsdb.store.scores import SolvedBoards
from wordsdb.workflows.arguments import as_seed, as_word, at_least
from wordsdb.workflows.board_rows import ranked_boards, solved_boards
from wordsdb.workflows.rollers import dice_for, size_for
from wordsdb.workflows.scorers import Scorer
from wordsdb.workflows.word_sets import Avoidance, require_allowed

_USUAL_LIMITS = Limits(seconds=10)
_USUAL_KEEP, MAX_KEEP = 10, 1000


@dataclass
class OptimizationRequest:
    """What the user asked for. None leaves the choice to a default, or to what is stored."""

    size: Size | None
    objective: str | None
    fixed: list[str]
    containing: str | None
    dice: str | Path | None
    seed: int | None
    keep: int | None
    limits: Limits
    avoidance: Avoidance

    def __post_init__(self) -> None:
        check_objective(self.objective)
        at_least(0, seed=self.seed)
        if self.keep is not None and not 1 <= self.keep <= MAX_KEEP:
            raise UsageError(f"`keep` is {self.keep}; give a number from 1 to {MAX_KEEP}")


@dataclass
class StoredOptimization:
    store: Store
    scorer: Scorer
    row: OptimizationRow
    limits: Limits
    earlier: OptimizationState
    avoided: tuple[str, ...]

    def run(self, threads: int | None, scheduler: str | None) -> Table:
        space = Space(self.scorer.solver, _problem(self.scorer, self.row, self.avoided))
        optimization = Optimization(space, self.row.seed, self.row.keep, self.limits, self.earlier)
        self.store.check_writable()
        try:
            state = optimization.run(threads, scheduler, self.store.progress, self._save_if_free)
        except (WordsDBError, KeyboardInterrupt) as failure:
            if not (state := optimization.state()).history:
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
        return self._save(state, True, PATIENT)

    def _save_if_free(self, state: OptimizationState) -> None:
        """A locked file is no reason to end an optimization."""
        if state.boards_tried > self.row.boards_tried and state.history:
            try:
                self._save(state, False, MOMENT)
            except WordsDBError as error:
                self.store.progress(Step(f"The search is not stored yet: {error}"))

    def _save(self, state: OptimizationState, finished: bool, wait: float) -> Table:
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
                number = optimizations.save(db, row, before.boards_tried, solved, history)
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
    columns = [*columns_of(table), *([value] * len(table) for value in more.values())]
    return Table([*table.columns, *more], columns, f"Seed {row.seed}: {_summary(row)}")


def new_optimization(
    store: Store, scorer: Scorer, request: OptimizationRequest
) -> StoredOptimization:
    size, pattern = request.size, None
    dice = dice_for(scorer, request.dice, store.progress)
    usual = size_for(scorer, dice)
    if request.fixed:
        size, pattern = _fixed(scorer, request.fixed, size, usual)
    row = OptimizationRow(
        number=None,
        size=str(size or usual),
        objective=request.objective or "points",
        fixed=pattern,
        containing=_word(scorer, request.containing),
        dice=dice.name.encode(errors="replace").decode() if dice else None,
        faces=_faces(dice) if dice else None,
        seed=as_seed(request.seed),
        keep=request.keep or _USUAL_KEEP,
    )
    if (avoided := request.avoidance.words(store, scorer)) and row.containing:
        require_allowed(scorer, [row.containing], avoided)
    return StoredOptimization(
        store, scorer, row, _first_set(request.limits), OptimizationState(), avoided
    )


def resumed_optimization(
    store: Store,
    load_scorer: Callable[[str, str], Scorer],
    dictionary: str | None,
    game: str | Path | None,
    request: OptimizationRequest,
) -> StoredOptimization:
    with store.read(PATIENT) as session:
        stored = optimizations.newest_first(
            session,
            dictionary=None
            if dictionary is None
            else dictionaries.require(session, dictionary).name,
            game=None if game is None else games.resolve(session, game).name,
        )
    for *names, row in stored:
        if _has_settings(row, request) and _has_conditions(
            row, request, scorer := load_scorer(*names)
        ):
            bookmark = json.loads(row.bookmark)
            avoided = tuple(bookmark["avoided"])
            if request.avoidance.words(store, scorer) not in ((), avoided):
                continue
            limits = _first_set(request.limits, Limits(*bookmark["limits"]))
            row = row._replace(keep=request.keep or row.keep)
            return StoredOptimization(
                store, scorer, row, limits, _stored_state(store, scorer, row), avoided
            )
    raise WordsDBError("there is no such search to resume; leave out `resume=True` to start one")


def _first_set(*choices: Limits) -> Limits:
    return next((limits for limits in choices if limits != Limits()), _USUAL_LIMITS)


def _has_settings(row: OptimizationRow, request: OptimizationRequest) -> bool:
    return (
        request.size in (None, Size.parse(row.size))
        and request.objective in (None, row.objective)
        and request.seed in (None, row.seed)
    )


def _has_conditions(row: OptimizationRow, request: OptimizationRequest, scorer: Scorer) -> bool:
    if _word(scorer, request.containing) not in (None, row.containing):
        return False
    dice = dice_for(scorer, request.dice, silent)
    if request.dice is not None and (_faces(dice) if dice else None) != row.faces:
        return False
    size = Size.parse(row.size)
    with suppress(UsageError):  # cells that this optimization's board does not have
        return not request.fixed or _fixed(scorer, request.fixed, size, size)[1] == row.fixed
    return False


def _stored_state(store: Store, scorer: Scorer, row: OptimizationRow) -> OptimizationState:
    with store.read(PATIENT) as session:
        history = session.rows("optimization_milestones", number=row.number)
        kept = session.rows(
            "optimization_boards", number=row.number, dictionary=scorer.dictionary.name
        )
    bookmark = json.loads(row.bookmark)
    qu = scorer.game.qu
    return OptimizationState(
        seconds=row.seconds,
        boards_tried=row.boards_tried,
        walks_begun=bookmark["walks"],
        paused=[Paused(*walk) for walk in bookmark["under_way"]],
        history=[Milestone(*milestone) for milestone in history],
        best=[
            RankedBoard(parse_board(board, qu), score, words) for board, score, words, *_ in kept
        ],
        finished=FinishedWalks(*bookmark["finished"]),
    )


def _problem(scorer: Scorer, row: OptimizationRow, avoided: tuple[str, ...]) -> Problem:
    size = Size.parse(row.size)
    fixed = parse_fixed(row.fixed, scorer.game.qu, size, size)[1] if row.fixed else {}
    dice = Dice(row.dice or "", load_dice(tuple(row.faces.split())).faces) if row.faces else None
    return Problem(size, row.objective, fixed, row.containing, dice, avoided, scorer.language)


def _fixed(
    scorer: Scorer, texts: list[str], size: Size | None, usual: Size
) -> tuple[Size, str | None]:
    """The size, and the fixed cells in their one written form."""
    size, fixed = parse_fixed(texts, scorer.game.qu, size, usual, scorer.language)
    return size, Problem(size, fixed=fixed).pattern(scorer.game.qu)


def _word(scorer: Scorer, text: str | None) -> str | None:
    return None if text is None else as_word(scorer.dictionary, text)


def _faces(dice: Dice) -> str:
    return " ".join("".join(face.text(True) for face in die) for die in dice.faces)
