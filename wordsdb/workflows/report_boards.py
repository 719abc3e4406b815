"""The boards of a report: solved under each dictionary, with the worth of each cell."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wordsdb.basics.progress import Progress, Step
from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Board, Size
from wordsdb.game.rolling import draw_letters
from wordsdb.game.tiles import HOLE
from wordsdb.report.board import Found, best_first
from wordsdb.report.contents import ShownBoard, Solved
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.workflows.scorers import Scorer

MAX_BOARD_WORDS = 20_000
_SAMPLE_DRAWS = 100


def shown_board(board: Board, scorers: Sequence[Scorer], progress: Progress) -> ShownBoard:
    solved = [_solved(board, scorer.solver, progress) for scorer in scorers]
    words = {found.word: found for one in solved for found in one.words}
    listed = best_first(words.values())[:MAX_BOARD_WORDS]
    return ShownBoard(board, scorers[0].game, solved, listed, len(words))


def sample_board(scorer: Scorer, size: Size | None) -> Board:
    """The best of some draws from the dictionary's letters, the same each time."""
    game, letters = scorer.game, scorer.solver.trie.alphabet.counts
    random = np.random.default_rng(0)
    batch = draw_letters(letters, game.qu, size or game.size, _SAMPLE_DRAWS, random)
    return batch.board(int(scorer.solver.score(batch).scores.argmax()))


def _solved(board: Board, solver: BatchSolver, progress: Progress) -> Solved:
    words = [Found(*path) for path in solver.paths(board)]
    score, worth = sum(found.points for found in words), []
    for cell in range(board.size.cells):
        holed = replace(board, tiles=(*board.tiles[:cell], HOLE, *board.tiles[cell + 1 :]))
        worth.append(score - int(solver.score(BoardBatch.of([holed])).scores[0]))
        progress(Step("Weighing cells", cell + 1, board.size.cells))
    return Solved(words, worth)
