"""Tells which boards have no tile that is in no word."""

from dataclasses import replace

import numpy as np

from wordsdb.game.batch import BoardBatch
from wordsdb.game.tiles import Tile
from wordsdb.solver.batch_solver import BatchSolver


class TileUse:
    """A word scores by its best path. So in a game where only one cell is worth anything,
    a board scores exactly if some path of some word crosses that cell."""

    def __init__(self, solver: BatchSolver, tiles: tuple[Tile, ...]) -> None:
        game = replace(
            solver.game, points={}, extra_letter_points=0, multipliers={}, letter_values={"a": 0}
        )
        self._solver = BatchSolver(solver.trie, game, solver.wide)
        self._tiles = tuple(replace(tile, value=value) for value in (0, 1) for tile in tiles)
        self._is_hole = np.array([not tile.spellings for tile in tiles])

    def full(self, batch: BoardBatch) -> np.ndarray:
        """For each board, whether words use every cell that is not a hole."""
        passed = np.ones(len(batch), bool)
        for cell in range(batch.size.cells):
            asked = passed & ~self._is_hole[batch.cells[:, cell]]
            marked = batch.cells[asked]
            marked[:, cell] += len(self._is_hole)
            passed[asked] = self._solver.score(BoardBatch(batch.size, self._tiles, marked))[0] > 0
        return passed
