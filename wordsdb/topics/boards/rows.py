"""Scored batches in the forms that tables and the store take."""

from collections.abc import Sequence

import numpy as np

from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Size
from wordsdb.results.column_types import BIGINT, INTEGER, VARCHAR
from wordsdb.results.columns import Coded
from wordsdb.results.table import Table
from wordsdb.solver.batch_solver import Scores
from wordsdb.topics.boards.scores import SolvedBoards
from wordsdb.topics.shared.scorers import Scorer


def solved_boards(scorer: Scorer, batch: BoardBatch, scores: Scores | None = None) -> SolvedBoards:
    """Boards with their words, ready for `wordsdb.topics.boards.scores.add`."""
    scores = scores or scorer.solver.score(batch)
    finds = scorer.solver.find(batch, scores.word_counts)
    texts = batch.texts(scorer.game.qu).tolist()
    return SolvedBoards(scorer.dictionary, scorer.game, batch.size, texts, *scores, *finds)


def ranked_boards(
    scorer: Scorer, size: Size, texts: Sequence[bytes], scores: Scores, status: str
) -> Table:
    """The rows that a search or a proof would have read back, had it been stored."""
    same = (status, scorer.dictionary.name, scorer.game.name, str(size))
    codes = np.zeros(len(texts), np.int8)
    columns = {"board": VARCHAR, "score": BIGINT, "word_count": INTEGER}
    columns |= dict.fromkeys(("status", "dictionary", "game", "size"), VARCHAR)
    return Table(columns, [np.array(texts, "S"), *scores, *(Coded([one], codes) for one in same)])
