"""Any other shape: each match of the user's pattern is an entry."""

import re
import time
from collections import Counter

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.basics.letters import LETTERS, has_letters
from wordsdb.wordlists import limits
from wordsdb.wordlists.entries import Entries, drain, looks_like_word, usual_cases
from wordsdb.wordlists.notes import Notes, excerpt, listing
from wordsdb.wordlists.rivals import is_letter

ANY_PATTERN = "`extract` takes each match of a pattern"
_SECONDS = 3
_CHARACTERS_A_SECOND = 1_000_000
_MOST_USES = 3  # What comes more often is a label or a tag.
_SPANS_LINES = re.compile(r"(?<![\\^])\\n(?![^\[]*\])|\n|\(\?[a-z]*s")
# A field, an XML element, a string of many lines, quoted text, a word or phrase, one in lower
# case, and the start of a line.
_LIKELY_PATTERNS = [
    r"\bword[=:]\W*([^,;\s\x22]+)",
    r">([^<>]+)</",
    r'(?s)(?:\x60|"""|\G(?!\A))\s*([\pL\x27-]+)',
    r'"([^"]+)"',
    r"\B\x27([^\x27]+)\x27\B",
    r"\pL+(?:[- \x27]\pL+)*",
    r"\b\p{Ll}+(?:[- \x27]\p{Ll}+)*\b",
    r"^[\pL\x27 -]+",
]


def read_matches(lines: list[str], pattern: str, notes: Notes) -> Entries:
    """Each match within a line, or its first group. The list of lines is used up."""
    import regex  # Unlike `re`, it can give up on a pattern that backtracks without end.

    try:
        compiled = regex.compile(pattern, regex.MULTILINE)
    except (regex.error, ValueError, KeyError, RecursionError, OverflowError) as error:
        raise UsageError(f"`extract` is no valid pattern ({excerpt(str(error))}): fix it") from None
    if _SPANS_LINES.search(pattern):
        lines = ["\n".join(lines) + "\n"]
    words: list[str] = []
    group = min(compiled.groups, 1)
    try:
        for batch in drain(lines):
            deadline = time.monotonic() + _SECONDS + sum(map(len, batch)) / _CHARACTERS_A_SECOND
            for line in batch:
                end = 0
                for match in compiled.finditer(
                    line, timeout=max(deadline - time.monotonic(), 0.001)
                ):
                    words.append(match[group] or "")
                    if match[group]:
                        _skip(line[end : match.start(group)], notes)
                        end = match.end(group)
                _skip(line[end:], notes)
            limits.check_count(len(words), "matches")
    except (TimeoutError, MemoryError):
        raise WordsDBError(
            f"`extract` takes too long on '{excerpt(line)}': simplify it, with no repeat "
            "within a repeat"
        ) from None
    return Entries(words)


def _skip(text: str, notes: Notes) -> None:
    if has_letters(text):
        notes.skip("outside the pattern", text.strip())


def first_lines(top: str) -> list[str]:
    """Those from which advice is drawn."""
    return [line for line in top.split("\n")[:300] if line.strip()]


def suggest_pattern(top: str) -> str | None:
    """Advice on `extract`, if a pattern gives all the words of this text and nothing else."""
    lines = first_lines(top)
    uses = Counter(LETTERS.findall("\n".join(lines)))
    most_uses = min(_MOST_USES, (len(lines) + 1) // 2)
    words = {word for word in uses if uses[word] <= most_uses and not is_letter(word)}
    # The first and last lines may hold code or settings, around the list.
    needed = words.intersection(LETTERS.findall("\n".join(lines[1:-1])))
    most = len(needed) // 2
    advice = None
    for pattern in _LIKELY_PATTERNS:
        found = read_matches(lines.copy(), pattern, Notes()).words
        taken = list(dict.fromkeys(filter(looks_like_word, found)))
        lost = needed.difference(LETTERS.findall("\n".join(found)))
        is_clean = words.issuperset(taken) and not {"upper", "lower"} <= usual_cases(taken)
        given = len(needed.intersection(taken))
        if is_clean and len(lost) <= len(taken) // 20 and given > most:
            most = given
            advice = f"`extract='{pattern}'` takes {listing(taken[:3])} etc."
    return advice
