"""Rolling boards, and simulating many rolls."""

import math
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from wordsdb.api.base import BUILTIN, Base, Scorer, as_list, as_size, at_least
from wordsdb.errors import UsageError
from wordsdb.game.board import Size
from wordsdb.table import Table, stacked
from wordsdb.threads import thread_count

if TYPE_CHECKING:
    from wordsdb.game.rolling import Roller

_SIMULATION_QUERIES = {
    None: "simulation_summary",
    "score": "simulated_scores",
    "word-count": "simulated_word_counts",
    "word": "simulated_words",
}


class Rolls(Base):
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
        from wordsdb.play.simulation import simulate
        from wordsdb.store import simulations

        at_least(1, boards=boards)
        if by not in _SIMULATION_QUERIES:
            raise UsageError(f"cannot list by {by!r}; choose score, word-count or word")
        shape, seed, threads = as_size(size), _as_seed(seed), thread_count(threads)
        scorers = self._scorers(as_list(dictionary), game)
        roller = _roller(scorers[0], dice, shape)
        solvers = [scorer.solver for scorer in scorers]
        counted = simulate(solvers, roller, boards, seed, threads, self._progress)
        tables = []
        with self._store.write() as session:
            for scorer, counts in zip(scorers, counted, strict=True):
                is_usual = _roller(scorer, None, roller.size).identity == roller.identity
                run = simulations.Simulation(
                    scorer.dictionary, scorer.game, roller, is_usual, seed, **vars(counts)
                )
                number, name = simulations.add(session, run), scorer.dictionary.name
                query = _SIMULATION_QUERIES[by]
                tables.append(session.table(query, simulation=number, dictionary=name))
        return stacked(tables)


def _as_seed(seed: int | None) -> int:
    at_least(0, seed=seed)
    return secrets.randbelow(10**9) if seed is None else seed


def _roller(scorer: Scorer, dice: str | Path | None, size: Size | None) -> "Roller":
    """The named dice, else the game's usual ones, else the dictionary's letters."""
    from wordsdb.game.dice import load_dice
    from wordsdb.game.rolling import LETTERS, DiceRoller, LetterRoller, usual_dice

    game = scorer.game
    if dice is not None and dice != LETTERS:
        named = load_dice(dice)
        side = math.isqrt(len(named))
        fits = len(named) != game.size.cells and side**2 == len(named)
        square = Size(side, side)
        return DiceRoller(named, size or (square if fits and square.is_allowed else game.size))
    size = size or game.size
    if dice is None and (usual := usual_dice(game, size)):
        return DiceRoller(usual, size)
    counts = scorer.solver.trie.alphabet.counts
    return LetterRoller(counts, game.qu, size, f"{LETTERS} of {scorer.dictionary.name}")
