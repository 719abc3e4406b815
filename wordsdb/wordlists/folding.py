"""How each language's word games spell: which accents count, and which do not."""

import unicodedata
from functools import cache

from wordsdb.basics.errors import UsageError
from wordsdb.basics.letters import normalize

_LIGATURES = {"œ": "oe", "æ": "ae"}

# For each language, the letters that are treated otherwise than by dropping their accents.
_EXCEPTIONS = {
    "de": {**_LIGATURES, "ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"},
    "el": {},
    "en": _LIGATURES,
    "es": {"ñ": "ñ"},
    "fr": _LIGATURES,
    "it": {},
    "nl": {"ĳ": "ij"},
    "pt": {"ç": "ç"},
    "ru": {"й": "й"},
}

FOLD_LANGUAGES = tuple(_EXCEPTIONS)


def check_language(language: str) -> None:
    if language not in _EXCEPTIONS:
        raise UsageError(f"cannot fold {language!r}: choose from {', '.join(FOLD_LANGUAGES)}")


def fold(word: str, language: str) -> str:
    """The word as that language's games spell it: mère is mere, and Öl is oel."""
    check_language(language)
    folded = normalize(word)
    for letter in set(folded):
        if not letter.isascii():
            folded = folded.replace(letter, _fold_letter(letter, language))
    return folded


@cache
def _fold_letter(letter: str, language: str) -> str:
    if letter in _EXCEPTIONS[language]:
        return _EXCEPTIONS[language][letter]
    # Only the accents of Latin, Greek and Cyrillic go: other scripts' marks are vowels.
    parts = unicodedata.normalize("NFD", letter)
    bare = "".join(part for part in parts if not "\u0300" <= part <= "\u036f")
    return letter if bare == parts else _EXCEPTIONS[language].get(bare, bare)


def language_behind(words: list[str], spellings: dict[str, list[str]]) -> str | None:
    """The fold of an exported list: one that keeps its words and turns their spellings to them."""
    if not spellings:
        return None
    pairs = [(old, new) for new, olds in spellings.items() for old in olds]
    before, after = ("\n".join([*side, *words]) for side in zip(*pairs, strict=True))
    return next((language for language in FOLD_LANGUAGES if fold(before, language) == after), None)
