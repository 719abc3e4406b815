"""The one rule for how letters are written, shared by word lists, boards and look-ups."""

import re
import unicodedata

JOINERS = frozenset("\u200c\u200d")
"""They only shape the letters around them, so they are part of a spelling but need no tile."""

LETTERS = re.compile(r"[^\W\d_]+")
"""A run of letters, which a reader of files must take or report."""

_DOTTED_I = re.compile("i\u0307+")
_INNER_SIGNS = re.compile("(?<=[lL])[·•‧∙]|[\u200c\u200d]")


def normalize(text: str) -> str:
    """Lower case in NFC, such that a word and its letters, typed one by one, come out the same.

    Greek final sigma becomes σ, since one tile serves for both, and Turkish İ becomes a plain i.
    Nothing else is respelt: straße keeps its ß, and accents stay.
    """
    if text.isascii():
        return text.lower()
    lowered = _DOTTED_I.sub("i", text.lower().replace("ς", "σ"))
    return unicodedata.normalize("NFC", lowered)


def is_word(text: str) -> bool:
    """Whether the text has only letters and marks (such as Devanagari vowels), and one at least."""
    if text.isalpha() or text.isascii():
        return text.isalpha()
    return all(unicodedata.category(char)[0] in "LM" for char in text)


def is_spelling(text: str) -> bool:
    """Whether the text is a word in some language, counting Catalan's dot and the joiners."""
    return is_word(text) or (not text.isascii() and is_word(_INNER_SIGNS.sub("", text)))


def has_letters(text: str) -> bool:
    return LETTERS.search(text) is not None


def letters_in(text: str) -> str:
    return "".join(LETTERS.findall(text))
