"""The best distinct boards of an optimization."""

from typing import NamedTuple

import numpy as np

from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Board
from wordsdb.optimizer.space import Space


class RankedBoard(NamedTuple):
    board: Board
    score: int
    word_count: int


class Leaderboard:
    """Of boards that score alike, those with the higher hash stay, as in the kernel."""

    def __init__(self, space: Space, places: int, earlier: list[Board]) -> None:
        self._space = space
        self.places = places
        self._earlier = self._scored(earlier)
        self._leaders: list[tuple[int, int, Board]] = []

    @property
    def best(self) -> int:
        values = [self._value(found) for found in self._earlier[:1]]
        return max(values + [value for value, _, _ in self._leaders[:1]], default=-1)

    @property
    def floor(self) -> int:
        """The least that a board needs for a place."""
        return self._leaders[-1][0] if len(self._leaders) == self.places else 0

    def add(self, best: np.ndarray) -> None:
        known = {key for _, key, _ in self._leaders}
        new = [
            (int(entry["score"]), int(entry["key"]), self._space.board(entry["board"]))
            for entry in best[best["score"] >= self.floor]
            if int(entry["key"]) not in known
        ]
        ranked = sorted(self._leaders + new, key=lambda leader: leader[:2], reverse=True)
        self._leaders = ranked[: self.places]

    def best_board(self) -> str:
        """As text. There must be one."""
        is_new = self._leaders and self._leaders[0][0] == self.best
        board = self._space.canonical(self._leaders[0][2] if is_new else self._earlier[0].board)
        return board.text(self._space.solver.game.qu)

    def found(self) -> list[RankedBoard]:
        """Best first, scored afresh by the solver."""
        boards = [board for _, _, board in self._leaders] + [each.board for each in self._earlier]
        return self._scored(boards)[: self.places]

    def _scored(self, boards: list[Board]) -> list[RankedBoard]:
        if not boards:
            return []
        space = self._space
        qu = self._space.solver.game.qu
        distinct = list(dict.fromkeys(map(space.canonical, boards)))
        scores, word_counts = space.solver.score(BoardBatch.of(distinct))
        found = map(RankedBoard, distinct, scores.tolist(), word_counts.tolist())
        return sorted(found, key=lambda f: (-self._value(f), -f.score, f.board.text(qu)))

    def _value(self, found: RankedBoard) -> int:
        return found.word_count if self._space.problem.objective == "words" else found.score
