"""Runs the user's queries, with the solver and the user's data frames in reach."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from typing import Any, NamedTuple, TypeVar

from wordsdb.basics.errors import WordsDBError
from wordsdb.store.database import Store
from wordsdb.store.installation import show_users_own
from wordsdb.store.locks import BRIEF
from wordsdb.store.session import Session
from wordsdb.store.sql_extras import register_frames
from wordsdb.topics.queries.sql_solver import SOLVER_FUNCTION, solver_in_sql
from wordsdb.topics.shared.scorers import Scorers

T = TypeVar("T")


class UserSql(NamedTuple):
    store: Store
    scorers: Scorers
    frames: Mapping[str, Any] | None = None

    def run(self, query: str, work: Callable[[Session], T], write: bool, saves_memory: bool) -> T:
        """The solver is lent only to a query that names it, or that failed for lack of it, as one
        does that reads a view of the user's; and to a script, which could not safely run twice."""
        if not SOLVER_FUNCTION.search(query) and ";" not in query.strip().rstrip(";"):
            try:
                return self._in_session(work, False, write, saves_memory)
            except WordsDBError as error:
                if not SOLVER_FUNCTION.search(str(error)):
                    raise
        return self._in_session(work, True, write, saves_memory)

    def _in_session(
        self, work: Callable[[Session], T], solves: bool, write: bool, saves_memory: bool
    ) -> T:
        with self.store.write(BRIEF) if write else self.store.read(alone=saves_memory) as session:
            show_users_own(session)
            if self.frames is not None:
                register_frames(session, self.frames)
            with solver_in_sql(session, self.scorers) if solves else nullcontext():
                return work(session)
