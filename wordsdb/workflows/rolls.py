"""Rolls boards that meet conditions."""

from collections.abc import Sequence

import numpy as np

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.basics.progress import Progress
from wordsdb.game.batch import BoardBatch
from wordsdb.game.rolling import Roller
from wordsdb.play.conditions import Conditions, PuzzleRoller
from wordsdb.results.columns import Coded
from wordsdb.results.table import Table
from wordsdb.workflows.arguments import as_seed, as_word, at_least
from wordsdb.workflows.board_rows import SCORE_COLUMNS
from wordsdb.workflows.scorers import Scorer

MAX_ROLLED, MAX_PLANTED = 1_000_000, 400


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
    conditions = conditions._replace(containing=_playable(scorer, conditions.containing))
    used_seed = as_seed(seed)
    rolled = PuzzleRoller(scorer.solver, roller, conditions, used_seed).first(
        count, tries, threads, progress
    )
    boards = BoardBatch(roller.size, roller.tiles, rolled.cells).texts(scorer.game.qu)
    names = (
        Coded([one.name], np.zeros(count, np.int8)) for one in (scorer.dictionary, scorer.game)
    )
    note = f"Dice: {roller.name}. To repeat: `seed={used_seed}`" if seed is None else ""
    return Table(SCORE_COLUMNS, [boards, *names, rolled.scores, rolled.word_counts], note)


def _playable(scorer: Scorer, texts: Sequence[str]) -> list[str]:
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
