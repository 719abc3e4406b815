"""Applies Hunspell's affixes to a stem.

With `SFX S y ies [^aeiou]y` and `PFX U 0 un .`, the stem tidy/SU gives tidies, untidy and untidies.
A form has at most one prefix and two suffixes. COMPLEXPREFIXES allows the reverse, so such a
dictionary is worked on in mirror writing.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from wordsdb.wordlists.formats.affix_file import AffixFile, Flags, Role, Rule, places

# French l' and qu' would give millions of entries, all to be skipped.
_NEVER_IN_A_WORD = re.compile(r"[-'’.\d]")
_REMEMBERED = 20_000


@dataclass(slots=True)
class _Affixes:
    """Rules that differ only in what they add, and so are tried as one."""

    role: Role
    strip: str
    condition: re.Pattern[str]
    adds: list[str]


class AffixRules:
    def __init__(self, file: AffixFile) -> None:
        self._file = file
        self._least_kept = 0 if file.full_strip else 1
        prefixes = file.prefixes
        suffixes = file.suffixes
        if file.two_prefixes:
            prefixes, suffixes = suffixes, prefixes
        self._prefixes: dict[str, list[_Affixes]] = {}
        for group in self._grouped(prefixes, "{}"):
            self._prefixes.setdefault(group.role.flag, []).append(group)
        # Suffixes are many, so they are found by the letters that they take off.
        self._suffixes: dict[str, dict[str, list[_Affixes]]] = {}
        for group in self._grouped(suffixes, "(?<={})"):
            self._suffixes.setdefault(group.strip, {}).setdefault(group.role.flag, []).append(group)
        self._longest_strip = max(map(len, self._suffixes), default=0)
        self._prefix_flags = frozenset(self._prefixes)
        self._suffix_flags = frozenset(suffix.role.flag for suffix in suffixes)
        self._is_complete = lru_cache(_REMEMBERED)(self._check_complete)
        self._lent_by = lru_cache(_REMEMBERED)(self._find_lent)
        self._prefixes_for = lru_cache(_REMEMBERED)(self._find_prefixes)

    def forms(self, stem: str, flags: Flags) -> Iterator[list[str]]:
        """Every affixed form, a few at a time. Some come more than once."""
        if flags & self._file.compound_only:
            return iter(())
        if self._file.two_prefixes:
            return ([form[::-1] for form in forms] for forms in self._forms(stem[::-1], flags))
        return self._forms(stem, flags)

    def has_empty_affix(self, stem: str, flags: Flags) -> bool:
        """Whether one affix leaves the stem as it is: a word, then, though it needs an affix."""
        if self._file.two_prefixes:
            stem = stem[::-1]
        prefixes = self._prefixes_for(flags & self._prefix_flags, (), True)
        return any(stem in self._prefixed([stem], prefix) for prefix in prefixes) or any(
            stem in forms and self._is_complete((), (role,))
            for role, forms in self._suffixed(stem, flags)
        )

    def _forms(self, stem: str, flags: Flags) -> Iterator[list[str]]:
        own_prefixes = flags & self._prefix_flags
        for suffixes, forms in self._with_suffixes(stem, flags | self._lent_by(own_prefixes)):
            is_own = not suffixes or suffixes[0].flag in flags
            if suffixes and is_own and self._is_complete((), suffixes):
                yield forms
            for prefix in self._prefixes_for(own_prefixes, suffixes, is_own):
                yield self._prefixed(forms, prefix)

    def _with_suffixes(
        self, stem: str, flags: Flags
    ) -> Iterator[tuple[tuple[Role, ...], list[str]]]:
        """The stem with no suffix, with one, and with two."""
        yield (), [stem]
        for first, forms in self._suffixed(stem, flags):
            yield (first,), forms
            if not first.brings.isdisjoint(self._suffix_flags):
                for form in forms:
                    for second, longer in self._suffixed(form, first.brings):
                        yield (first, second), longer

    def _suffixed(self, word: str, flags: Flags) -> Iterator[tuple[Role, list[str]]]:
        end = len(word)
        for cut in range(max(self._least_kept, end - self._longest_strip), end + 1):
            if by_flag := self._suffixes.get(word[cut:]):
                kept = word[:cut]
                for flag in by_flag.keys() & flags:
                    for suffix in by_flag[flag]:
                        if suffix.condition.match(word, end):
                            yield suffix.role, [kept + add for add in suffix.adds]

    def _prefixed(self, words: list[str], prefix: _Affixes) -> list[str]:
        cut = len(prefix.strip)
        return [
            add + word[cut:]
            for word in filter(prefix.condition.match, words)
            if word.startswith(prefix.strip) and len(word) >= cut + self._least_kept
            for add in prefix.adds
        ]

    def _find_lent(self, own_prefixes: Flags) -> Flags:
        """A prefix may allow suffixes that the stem itself does not."""
        roles = {prefix.role for flag in own_prefixes for prefix in self._prefixes[flag]}
        return frozenset(flag for role in roles for flag in role.brings)

    def _find_prefixes(
        self, own_prefixes: Flags, suffixes: tuple[Role, ...], is_own: bool
    ) -> list[_Affixes]:
        """The prefixes that go with these suffixes, the first of which may be the stem's own."""
        offered = own_prefixes.union(*(suffix.brings for suffix in suffixes))
        return [
            prefix
            for flag in offered & self._prefix_flags
            for prefix in self._prefixes[flag]
            if _may_meet(prefix.role, suffixes, flag in own_prefixes, is_own)
            and self._is_complete((prefix.role,), suffixes)
        ]

    def _check_complete(self, prefixes: tuple[Role, ...], suffixes: tuple[Role, ...]) -> bool:
        """Not every affix may need a further one, and a circumfix needs both its halves."""
        if all(affix.brings & self._file.need_affix for affix in prefixes + suffixes):
            return False
        has_front = any(prefix.brings & self._file.circumfix for prefix in prefixes)
        has_back = any(suffix.brings & self._file.circumfix for suffix in suffixes)
        return has_front == has_back

    def _grouped(self, rules: list[Rule], template: str) -> Iterator[_Affixes]:
        unfit = self._file.compound_only | self._file.forbidden
        step = -1 if self._file.two_prefixes else 1
        groups: dict[tuple[Role, str, str], list[str]] = defaultdict(list)
        for role, strip, add, condition in rules:
            if not role.brings & unfit and not _NEVER_IN_A_WORD.search(add):
                groups[role, strip[::step], condition].append(add[::step])
        patterns = {
            condition: re.compile(template.format("".join(places(condition)[::step])))
            for condition in {condition for _, _, condition in groups}
        }
        for (role, strip, condition), adds in groups.items():
            yield _Affixes(role, strip, patterns[condition], adds)


def _may_meet(prefix: Role, suffixes: tuple[Role, ...], own_prefix: bool, own_suffix: bool) -> bool:
    """Whether an offered prefix may join these suffixes. One end must be the stem's own."""
    if not suffixes:
        return True
    if not (prefix.crosses and suffixes[-1].crosses):
        return False
    if len(suffixes) == 2 and prefix.flag in suffixes[1].brings:
        return own_suffix
    is_lent = own_prefix and suffixes[0].flag in prefix.brings
    return suffixes[0].crosses and (own_suffix or is_lent)
