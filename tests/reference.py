"""Plain, slow twins of the solver and of the chain queries."""

from fractions import Fraction
from functools import cache


def touches(game, size, a, b):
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


def chains(words, start_length=2, start_word=None, grow="ends"):
    """Every chain of each growable word, sorted."""
    words = set(words)

    @cache
    def chains_to(word):
        if word not in words:
            return []
        if len(word) <= (len(start_word) if start_word else start_length):
            return (
                [(word,)]
                if (word == start_word if start_word else len(word) == start_length)
                else []
            )
        last = len(word) - 1
        cuts = {"front": [0], "back": [last], "ends": [0, last], "anywhere": range(last + 1)}[grow]
        parents = {word[:cut] + word[cut + 1 :] for cut in cuts}
        return sorted((*chain, word) for parent in parents for chain in chains_to(parent))

    return {word: chains_to(word) for word in words if chains_to(word)}


def random_words(random, letters, count, longest=6):
    spelled = ("".join(random.choices(letters, k=random.randint(1, longest))) for _ in range(count))
    return sorted(set(spelled))
