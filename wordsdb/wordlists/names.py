"""Which entries are names: those that come only with a capital, where case carries meaning."""

import re
from itertools import filterfalse

from wordsdb.wordlists.builtin import builtin_words
from wordsdb.wordlists.entries import bare, looks_like_word, sample_of, share
from wordsdb.wordlists.languages import likely_language
from wordsdb.wordlists.model import ReadOptions

_LONG_LIST = 500
_NEVER_TYPED = 10_000  # So long a list was made by a program, which is not careless.
_MANY_NAMES = 10
_MANY_PAIRS = 20
_FEW_PAIRS = 6
_GERMAN_NOUN = re.compile(r"(ung|heit|keit|schaft)(en)?$")


def names_to_skip(entries: list[str], options: ReadOptions) -> set[str]:
    if options.keep_capitalized:
        return set()
    is_in_capitals = share(entry.isupper() for entry in sample_of(entries) if entry) > 0.8
    usual_case = str.upper if is_in_capitals else str.lower
    is_usual = str.isupper if is_in_capitals else str.islower
    marked = {
        entry: bare(entry)
        for entry in filterfalse(is_usual, entries)
        if entry != usual_case(entry) and entry != entry.lower() and looks_like_word(entry)
    }
    if not marked or not any(map(is_usual, entries)):
        return set()
    twins = set(map(usual_case, marked.values()))
    pairs = twins.intersection(entries)
    pairs |= twins.intersection(map(bare, filterfalse(str.isalpha, entries)))
    names = {entry: word for entry, word in marked.items() if usual_case(word) not in pairs}
    if options.skip_capitalized:
        return set(names)
    others = [entry for entry in sample_of(entries) if is_usual(entry)]
    count = len(entries) - entries.count("")
    if options.fold == "de" or len(marked) * 2 > count:
        return set()
    return set(names) if _are_names(list(names.values()), len(pairs), others, count) else set()


def _are_names(capitalised: list[str], pairs: int, others: list[str], count: int) -> bool:
    """`pairs` counts the words that stand in both cases, as Bill and bill do."""
    is_long = count >= _LONG_LIST and len(capitalised) >= _MANY_NAMES
    if not capitalised or (pairs < _FEW_PAIRS and not is_long):
        return False
    if share(word.isupper() and len(word) > 5 for word in capitalised) > 0.3:
        return False  # Too long for acronyms: a list in capitals was joined to this one.
    english = set(builtin_words())
    if share(word.lower() in english for word in others) < 0.5:
        shows_names = pairs >= _MANY_PAIRS or (is_long and count >= _NEVER_TYPED)
        return shows_names and not _is_german(capitalised, others, count)
    ordinary = share(word.lower() in english for word in capitalised)
    if not is_long:
        return ordinary < 0.5
    return ordinary < 0.75 and (pairs >= _FEW_PAIRS or share(map(str.istitle, capitalised)) > 0.25)


def _is_german(capitalised: list[str], others: list[str], count: int) -> bool:
    """Its nouns have typical endings, and are far more than any list's names."""
    has_endings = share(map(_GERMAN_NOUN.search, capitalised)) > 0.02
    return has_endings or len(capitalised) > count / 4 or likely_language(others) == "de"
