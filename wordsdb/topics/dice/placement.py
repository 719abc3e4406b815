"""Lays words on an empty board, with tiles that the dice can really show together."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.game.rolling import Roller
from wordsdb.game.rules import Game
from wordsdb.game.tiles import Tile

_ATTEMPTS = 200
_STEPS = 3000


class Placement(NamedTuple):
    tiles: dict[int, int]  # by cell, a position in the roller's tiles
    dice: dict[int, int]  # by die, the tile that it shows


class _OutOfStepsError(Exception):
    pass


class WordPlacer:
    def __init__(self, words: Sequence[str], roller: Roller, game: Game) -> None:
        self.words = sorted(words, key=len, reverse=True)
        self.roller = roller
        cells = range(roller.size.cells)
        self.neighbours = [[c for c in cells if m >> c & 1] for m in game.neighbours(roller.size)]
        # For each word and place in it, the tiles that can come next, with the place after them.
        self.moves = [_moves(word, roller.tiles) for word in self.words]
        self.dice_with = [
            [die for die, faces in enumerate(roller.dice or ()) if tile in faces]
            for tile in range(len(roller.tiles))
        ]
        for word, moves in zip(self.words, self.moves, strict=True):
            if not self._can_spell(moves):
                raise self._impossible(word)

    def placements(self, attempts: int, random: np.random.Generator) -> Iterator[Placement]:
        """One placement for each attempt that succeeds. Raises if one shows that none can."""
        failures = 0
        for _ in range(attempts):
            try:
                placement = _Attempt(self, random, compact=failures % 4 > 0).extend(
                    Placement({}, {})
                )
            except _OutOfStepsError:
                failures += 1
                continue
            if placement is None:
                raise self._impossible(" and ".join(self.words))
            yield placement

    def first_placement(self, random: np.random.Generator) -> Placement:
        if placement := next(self.placements(_ATTEMPTS, random), None):
            return placement
        raise WordsDBError(
            f"found no way to lay {' and '.join(self.words)} on {self.roller.size} in {_ATTEMPTS} "
            "attempts; use fewer words, a larger `size` or `dice='letters'`"
        )

    def with_die(
        self, dice: dict[int, int], tile: int, order: Sequence[float]
    ) -> dict[int, int] | None:
        """`dice` with one more that shows `tile`, or None. Dice may swap tiles to make room."""
        dice = dict(dice)
        tried = set()

        def assign(tile: int) -> bool:
            for die in sorted(self.dice_with[tile], key=lambda die: (die in dice, order[die])):
                if die not in tried:
                    tried.add(die)
                    if die not in dice or assign(dice[die]):
                        dice[die] = tile
                        return True
            return False

        return dice if self.roller.dice is None or assign(tile) else None

    def _can_spell(self, moves: list[list[tuple[int, int]]]) -> bool:
        """Whether there are cells and dice enough, wherever they lie."""
        order = range(len(self.roller.dice or ()))
        seen = set()

        def spell(at: int, tiles: tuple[int, ...], dice: dict[int, int] | None) -> bool:
            if dice is None or len(tiles) > self.roller.size.cells or (at, tiles) in seen:
                return False
            seen.add((at, tiles))
            if at == len(moves) or len(seen) > _STEPS:  # in doubt, let the search decide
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
    """A random depth-first search. A `compact` one shares tiles and keeps to the edge of the
    free cells (Warnsdorff's rule), which packs tight boards but varies less."""

    def __init__(self, placer: WordPlacer, random: np.random.Generator, compact: bool) -> None:
        self._placer = placer
        self._random = random
        self._compact = compact
        self._steps = 0
        self._die_order = random.random(len(placer.roller.dice or ())).tolist()

    def extend(
        self, placement: Placement, word: int = 0, at: int = 0, path: tuple[int, ...] = ()
    ) -> Placement | None:
        """Lays this word from its letter `at` on, and all later words."""
        if at == len(self._placer.words[word]):
            word += 1
            at = 0
            path = ()
            if word == len(self._placer.words):
                return placement
        self._steps += 1
        if self._steps > _STEPS:
            raise _OutOfStepsError
        for cell in self._next_cells(placement, path):
            for grown, after in self._next_tiles(placement, cell, self._placer.moves[word][at]):
                if done := self.extend(grown, word, after, (*path, cell)):
                    return done
        return None

    def _next_cells(self, placement: Placement, path: tuple[int, ...]) -> list[int]:
        around = self._placer.neighbours
        near = around[path[-1]] if path else range(len(around))
        cells = [cell for cell in near if cell not in path]
        self._random.shuffle(cells)
        if self._compact:
            cells.sort(
                key=lambda c: (c not in placement.tiles, len(set(around[c]).difference(path)))
            )
        return cells

    def _next_tiles(
        self, placement: Placement, cell: int, moves: list[tuple[int, int]]
    ) -> Iterator[tuple[Placement, int]]:
        if cell in placement.tiles:
            yield from (
                (placement, after) for tile, after in moves if tile == placement.tiles[cell]
            )
            return
        moves = moves.copy()
        self._random.shuffle(moves)
        for tile, after in moves:
            if (dice := self._placer.with_die(placement.dice, tile, self._die_order)) is not None:
                yield Placement({**placement.tiles, cell: tile}, dice), after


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
