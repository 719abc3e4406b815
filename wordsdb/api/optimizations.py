"""Searching for the best boards, and listing the best that are stored."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

from wordsdb.api.base import BUILTIN, Base
from wordsdb.optimizer.problem import check_objective
from wordsdb.parallel.runner import check_placement
from wordsdb.results.table import Table
from wordsdb.workflows.arguments import as_list, as_size, at_least
from wordsdb.workflows.top_boards import top


class Optimizations(Base):
    def optimize(
        self,
        *,
        dictionary: str | None = None,
        game: str | Path | None = None,
        size: str | None = None,
        objective: Literal["points", "words"] | None = None,
        fixed: str | Iterable[str] | None = None,
        containing: str | None = None,
        dice: str | Path | None = None,
        seconds: float | None = None,
        boards: int | None = None,
        until: int | None = None,
        seed: int | None = None,
        keep: int | None = None,
        resume: bool = False,
        threads: int | None = None,
        scheduler: str | None = None,
        avoid: bool = False,
        avoid_list: str | Path | Iterable[str | Path] = (),
        allow: str | Iterable[str] = (),
    ) -> Table:
        """Searches for the best boards, and stores the `keep` best with their words.

        The defaults are enable, boggle, the game's size, points, 10 seconds and 10 boards kept.
        `avoid`, `avoid_list` and `allow` are as in `roll`.
        With `resume`, the last search that has the settings given goes on instead.
        KeyboardInterrupt is passed on once the boards found so far, its `result`, are stored.
        """
        from wordsdb.workflows.optimizations import (
            Limits,
            OptimizationRequest,
            new_optimization,
            resumed_optimization,
        )
        from wordsdb.workflows.word_sets import Avoidance

        check_placement(threads, scheduler)
        limits, avoidance = Limits(seconds, boards, until), Avoidance(avoid, avoid_list, allow)
        request = OptimizationRequest(
            size=as_size(size),
            objective=objective,
            fixed=_listed(fixed),
            containing=containing,
            dice=dice,
            seed=seed,
            keep=keep,
            limits=limits,
            avoidance=avoidance,
        )
        if resume:
            return resumed_optimization(self._store, self._scorer, dictionary, game, request).run(
                threads, scheduler
            )
        names = BUILTIN if dictionary is None else dictionary, "boggle" if game is None else game
        return new_optimization(self._store, self._scorer(*names), request).run(threads, scheduler)

    def top(
        self,
        *,
        dictionary: str | Iterable[str] | None = None,
        game: str | Path | Iterable[str | Path] | None = None,
        size: str | Iterable[str] | None = None,
        objective: Literal["points", "words"] = "points",
        limit: int = 10,
    ) -> Table:
        """The `limit` best stored boards of each dictionary, game and size, or of those named.

        Turned and mirrored copies count once, and boards with blanks do not count.
        """
        check_objective(objective)
        at_least(1, limit=limit)
        with self._store.read() as session:
            return top(session, _listed(dictionary), _listed(game), _listed(size), objective, limit)


def _listed(given: str | Path | Iterable[Any] | None) -> list[Any]:
    return [] if given is None else as_list(given)
