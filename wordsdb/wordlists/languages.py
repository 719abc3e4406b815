"""Which language's game spelling a list has, or needs."""

import re

from wordsdb.basics.spelling import languages, word_form


def language_behind(words: list[str], spellings: dict[str, list[str]]) -> str | None:
    """The fold of an exported list: one that keeps its words and turns their spellings to them."""
    if not spellings:
        return None
    pairs = [(old, new) for new, olds in spellings.items() for old in olds]
    before, after = ("\n".join([*side, *words]) for side in zip(*pairs, strict=True))
    return next((name for name in [None, *languages()] if word_form(before, name) == after), None)


def advice_on_folding(entries: list[str]) -> str | None:
    """A warning for entries that boards and look-ups would miss without their language's rules."""
    unusual = [entry for entry in entries if not entry.isascii()]
    for language, rules in languages().items() if unusual else ():
        found = list(filter(re.compile(rules.telltale).search, unusual)) if rules.telltale else []
        if len(found) * 500 > len(entries):
            return (
                f"boards and look-ups may miss words such as {min(found, key=len)[:30]!r}; "
                f"`fold='{language}'` spells them as that language's games do"
            )
    return None
