"""Rolling boards."""

from collections.abc import Iterable
from pathlib import Path

from wordsdb.api.base import BUILTIN, Base
from wordsdb.parallel.threads import thread_count
from wordsdb.results.table import Table
from wordsdb.workflows.arguments import as_list, as_range, as_size


class Rolls(Base):
    def roll(
        self,
        count: int = 1,
        *,
        dictionary: str = BUILTIN,
        game: str | Path = "boggle",
        size: str | None = None,
        dice: str | Path | None = None,
        seed: int | None = None,
        min_words: int | None = None,
        max_words: int | None = None,
        min_score: int | None = None,
        max_score: int | None = None,
        containing: str | Iterable[str] = (),
        every_tile: bool = False,
        tries: int = 1_000_000,
        threads: int | None = None,
        avoid: bool = False,
        avoid_list: str | Path | Iterable[str | Path] = (),
        allow: str | Iterable[str] = (),
    ) -> Table:
        """Random boards that meet the conditions, with their scores. Nothing is stored.

        With `every_tile`, each tile is in some word. It gives up after `tries` misses in a row.
        `avoid` keeps the built-in offensive words off the boards, and `avoid_list` those of other
        dictionaries or files, less the words to `allow`.
        """
        from wordsdb.workflows.rollers import roller_for
        from wordsdb.workflows.rolls import Conditions, roll
        from wordsdb.workflows.word_sets import Avoidance

        ranges = as_range("words", min_words, max_words), as_range("score", min_score, max_score)
        shape, threads = as_size(size), thread_count(threads)
        scorer = self._scorer(dictionary, game)
        avoided = Avoidance(avoid, avoid_list, allow).words(self._store, scorer)
        conditions = Conditions(*ranges, as_list(containing), every_tile, avoided)
        roller = roller_for([scorer], dice, shape, self._progress)
        return roll(scorer, roller, conditions, count, tries, seed, threads, self._progress)
