"""Rolling boards, and simulating many rolls."""

import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from wordsdb.api.base import BUILTIN, Base
from wordsdb.basics.errors import UsageError, WordsDBError, result_on_failure
from wordsdb.parallel.threads import thread_count
from wordsdb.results.table import Table, columns_of, stacked
from wordsdb.store import dictionaries
from wordsdb.store.dictionaries import Contents
from wordsdb.store.session import Session
from wordsdb.workflows.arguments import as_list, as_size, as_word, at_least
from wordsdb.workflows.rolls import roller_for
from wordsdb.workflows.scorers import Scorer

if TYPE_CHECKING:
    pass

MAX_ROLLED, MAX_PLANTED = 1_000_000, 400
_SIMULATION_QUERIES = {
    None: "simulation_summary",
    "score": "simulated_scores",
    "word-count": "simulated_word_counts",
    "word": "simulated_words",
}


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
    ) -> Table:
        """Random boards that meet the conditions, with their scores. Nothing is stored.

        With `every_tile`, each tile is in some word. It gives up after `tries` misses in a row.
        """
        from wordsdb.game.batch import BoardBatch
        from wordsdb.play.conditions import Conditions, PuzzleRoller
        from wordsdb.workflows.boards import SCORE_COLUMNS

        at_least(1, count=count, tries=tries)
        if count > MAX_ROLLED:
            raise UsageError(f"`count` is {count}; give at most {MAX_ROLLED}, or use simulate")
        ranges = _range("words", min_words, max_words), _range("score", min_score, max_score)
        shape, used_seed, threads = as_size(size), _as_seed(seed), thread_count(threads)
        scorer = self._scorer(dictionary, game)
        roller = roller_for(scorer, dice, shape)
        conditions = Conditions(*ranges, _playable(scorer, as_list(containing)), every_tile)
        puzzles = PuzzleRoller(scorer.solver, roller, conditions, used_seed)
        rolled = puzzles.first(count, tries, threads, self._progress)
        boards = BoardBatch(roller.size, roller.tiles, rolled.cells).texts(scorer.game.qu)
        names = ([name] * count for name in (scorer.dictionary.name, scorer.game.name))
        note = f"Dice: {roller.name}. To repeat: `seed={used_seed}`" if seed is None else ""
        return Table(SCORE_COLUMNS, [boards, *names, rolled.scores, rolled.word_counts], note)

    def simulate(
        self,
        boards: int = 100_000,
        *,
        dictionary: str | Iterable[str] = BUILTIN,
        game: str | Path = "boggle",
        size: str | None = None,
        dice: str | Path | None = None,
        seed: int | None = None,
        by: Literal["score", "word-count", "word"] | None = None,
        threads: int | None = None,
    ) -> Table:
        """Rolls boards, scores the same ones under each dictionary, and stores the counts.

        There is a row for each dictionary, or `by` each score, word count or word.
        """
        import numpy as np

        from wordsdb.play.simulation import simulate
        from wordsdb.store import simulations

        at_least(1, boards=boards)
        if by not in _SIMULATION_QUERIES:
            raise UsageError(f"cannot list by {by!r}; choose score, word-count or word")
        shape, seed, threads = as_size(size), _as_seed(seed), thread_count(threads)
        scorers = self._scorers(as_list(dictionary), game)
        roller = roller_for(scorers[0], dice, shape)
        solvers = [scorer.solver for scorer in scorers]
        self._store.check_writable()
        counted = simulate(solvers, roller, boards, seed, threads, self._progress)
        runs = []
        for scorer, counts in zip(scorers, counted, strict=True):
            is_usual = roller_for(scorer, None, roller.size).identity == roller.identity
            runs.append(simulations.Simulation(*scorer[:2], roller, is_usual, seed, **vars(counts)))

        def add_runs(session: Session) -> Table:
            numbers = [(simulations.add(session, run), run.dictionary.name) for run in runs]
            query = _SIMULATION_QUERIES[by]
            return stacked([session.table(query, simulation=n, dictionary=d) for n, d in numbers])

        def unstored() -> Table:
            """The figures are worked out in SQL, so they need a database of some kind."""
            from wordsdb.store.migration import in_memory

            with in_memory() as session:
                for source, _, solver in scorers:
                    words = solver.trie.words(np.arange(len(solver.trie)))
                    dictionaries.add(session, source.name, Contents(words), "")
                table = add_runs(session)
            return Table(table.columns, [[None] * len(table), *columns_of(table)[1:]])

        with result_on_failure(unstored), self._store.write() as session:
            return add_runs(session)


def _range(name: str, lowest: int | None, highest: int | None) -> tuple[int | None, int | None]:
    at_least(0, **{f"min_{name}": lowest, f"max_{name}": highest})
    if lowest is not None and highest is not None and lowest > highest:
        raise UsageError(f"`min_{name}={lowest}` is above `max_{name}={highest}`; swap them")
    return lowest, highest


def _playable(scorer: Scorer, texts: list[str]) -> list[str]:
    words = list(dict.fromkeys(as_word(scorer.dictionary, text) for text in texts))
    if sum(map(len, words)) > MAX_PLANTED:
        raise UsageError(f"`containing` has over {MAX_PLANTED} letters in all; give fewer words")
    for word in words:
        if len(word) < scorer.game.min_length:
            raise WordsDBError(
                f"{word!r} is too short for {scorer.game.name}; "
                f"give a word of {scorer.game.min_length} letters or more"
            )
        if scorer.solver.trie.number(word) is None:
            raise WordsDBError(
                f"{word!r} is not in {scorer.dictionary.name}; choose another word or `dictionary`"
            )
    return words


def _as_seed(seed: int | None) -> int:
    at_least(0, seed=seed)
    return secrets.randbelow(10**9) if seed is None else seed
