"""Searching for the best boards, and listing the best that are stored."""

from itertools import groupby
from pathlib import Path
from typing import Literal

from wordsdb.api.base import BUILTIN, Base
from wordsdb.basics.errors import UsageError
from wordsdb.game.parsing import parse_board
from wordsdb.game.rules import Game
from wordsdb.game.symmetry import canonical, symmetries
from wordsdb.optimizer.problem import check_objective
from wordsdb.results.table import Table
from wordsdb.store import dictionaries, games
from wordsdb.store.locks import BRIEF, PATIENT
from wordsdb.workflows.arguments import as_size, at_least

MAX_KEEP = 1000
_COPIES = 8  # a board may be stored turned and mirrored in so many ways


class Searches(Base):
    def optimize(
        self,
        *,
        dictionary: str | None = None,
        game: str | Path | None = None,
        size: str | None = None,
        objective: Literal["points", "words"] | None = None,
        fixed: str | None = None,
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
    ) -> Table:
        """Searches for the best boards, and stores the `keep` best with their words.

        The defaults are enable, boggle, the game's size, points, 10 seconds and 10 boards kept.
        With `resume`, the last search that has the settings given goes on instead.
        KeyboardInterrupt is passed on once the boards found so far, its `result`, are stored.
        """
        from wordsdb.optimizer.schedule import Limits
        from wordsdb.parallel.runner import check_placement
        from wordsdb.workflows.optimizations import Wishes, new_search, resumed_search

        check_objective(objective)
        check_placement(threads, scheduler)
        at_least(0, seed=seed)
        if keep is not None and not 1 <= keep <= MAX_KEEP:
            raise UsageError(f"`keep` is {keep}; give a number from 1 to {MAX_KEEP}")
        limits = Limits(seconds, boards, until)
        wishes = Wishes(as_size(size), objective, fixed, containing, dice, seed, keep, limits)
        if resume:
            names = self._stored_names(dictionary, game, PATIENT)
            search = resumed_search(self._store, self._scorer, *names, wishes)
        else:
            scorer = self._scorer(
                BUILTIN if dictionary is None else dictionary, "boggle" if game is None else game
            )
            search = new_search(self._store, scorer, wishes)
        return search.run(threads, scheduler, self._progress)

    def top(
        self,
        *,
        dictionary: str | None = None,
        game: str | Path | None = None,
        size: str | None = None,
        objective: Literal["points", "words"] = "points",
        limit: int = 10,
    ) -> Table:
        """The `limit` best stored boards of each dictionary, game and size, or of those named.

        Turned and mirrored copies count once, and boards with blanks do not count.
        """
        check_objective(objective)
        at_least(1, limit=limit)
        shape = size if size is None else str(as_size(size))
        dictionary, game = self._stored_names(dictionary, game)
        with self._store.read() as session:
            rules = games.stored(session)
            table = session.table(
                "top_boards",
                dictionary=dictionary,
                game=game,
                size=shape,
                objective=objective,
                limit=limit * _COPIES,
            )
        rows = []
        for (_, name, _), group in groupby(table.rows, lambda row: row[-3:]):
            rows += _distinct(list(group), rules[name], limit)
        best = Table.from_rows(table.columns, rows)
        best.note = "" if rows else "No such boards are stored. Find some with: wordsdb optimize"
        return best

    def _stored_names(
        self, dictionary: str | None, game: str | Path | None, wait: float = BRIEF
    ) -> tuple[str | None, str | None]:
        with self._store.read(wait) as session:
            return (
                None if dictionary is None else dictionaries.require(session, dictionary).name,
                None if game is None else games.resolve(session, game).name,
            )


def _distinct(rows: list[tuple], game: Game, limit: int) -> list[tuple]:
    """The first rows whose boards, all of one size, are not copies of each other."""
    orders = symmetries(parse_board(rows[0][0], game.qu).size, game)
    firsts: dict[object, tuple] = {}
    for row in rows:
        firsts.setdefault(canonical(parse_board(row[0], game.qu), game, orders), row)
        if len(firsts) == limit:
            break
    return list(firsts.values())
