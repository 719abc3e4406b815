"""Chooses the buckets of letters, from what a dictionary's words measure.

A bound is tight when the letters of a bucket behave alike: seldom next to each other, and so next
to the same others. The first cut finds the vowels of most languages.
"""

import numpy as np

from wordsdb.prover.domain import Domain

Buckets = tuple[tuple[int, ...], ...]

MAX_BUCKETS = 4
# Above this mean, a class outgrows the default memory, and is too long a task to lose.
_MEAN_TERMS = 24_000_000
_MAX_CLASSES = 50_000_000
_TILES_MEASURED = 256
_FIRM_SHARE = 2 / 3


def choose_buckets(domain: Domain) -> tuple[Buckets, ...]:
    """Each cell's buckets: two, and more on the best connected cells while classes are large."""
    partitions = _partitions(domain)
    degrees = np.array(domain.degrees)
    counts = np.full(len(degrees), min(2, len(partitions)))
    for count in range(3, len(partitions) + 1):
        for kind in np.unique(degrees)[::-1]:
            more = np.where(degrees == kind, count, counts)
            if more.prod() > _MAX_CLASSES or mean_terms(domain, counts) <= _MEAN_TERMS:
                return tuple(partitions[count - 1] for count in counts)
            counts = more
    return tuple(partitions[count - 1] for count in counts)


def mean_terms(domain: Domain, bucket_counts: np.ndarray) -> float:
    """The mean number of ways to spell a word in a class.

    Whatever the word, a path spells it in one bucket of each of its cells.
    """
    cells = np.arange(domain.size.cells)
    cell_sets = np.arange(1 << len(cells))
    words = np.bincount(domain.words.lengths, minlength=len(cells) + 1)
    paths = np.zeros((len(cell_sets), len(cells)))  # by cells used and last cell
    paths[1 << cells, cells] = 1 / bucket_counts
    total = 0.0
    for length in range(1, len(cells) + 1):
        used = cell_sets[np.bitwise_count(cell_sets) == length]
        total += words[length] * paths[used].sum()
        onward = np.einsum("uc,cd->ud", paths[used], domain.adjacent) / bucket_counts
        for cell in cells:
            free = used >> cell & 1 == 0
            paths[used[free] | 1 << cell, cell] = onward[free, cell]
    return total


def pair_counts(domain: Domain, labels: np.ndarray) -> np.ndarray:
    """How often tiles with each two labels stand side by side in a word, in either order."""
    count = int(labels.max()) + 2
    spelled = np.append(labels, count - 1).astype(np.int32)[domain.words.tiles]
    pairs = np.bincount((spelled[:-1] * count + spelled[1:]).ravel(), minlength=count * count)
    ordered = pairs.reshape(count, count)[:-1, :-1]
    return ordered + ordered.T


def _partitions(domain: Domain) -> list[Buckets]:
    """The tiles in one bucket, in two, and so on; each time, the largest bucket is cut."""
    ranks = np.argsort(np.argsort(-domain.uses, kind="stable"))
    labels = np.minimum(ranks, _TILES_MEASURED)
    pairs = pair_counts(domain, labels)
    buckets = [np.arange(len(domain.tiles))]
    partitions: list[Buckets] = []
    while True:
        partitions.append(tuple(tuple(bucket.tolist()) for bucket in buckets))
        if len(buckets) == min(MAX_BUCKETS, len(domain.tiles)):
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
