"""The words that can score, each as a sequence of tiles."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

import numpy as np

from wordsdb.game.tiles import MAX_LETTERS, Tile
from wordsdb.prover.paths import PAIRS
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.signatures import Int64s, UInt8s

MAX_TILES = 0xFFFF
# A spelling has a character for each tile: its letter, or one of these private ones.
_FIRST_SPECIAL = 0xF0000


class WordTiles(NamedTuple):
    """The playable words. `tiles` has a row to a word, and is padded with an unused tile."""

    tiles: Annotated[np.ndarray, np.uint16, 2]
    lengths: UInt8s
    point_ranks: UInt8s
    equal_pairs: Int64s


def playable(
    solver: BatchSolver, cells: int, specials: Counter[Tile]
) -> tuple[list[str], list[int]]:
    """Each way to cut a word into at most `cells` tiles, shortest first, and its points.

    `specials` counts the pinned tiles that no free cell can hold.
    """
    trie = solver.trie
    game = solver.game
    by_length = [game.word_points(length) for length in range(MAX_LETTERS * cells + 1)]
    pieces = {piece for tile in specials for piece in tile.spellings}
    spellings = []
    for word in trie.words(np.flatnonzero(trie.lengths < len(by_length))):
        points = by_length[len(word)]
        if pieces and any(piece in word for piece in pieces):
            spellings += [(cut, points) for cut in _cuts(word, game.qu, specials, "")]
        elif not game.qu or "q" not in word:
            spellings.append((word, points))
        elif word.count("q") == word.count("qu"):
            spellings.append((word.replace("qu", "q"), points))
    spellings = [(cut, points) for cut, points in spellings if points > 0 and len(cut) <= cells]
    spellings.sort(key=lambda spelling: len(spelling[0]))
    return [cut for cut, _ in spellings], [points for _, points in spellings]


def _cuts(rest: str, qu: bool, specials: Counter[Tile], so_far: str) -> Iterator[str]:
    if not rest:
        yield so_far
        return
    plain = "qu" if qu and rest[0] == "q" else rest[0]
    if rest.startswith(plain):
        yield from _cuts(rest[len(plain) :], qu, specials, so_far + rest[0])
    for number, (tile, count) in enumerate(specials.items()):
        mark = chr(_FIRST_SPECIAL + number)
        if so_far.count(mark) == count or (tile.starts_word and so_far):
            continue
        for piece in tile.spellings:
            if rest == piece or (rest.startswith(piece) and not tile.ends_word):
                yield from _cuts(rest[len(piece) :], qu, specials, so_far + mark)


def as_arrays(
    spellings: Sequence[str], ranks: np.ndarray, letters: str, specials: int
) -> WordTiles:
    """Tiles are numbered as `letters`, and then the special ones."""
    longest = len(spellings[-1])
    code_points = np.array(spellings, f"U{longest}").view(np.uint32).reshape(-1, longest).T
    marks = [*map(ord, letters), *range(_FIRST_SPECIAL, _FIRST_SPECIAL + specials)]
    padding = len(marks)
    numbers = np.full(max(marks) + 1, padding, np.uint16)
    numbers[marks] = np.arange(len(marks))
    tiles = np.ascontiguousarray(numbers[code_points])
    equal_pairs = np.zeros(len(spellings), np.int64)
    for bit, (early, late) in enumerate(PAIRS):
        if late < longest:
            equal_pairs[(tiles[early] == tiles[late]) & (tiles[late] != padding)] |= 1 << bit
    lengths = (tiles != padding).sum(axis=0).astype(np.uint8)
    return WordTiles(tiles.T.copy(), lengths, ranks.astype(np.uint8), equal_pairs)
