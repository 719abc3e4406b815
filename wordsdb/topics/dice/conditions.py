"""Rolls boards until enough of them meet a puzzle setter's conditions."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Progress, Step
from wordsdb.game.batch import BoardBatch
from wordsdb.game.rolling import Roller
from wordsdb.parallel.threads import in_order
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.trie import Trie
from wordsdb.topics.dice.blocks import block_random
from wordsdb.topics.dice.placement import WordPlacer
from wordsdb.topics.dice.throughput import Throughput
from wordsdb.topics.dice.tile_use import TileUse

_MAX_BLOCK_SIZE = 1024
_PLACEMENTS_IN_BLOCK = 32


class Conditions(NamedTuple):
    words: tuple[int | None, int | None] = (None, None)  # the fewest and the most
    score: tuple[int | None, int | None] = (None, None)
    containing: Sequence[str] = ()
    every_tile: bool = False
    avoided: Sequence[str] = ()


class Rolled(NamedTuple):
    """Boards that meet the conditions. `tries` counts the rolls up to each."""

    tries: np.ndarray
    cells: np.ndarray  # in the smallest type, since a million boards may be kept
    scores: np.ndarray
    word_counts: np.ndarray


class RejectionSampler:
    def __init__(
        self, solver: BatchSolver, roller: Roller, conditions: Conditions, seed: int
    ) -> None:
        self._solver = solver
        self._roller = roller
        self._conditions = conditions
        self._seed = seed
        _require_reachable(solver, roller, conditions)
        words = conditions.containing
        self._placer = WordPlacer(words, roller, solver.game) if words else None
        if self._placer:
            self._fallback = self._placer.first_placement(np.random.default_rng(seed))
        self._tile_use = TileUse(solver, roller.tiles) if conditions.every_tile else None
        any_length = replace(solver.game, min_length=1)
        self._avoided = BatchSolver(Trie.of(conditions.avoided), any_length)
        # Testing every tile solves a board once for each cell, so large boards get small blocks.
        cost = (roller.size.cells / 16) ** 2 if conditions.every_tile else 1
        self._block_size = int(_MAX_BLOCK_SIZE / max(cost, 1))
        self._throughput = Throughput()
        self._block = lru_cache(maxsize=2)(self._roll_block)

    def first(self, count: int, max_misses: int, threads: int, progress: Progress) -> Rolled:
        """The first boards that qualify. Gives up after `max_misses` rolls in a row that do not."""
        parts: list[Rolled] = []
        found = 0
        last_hit = 0
        slices = self._throughput.slices(self._block_size)
        with closing(in_order(self._try_slice, slices, threads)) as results:
            for tried, hits in results:
                late = np.flatnonzero(np.diff(hits.tries, prepend=last_hit) > max_misses)
                kept = min(count - found, *late[:1].tolist(), len(hits.tries))
                if kept:
                    parts.append(Rolled(*(column[:kept] for column in hits)))
                    found += kept
                    last_hit = int(hits.tries[kept - 1])
                if found == count:
                    break
                if tried - last_hit >= max_misses:
                    raise self._gave_up(found, count, max_misses)
                needed = (count * tried // found, "count") if found else (max_misses, "tries")
                self._throughput.check_time_for(*needed, progress)
                progress(Step("Rolling", found, count, f"{tried:,} tries"))
        return Rolled(*map(np.concatenate, zip(*parts, strict=True)))

    def _try_slice(self, place: tuple[int, slice]) -> tuple[int, Rolled]:
        """The number of rolls up to the slice's end, and its boards that qualify."""
        block, part = place
        batch = self._block(block).select(part)
        before = block * self._block_size + part.start
        with self._throughput.timing(len(batch)):
            scores, word_counts = self._solver.score(batch)
        meets = _within(scores, *self._conditions.score)
        meets &= _within(word_counts, *self._conditions.words)
        hits = np.flatnonzero(meets)
        if self._conditions.avoided and len(hits):
            hits = hits[self._avoided.score(batch.select(hits)).word_counts == 0]
        if self._tile_use and len(hits):
            hits = hits[self._tile_use.full(batch.select(hits))]
        cells = batch.cells[hits].astype(np.min_scalar_type(len(batch.tiles)))
        rolled = Rolled(before + hits + 1, cells, scores[hits], word_counts[hits])
        return before + len(batch), rolled

    def _roll_block(self, block: int) -> BoardBatch:
        roller = self._roller
        random = block_random(self._seed, block)
        if self._placer is None:
            return roller.roll(self._block_size, random)
        # Placing is slow beside rolling, so the boards of a block share a few placements.
        cells = np.empty((self._block_size, roller.size.cells), np.uint32)
        placements = list(self._placer.placements(_PLACEMENTS_IN_BLOCK, random)) or [self._fallback]
        for offset, placement in enumerate(placements):
            boards = cells[offset :: len(placements)]
            free = [cell for cell in range(roller.size.cells) if cell not in placement.tiles]
            boards[:, list(placement.tiles)] = list(placement.tiles.values())
            boards[:, free] = roller.draw(len(boards), len(free), random, list(placement.dice))
        return BoardBatch(roller.size, roller.tiles, cells)

    def _gave_up(self, found: int, count: int, max_misses: int) -> WordsDBError:
        if found:
            return WordsDBError(
                f"after {found:,} of {count:,} boards, {max_misses:,} tries in a row missed the "
                "conditions; loosen them, raise `tries`, "
                f"or use `count={found}` `seed={self._seed}`"
            )
        return WordsDBError(
            f"no board met the conditions in {max_misses:,} tries; loosen them or raise `tries` "
            "(wordsdb optimize finds the richest boards)"
        )


def _require_reachable(solver: BatchSolver, roller: Roller, conditions: Conditions) -> None:
    """Refuses conditions that a board with every word short enough for it would still miss."""
    game = solver.game
    size = roller.size
    widest = max((len(text) for tile in roller.tiles for text in tile.spellings), default=0)
    counts = np.bincount(solver.trie.lengths)[: widest * size.cells + 1].tolist()
    by_length = list(enumerate(counts))[game.min_length :]
    value = max(map(game.tile_value, roller.tiles))
    words = sum(count for _, count in by_length)
    points = sum(count * game.word_points(length, length * value) for length, count in by_length)
    for argument, lowest, most, unit in (
        ("min_words", conditions.words[0], words, "words"),
        ("min_score", conditions.score[0], points, "points"),
    ):
        if (lowest or 0) > most:
            raise WordsDBError(
                f"no board can meet `{argument}={lowest}`: the dictionary has at most {most:,} "
                f"{unit} for {size}; lower it, or choose another `dictionary`"
            )


def _within(values: np.ndarray, lowest: int | None, highest: int | None) -> np.ndarray:
    return (values >= (lowest or 0)) & (highest is None or values <= highest)
