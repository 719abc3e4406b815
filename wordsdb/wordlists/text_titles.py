"""The titles of a text file: a few lines at its top, a licence above a rule, and headings."""

import re

from wordsdb.wordlists.entries import bare, case_of, is_comment, looks_like_word, share, usual_cases
from wordsdb.wordlists.line_shapes import WORD_CLASS, Shape, plain, run_on
from wordsdb.wordlists.notes import Notes
from wordsdb.wordlists.titles import role_of, skip_title, stated_count

RULE = re.compile(r"[-=_*~]{3,}")

_TOP = 300
_MOST_TITLES = 10
_MOST_HEADINGS = 30


def preamble_length(top: list[str]) -> int:
    """How many lines are plainly set apart from the list, whatever its shape."""
    for at, line in enumerate(top[:_TOP]):
        if RULE.fullmatch(line) and sum(map(bool, top[at + 1 :])) >= 3:
            return at
    gap = next((at for at, line in enumerate(top[:4]) if " " not in line), 0)
    titled = len(top) > 2 * gap > 0 and not top[gap] and top[gap + 1]
    return gap if titled and not is_comment(top[gap + 1]) else 0


def remove_titles(lines: list[str], shape: Shape, sample: list[str], notes: Notes) -> int | None:
    """Blank the titles. Returns the number of words that they state."""
    words = [shape(line)[0] for line in sample[1:] or sample if not line.endswith(":")]
    cases = usual_cases(filter(looks_like_word, words))
    top = [line[:2000].strip() for line in lines[:_TOP]]
    notice = _notice_length(top) if shape is plain else 0
    gap = preamble_length(top[:9])
    if gap > 1 and not top[gap] and top[0][:1].isupper() and top[gap + 1][:1].islower():
        notice = max(notice, gap)
    spaced_out = share(not line for line in top[2:-1]) > 0.3
    filled = [at for at, line in enumerate(top) if line and not RULE.fullmatch(line)]
    content = [at for at in filled if not is_comment(top[at])]
    titles = [at for at in content if at < notice]
    # What most of a file looks like is not its title.
    for at in content[len(titles) :][: min(_MOST_TITLES, max(len(content) // 2, 1))]:
        if not _is_title(top[at], top[at + 1 :], shape, cases, spaced_out):
            break
        titles.append(at)
    above = top[: content[len(titles)]] if len(titles) < len(content) else top
    if cases and any(line.endswith(":") for line in sample):
        titles += _headings(lines, cases)
    for at in sorted(set(titles)):
        skip_title(lines[at].strip(), notes)
        lines[at] = ""
    counted = above and re.fullmatch(r"[1-9][0-9]{0,7}", above[0])
    return int(above[0]) if counted else stated_count(above)


def _notice_length(top: list[str]) -> int:
    """A licence above a rule is prose as a whole, though a line of it may hold just one word."""
    for at in reversed([at for at, line in enumerate(top) if RULE.fullmatch(line)]):
        if share(len(line.split()) > 3 for line in top[:at] if line) >= 0.5 and any(top[at + 1 :]):
            return at
    return 0


def _headings(lines: list[str], cases: set[str]) -> list[int]:
    """Lines such as "Birds:". Where there are many, the colon is a mark on a word."""
    marked = [at for at, line in enumerate(lines) if line.rstrip().endswith(":")]
    odd = [at for at in marked if case_of(lines[at]) not in cases and not is_comment(lines[at])]
    return odd if len(odd) <= _MOST_HEADINGS else []


def _is_title(line: str, below: list[str], shape: Shape, cases: set[str], spaced_out: bool) -> bool:
    if not any(below):
        return False
    if line.isdecimal() or line.endswith((" {", " [")) or RULE.fullmatch(below[0]):
        return True
    set_apart = not below[0] and not spaced_out
    states_count = stated_count([line]) is not None
    if shape is run_on:
        odd = not usual_cases(line.split()) <= usual_cases(" ".join(below).split())
        return states_count or (odd and set_apart)
    word, definition, number = shape(line)
    odd = bool(cases) and case_of(bare(word)) not in cases
    names_columns = all(map(role_of, line.split()))
    if not looks_like_word(word):
        return " " in word and (set_apart or names_columns or not word.islower() or ":" in word)
    if definition or number:
        titled = definition and (set_apart or states_count)
        headed = definition.istitle() and " " in definition and not below[0].istitle()
        is_title = titled or headed or names_columns or (odd and set_apart)
        return bool(is_title) and not WORD_CLASS.search(line)
    return len(word) > 1 and _is_one_word_title(word, below, odd, set_apart)


def _is_one_word_title(word: str, below: list[str], odd_case: bool, set_apart: bool) -> bool:
    """One word alone is a title only on two signs: its place, and its case, name or order."""
    named = role_of(word) == "word"
    if odd_case or word == "words:":
        above_title = " " in below[0] and len(below) > 1 and not below[1]
        return set_apart or above_title or named
    rest = list(filter(None, below))
    out_of_order = len(rest) > 3 and word > rest[0] and rest == sorted(rest)
    out_of_order = out_of_order and len(word) > len(rest[0])  # Lists may be sorted by length.
    return set_apart and word != "word" and (named or out_of_order)
