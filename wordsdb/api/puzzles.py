"""Making puzzles to publish."""

import math
from collections.abc import Iterable
from pathlib import Path

from wordsdb.api.base import BUILTIN, Base
from wordsdb.basics.errors import UsageError
from wordsdb.parallel.threads import thread_count
from wordsdb.results.table import Table
from wordsdb.workflows.arguments import as_range, as_size, at_least


class Puzzles(Base):
    def puzzle(
        self,
        count: int | None = None,
        *,
        dictionary: str = BUILTIN,
        common: str | Path | None = None,
        game: str | Path = "boggle",
        size: str | None = None,
        shape: str | None = None,
        dice: str | Path | None = None,
        theme: str | Iterable[str] = (),
        themes: str | Path | Iterable[str | Iterable[str]] | None = None,
        min_words: int | None = None,
        max_words: int | None = None,
        min_longest: int = 7,
        unused_tiles: bool = False,
        avoid: bool = True,
        avoid_list: str | Path | Iterable[str | Path] = (),
        allow: str | Iterable[str] = (),
        seed: int | None = None,
        seconds: float = 4,
        html: str | Path | None = None,
        store: bool = True,
        threads: int | None = None,
    ) -> Table:
        """Makes puzzles whose `common` words are required, and stores their boards.

        `theme` has words for every puzzle. `themes` is a file or a list with words for each, and
        then sets the default `count`. `html` names a file for pages to print.
        """
        from wordsdb.optimizer.puzzle_search import Targets
        from wordsdb.workflows.puzzles import PuzzleRequest, make, themes_for
        from wordsdb.workflows.word_sets import Avoidance

        at_least(1, count=count)
        at_least(0, min_longest=min_longest)
        if not 0 < seconds < math.inf:
            raise UsageError(f"`seconds` is {seconds:g}; give a number above 0")
        least, most = as_range("words", min_words, max_words)
        targets = Targets(least or 0, most, min_longest, not unused_tiles)
        themed, notice = themes_for(count, themes, theme)
        request = PuzzleRequest(
            themes=themed,
            size=as_size(size),
            shape=shape,
            dice=dice,
            targets=targets,
            common=common,
            avoidance=Avoidance(avoid, avoid_list, allow),
            seed=seed,
            seconds=seconds,
            notice=notice,
        )
        scorer = self._scorer(dictionary, game)
        return make(self._store, scorer, request, thread_count(threads), store, html)
