"""What all parts of the API share: the store, the progress callback, and loaded solvers."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordsdb.basics.errors import UsageError
from wordsdb.basics.progress import Progress, silent
from wordsdb.game.rules import Game
from wordsdb.results.table import Table
from wordsdb.store import dictionaries, games
from wordsdb.store.database import Store, database_path
from wordsdb.store.dictionaries import Contents, Dictionary
from wordsdb.store.locks import PATIENT
from wordsdb.store.session import Session
from wordsdb.workflows.scorers import Scorer

if TYPE_CHECKING:
    from wordsdb.solver.batch_solver import BatchSolver

BUILTIN = "enable"
_SOLVERS_KEPT = 4


class Base:
    _saves_memory = False  # whether `sql` trades speed for memory, as exports do

    def __init__(self, path: str | Path | None = None, *, progress: Progress | None = None) -> None:
        self._progress = progress or silent
        self._store = Store(database_path(path), _add_builtin, self._progress)
        self._solvers: dict[tuple[int, str], BatchSolver] = {}

    @property
    def path(self) -> Path:
        """Where the database is."""
        return self._store.path

    def _ask(self, query: str, names: Sequence[str], /, **parameters: Any) -> Table:
        """Runs a query whose parameters `names` name dictionaries."""
        with self._store.read() as session:
            for key in names:
                if parameters[key] is not None:
                    parameters[key] = dictionaries.require(session, parameters[key]).name
            return session.table(query, **parameters)

    def _scorers(self, names: Iterable[str], game: str | Path) -> list[Scorer]:
        with self._store.read(PATIENT) as session:
            rules = games.resolve(session, game)
            chosen = dict.fromkeys(dictionaries.require(session, name) for name in names)
            solvers = {d: self._solvers.get((d.edition_id, rules.rules)) for d in chosen}
            words = {d: dictionaries.lines(session, d) for d in chosen if not solvers[d]}
        if not chosen:
            raise UsageError("no dictionary was named; give at least one")
        return [Scorer(d, rules, solvers[d] or self._load(d, rules, words[d])) for d in chosen]

    def _scorer(self, dictionary: str, game: str | Path) -> Scorer:
        return self._scorers([dictionary], game)[0]

    def _load(self, dictionary: Dictionary, game: Game, lines: str) -> "BatchSolver":
        from wordsdb.solver.batch_solver import BatchSolver
        from wordsdb.solver.jit import announce_compiling
        from wordsdb.solver.trie import Trie

        announce_compiling(self._progress)
        if len(self._solvers) >= _SOLVERS_KEPT:
            del self._solvers[next(iter(self._solvers))]
        solver = self._solvers[dictionary.edition_id, game.rules] = BatchSolver(Trie(lines), game)
        return solver


def _add_builtin(session: Session) -> None:
    from wordsdb.wordlists import builtin_words

    dictionaries.add(session, BUILTIN, Contents(builtin_words()), "built in")
