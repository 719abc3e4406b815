"""Whether what a reader left looks as much like words as what it took.

Every reader picks a part of a file. This is the one check that it picked the only such part.
"""

import re
from itertools import pairwise

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.letters import has_letters
from wordsdb.wordlists.entries import Entries, bare, looks_like_word, sample_of, share
from wordsdb.wordlists.leftovers import Leftover
from wordsdb.wordlists.notes import Notes, listing

_BETWEEN_WORDS = re.compile(r"[,;|\t()\[\]]|\s\s| / |(?<=\w)/(?=\w)")
_LINKING_WORDS = {"the", "and", "for", "with", "from", "that", "who", "not", "one"}
_NEARLY = 0.75
_MOST_LABELS = 100
_ALWAYS_ENOUGH = 20


def refuse_rivals(entries: Entries, notes: Notes) -> None:
    taken = [bare(word) for word in sample_of(entries.words) if word]
    for part in entries.left:
        if not taken or not part.count:
            continue
        if share(map(is_letter, taken)) > 0.9:  # They only head what was left.
            lost = [cell for cell, _ in part.sample]
        else:
            lost = _lost_words(part, entries, taken)
        if lost:
            raise WordsDBError(
                f"it seems to have words in more than one place, such as {listing(taken[:2])} "
                f"and, {part.name}, {listing(lost[:2])}: {entries.choices}"
            )
        if not part.is_aside and (cell := next((c for c, _ in part.sample if words_in(c)), None)):
            notes.doubt(part.name, cell)


def words_in(cell: str, beside: str = "") -> list[str]:
    """The words of a cell that holds one, or a row of them. Prose and phrases give none."""
    words = []
    for item in filter(None, _BETWEEN_WORDS.split(cell.strip())):
        run = [bare(token) for token in item.split() if has_letters(token)]
        if not all(looks_like_word(word) and not is_letter(word) for word in run):
            return []
        if len(run) > 1 and not _is_row(run, beside):
            return []
        words += run
    return words


def _is_row(run: list[str], beside: str) -> bool:
    """Unlike a phrase, a row has forms of one word, or several words with nothing to link them."""
    if all(_is_form(word, beside or run[0]) for word in run):
        return True
    is_unlinked = all(len(word) > 2 and word.lower() not in _LINKING_WORDS for word in run)
    return len(run) > 2 and (is_unlinked or all(a < b for a, b in pairwise(run)))


def _is_form(word: str, other: str) -> bool:
    return word[:1].lower() == other[:1].lower()


def _is_inflected(word: str, base: str) -> bool:
    return len(word) > len(base) > 1 and word.lower().startswith(base[:-1].lower())


def is_letter(word: str) -> bool:
    return len(word) == 1 and word.lower() != word.upper()


def _lost_words(part: Leftover, entries: Entries, taken: list[str]) -> list[str]:
    """Words of the part that the list would lack; none if the part is of another nature."""
    found = [(word, beside) for cell, beside in part.sample for word in words_in(cell, beside)]
    if part.is_aside and share(_is_inflected(word, beside) for word, beside in found) < 0.5:
        return []
    are_forms = share(_is_form(word, beside) for word, beside in found) > _NEARLY
    # Capitals beside lower case is how tournament lists set a word apart from its definition.
    set_apart = share(beside.isupper() and not word.isupper() for word, beside in found)
    if set_apart > _NEARLY and not are_forms:
        return []
    distinct = dict.fromkeys(word.lower() for word, _ in found)
    are_labels = len(distinct) <= min(_MOST_LABELS, _NEARLY * len(found))  # noun, verb, noun
    if are_labels and not are_forms:
        return []
    count = len(entries.words) - entries.words.count("")
    wordy = share(words_in(cell, beside) or is_letter(cell) for cell, beside in part.sample)
    if wordy < _NEARLY * share(map(looks_like_word, taken)) and wordy * part.count <= count:
        return []
    new = distinct.keys() - map(str.lower, entries.words)
    enough = min(_ALWAYS_ENOUGH, max(2, count // 100), count)
    if len(new) < max(enough, len(distinct) / 4):
        return []
    return [word for word in distinct if word in new]


def have_headings(rows: list[list[str]]) -> bool:
    """Whether most rows open with a heading. Sets of anagrams may do so by chance."""
    headed = [row for row in rows if is_heading(row[0], row[1:])]
    anagrams = [row for row in rows if row[1:] and is_heading("".join(sorted(row[0])), row[1:])]
    return len(headed) > max(1, len(rows) // 2) and len(headed) == len(anagrams)


def is_heading(first: str, others: list[str]) -> bool:
    """Whether a row opens with the letter or the alphagram of its words, as study lists do."""
    key = sorted(first.lower())
    if not others or "".join(key) != first.lower():
        return False
    words = [bare(word).lower() for word in others]
    if is_letter(first):
        return all(key[0] in word[:1] + word[-1:] and len(word) > 1 for word in words)
    return len(key) > 1 and all(sorted(word) == key for word in words)
