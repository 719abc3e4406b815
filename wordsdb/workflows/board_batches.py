"""The path of a batch: parse, score on all threads, store, and hand on rows in input order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Step
from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Size
from wordsdb.game.board_lines import BoardLines, parse_lines
from wordsdb.game.board_stream import Run
from wordsdb.parallel.threads import ThreadPool
from wordsdb.results.columns import Coded
from wordsdb.results.table import Table
from wordsdb.solver.batch_solver import BatchSolver, Scores, TooManyPathsError
from wordsdb.store import scores as stored_scores
from wordsdb.store.database import Store
from wordsdb.store.locks import WaitInterrupted
from wordsdb.workflows.board_rows import SCORE_COLUMNS, WORD_COLUMNS, solved_boards, word_rows
from wordsdb.workflows.scorers import Scorer

# The most words held at once, as numbers to store or as rows with paths.
_WORDS_STORED_AT_ONCE, _WORDS_LISTED_AT_ONCE = 2_000_000, 50_000
_BOARDS_TO_A_JOB = 4096


class Group(NamedTuple):
    """Boards of one size, with their line numbers and their scores under each dictionary."""

    lines: np.ndarray
    batch: BoardBatch
    scores: list[Scores]

    def between(self, first: int, last: int) -> "Group":
        part = slice(*np.searchsorted(self.lines, [first, last + 1]))
        scores = [Scores(s.scores[part], s.word_counts[part]) for s in self.scores]
        return Group(self.lines[part], self.batch.select(part), scores)


class _Started(NamedTuple):
    parsed: BoardLines
    waits: list[list[Callable[[], Scores]]]


@dataclass
class Scoring:
    scorers: Sequence[Scorer]
    size: Size | None
    store: Store | None
    words: bool
    threads: int
    place: str = "item"  # how a message names the input, before a line number
    _unstored: BaseException | None = None  # why boards are no longer stored

    def tables(self, runs: Iterable[Run]) -> Iterator[Table]:
        """Yields each table once it is stored. A bad board raises after the rows before it."""
        line, ahead, qu = 1, None, self.scorers[0].game.qu
        with ThreadPool(self.threads) as pool:
            for run in runs:
                parsed = parse_lines(run.text, line, qu, self.size)
                line += run.line_count
                behind, ahead = ahead, self._start(pool, parsed)
                if behind:
                    yield from self._finish(pool, behind)
                if run.pause or parsed.fault or self.threads == 1:
                    yield from self._finish(pool, ahead)
                    ahead = None
            if ahead:
                yield from self._finish(pool, ahead)
        if self._unstored:
            raise self._unstored

    def _start(self, pool: ThreadPool, parsed: BoardLines) -> _Started:
        waits = [
            [_start_scoring(pool, s.solver, batch) for s in self.scorers]
            for _, batch in parsed.batches
        ]
        return _Started(parsed, waits)

    def _finish(self, pool: ThreadPool, started: _Started) -> Iterator[Table]:
        groups = []
        for (lines, batch), waits in zip(started.parsed.batches, started.waits, strict=True):
            try:
                groups.append(Group(lines, batch, [wait() for wait in waits]))
            except TooManyPathsError as error:
                earlier = started.parsed.before(int(lines[error.index]), str(error))
                yield from self._finish(pool, self._start(pool, earlier))
        for part in self._parts(groups):
            if self.store and not self._unstored:
                self._store(self.store, part)
            yield self._word_rows(part) if self.words else self._score_rows(part)
        if started.parsed.fault:
            raise WordsDBError("{} {}: {}".format(self.place, *started.parsed.fault))

    def _store(self, store: Store, groups: list[Group]) -> None:
        solved = [
            solved_boards(scorer, group.batch, scores)
            for group in groups
            for scorer, scores in zip(self.scorers, group.scores, strict=True)
        ]
        try:
            with store.write() as session:
                for boards in solved:
                    stored_scores.add(session, boards)
        except (WordsDBError, WaitInterrupted) as failure:
            self._unstored, first = failure, min(int(group.lines[0]) for group in groups)
            store.progress(Step(f"From {self.place} {first} on, boards are scored but not stored."))

    def _parts(self, groups: list[Group]) -> Iterator[list[Group]]:
        """Runs of lines whose words fit in memory."""
        if not groups or not (self.store or self.words):
            yield from [groups] if groups else []
            return
        order = _input_order(groups)
        lines = np.concatenate([group.lines for group in groups])[order]
        words = np.concatenate([sum(s.word_counts for s in g.scores) for g in groups])[order]
        limit = _WORDS_LISTED_AT_ONCE if self.words else _WORDS_STORED_AT_ONCE
        for run in np.split(lines, np.flatnonzero(np.diff(words.cumsum() // limit)) + 1):
            parts = (group.between(run[0], run[-1]) for group in groups)
            yield [part for part in parts if len(part.lines)]

    def _score_rows(self, groups: list[Group]) -> Table:
        game, order, across = self.scorers[0].game, _input_order(groups), len(self.scorers)
        boards = np.concatenate([group.batch.texts(game.qu) for group in groups])[order]
        scores, word_counts = (
            np.concatenate([np.stack([s[field] for s in g.scores], axis=1) for g in groups])[order]
            for field in range(2)
        )
        names = [scorer.dictionary.name for scorer in self.scorers]
        data = [
            boards.repeat(across) if across > 1 else boards,
            Coded(names, np.tile(np.arange(across, dtype=np.int32), len(boards))),
            Coded([game.name], np.zeros(scores.size, np.int8)),
            scores.ravel(),
            word_counts.ravel(),
        ]
        return Table(SCORE_COLUMNS, data)

    def _word_rows(self, groups: list[Group]) -> Table:
        boards = {int(line): g.batch.board(i) for g in groups for i, line in enumerate(g.lines)}
        rows = [
            row
            for line in sorted(boards)
            for scorer in self.scorers
            for row in word_rows(scorer, boards[line])
        ]
        return Table.from_rows(WORD_COLUMNS, rows)


def _start_scoring(
    pool: ThreadPool, solver: BatchSolver, batch: BoardBatch
) -> Callable[[], Scores]:
    step = max(64, min(_BOARDS_TO_A_JOB, len(batch) // (2 * pool.threads) + 1))

    def score(start: int) -> Scores:
        try:
            return solver.score(batch.select(slice(start, start + step)))
        except TooManyPathsError as error:
            error.index += start
            raise

    waits = [pool.start(partial(score, start)) for start in range(0, len(batch), step)]
    return lambda: Scores(*map(np.concatenate, zip(*(wait() for wait in waits), strict=True)))


def _input_order(groups: list[Group]) -> np.ndarray | slice:
    if len(groups) == 1:
        return slice(None)
    return np.argsort(np.concatenate([group.lines for group in groups]), kind="stable")
