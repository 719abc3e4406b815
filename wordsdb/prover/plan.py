"""A proof's classes: every way to give each cell a bucket, once for each symmetric group."""

import json
from functools import cached_property
from math import prod

import numpy as np

from wordsdb.prover.buckets import Buckets, choose_buckets, pair_counts
from wordsdb.prover.domain import BoardClass, Domain

_CHUNK = 1 << 14
_STEPS_AT_ONCE = 1 << 20
_TYPICAL_STEPS = 6
# Measured on 3x4 and 4x4: a class's cost grows about as this power of its number of walks. It also
# grows with each cell's number of letters, the more so the fewer neighbours the cell has.
_COST_EXPONENT = 2.5
_EVEN_SHARE = 0.05


class Plan:
    """A class's number has a digit for each cell's bucket. Of a group, the lowest is kept."""

    def __init__(self, domain: Domain, buckets: tuple[Buckets, ...] | None = None) -> None:
        self.domain = domain
        self.buckets = buckets or choose_buckets(domain)
        self._radices = np.array([len(choices) for choices in self.buckets])
        self._places = self._radices.prod() // np.cumprod(self._radices)
        self._symmetries = domain.symmetries_of(self.buckets)

    @classmethod
    def from_json(cls, domain: Domain, text: str) -> "Plan":
        number = domain.letters.index
        cells = [tuple(tuple(map(number, bucket)) for bucket in cell) for cell in json.loads(text)]
        for cell in domain.fixed:
            cells[cell] = (domain.whole[cell],)
        return cls(domain, tuple(cells))

    def to_json(self) -> str:
        """Each cell's buckets, as strings of letters. A pinned cell has none."""
        cells: list[list[str]] = [[] for _ in self.buckets]
        for cell in self.domain.free_cells:
            for bucket in self.buckets[cell]:
                cells[cell].append("".join(self.domain.letters[tile] for tile in bucket))
        return json.dumps(cells, ensure_ascii=False)

    @cached_property
    def numbers(self) -> np.ndarray:
        total = int(self._radices.prod())
        kept = []
        for start in range(0, total, _CHUNK):
            numbers = np.arange(start, min(start + _CHUNK, total))
            kept.append(numbers[self._images(numbers).min(axis=1) == numbers])
        return np.concatenate(kept)

    def board_class(self, number: int) -> BoardClass:
        [digits] = self._digits(np.array([number]))
        return tuple(cell[digit] for cell, digit in zip(self.buckets, digits, strict=True))

    def boards_covered(self, number: int) -> int:
        """How many boards the class and its symmetric copies hold."""
        copies = len(np.unique(self._images(np.array([number]))))
        return copies * prod(map(len, self.board_class(number)))

    @cached_property
    def shares(self) -> np.ndarray:
        """A guess at each class's share of the work. It steers samples and progress, no more."""
        buckets = sorted({bucket for cell in self.buckets for bucket in cell})
        chances = self._step_chances(buckets)
        kinds = np.zeros((len(self.buckets), self._radices.max()), np.int64)
        for row, cell in zip(kinds, self.buckets, strict=True):
            row[: len(cell)] = [buckets.index(bucket) for bucket in cell]
        cells = np.arange(len(self.buckets))
        adjacent = self.domain.adjacent
        numbers = self.numbers
        costs = []
        log_sizes = np.log([len(bucket) for bucket in buckets])
        chunk = _STEPS_AT_ONCE // adjacent.size
        for start in range(0, len(numbers), chunk):
            held = kinds[cells, self._digits(numbers[start : start + chunk])]
            steps = (chances[held[:, :, None], held[:, None, :]] * adjacent).astype(np.float32)
            walks = np.ones(held.shape, np.float32)
            for _ in range(_TYPICAL_STEPS):
                walks = np.einsum("ncd,nd->nc", steps, walks)
            breadth = np.exp(log_sizes[held] @ (1 / np.maximum(self.domain.degrees, 1)))
            costs.append(breadth * walks.sum(axis=1, dtype=np.float64) ** _COST_EXPONENT + 1e-30)
        cost = np.concatenate(costs)
        return (1 - _EVEN_SHARE) * cost / cost.sum() + _EVEN_SHARE / len(cost)

    def _step_chances(self, buckets: list[tuple[int, ...]]) -> np.ndarray:
        """For each two buckets, the chance that a word goes on from the first to the second."""
        holds = np.array([np.isin(np.arange(len(self.domain.tiles)), b) for b in buckets])
        members, labels = np.unique(holds, axis=1, return_inverse=True)
        pairs = members @ pair_counts(self.domain, labels.ravel())
        return pairs @ members.T / np.maximum(pairs.sum(axis=1, keepdims=True), 1)

    def _digits(self, numbers: np.ndarray) -> np.ndarray:
        return numbers[:, None] // self._places % self._radices

    def _images(self, numbers: np.ndarray) -> np.ndarray:
        places = self._places[np.argsort(self._symmetries, axis=1)]
        return self._digits(numbers) @ places.T
