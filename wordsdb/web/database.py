"""The API, with the few things that only the page asks of it."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, cast

from flask import current_app, g, has_request_context, request
from werkzeug.local import LocalProxy

from wordsdb.api import WordsDB
from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Step
from wordsdb.report.contents import Difference
from wordsdb.results.table import Table
from wordsdb.workflows.report_contents import read_difference
from wordsdb.workflows.scorers import Scorer
from wordsdb.workflows.word_sets import AVOID, COMMON, common_words


class Catalog(NamedTuple):
    dictionaries: Table
    games: Table

    @property
    def names(self) -> list[str]:
        """Of the dictionaries, with the built-in helper lists."""
        return sorted({*self.dictionaries.column("name"), COMMON, AVOID})


class PageDatabase(WordsDB):
    """What a keystroke needs is kept until the file changes, since opening it takes too long."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, progress=on_progress)
        self._catalog = lru_cache(1)(lambda stamp: Catalog(self.dictionaries(), self.games()))
        self._common = lru_cache(4)(lambda stamp, *which: common_words(self._store, *which))

    @property
    def catalog(self) -> Catalog:
        return self._catalog(self._stamp())

    def scorer(self, dictionary: str, game: str) -> Scorer:
        return self._scorer(dictionary, game)

    def common_words(self, scorer: Scorer, source: str | None) -> set[str] | None:
        return self._common(self._stamp(), scorer.dictionary, source)

    def difference(self, names: list[str]) -> Difference:
        with self._store.read() as session:
            return read_difference(session, names, 1, None)

    def _stamp(self) -> object:
        """The same object for as long as the file is unchanged."""
        cache = self._solvers.cache
        return cache.get("stamp") or cache.read("stamp", lambda session: object())


db = cast(PageDatabase, LocalProxy(lambda: current_app.extensions["database"]))


def notices() -> list[str]:
    """What this request's boards gave cause to say: letters that are in no word."""
    return g.setdefault("notices", [])


def stop_if_abandoned() -> None:
    """The page stops work by dropping its request."""
    has_gone: Callable[[], bool] = request.environ["waitress.client_disconnected"]
    if has_gone():
        raise WordsDBError("stopped")


def on_progress(step: Step) -> None:
    if has_request_context():
        stop_if_abandoned()
        if step.label.startswith("No word"):  # other notices are of waits, which are over by then
            notices().append(step.label)
