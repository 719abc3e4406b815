"""Whether a set of dice or tiles was made for a dictionary's language."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

# English lists have under 1% of words with accents; German and Spanish ones have 20%.
_LARGE_SHARE = 0.1
_LOANWORDS = 2  # so few may be in a short list of any language
_MOST_NAMED = 6


class Shortfall(NamedTuple):
    share: float
    letters: list[str]

    def __str__(self) -> str:
        more = " ..." if len(self.letters) > _MOST_NAMED else ""
        return " ".join(self.letters[:_MOST_NAMED]) + more


def foreign_letters(needed: Iterable[str], held: Collection[str]) -> list[str]:
    """Accented letters and other alphabets. A set may well do without some plain letters."""
    scripts = set(map(_script, held))
    lacking = (letter for letter in needed if letter not in held)
    return [letter for letter in lacking if not (_is_plain(letter) and _script(letter) in scripts)]


def shortfall(words: Sequence[str], foreign: list[str]) -> Shortfall | None:
    """None unless a large share of the words need one of the foreign letters."""
    letters = set(foreign)
    count = sum(not letters.isdisjoint(word) for word in words)
    is_large = count > _LOANWORDS + _LARGE_SHARE * len(words) or 2 * count > len(words)
    return Shortfall(count / len(words), foreign) if is_large else None


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _is_plain(letter: str) -> bool:
    if _script(letter) == "LATIN":
        return letter.isascii()
    return not unicodedata.decomposition(letter)
