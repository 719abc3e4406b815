"""Which language's game spelling a list has, or needs."""

import re

from wordsdb.basics.spelling import languages, word_form


def language_behind(words: list[str], spellings: dict[str, list[str]]) -> str | None:
    """The fold of an exported list: one that keeps its words and turns their spellings to them."""
    if not spellings:
        return None
    pairs = [(old, new) for new, olds in spellings.items() for old in olds]
    before, after = ("\n".join([*side, *words]) for side in zip(*pairs, strict=True))
    shown = [name for name in languages() if telltale_words(list(spellings), name)]
    return next((n for n in [*shown, None, *languages()] if word_form(before, n) == after), None)


def telltale_words(words: list[str], language: str) -> list[str]:
    pattern = languages()[language].telltale
    return list(filter(re.compile(pattern).search, words)) if pattern else []


def advice_on_folding(entries: list[str]) -> str | None:
    """A warning for entries that boards and look-ups would miss without their language's rules."""
    unusual = [entry for entry in entries if not entry.isascii()]
    for language in languages() if unusual else ():
        if len(found := telltale_words(unusual, language)) * 500 > len(entries):
            return (
                f"boards and look-ups may miss words such as {min(found, key=len)[:30]!r}; "
                f"`fold='{language}'` spells them as that language's games do"
            )
    return None
