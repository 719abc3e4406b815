"""The board that is rolled when none is given."""

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Step, silent
from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Board
from wordsdb.game.rolling import Roller
from wordsdb.store.database import Store
from wordsdb.topics.dice.conditions import Conditions, RejectionSampler
from wordsdb.topics.dictionaries.word_sets import Avoidance
from wordsdb.topics.shared.arguments import as_seed
from wordsdb.topics.shared.scorers import Scorer

_CLEAN_TRIES = 100_000


def clean_roll(store: Store, scorer: Scorer, roller: Roller) -> Board:
    """A random board without a word to avoid, unless the dice hardly have one."""
    conditions = Conditions(avoided=Avoidance(True).words(store, scorer))
    seed = as_seed(None)
    sampler = RejectionSampler(scorer.solver, roller, conditions, seed)
    try:
        rolled = sampler.first(1, _CLEAN_TRIES, 1, silent)
    except WordsDBError:
        store.progress(Step("No roll was free of offensive words, so this one may have some."))
        return roller.roll(1, np.random.default_rng(seed)).board(0)
    return BoardBatch(roller.size, roller.tiles, rolled.cells).board(0)
