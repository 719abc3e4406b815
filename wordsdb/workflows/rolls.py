"""Rolls boards that meet conditions."""

import numpy as np

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.basics.progress import Progress, Step, silent
from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Board
from wordsdb.game.rolling import Roller
from wordsdb.play.conditions import Conditions, RejectionSampler
from wordsdb.results.columns import Coded
from wordsdb.results.table import Table
from wordsdb.store.database import Store
from wordsdb.workflows.arguments import as_seed, at_least
from wordsdb.workflows.board_rows import SCORE_COLUMNS
from wordsdb.workflows.scorers import Scorer
from wordsdb.workflows.word_sets import Avoidance, hidden_words, require_allowed

MAX_ROLLED = 1_000_000
_CLEAN_TRIES = 100_000
_WRITTEN_AT_ONCE = 1 << 14  # writing boards as text takes many times their memory


def roll(
    scorer: Scorer,
    roller: Roller,
    conditions: Conditions,
    count: int,
    tries: int,
    seed: int | None,
    threads: int,
    progress: Progress,
) -> Table:
    at_least(1, count=count, tries=tries)
    if count > MAX_ROLLED:
        raise UsageError(f"`count` is {count}; give at most {MAX_ROLLED}, or use simulate")
    conditions = conditions._replace(containing=_playable(scorer, conditions))
    used_seed = as_seed(seed)
    sampler = RejectionSampler(scorer.solver, roller, conditions, used_seed)
    rolled = sampler.first(count, tries, threads, progress)
    parts = np.array_split(rolled.cells, count // _WRITTEN_AT_ONCE + 1)
    batches = (BoardBatch(roller.size, roller.tiles, cells) for cells in parts)
    boards = np.concatenate([batch.texts(scorer.game.qu) for batch in batches])
    names = (
        Coded([one.name], np.zeros(count, np.int8)) for one in (scorer.dictionary, scorer.game)
    )
    note = f"Dice: {roller.name}. To repeat: `seed={used_seed}`" if seed is None else ""
    return Table(SCORE_COLUMNS, [boards, *names, rolled.scores, rolled.word_counts], note)


def clean_roll(store: Store, scorer: Scorer, roller: Roller) -> Board:
    """A random board without a word to avoid, unless the dice hardly have one."""
    conditions, seed = Conditions(avoided=Avoidance(True).words(store, scorer)), as_seed(None)
    sampler = RejectionSampler(scorer.solver, roller, conditions, seed)
    try:
        rolled = sampler.first(1, _CLEAN_TRIES, 1, silent)
    except WordsDBError:
        store.progress(Step("No roll was free of offensive words, so this one may have some."))
        return roller.roll(1, np.random.default_rng(seed)).board(0)
    return BoardBatch(roller.size, roller.tiles, rolled.cells).board(0)


def _playable(scorer: Scorer, conditions: Conditions) -> list[str]:
    words = hidden_words(scorer, conditions.containing, "containing")
    require_allowed(scorer, words, conditions.avoided)
    for word in words:
        if scorer.solver.trie.number(word) is None:
            raise WordsDBError(
                f"{word!r} is not in {scorer.dictionary.name}; choose another word or `dictionary`"
            )
    return words
