"""Lays words on an empty board, with tiles that the dice can really show together."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.game.rolling import Roller
from wordsdb.game.rules import Game
from wordsdb.game.tiles import Tile

ATTEMPTS, _STEPS = 200, 3000


class Plant(NamedTuple):
    tiles: dict[int, int]  # by cell, a position in the roller's tiles
    dice: dict[int, int]  # by die, the tile that it shows


class _OutOfStepsError(Exception):
    pass


class Planter:
    def __init__(self, words: Sequence[str], roller: Roller, game: Game) -> None:
        self.words, self.roller = sorted(words, key=len, reverse=True), roller
        cells = range(roller.size.cells)
        self.neighbours = [[c for c in cells if m >> c & 1] for m in game.neighbours(roller.size)]
        # For each word and place in it, the tiles that can come next, with the place after them.
        self.moves = [_moves(word, roller.tiles) for word in self.words]
        self.holders = [
            [die for die, faces in enumerate(roller.dice or ()) if tile in faces]
            for tile in range(len(roller.tiles))
        ]
        for word, moves in zip(self.words, self.moves, strict=True):
            if not self._can_spell(moves):
                raise self._impossible(word)

    def plants(self, attempts: int, random: np.random.Generator) -> Iterator[Plant]:
        """One plant for each attempt that succeeds. Raises if one shows that none can."""
        failures = 0
        for _ in range(attempts):
            try:
                plant = _Attempt(self, random, thrifty=failures % 4 > 0).extend(Plant({}, {}))
            except _OutOfStepsError:
                failures += 1
                continue
            if plant is None:
                raise self._impossible(" and ".join(self.words))
            yield plant

    def first_plant(self, random: np.random.Generator) -> Plant:
        if plant := next(self.plants(ATTEMPTS, random), None):
            return plant
        raise WordsDBError(
            f"found no way to lay {' and '.join(self.words)} on {self.roller.size} in {ATTEMPTS} "
            "attempts; use fewer words, a larger `size` or `dice='letters'`"
        )

    def with_die(
        self, dice: dict[int, int], tile: int, order: Sequence[float]
    ) -> dict[int, int] | None:
        """`dice` with one more that shows `tile`, or None. Dice may swap tiles to make room."""
        dice, tried = dict(dice), set()

        def assign(tile: int) -> bool:
            for die in sorted(self.holders[tile], key=lambda die: (die in dice, order[die])):
                if die not in tried:
                    tried.add(die)
                    if die not in dice or assign(dice[die]):
                        dice[die] = tile
                        return True
            return False

        return dice if self.roller.dice is None or assign(tile) else None

    def _can_spell(self, moves: list[list[tuple[int, int]]]) -> bool:
        """Whether there are cells and dice enough, wherever they lie."""
        order, seen = range(len(self.roller.dice or ())), set()

        def spell(at: int, tiles: tuple[int, ...], dice: dict[int, int] | None) -> bool:
            if dice is None or len(tiles) > self.roller.size.cells or (at, tiles) in seen:
                return False
            seen.add((at, tiles))
            if at == len(moves) or len(seen) > _STEPS:  # in doubt, let the planting decide
                return True
            return any(
                spell(after, tuple(sorted((*tiles, tile))), self.with_die(dice, tile, order))
                for tile, after in moves[at]
            )

        return spell(0, (), {})

    def _impossible(self, words: str) -> WordsDBError:
        return WordsDBError(
            f"no {self.roller.size} board (dice: {self.roller.name}) can contain {words}; "
            "choose other words, other `dice` or a larger `size`"
        )


class _Attempt:
    """A random depth-first search. A `thrifty` one shares tiles and keeps to the edge of the
    free cells (Warnsdorff's rule), which packs tight boards but varies less."""

    def __init__(self, planter: Planter, random: np.random.Generator, thrifty: bool) -> None:
        self._planter, self._random, self._thrifty, self._steps = planter, random, thrifty, 0
        self._die_order = random.random(len(planter.roller.dice or ())).tolist()

    def extend(
        self, plant: Plant, word: int = 0, at: int = 0, path: tuple[int, ...] = ()
    ) -> Plant | None:
        """Lays this word from its letter `at` on, and all later words."""
        if at == len(self._planter.words[word]):
            word, at, path = word + 1, 0, ()
            if word == len(self._planter.words):
                return plant
        self._steps += 1
        if self._steps > _STEPS:
            raise _OutOfStepsError
        for cell in self._next_cells(plant, path):
            for grown, after in self._next_tiles(plant, cell, self._planter.moves[word][at]):
                if done := self.extend(grown, word, after, (*path, cell)):
                    return done
        return None

    def _next_cells(self, plant: Plant, path: tuple[int, ...]) -> list[int]:
        around = self._planter.neighbours
        near = around[path[-1]] if path else range(len(around))
        cells = [cell for cell in near if cell not in path]
        self._random.shuffle(cells)
        if self._thrifty:
            cells.sort(key=lambda c: (c not in plant.tiles, len(set(around[c]).difference(path))))
        return cells

    def _next_tiles(
        self, plant: Plant, cell: int, moves: list[tuple[int, int]]
    ) -> Iterator[tuple[Plant, int]]:
        if cell in plant.tiles:
            yield from ((plant, after) for tile, after in moves if tile == plant.tiles[cell])
            return
        moves = moves.copy()
        self._random.shuffle(moves)
        for tile, after in moves:
            if (dice := self._planter.with_die(plant.dice, tile, self._die_order)) is not None:
                yield Plant({**plant.tiles, cell: tile}, dice), after


def _moves(word: str, tiles: Sequence[Tile]) -> list[list[tuple[int, int]]]:
    return [
        [
            (number, at + len(letters))
            for number, tile in enumerate(tiles)
            for letters in ([word[at]] if tile.is_blank else tile.spellings)
            if word.startswith(letters, at)
            and not (tile.starts_word and at)
            and not (tile.ends_word and at + len(letters) < len(word))
        ]
        for at in range(len(word))
    ]
