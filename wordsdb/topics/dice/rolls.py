"""Rolling boards."""

from collections.abc import Iterable
from pathlib import Path

from wordsdb.basics.defaults import DEFAULT_DICTIONARY, DEFAULT_GAME
from wordsdb.basics.errors import UsageError
from wordsdb.parallel.threads import thread_count
from wordsdb.results.column_types import VARCHAR, list_of
from wordsdb.results.columns import Coded
from wordsdb.results.table import Table
from wordsdb.topics.shared.arguments import as_list, as_range, as_seed, as_size, at_least
from wordsdb.topics.shared.base import Base
from wordsdb.topics.shared.scorers import SCORE_COLUMNS

MAX_ROLLED = 1_000_000
_WRITTEN_AT_ONCE = 1 << 14  # writing boards as text takes many times their memory


class Rolls(Base):
    def roll(
        self,
        count: int = 1,
        *,
        dictionary: str = DEFAULT_DICTIONARY,
        game: str | Path = DEFAULT_GAME,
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
        import numpy as np

        from wordsdb.game.batch import BoardBatch
        from wordsdb.topics.dice.conditions import Conditions, RejectionSampler
        from wordsdb.topics.dice.rollers import roller_for
        from wordsdb.topics.dictionaries.word_sets import Avoidance, required_words

        at_least(1, count=count, tries=tries)
        if count > MAX_ROLLED:
            raise UsageError(f"`count` is {count}; give at most {MAX_ROLLED}, or use simulate")
        word_range = as_range("words", min_words, max_words)
        score_range = as_range("score", min_score, max_score)
        threads = thread_count(threads)
        used_seed = as_seed(seed)
        scorer = self._scorers.one(dictionary, game)
        roller = roller_for([scorer], dice, as_size(size), self._progress)
        avoided = Avoidance(avoid, avoid_list, allow).words(self._store, scorer)
        required = required_words(scorer, as_list(containing), avoided)
        conditions = Conditions(word_range, score_range, required, every_tile, avoided)
        sampler = RejectionSampler(scorer.solver, roller, conditions, used_seed)
        rolled = sampler.first(count, tries, threads, self._progress)
        parts = np.array_split(rolled.cells, count // _WRITTEN_AT_ONCE + 1)
        batches = (BoardBatch(roller.size, roller.tiles, cells) for cells in parts)
        boards = np.concatenate([batch.texts(scorer.game.qu) for batch in batches])
        codes = np.zeros(count, np.int8)
        names = Coded([scorer.dictionary.name], codes), Coded([scorer.game.name], codes)
        note = f"Dice: {roller.name}. To repeat: `seed={used_seed}`" if seed is None else ""
        return Table(SCORE_COLUMNS, [boards, *names, rolled.scores, rolled.word_counts], note)

    def dice(self) -> Table:
        """The built-in sets of dice, each with the faces of its dice."""
        from wordsdb.game.dice import builtin_dice

        return Table.from_rows(
            {"name": VARCHAR, "faces": list_of(VARCHAR)}, list(builtin_dice().items())
        )
