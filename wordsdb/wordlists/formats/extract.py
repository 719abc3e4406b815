"""Any other shape: each match of the user's pattern is an entry."""

import re
import time
from collections import Counter

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.wordlists import limits
from wordsdb.wordlists.entries import Entries, drain, looks_like_word
from wordsdb.wordlists.notes import excerpt, listing

_SECONDS = 3
_CHARACTERS_A_SECOND = 1_000_000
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


def read_matches(lines: list[str], pattern: str) -> Entries:
    """Each match within a line, or its first group. The list of lines is used up."""
    import regex  # Unlike `re`, it can give up on a pattern that backtracks without end.

    try:
        compiled = regex.compile(pattern, regex.MULTILINE)
    except (regex.error, ValueError, KeyError, RecursionError, OverflowError) as error:
        raise UsageError(f"`extract` is no valid pattern ({excerpt(str(error))}): fix it") from None
    if _SPANS_LINES.search(pattern):
        lines = ["\n".join(lines) + "\n"]
    words: list[str] = []
    try:
        for batch in drain(lines):
            deadline = time.monotonic() + _SECONDS + sum(map(len, batch)) / _CHARACTERS_A_SECOND
            for line in batch:
                words += compiled.findall(line, timeout=max(deadline - time.monotonic(), 0.001))
            limits.check_count(len(words), "matches")
    except (TimeoutError, MemoryError):
        raise WordsDBError(
            f"`extract` takes too long on '{excerpt(line)}': simplify it, with no repeat "
            "within a repeat"
        ) from None
    return Entries([groups[0] for groups in words] if compiled.groups > 1 else words)


def suggest_pattern(lines: list[str]) -> str:
    """Advice on `extract`, with the pattern that gives the cleanest list from these lines."""
    best, advice = 0.5, "`extract` takes each match of a pattern"
    for pattern in _LIKELY_PATTERNS:
        found = read_matches(lines.copy(), pattern).words
        counts = Counter(filter(looks_like_word, found))
        words = [word for word in counts if counts[word] <= 3]  # The others are labels or tags.
        purity = sum(map(counts.__getitem__, words)) / max(len(found), 1)
        if len(words) * 3 >= len(lines) and purity > best:
            best, advice = purity + 0.1, f"`extract='{pattern}'` takes {listing(words[:3])} etc."
    return advice
