"""A solver, with the stored dictionary and the game that its results belong to."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordsdb.basics.errors import UsageError
from wordsdb.game.board import Board, Size
from wordsdb.game.parsing import parse_board
from wordsdb.game.rules import Game
from wordsdb.store import dictionaries, games
from wordsdb.store.database import Store
from wordsdb.store.dictionaries import Dictionary
from wordsdb.store.locks import PATIENT

if TYPE_CHECKING:
    from wordsdb.solver.batch_solver import BatchSolver

_SOLVERS_KEPT = 4


class Scorer(NamedTuple):
    dictionary: Dictionary
    game: Game
    solver: "BatchSolver"

    def board(self, text: str, size: Size | None = None) -> Board:
        return parse_board(text, self.game.qu, size)


class Scorers:
    """Loads scorers by name, and keeps the solvers of the last few."""

    def __init__(self, store: Store) -> None:
        self._store, self._solvers = store, dict[tuple[int, str], "BatchSolver"]()

    def one(self, dictionary: str, game: str | Path) -> Scorer:
        return self.many([dictionary], game)[0]

    def many(self, names: Iterable[str], game: str | Path) -> list[Scorer]:
        with self._store.read(PATIENT) as session:
            rules = games.resolve(session, game)
            chosen = dict.fromkeys(dictionaries.require(session, name) for name in names)
            solvers = {d: self._solvers.get((d.edition_id, rules.rules)) for d in chosen}
            words = {d: dictionaries.lines(session, d) for d in chosen if not solvers[d]}
        if not chosen:
            raise UsageError("no dictionary was named; give at least one")
        return [Scorer(d, rules, solvers[d] or self._load(d, rules, words[d])) for d in chosen]

    def _load(self, dictionary: Dictionary, game: Game, lines: str) -> "BatchSolver":
        from wordsdb.solver.batch_solver import BatchSolver
        from wordsdb.solver.jit import announce_compiling
        from wordsdb.solver.trie import Trie

        announce_compiling(self._store.progress)
        if len(self._solvers) >= _SOLVERS_KEPT:
            self._solvers.pop(next(iter(self._solvers)), None)
        solver = self._solvers[dictionary.edition_id, game.rules] = BatchSolver(Trie(lines), game)
        return solver
