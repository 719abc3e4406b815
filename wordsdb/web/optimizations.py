"""Find the best board: an optimization that tells the page how it stands, and stores nothing."""

import json
import threading
from collections.abc import Iterator
from typing import Any

from flask import Blueprint, Response

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Step
from wordsdb.optimizer.optimization import Optimization, OptimizationState
from wordsdb.optimizer.problem import Problem
from wordsdb.optimizer.schedule import Limits
from wordsdb.optimizer.space import Space
from wordsdb.web import fields
from wordsdb.web.database import db
from wordsdb.web.labels import as_sentence
from wordsdb.workflows.arguments import as_seed, as_size

routes = Blueprint("optimizations", __name__)
_SECONDS, _SECONDS_BETWEEN_LINES = 30, 0.2


@routes.post("/best-board")
def best_board() -> Response:
    scorer = db.scorer(**fields.rules())
    space = Space(scorer.solver, Problem(as_size(fields.text("size")) or scorer.game.size))
    running = _RunningOptimization(
        Optimization(space, as_seed(None), 1, Limits(_SECONDS)), scorer.game.qu
    )
    return Response(running.lines(), mimetype="application/x-ndjson")


class _RunningOptimization(threading.Thread):
    def __init__(self, optimization: Optimization, qu: bool) -> None:
        super().__init__(daemon=True)
        self._optimization, self._qu, self._is_wanted = optimization, qu, True
        self._latest: dict[str, Any] = {}

    def lines(self) -> Iterator[str]:
        """A line of JSON now and then. The server closes this when the page has gone."""
        self.start()
        try:
            while self.is_alive():
                self.join(_SECONDS_BETWEEN_LINES)
                yield json.dumps(self._latest) + "\n"
        finally:
            self._is_wanted = False

    def run(self) -> None:
        try:
            self._note(self._optimization.run(progress=self._on_progress))
        except WordsDBError as error:
            self._latest = {"error": as_sentence(str(error))}

    def _on_progress(self, step: Step) -> None:
        if not self._is_wanted:
            raise WordsDBError("stopped")
        self._note(self._optimization.state())

    def _note(self, state: OptimizationState) -> None:
        for best in state.best[:1]:
            self._latest = {
                "board": best.board.text(self._qu),
                "score": best.score,
                "tried": state.boards_tried,
                "share": state.seconds / _SECONDS,
            }
