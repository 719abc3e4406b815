"""Chooses the buckets of letters, from what a dictionary's words measure.

A bound is tight when the letters of a bucket behave alike: seldom next to each other, and so next
to the same others. The first cut finds the vowels of most languages.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from wordsdb.prover.domain import Domain

Buckets = tuple[tuple[int, ...], ...]

MAX_BUCKETS = 4
# Above this mean, a class outgrows the default memory, and is too long a task to lose.
_MEAN_TERMS = 24_000_000
_MAX_CLASSES = 50_000_000
_TILES_MEASURED = 256
_WALKS = 20_000
_FIRM_SHARE = 2 / 3


def choose_buckets(domain: Domain) -> tuple[Buckets, ...]:
    """Each free cell gets two, and the best connected ones more while classes are large."""
    partitions = _partitions(domain)
    spellings = sampled_spellings(domain)
    degrees = np.array(domain.degrees)[domain.free_cells]
    counts = np.full(len(degrees), min(2, len(partitions)))
    for count, kind in product(range(3, len(partitions) + 1), np.unique(degrees)[::-1]):
        more = np.where(degrees == kind, count, counts)
        if more.prod() > _MAX_CLASSES or spellings.mean_terms(counts) <= _MEAN_TERMS:
            break
        counts = more
    buckets = [(tiles,) for tiles in domain.whole]
    for cell, count in zip(domain.free_cells, counts, strict=True):
        buckets[cell] = partitions[count - 1]
    return tuple(buckets)


class Spellings(NamedTuple):
    """Some ways to spell a word: the free cells that each uses, and how many it stands for."""

    uses: np.ndarray
    weights: np.ndarray

    def mean_terms(self, bucket_counts: np.ndarray) -> float:
        """Whatever the word, a path spells it in one bucket of each of its free cells."""
        return float(self.weights @ np.exp(self.uses @ -np.log(bucket_counts)))


def sampled_spellings(domain: Domain) -> Spellings:
    """Random words take random steps. A walk stands for the product of its choices (Knuth)."""
    chance = np.random.default_rng(0)
    words = chance.integers(len(domain.words.lengths), size=_WALKS)
    holds = np.array([np.isin(np.arange(len(domain.tiles) + 1), tiles) for tiles in domain.whole])
    weights = np.full(_WALKS, len(domain.words.lengths) / _WALKS)
    used = np.zeros((_WALKS, domain.size.cells), bool)
    reached = ~used
    for position, tiles in enumerate(domain.words.tiles[:, words]):
        walks = np.flatnonzero((domain.words.lengths[words] > position) & (weights > 0))
        steps = (reached[walks] & ~used[walks] & holds.T[tiles[walks]]).cumsum(axis=1)
        weights[walks] *= steps[:, -1]
        cells = (steps > chance.random((len(walks), 1)) * steps[:, -1:]).argmax(axis=1)
        used[walks, cells] = True
        reached[walks] = domain.adjacent[cells]
    return Spellings(used[:, domain.free_cells], weights)


def pair_counts(domain: Domain, labels: np.ndarray) -> np.ndarray:
    """How often tiles with each two labels stand side by side in a word, in either order."""
    count = int(labels.max()) + 2
    spelled = np.append(labels, count - 1).astype(np.int32)[domain.words.tiles]
    pairs = np.bincount((spelled[:-1] * count + spelled[1:]).ravel(), minlength=count * count)
    ordered = pairs.reshape(count, count)[:-1, :-1]
    return ordered + ordered.T


def _partitions(domain: Domain) -> list[Buckets]:
    """The letters in one bucket, in two, and so on; each time, the largest bucket is cut."""
    ranks = np.argsort(np.argsort(-domain.uses, kind="stable"))
    labels = np.minimum(ranks, _TILES_MEASURED)
    pairs = pair_counts(domain, labels)
    buckets = [np.arange(len(domain.letters))]
    partitions: list[Buckets] = []
    while True:
        partitions.append(tuple(tuple(bucket.tolist()) for bucket in buckets))
        if len(buckets) == min(MAX_BUCKETS, len(domain.letters)):
            return partitions
        largest = buckets.pop(int(np.argmax([len(bucket) for bucket in buckets])))
        present, label_of_tile = np.unique(labels[largest], return_inverse=True)
        side = _widest_cut(pairs[np.ix_(present, present)])[label_of_tile]
        if side.all() or not side.any():
            side = np.arange(len(largest)) % 2 == 0
        buckets += [largest[side], largest[~side]]


def _widest_cut(pairs: np.ndarray) -> np.ndarray:
    """Which tiles to set apart. One at a time changes sides, while that separates more pairs."""
    pairs = pairs - np.diag(np.diag(pairs))
    sides = np.ones(len(pairs), np.int64)
    while (gains := sides * (pairs @ sides)).max() > 0:
        sides[gains.argmax()] *= -1
    apart = sides == (-1 if sides.sum() >= 0 else 1)
    # A tile that is as happy on either side (h, in English) would only loosen the small bucket.
    firm = apart & (pairs @ ~apart >= _FIRM_SHARE * pairs.sum(axis=1))
    return firm if firm.any() else apart
