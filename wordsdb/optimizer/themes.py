"""Words that must be on a board, cut into pieces that show a search how near it is.

A board with `win` and `ter` is nearer to `winter` than one with neither.
"""

import operator
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce

import numpy as np

from wordsdb.game.rules import Game
from wordsdb.game.tile_spelling import token_patterns
from wordsdb.game.tiles import Tile
from wordsdb.solver.trie import Trie

_LETTER_WEIGHT = 2.0  # a piece of n letters weighs 1/n of this


def tiles_of(word: str, game: Game, language: str | None) -> list[Tile]:
    pattern = token_patterns(language)[-1].pattern
    if game.qu:
        pattern = f"qu|{pattern}"
    return [Tile((letters,)) for letters in re.findall(pattern, word)]


def pieces_of(word: str, game: Game, language: str | None) -> list[str]:
    """Every run of the word's tiles, the whole word first."""
    letters = [tile.spellings[0] for tile in tiles_of(word, game, language)]
    spans = (
        (start, end) for start in range(len(letters)) for end in range(len(letters), start, -1)
    )
    return list(dict.fromkeys("".join(letters[start:end]) for start, end in spans))


def spelled_along(word: str, game: Game, language: str | None) -> set[str]:
    """What any path of the word also spells, forwards or backwards."""
    backwards = "".join(tile.spellings[0] for tile in reversed(tiles_of(word, game, language)))
    return {*pieces_of(word, game, language), *pieces_of(backwards, game, language)}


def fewest_tiles(words: Iterable[str], game: Game, language: str | None) -> int:
    """How many tiles the words need, if they share all that they can."""
    return reduce(
        operator.or_, (Counter(tiles_of(w, game, language)) for w in words), Counter[Tile]()
    ).total()


def piece_table(
    words: Sequence[str], game: Game, language: str | None
) -> tuple[Trie, np.ndarray, np.ndarray]:
    """A trie of all pieces, and by word their nodes and weights. Rows end in weights of 0."""
    rows = [pieces_of(word, game, language) for word in words]
    numbers = {piece: n for n, piece in enumerate(dict.fromkeys(p for row in rows for p in row))}
    trie = Trie.of(numbers)
    shape = (len(rows), max(map(len, rows), default=0))
    nodes = np.zeros(shape, np.uint32)
    weights = np.zeros(shape)
    for word, row in enumerate(rows):
        nodes[word, : len(row)] = trie.node_of_word[[numbers[piece] for piece in row]]
        weights[word, : len(row)] = [_LETTER_WEIGHT / len(piece) for piece in row]
    return trie, nodes, weights
