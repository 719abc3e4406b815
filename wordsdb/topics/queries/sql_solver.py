"""`board_score` and `board_words`: the solver, as functions in the user's SQL."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from wordsdb.basics.errors import WordsDBError
from wordsdb.store.session import Session
from wordsdb.store.sql_extras import board_functions
from wordsdb.topics.shared.scorers import Scorers

if TYPE_CHECKING:
    from wordsdb.solver.one_board import OneBoardSolver

# A call, or DuckDB's message that it knows no such function.
SOLVER_FUNCTION = re.compile(r"\bboard_(score|words)(\s*\(| does not exist)", re.IGNORECASE)


@contextmanager
def solver_in_sql(session: Session, scorers: Scorers) -> Iterator[None]:
    with session.connection.cursor() as cursor:
        solvers = _Solvers(Session(cursor, read_only=True), scorers)
        functions = {"score": (solvers.score, "BIGINT"), "words": (solvers.words, "VARCHAR")}
        with board_functions(session, functions):
            yield


class _Solvers:
    """DuckDB calls these on its own threads, in mid-query, so they read through a cursor."""

    def __init__(self, session: Session, scorers: Scorers) -> None:
        self._session = session
        self._scorers = scorers
        self._lock = threading.Lock()
        self._loaded: dict[tuple[str, str], OneBoardSolver | WordsDBError] = {}

    def score(self, board: str, dictionary: str, game: str) -> int:
        return self._solver(dictionary, game).score(board)[0]

    def words(self, board: str, dictionary: str, game: str) -> str:
        """Each word after a space."""
        return " ".join(["", *self._solver(dictionary, game).words(board)])

    def _solver(self, dictionary: str, game: str) -> "OneBoardSolver":
        if (dictionary, game) not in self._loaded:
            self._load(dictionary, game)
        if isinstance(solver := self._loaded[dictionary, game], WordsDBError):
            raise solver.with_traceback(None)
        return solver

    def _load(self, dictionary: str, game: str) -> None:
        from wordsdb.solver.one_board import OneBoardSolver

        with self._lock:
            try:
                scorer = self._scorers.within(self._session, dictionary, game)
                self._loaded[dictionary, game] = OneBoardSolver(
                    scorer.solver, None, scorer.language
                )
            except WordsDBError as error:  # kept, since TRY would ask again for each row
                self._loaded[dictionary, game] = error
