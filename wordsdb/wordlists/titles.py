"""The parts of a list that are not words: titles, the names of columns, and totals."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

from wordsdb.basics.letters import normalize
from wordsdb.wordlists.entries import Entries, case_of, sample_of, usual_cases
from wordsdb.wordlists.notes import TITLE, TOTAL, Notes

# Within each role, a better name comes before a worse one.
_NAMES = {
    "word": "word words wordlist headword mot mots wort wörter palabra palabras parola palavra "
    "woord słowo słowa слово слова λέξη term terms entry lemma token",
    "definition": "definition definitions def meaning meanings gloss description clue translation "
    "définition définitions bedeutung definición significado definicja znaczenie значение",
    "frequency": "frequency frequencies freq freqcount count counts occurrences fréquence "
    "häufigkeit anzahl frecuencia частота score",
    "spellings": "spellings",
    "verdict": "valid isvalid isword accepted allowed playable",
    "other": "id no nr number index rank length points pos notes note category type "
    "dictionary source example spelling tags meta metadata author authors sources license",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
_RANKS = {name: rank for rank, name in enumerate(_ROLES)}
_TOTALS = {"total", "totals", "sum", "summe", "gesamt", "suma", "razem", "итого"}
_STATED_COUNT = re.compile(
    r"(?<![\w.,-])(\d{1,3}(?:[,. ]\d{3}){1,2}|\d{1,9}) (?:words|entries|mots|wörter|palabras)\b",
    re.IGNORECASE,
)


def role_of(name: str) -> str | None:
    """What a column of exactly this name holds: one of the keys of `_NAMES`."""
    return _ROLES.get(_key(name))


def is_about_words(name: str) -> bool:
    """Whether a name, such as "definition" or "tags", says that no words are listed under it."""
    return role_of(name) not in (None, "word", "verdict")


def column_for(role: str, header: list[str]) -> int | None:
    """The column with the best name for a role."""
    named = [(_RANKS[_key(name)], at) for at, name in enumerate(header) if role_of(name) == role]
    if named:
        return min(named)[1]
    if role in ("definition", "frequency"):  # As in "Short definition" or "count_per_million".
        for at, name in enumerate(header):
            if role in map(role_of, re.split(r"[\W_]+", name)):
                return at
    return None


@lru_cache(maxsize=1024)  # Every record of a JSON file repeats the same names.
def _key(name: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", normalize(name[:60]))


def stated_count(title_lines: Iterable[str]) -> int | None:
    """The number of words that a title promises."""
    for line in title_lines:
        if found := _STATED_COUNT.search(line):
            return int(re.sub(r"\D", "", found[1]))
    return None


def skip_title(text: str, notes: Notes) -> None:
    """Words that are merely set apart, unlike a sentence or a column's name, could be entries."""
    tokens = [token for token in re.split(r"[\s,;]+", text) if token]
    are_words = all(map(str.isalpha, tokens)) and not any(map(role_of, tokens))
    is_sentence = len(tokens) > 1 and tokens[0].istitle() and "," not in text
    if are_words and not is_sentence:
        notes.lose(TITLE, text)
    else:
        notes.skip(TITLE, text)


def drop_total(entries: Entries, notes: Notes) -> None:
    """Blank a last row that adds up the others. The word "total" with its own count stays."""
    words = entries.words
    last = next((at for at in reversed(range(len(words))) if words[at]), 0)
    label = words[last].rstrip(":") if last else ""
    if label.lower() not in _TOTALS:
        return
    others = [word for word in sample_of(words[:last]) if word]
    numbers = [number or 0.0 for number in entries.frequencies[: last + 1]]
    adds_up = len(others) > 1 and numbers and numbers[-1] > 0
    adds_up = adds_up and math.isclose(numbers[-1], sum(numbers[:-1]))
    defined = entries.definitions and any(map(str.isalpha, entries.definitions[last]))
    if adds_up or (case_of(label) not in usual_cases(others) and not defined):
        notes.skip(TOTAL, words[last])
        words[last] = ""
