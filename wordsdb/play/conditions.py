"""Rolls boards until enough of them meet a puzzle setter's conditions."""

import itertools
from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Progress, Step
from wordsdb.game.batch import BoardBatch
from wordsdb.game.rolling import Roller
from wordsdb.parallel.threads import in_order
from wordsdb.play.blocks import block_random
from wordsdb.play.planting import Planter
from wordsdb.play.tile_use import TileUse
from wordsdb.solver.batch_solver import BatchSolver

_MOST_IN_BLOCK = 1024
_PLANTS_IN_BLOCK = 32


class Conditions(NamedTuple):
    words: tuple[int | None, int | None]  # the fewest and the most
    score: tuple[int | None, int | None]
    containing: Sequence[str]
    every_tile: bool


class Rolled(NamedTuple):
    """Boards that meet the conditions. `tries` counts the rolls up to each."""

    tries: np.ndarray
    cells: np.ndarray
    scores: np.ndarray
    word_counts: np.ndarray


class PuzzleRoller:
    def __init__(
        self, solver: BatchSolver, roller: Roller, conditions: Conditions, seed: int
    ) -> None:
        self._solver, self._roller, self._conditions, self._seed = solver, roller, conditions, seed
        words = conditions.containing
        self._planter = Planter(words, roller, solver.game) if words else None
        if self._planter:
            self._spare_plant = self._planter.first_plant(np.random.default_rng(seed))
        self._tile_use = TileUse(solver, roller.tiles) if conditions.every_tile else None
        # Testing every tile solves a board once for each cell, so large boards get small blocks.
        cost = (roller.size.cells / 16) ** 2 if conditions.every_tile else 1
        self._step = int(_MOST_IN_BLOCK / max(cost, 1))

    def first(self, count: int, patience: int, threads: int, progress: Progress) -> Rolled:
        """The first boards that qualify. Gives up after `patience` rolls in a row that do not."""
        parts: list[Rolled] = []
        found, last_hit = 0, 0
        with closing(in_order(self._block, itertools.count(), threads)) as blocks:
            for number, block in enumerate(blocks, 1):
                late = np.flatnonzero(np.diff(block.tries, prepend=last_hit) > patience)
                kept = min(count - found, *late[:1].tolist(), len(block.tries))
                if kept:
                    parts.append(Rolled(*(column[:kept] for column in block)))
                    found, last_hit = found + kept, int(block.tries[kept - 1])
                if found == count:
                    break
                if number * self._step - last_hit >= patience:
                    raise self._gave_up(found, count, patience)
                progress(Step("Rolling", found, count, f"{number * self._step:,} tries"))
        return Rolled(*map(np.concatenate, zip(*parts, strict=True)))

    def _block(self, number: int) -> Rolled:
        batch = self._boards(block_random(self._seed, number))
        scores, word_counts = self._solver.score(batch)
        meets = _within(scores, *self._conditions.score)
        meets &= _within(word_counts, *self._conditions.words)
        hits = np.flatnonzero(meets)
        if self._tile_use and len(hits):
            hits = hits[self._tile_use.full(batch.select(hits))]
        tries = number * self._step + hits + 1
        return Rolled(tries, batch.cells[hits], scores[hits], word_counts[hits])

    def _boards(self, random: np.random.Generator) -> BoardBatch:
        roller = self._roller
        if self._planter is None:
            return roller.roll(self._step, random)
        # Planting is slow beside rolling, so the boards of a block take turns at a few plants.
        cells = np.empty((self._step, roller.size.cells), np.uint32)
        plants = list(self._planter.plants(_PLANTS_IN_BLOCK, random)) or [self._spare_plant]
        for turn, plant in enumerate(plants):
            boards = cells[turn :: len(plants)]
            free = [cell for cell in range(roller.size.cells) if cell not in plant.tiles]
            boards[:, list(plant.tiles)] = list(plant.tiles.values())
            boards[:, free] = roller.draw(len(boards), len(free), random, list(plant.dice))
        return BoardBatch(roller.size, roller.tiles, cells)

    def _gave_up(self, found: int, count: int, patience: int) -> WordsDBError:
        if found:
            return WordsDBError(
                f"after {found:,} of {count:,} boards, {patience:,} tries in a row missed the "
                "conditions; loosen them, raise `tries`, "
                f"or use `count={found}` `seed={self._seed}`"
            )
        return WordsDBError(
            f"no board met the conditions in {patience:,} tries; loosen them or raise `tries` "
            "(wordsdb optimize finds the richest boards)"
        )


def _within(values: np.ndarray, lowest: int | None, highest: int | None) -> np.ndarray:
    return (values >= (lowest or 0)) & (highest is None or values <= highest)
