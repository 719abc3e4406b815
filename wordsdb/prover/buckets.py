"""Chooses the buckets of letters, from what a dictionary's words measure.

Each bucket of a cell lists again all the terms that avoid the cell. So the cells that most words
use get the most buckets, and a corner often has only one.
"""

from typing import NamedTuple

import numpy as np

from wordsdb.prover.domain import Domain
from wordsdb.prover.levels import MAX_LETTERS, TERM_BITS

Buckets = tuple[tuple[int, ...], ...]

MAX_BUCKETS = 4
# Above this mean, a class is too long a task to lose.
_MEAN_TERMS = 45_000_000
# Classes this small are done at once, so neither more buckets nor fewer would gain anything.
_SMALL_TERMS = 300_000
# Before symmetry: enough to keep many cores busy, and few enough to list.
_FEWEST_CLASSES, _MOST_CLASSES = 200, 50_000_000
_COMMON_SHARE = 0.6
_TILES_MEASURED = 256
_WALKS = 20_000
_FIRM_SHARE = 2 / 3


def choose_buckets(domain: Domain) -> tuple[Buckets, ...]:
    """Adds buckets where that repeats the fewest terms, until the classes are small enough."""
    partitions = _partitions(domain)
    spellings = sampled_spellings(domain)
    widths = np.array([np.mean([len(b).bit_length() for b in buckets]) for buckets in partitions])
    # Cells that a symmetry exchanges must get the same buckets.
    kinds = np.min(domain.symmetries, axis=0)[domain.free_cells]
    twos = np.full(len(kinds), min(2, len(partitions)))
    avoided = spellings.avoided(twos)

    def too_large(counts: np.ndarray) -> bool:
        most = _MEAN_TERMS if counts.prod() >= _FEWEST_CLASSES else _SMALL_TERMS
        bits = widths[counts - 1].sum() + domain.rank_bits
        return spellings.mean_terms(counts) > most or bits >= TERM_BITS

    is_small = spellings.mean_terms(twos) <= _SMALL_TERMS
    counts = twos if is_small or len(domain.letters) > MAX_LETTERS else np.ones_like(twos)
    while too_large(counts):
        costs = np.where(counts < len(partitions), (counts + 1) * avoided**2, np.inf)
        more = counts + (kinds == kinds[costs.argmin()])
        if more.max() > len(partitions) or more.prod() > _MOST_CLASSES:
            break
        counts = more
    buckets: list[Buckets] = [(tiles,) for tiles in domain.whole]
    for cell, count in zip(domain.free_cells, counts, strict=True):
        buckets[cell] = partitions[count - 1]
    return tuple(buckets)


class Spellings(NamedTuple):
    """Some ways to spell a word: the free cells that each uses, and how many it stands for."""

    uses: np.ndarray
    weights: np.ndarray

    def mean_terms(self, bucket_counts: np.ndarray) -> float:
        return float(self._per_class(bucket_counts).sum())

    def avoided(self, bucket_counts: np.ndarray) -> np.ndarray:
        """For each free cell, the share of the terms that do not use it."""
        terms = self._per_class(bucket_counts)
        return terms @ ~self.uses / (terms.sum() or 1)

    def _per_class(self, bucket_counts: np.ndarray) -> np.ndarray:
        """Whatever the word, a path spells it in one bucket of each of its free cells."""
        return self.weights * np.exp(self.uses @ -np.log(bucket_counts))


def sampled_spellings(domain: Domain) -> Spellings:
    """Random words take random steps. A walk stands for the product of its choices (Knuth)."""
    chance = np.random.default_rng(0)
    words = chance.integers(len(domain.words.lengths), size=_WALKS)
    holds = np.array([np.isin(np.arange(len(domain.tiles) + 1), tiles) for tiles in domain.whole])
    weights = np.full(_WALKS, len(domain.words.lengths) / _WALKS)
    used = np.zeros((_WALKS, domain.size.cells), bool)
    reached = ~used
    for position, tiles in enumerate(domain.words.tiles[words].T):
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
    spelled = np.append(labels, count - 1).astype(np.int32)[domain.words.tiles.T]
    pairs = np.bincount((spelled[:-1] * count + spelled[1:]).ravel(), minlength=count * count)
    ordered = pairs.reshape(count, count)[:-1, :-1]
    return ordered + ordered.T


def _partitions(domain: Domain) -> list[Buckets]:
    """The letters in one bucket, in two, and so on.

    The first cut parts letters that stand side by side, which finds the vowels of most languages.
    After it, the most used bucket is cut into its common letters and its rare ones.
    """
    letters = np.arange(len(domain.letters))
    partitions = [[letters]]
    while len(buckets := partitions[-1]) < min(MAX_BUCKETS, len(letters)):
        place = int(np.argmax([(len(b) > 1) * (1 + domain.uses[b].sum()) for b in buckets]))
        bucket = buckets[place]
        side = _vowels(domain) if len(buckets) == 1 else _common(domain.uses[bucket])
        if side.all() or not side.any():
            side = np.arange(len(bucket)) % 2 == 0
        partitions.append([*buckets[:place], bucket[side], bucket[~side], *buckets[place + 1 :]])
    return [tuple(tuple(bucket.tolist()) for bucket in buckets) for buckets in partitions]


def _common(uses: np.ndarray) -> np.ndarray:
    by_use = np.argsort(-uses, kind="stable")
    count = np.abs(uses[by_use].cumsum() - _COMMON_SHARE * uses.sum()).argmin() + 1
    return np.isin(np.arange(len(uses)), by_use[:count])


def _vowels(domain: Domain) -> np.ndarray:
    ranks = np.argsort(np.argsort(-domain.uses, kind="stable"))
    labels = np.minimum(ranks, _TILES_MEASURED)
    present, label_of_letter = np.unique(labels[: len(domain.letters)], return_inverse=True)
    return _widest_cut(pair_counts(domain, labels)[np.ix_(present, present)])[label_of_letter]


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
