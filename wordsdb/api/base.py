"""What all parts of the API share: the store, the progress callback, and loaded solvers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wordsdb.basics.progress import Progress, silent
from wordsdb.results.table import Table
from wordsdb.store import dictionaries
from wordsdb.store.database import Store, database_path
from wordsdb.store.dictionaries import Contents
from wordsdb.store.session import Session
from wordsdb.workflows.scorers import Scorers

BUILTIN = "enable"


class Base:
    _saves_memory = False  # whether `sql` trades speed for memory, as exports do

    def __init__(self, path: str | Path | None = None, *, progress: Progress | None = None) -> None:
        self._progress = progress or silent
        self._store = Store(database_path(path), _add_builtin, self._progress)
        self._solvers = Scorers(self._store)
        self._scorer = self._solvers.one
        self._scorers = self._solvers.many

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


def _add_builtin(session: Session) -> None:
    from wordsdb.wordlists import builtin_words

    dictionaries.add(session, BUILTIN, Contents(builtin_words()), "built in")
