"""Plain, slow twins of the macros about words."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from math import comb, prod


def alphagram(word):
    return "".join(sorted(word))


def shortened(word):
    return {word[:cut] + word[cut + 1 :] for cut in range(len(word))}


def chains(words, start_length=2, start_word=None, grow="ends"):
    """Every chain of each growable word, sorted."""
    words = set(words)
    starts = {w for w in words if (w == start_word if start_word else len(w) == start_length)}

    def parents(word):
        if grow == "anagram":
            return {w for w in words if alphagram(w) in shortened(alphagram(word))}
        ends = {"front": {word[1:]}, "back": {word[:-1]}, "ends": {word[1:], word[:-1]}}
        return words & ends.get(grow, shortened(word))

    @cache
    def chains_to(word):
        if word in starts:
            return [(word,)]
        return sorted((*chain, word) for parent in parents(word) for chain in chains_to(parent))

    return {word: chains_to(word) for word in words if chains_to(word)}


def is_step(a, b, add_drop):
    if len(a) == len(b):
        return sum(x != y for x, y in zip(a, b, strict=True)) == 1
    return add_drop and (a in shortened(b) or b in shortened(a))


def ladders(words, start, add_drop):
    """Every shortest ladder to each word that can be reached, sorted."""
    found = latest = {start: [(start,)]} if start in words else {}
    while latest:
        longer = {
            word: sorted(
                (*ladder, word)
                for last in latest
                if is_step(last, word, add_drop)
                for ladder in latest[last]
            )
            for word in words
            if word not in found
        }
        latest = {word: some for word, some in longer.items() if some}
        found = found | latest
    return found


def hooks(words, word):
    """The front hooks and the back hooks."""
    longer = sorted(w for w in words if len(w) == len(word) + 1)
    return (
        "".join(w[0] for w in longer if w[1:] == word),
        "".join(w[-1] for w in longer if w[:-1] == word),
    )


def draws_one_by_one(word, counts):
    """Tries every set of tiles in the bag."""
    tiles = Counter(counts).elements()
    return sum(spells(drawn, word) for drawn in combinations(tiles, len(word)))


def draws(word, counts):
    """Tries every number of real tiles for each letter."""
    needed = Counter(word)
    return sum(
        comb(counts.get("?", 0), len(word) - sum(real))
        * prod(comb(counts.get(letter, 0), n) for letter, n in zip(needed, real, strict=True))
        for real in product(*(range(n + 1) for n in needed.values()))
    )


def spells(rack, word):
    return (Counter(word) - Counter(rack)).total() <= rack.count("?")


def search_rows(words, counts, values):
    """Every word with the fields of a search, longest first."""
    ways, listed = {word: draws(word, counts) for word in words}, set(words)
    likeliest = sorted(words, key=lambda word: (-ways[word], alphagram(word), word))
    sides = {(True, True): "both", (True, False): "front", (False, True): "back"}
    return [
        {
            "word": word,
            "length": len(word),
            "alphagram": alphagram(word),
            "front_hooks": hooks(words, word)[0] or None,
            "back_hooks": hooks(words, word)[1] or None,
            "inner_hooks": sides.get((word[1:] in listed, word[:-1] in listed)),
            "points": sum(values.get(letter, 0) for letter in word),
            "combinations": ways[word],
            "probability_rank": [w for w in likeliest if len(w) == len(word)].index(word) + 1,
        }
        for word in sorted(words, key=lambda word: (-len(word), word))
    ]
