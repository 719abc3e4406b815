"""A record's classes, numbered and counted without the prover's plan, as a check on it."""

from math import prod

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.prover.buckets import Buckets
from wordsdb.topics.records.proof_boards import ProofBoards

MAX_CLASSES = 200_000_000  # with their symmetric copies
_CHUNK = 1 << 15


def written_buckets(boards: ProofBoards, buckets: tuple[Buckets, ...]) -> list[list[str]]:
    """Each cell's buckets, as strings of letters. A pinned cell has one: its tile."""
    question = boards.question
    letters = boards.domain.letters
    return [
        [question.fixed[cell].text(question.game.qu)]
        if cell in question.fixed
        else ["".join(letters[tile] for tile in bucket) for bucket in choices]
        for cell, choices in enumerate(buckets)
    ]


def read_buckets(boards: ProofBoards, written: list[list[str]]) -> tuple[Buckets, ...]:
    """Fails unless each tile that a cell may hold is in exactly one of its buckets."""
    question = boards.question
    domain = boards.domain
    if len(written) != question.size.cells:
        raise WordsDBError(f"it has buckets for {len(written):,} cells, not {question.size.cells}")
    buckets: list[Buckets] = []
    for cell, choices in enumerate(written):
        name = question.size.cell_name(cell)
        if tile := question.fixed.get(cell):
            if choices != [tile.text(question.game.qu)]:
                raise WordsDBError(f"the bucket of {name} is not the tile that is pinned there")
            buckets.append((domain.whole[cell],))
        elif all(choices) and sorted("".join(choices)) == sorted(domain.letters):
            numbered = (map(domain.letters.index, bucket) for bucket in choices)
            buckets.append(tuple(tuple(sorted(bucket)) for bucket in numbered))
        else:
            raise WordsDBError(f"the buckets of {name} do not hold each letter exactly once")
    if prod(map(len, buckets)) > MAX_CLASSES:
        raise WordsDBError(f"its buckets make more than {MAX_CLASSES:,} classes")
    return tuple(buckets)


class Classes:
    """A class's number has a digit for each cell's bucket, and the first cell's is the highest."""

    def __init__(self, boards: ProofBoards, buckets: tuple[Buckets, ...]) -> None:
        self._domain = domain = boards.domain
        self._buckets = buckets
        radices = [len(choices) for choices in buckets]
        self.count = prod(radices)
        self._radices = np.array(radices)
        self._places = np.array([prod(radices[cell + 1 :]) for cell in range(len(radices))])
        self._orders = [
            list(order)
            for order in domain.symmetries
            if all(buckets[source] == buckets[cell] for cell, source in enumerate(order))
        ]
        self._digit_of_tile = np.zeros((len(buckets), len(domain.tiles)), np.int64)
        for cell, choices in enumerate(buckets):
            for digit, bucket in enumerate(choices):
                self._digit_of_tile[cell, list(bucket)] = digit

    def of_boards(self, cells: np.ndarray) -> np.ndarray:
        """The class that holds each board, or a copy of it."""
        digits = self._digit_of_tile[np.arange(len(self._buckets)), cells]
        return np.asarray(self._copies(digits).min(axis=0))

    def held_by(self, numbers: np.ndarray, cells: np.ndarray) -> np.ndarray:
        """Those of the boards that have a copy in one of these classes."""
        copies = [self.of_boards(cells[:, order]) for order in self._domain.symmetries]
        return np.asarray(cells[np.isin(copies, numbers).any(axis=0)])

    def boards_covered(self, numbers: np.ndarray) -> int:
        """By these classes and their copies. Fails if any would be counted twice."""
        distinct, counts = np.unique(numbers, return_counts=True)
        for twice in distinct[counts > 1][:1]:
            raise WordsDBError(f"it has class {twice} twice")
        for stray in distinct[distinct >= self.count][:1]:
            raise WordsDBError(f"it has class {stray}, which its buckets do not make")
        starts = range(0, len(numbers), _CHUNK)
        return sum(self._covered(numbers[start : start + _CHUNK]) for start in starts)

    def _covered(self, numbers: np.ndarray) -> int:
        digits = numbers[:, None] // self._places % self._radices
        copies = np.sort(self._copies(digits), axis=0)
        for copy in numbers[copies[0] != numbers][:1]:
            raise WordsDBError(f"its class {copy} is only a turned or mirrored copy of another")
        # As Python's integers, since 26 letters on 16 cells need 76 bits.
        boards = (1 + np.count_nonzero(np.diff(copies, axis=0), axis=0)).astype(object)
        for cell, choices in enumerate(self._buckets):
            boards *= np.array([len(bucket) for bucket in choices], object)[digits[:, cell]]
        return int(boards.sum())

    def _copies(self, digits: np.ndarray) -> np.ndarray:
        """A row of class numbers for each symmetry."""
        return np.array([digits[:, order] @ self._places for order in self._orders])
