"""Plain, slow twins of the solver's kernels."""

from fractions import Fraction
from math import isclose


def centre(size, cell):
    """Of a hexagon one unit wide."""
    row, column = divmod(cell, size.columns)
    return complex(column + row % 2 / 2, row * 3**0.5 / 2)


def hexagons_touch(size, a, b, wrap):
    """A board that wraps is laid beside and below itself, as close as its hexagons fit."""
    below = complex(size.rows % 2 / 2, size.rows * 3**0.5 / 2)
    laps = (-1, 0, 1) if wrap else (0,)
    copies = (centre(size, b) + m * size.columns + n * below for m in laps for n in laps)
    return any(isclose(abs(copy - centre(size, a)), 1) for copy in copies)


def touches(game, size, a, b):
    if game.is_hexagonal:
        return hexagons_touch(size, a, b, game.wrap)
    (row, column), target = divmod(a, size.columns), divmod(b, size.columns)
    reached = [(row + down, column + right) for down, right in game.steps]
    if game.wrap:
        reached = [(r % size.rows, c % size.columns) for r, c in reached]
    return target in reached


def paths_of(word, board, game, path=()):
    """Every sequence of cells that spells the word."""
    if not word:
        yield path
        return
    if path and board.tiles[path[-1]].ends_word:
        return
    for cell, tile in enumerate(board.tiles):
        spellings = [word[0]] if tile.is_blank else filter(word.startswith, tile.spellings)
        for spelling in spellings:
            if path and (cell in path or tile.starts_word):
                continue
            if not path or touches(game, board.size, path[-1], cell):
                yield from paths_of(word[len(spelling) :], board, game, (*path, cell))


def path_points(word, path, board, game):
    value = sum(game.tile_value(board.tiles[cell]) for cell in path)
    factor = Fraction(game.multiplier(len(word)), 1000)
    return int((game.length_points(len(word)) + value) * factor)


def solve(words, board, game):
    """Each word on the board, with the points of its best path."""
    found = {}
    for word in words:
        if len(word) >= game.min_length:
            for path in paths_of(word, board, game):
                found[word] = max(found.get(word, 0), path_points(word, path, board, game))
    return found


def random_words(random, letters, count, longest=6):
    spelled = ("".join(random.choices(letters, k=random.randint(1, longest))) for _ in range(count))
    return sorted(set(spelled))
