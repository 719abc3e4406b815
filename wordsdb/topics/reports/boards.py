"""The boards of a report: solved under each dictionary, with the worth of each cell."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from wordsdb.basics.progress import Progress, Step
from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Board, Size
from wordsdb.game.rolling import draw_letters
from wordsdb.game.tiles import HOLE
from wordsdb.report.board import ShownWord, best_first
from wordsdb.report.contents import ShownBoard, Solved
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.topics.shared.scorers import Scorer

LoadScorers = Callable[[list[str], str | Path], list[Scorer]]
MAX_BOARD_WORDS = 20_000
_SAMPLE_DRAWS = 100


def shown_boards(
    wanted: Sequence[tuple[str | None, str | Path]],
    names: list[str],
    size: Size | None,
    load: LoadScorers,
    progress: Progress,
) -> list[ShownBoard]:
    """Each board in its game, once. A board of None is a sample."""
    shown = []
    for game in dict.fromkeys(game for _, game in wanted):
        scorers = load(names, game)
        texts = [text for text, its_game in wanted if its_game == game]
        boards = {_as_each_reads(text, scorers, size): None for text in texts}
        shown += [_shown_board(readings, scorers, progress) for readings in boards]
    return shown


def _as_each_reads(text: str | None, scorers: list[Scorer], size: Size | None) -> tuple[Board, ...]:
    """Each dictionary reads the board in its own game spelling."""
    if text is None:
        text = _sample_board(scorers[0], size).text(scorers[0].game.qu)
    size = scorers[0].board(text, size).size
    return tuple(scorer.board(text, size) for scorer in scorers)


def _shown_board(boards: Sequence[Board], scorers: list[Scorer], progress: Progress) -> ShownBoard:
    solved = [_solved(b, s.solver, progress) for b, s in zip(boards, scorers, strict=True)]
    words = {found.word: found for one in solved for found in one.words}
    listed = best_first(words.values())[:MAX_BOARD_WORDS]
    return ShownBoard(boards[0], scorers[0].game, solved, listed, len(words))


def _sample_board(scorer: Scorer, size: Size | None) -> Board:
    """The best of some draws from the dictionary's letters, the same each time."""
    game = scorer.game
    letters = scorer.tile_counts()
    random = np.random.default_rng(0)
    batch = draw_letters(letters, game.qu, size or game.size, _SAMPLE_DRAWS, random)
    return batch.board(int(scorer.solver.score(batch).scores.argmax()))


def _solved(board: Board, solver: BatchSolver, progress: Progress) -> Solved:
    words = [ShownWord(*path) for path in solver.paths(board)]
    score = sum(found.points for found in words)
    worth = []
    for cell in range(board.size.cells):
        holed = replace(board, tiles=(*board.tiles[:cell], HOLE, *board.tiles[cell + 1 :]))
        worth.append(score - int(solver.score(BoardBatch.of([holed])).scores[0]))
        progress(Step("Weighing cells", cell + 1, board.size.cells))
    return Solved(words, worth)
