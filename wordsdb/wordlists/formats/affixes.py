"""Hunspell's .aff files: spylls parses the rules, and this applies them to a stem.

With `SFX S y ies [^aeiou]y` and `PFX U 0 un .`, the stem tidy/SU gives tidies, untidy and untidies.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

from wordsdb.basics.errors import WordsDBError

Flags = frozenset[str]
Affix = Any  # spylls' Prefix or Suffix

_USED = re.compile(
    r"\s*(PFX|SFX|FLAG|AF|IGNORE|OCONV|NEEDAFFIX|PSEUDOROOT|FORBIDDENWORD|ONLYINCOMPOUND|CIRCUMFIX"
    r"|FULLSTRIP|COMPLEXPREFIXES)\b"
)
# French l' and qu' would give millions of entries, all to be skipped.
_NEVER_IN_A_WORD = re.compile(r"[-'’.\d]")


class _Lines:
    """What spylls reads from: numbered lines, here decoded already."""

    def __init__(self, text: str) -> None:
        numbered = enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), 1)
        self._lines = ((at, line.strip()) for at, line in numbered if _USED.match(line))
        self.number = 0

    def __iter__(self) -> Iterator[tuple[int, str]]:
        for number, line in self._lines:
            self.number = number
            yield number, line

    def reset_encoding(self, encoding: str) -> None:
        pass


class AffixRules:
    def __init__(self, text: str) -> None:
        from spylls.hunspell.readers.aff import read_aff

        lines = _Lines(text)
        try:
            self._aff, self._context = read_aff(lines)
            self._context.parse_flags("")  # An unknown kind of flag shows only when it is used.
        except (ValueError, TypeError, LookupError, re.error):
            raise WordsDBError(
                f"its .aff file has a faulty rule at or above line {lines.number:,}: fix that rule"
            ) from None
        self.forbidden, self.need_affix = self._aff.FORBIDDENWORD, self._aff.NEEDAFFIX
        self.flags = cache(self._flags)
        self._suffixes, self._prefixes = (
            self._by_strip(self._aff.SFX),
            self._by_strip(self._aff.PFX),
        )
        # A prefix may allow suffixes that the stem itself does not.
        self._allowed_by = {
            flag: {later for prefix in prefixes for later in prefix.flags} & self._suffixes.keys()
            for flag, prefixes in self._aff.PFX.items()
            if flag in self._prefixes
        }

    def _flags(self, text: str) -> Flags:
        try:
            return frozenset(self._context.parse_flags(text))
        except KeyError:  # an alias that the .aff does not define
            return frozenset()

    def _by_strip(self, table: dict[str, list[Affix]]) -> dict[str, dict[str, list[Affix]]]:
        """Each flag's affixes, by the letters that they take off: most are then never tried."""
        index: dict[str, dict[str, list[Affix]]] = defaultdict(dict)
        for flag, affixes in table.items():
            for affix in affixes:
                unfit = affix.flags & {self._aff.ONLYINCOMPOUND, self.forbidden}
                if not unfit and not _NEVER_IN_A_WORD.search(affix.add):
                    index[flag].setdefault(affix.strip, []).append(affix)
        return dict(index)

    def without_ignored(self, stem: str) -> str:
        return stem.translate(self._aff.IGNORE.tr) if self._aff.IGNORE else stem

    def for_output(self, words: list[str]) -> list[str]:
        """Dutch, for one, holds ij as one character, and converts it back on the way out."""
        if not self._aff.OCONV or not words:
            return words
        text = "\n".join(words)
        for old, new in sorted(self._aff.OCONV.pairs, key=lambda pair: -len(pair[0])):
            text = text.replace(old, new)
        return text.split("\n")

    def is_word(self, stem: str, flags: Flags) -> bool:
        """A stem that needs an affix is a word all the same if an empty affix will do."""
        if self._aff.ONLYINCOMPOUND in flags:
            return False
        empty = (suffix for form, suffix in self._suffixed(stem, flags) if form == stem)
        return self.need_affix not in flags or any(self._is_complete([], [s]) for s in empty)

    def forms(self, stem: str, flags: Flags) -> Iterator[str]:
        """Each form with one or two suffixes, a prefix, or both. Some come more than once."""
        if self._aff.ONLYINCOMPOUND in flags:
            return
        lent = {later for flag in flags for later in self._allowed_by.get(flag, ())}
        yield from self._with_prefix(stem, flags, [])
        for form, suffix in self._suffixed(stem, flags | lent):
            yield from self._completed(form, flags, [suffix])
            for longer, second in self._suffixed(form, suffix.flags) if suffix.flags else ():
                yield from self._completed(longer, flags, [suffix, second])

    def _completed(self, form: str, flags: Flags, suffixes: list[Affix]) -> Iterator[str]:
        if suffixes[0].flag in flags and self._is_complete([], suffixes):
            yield form
        if suffixes[0].crossproduct and suffixes[-1].crossproduct:
            yield from self._with_prefix(form, flags, suffixes)

    def _with_prefix(self, form: str, flags: Flags, suffixes: list[Affix]) -> Iterator[str]:
        open_flags = flags | suffixes[0].flags | suffixes[-1].flags if suffixes else flags
        for longer, prefix in self._prefixed(form, open_flags):
            if suffixes:
                flag = suffixes[0].flag
                allowed = flag in flags or (flag in prefix.flags and prefix.flag in flags)
                if not (allowed and prefix.crossproduct):
                    continue
            if self._is_complete([prefix], suffixes):
                yield longer
            if self._aff.COMPLEXPREFIXES and len(suffixes) < 2:
                yield from (longest for longest, _ in self._prefixed(longer, prefix.flags))

    def _is_complete(self, prefixes: list[Affix], suffixes: list[Affix]) -> bool:
        """Not every affix may need a further one, and a circumfix needs both its halves."""
        if self.need_affix and all(self.need_affix in affix.flags for affix in prefixes + suffixes):
            return False
        if (circumfix := self._aff.CIRCUMFIX) is None:
            return True
        front, back = (any(circumfix in a.flags for a in side) for side in (prefixes, suffixes))
        return front == back or not suffixes

    def _suffixed(self, stem: str, flags: Flags) -> Iterator[tuple[str, Affix]]:
        for flag in self._suffixes.keys() & flags:
            by_strip = self._suffixes[flag]
            for cut in range(not self._aff.FULLSTRIP, len(stem) + 1):
                for suffix in by_strip.get(stem[cut:], ()):
                    if suffix.cond_regexp.search(stem):
                        yield stem[:cut] + suffix.add, suffix

    def _prefixed(self, stem: str, flags: Flags) -> Iterator[tuple[str, Affix]]:
        for flag in self._prefixes.keys() & flags:
            for strip, prefixes in self._prefixes[flag].items():
                if stem.startswith(strip) and (stem != strip or self._aff.FULLSTRIP):
                    for prefix in prefixes:
                        if prefix.cond_regexp.search(stem):
                            yield prefix.add + stem[len(strip) :], prefix
