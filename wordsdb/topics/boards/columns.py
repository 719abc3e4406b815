"""Scores a column of boards, in which a missing or bad item costs only its own row."""

from contextlib import suppress
from typing import Any

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.game.board_lines import parse_lines
from wordsdb.results.column_types import BIGINT, VARCHAR
from wordsdb.results.table import Table
from wordsdb.solver.batch_solver import TooManyPathsError
from wordsdb.solver.one_board import OneBoardSolver
from wordsdb.topics.boards.board_input import board_text, column_items

_CHUNK = 8192
_UNSCORED = -1


def score_column(solver: OneBoardSolver, boards: Any) -> Table:
    texts = list(column_items(boards, "board"))
    errors: list[str | None] = [None] * len(texts)
    for index in [index for index, item in enumerate(texts) if type(item) is not str]:
        try:
            texts[index] = str(board_text(texts[index]))
        except WordsDBError as error:
            texts[index] = None
            errors[index] = str(error)
    totals = np.full((2, len(texts)), _UNSCORED, np.int64)
    for start in range(0, len(texts), _CHUNK):
        _score_in_batches(solver, texts[start : start + _CHUNK], totals[:, start : start + _CHUNK])
    scores, word_counts = map(list[Any], totals.tolist())
    for index in np.flatnonzero(totals[0] == _UNSCORED).tolist():
        scores[index] = word_counts[index] = None
        try:
            if not errors[index]:
                scores[index], word_counts[index] = solver.score(texts[index])
        except WordsDBError as error:
            errors[index] = str(error)
    columns = {"board": VARCHAR, "score": BIGINT, "word_count": BIGINT, "error": VARCHAR}
    return Table(columns, [texts, scores, word_counts, errors])


def _score_in_batches(solver: OneBoardSolver, texts: list[str | None], totals: np.ndarray) -> None:
    """Leaves out what a file's line could not hold, and all from the first bad board on."""
    lines = "\n".join([t if t and "\n" not in t and '"' not in t else "" for t in texts]) + "\n"
    parsed = parse_lines(lines, 0, solver.solver.game.qu, solver.size, solver.language)
    for places, batch in parsed.batches:
        with suppress(TooManyPathsError):
            totals[:, places] = solver.solver.score(batch)
