"""What all parts of the API share: the store, the progress callback, and loaded solvers."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from wordsdb.errors import UsageError
from wordsdb.game.board import Size
from wordsdb.game.rules import Game
from wordsdb.letters import is_word, normalize
from wordsdb.progress import Progress, silent
from wordsdb.store import dictionaries, games
from wordsdb.store.database import Store, database_path
from wordsdb.store.dictionaries import Contents, Dictionary
from wordsdb.store.session import Session
from wordsdb.table import Table

if TYPE_CHECKING:
    from wordsdb.solver.solver import Solver

BUILTIN = "enable"
_SOLVERS_KEPT = 4
_HIGHEST_COUNT = 2**62


class Scorer(NamedTuple):
    """A solver, with the stored dictionary and the game that its results belong to."""

    dictionary: Dictionary
    game: Game
    solver: "Solver"


class Base:
    def __init__(self, path: str | Path | None = None, *, progress: Progress | None = None) -> None:
        self._progress = progress or silent
        self._store = Store(database_path(path), _add_builtin, self._progress)
        self._solvers: dict[tuple[int, str], Solver] = {}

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
        with self._store.read() as session:
            rules = games.resolve(session, game)
            chosen = dict.fromkeys(dictionaries.require(session, name) for name in names)
            solvers = {d: self._solvers.get((d.edition_id, rules.rules)) for d in chosen}
            words = {d: dictionaries.lines(session, d) for d in chosen if not solvers[d]}
        if not chosen:
            raise UsageError("no dictionary was named; give at least one")
        return [Scorer(d, rules, solvers[d] or self._load(d, rules, words[d])) for d in chosen]

    def _scorer(self, dictionary: str, game: str | Path) -> Scorer:
        return self._scorers([dictionary], game)[0]

    def _load(self, dictionary: Dictionary, game: Game, lines: str) -> "Solver":
        from wordsdb.solver.compiled import announce_compiling
        from wordsdb.solver.solver import Solver
        from wordsdb.solver.trie import Trie

        announce_compiling(self._progress)
        if len(self._solvers) >= _SOLVERS_KEPT:
            del self._solvers[next(iter(self._solvers))]
        solver = self._solvers[dictionary.edition_id, game.rules] = Solver(Trie(lines), game)
        return solver


def _add_builtin(session: Session) -> None:
    from wordsdb.wordlists import builtin_words

    dictionaries.add(session, BUILTIN, Contents(builtin_words()), "built in")


def as_list(one_or_more: str | Path | Iterable[Any]) -> list[Any]:
    """Lets an argument be one text or path, or several."""
    if isinstance(one_or_more, str | Path):
        return [one_or_more]
    return list(one_or_more)


def as_size(size: str | None) -> Size | None:
    return None if size is None else Size.parse(size)


def as_spelled_in(dictionary: Dictionary, text: str) -> str:
    """What a user typed, in the case, Unicode form and game spelling of the dictionary."""
    if dictionary.fold is None:
        return normalize(text.strip())
    from wordsdb.wordlists import fold

    return fold(normalize(text.strip()), dictionary.fold)


def as_word(dictionary: Dictionary, text: str) -> str:
    word = as_spelled_in(dictionary, text)
    if not is_word(word):
        raise UsageError(f"{text[:80]!r} is not a word; use letters only")
    return word


def at_least(lowest: int, **counts: int | None) -> None:
    """Checks arguments that count something."""
    for name, count in counts.items():
        if count is not None and not lowest <= count <= _HIGHEST_COUNT:
            remedy = f"give {lowest} or more" if count < lowest else "give a smaller number"
            raise UsageError(f"--{name.replace('_', '-')} is {count}; {remedy}")
