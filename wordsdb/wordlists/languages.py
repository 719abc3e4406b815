"""Which language's game spelling a list has, or needs."""

import re
import unicodedata

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.letters import normalize
from wordsdb.basics.spelling import languages, rules_of, word_form
from wordsdb.wordlists.entries import looks_like_word, share
from wordsdb.wordlists.notes import Notes, excerpt

_LEAST_SHARE = 0.005


def language_behind(words: list[str], spellings: dict[str, list[str]]) -> str | None:
    """The fold of an exported list: one that keeps its words and turns their spellings to them."""
    if not spellings:
        return None
    pairs = [(old, new) for new, olds in spellings.items() for old in olds]
    before, after = ("\n".join([*side, *words]) for side in zip(*pairs, strict=True))
    shown = [name for name in languages() if telltale_words(list(spellings), name)]
    return next((n for n in [*shown, None, *languages()] if word_form(before, n) == after), None)


def telltale_words(words: list[str], language: str | None) -> list[str]:
    pattern = rules_of(language).telltale
    return list(filter(re.compile(pattern).search, words)) if pattern else []


def language_to_use(entries: list[str], notes: Notes) -> str | None:
    """For a list that was given no language: one whose rules only say what its script's tiles are.

    Any other respells words, so it is suggested; or asked for, if the list is unreadable without.
    """
    if (language := likely_language(entries)) is None:
        return None
    words = _words_among(entries)
    if rules_of(language).signs and len(_telling_words(words, language)) * 4 > len(words):
        notes.warn(f"a letter with its signs is one tile, as with `fold='{language}'`")
        return language
    pattern = rules_of(language).misread
    misread = list(filter(re.compile(pattern).search, words)) if pattern else []
    if len(misread) > _LEAST_SHARE * len(words):
        raise WordsDBError(
            f"it seems to need its language's rules, without which '{excerpt(misread[0])}' would "
            f"be misread: add `fold='{language}'`, or take it as it is written with `force=True`"
        )
    example = min(_telling_words(words, language), key=len)
    notes.warn(
        f"words such as '{excerpt(example)}' are kept as they are written; "
        f"`fold='{language}'` spells them as that language's games do"
    )
    return None


def likely_language(entries: list[str]) -> str | None:
    """The language with a game spelling that these entries' letters point to."""
    words = _words_among(entries)
    counts = {name: len(_telling_words(words, name)) for name in languages()}
    language = max(counts, key=counts.__getitem__)
    return language if counts[language] > _LEAST_SHARE * len(words) else None


def _words_among(entries: list[str]) -> list[str]:
    composed = (unicodedata.normalize("NFC", entry[:300]) for entry in entries)
    return list(filter(looks_like_word, composed))


def _telling_words(words: list[str], language: str) -> list[str]:
    """Those that point to the language; none if many have letters that it lacks."""
    rules = rules_of(language)
    unusual = [word for word in words if not word.isascii()]
    if not rules.telltale or not unusual:
        return []
    spelt = re.compile(f"([\\0-\\x7f]|{rules.letters or '.'})*")
    if share(spelt.fullmatch(normalize(word)) for word in unusual) < 0.95:
        return []
    telltale = re.compile(rules.telltale)
    return [word for word in unusual if telltale.search(word) or telltale.search(word.lower())]
