"""Spells any alphabet in the 32 symbols that a trie node has room for."""

import numpy as np

from wordsdb.game.tiles import Tile

SYMBOLS = 32
_ESCAPE = SYMBOLS - 1


class Alphabet:
    """Up to 32 letters get a symbol each. Past that, the rarer ones get an escape and digits.

    No code starts another, so a rare letter acts like any tile of several letters.
    """

    def __init__(self, code_points: np.ndarray) -> None:
        counts = np.bincount(code_points)
        present = np.flatnonzero(counts)
        by_frequency = present[np.argsort(-counts[present], kind="stable")].tolist()
        self.counts = {chr(point): int(counts[point]) for point in by_frequency}
        rare = len(by_frequency) - _ESCAPE if len(by_frequency) > SYMBOLS else 0
        digits = next(n for n in range(1, 6) if SYMBOLS**n >= rare)
        self.codes = {
            letter: (rank,) if rank < _ESCAPE or not rare else _escaped(rank - _ESCAPE, digits)
            for rank, letter in enumerate(self.counts)
        }

    def spell(self, letters: str) -> tuple[int, ...] | None:
        """The symbols for `letters`, or None if no word has one of them."""
        if not all(letter in self.codes for letter in letters):
            return None
        return tuple(symbol for letter in letters for symbol in self.codes[letter])

    def codes_of(self, tile: Tile) -> list[tuple[int, ...]]:
        """The symbols for each of the tile's spellings that some word could use."""
        spelled = map(self.spell, self.codes if tile.is_blank else tile.spellings)
        return [code for code in spelled if code]

    def encode(self, code_points: np.ndarray, starts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Words laid end to end, in symbols, and where each starts."""
        width = max(map(len, self.codes.values()), default=1)
        table = np.full((int(code_points.max(initial=0)) + 1, width), SYMBOLS, np.uint8)
        for letter, code in self.codes.items():
            table[ord(letter), : len(code)] = code
        if width == 1:
            return table.ravel()[code_points], starts
        padded = table[code_points]
        escapes_before = np.searchsorted(np.flatnonzero(padded[:, 0] == _ESCAPE), starts)
        return padded[padded != SYMBOLS], starts + escapes_before * (width - 1)


def _escaped(number: int, digits: int) -> tuple[int, ...]:
    return (_ESCAPE, *(number // SYMBOLS**place % SYMBOLS for place in range(digits)))
