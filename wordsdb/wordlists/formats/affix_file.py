"""Reads the directives of a Hunspell .aff file that decide what is a word."""

import codecs
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wordsdb.basics.errors import WordsDBError
from wordsdb.wordlists.entries import drain
from wordsdb.wordlists.notes import excerpt

Flags = frozenset[str]

_USED = re.compile(
    r"[ \t]*(PFX|SFX|FLAG|AF|IGNORE|OCONV|FULLSTRIP|COMPLEXPREFIXES|FORBIDWARN|COMPOUNDRULE)\b"
)
_NAMES_A_FLAG = re.compile(
    r"[ \t]*(NEEDAFFIX|PSEUDOROOT|FORBIDDENWORD|ONLYINCOMPOUND|CIRCUMFIX|WARN|KEEPCASE|FORCEUCASE"
    r"|NOSUGGEST|NONGRAMSUGGEST|SUBSTANDARD|LEMMA_PRESENT"
    r"|COMPOUND(FLAG|BEGIN|MIDDLE|END|ROOT|PERMITFLAG|FORBIDFLAG))\b"
)
_FIELD = re.compile(r"[^ \t]+")  # Other white space may be a flag, or part of an affix.
_NUMBER = re.compile(r"[0-9]{1,9}")
_PLACE = re.compile(r"\[[^\]]*\]?|.")
_UNDECODED = re.compile("[\udc80-\udcff]")


class Role(NamedTuple):
    """What decides where an affix may stand: its table's flag, and the flags that it brings."""

    flag: str
    crosses: bool
    """Whether it may meet an affix at the word's other end."""
    brings: Flags


class Rule(NamedTuple):
    role: Role
    strip: str
    add: str
    condition: str


@dataclass(frozen=True, slots=True)
class _Line:
    number: int
    fields: list[str]

    def fault(self, cause: str) -> WordsDBError:
        text = excerpt(_UNDECODED.sub("?", " ".join(self.fields)))
        return WordsDBError(f"line {self.number:,} of its .aff file, '{text}', {cause}")


class AffixFile:
    def __init__(self, data: bytes, encoding: str) -> None:
        # A .dic that happens to be plain ASCII says nothing about the letters of its affixes.
        self._encoding = codecs.lookup(encoding).name.replace("ascii", "utf-8")
        lines: dict[str, list[_Line]] = defaultdict(list)
        for line in self._lines(data):
            lines[line.fields[0]].append(line)
        self._flag_kind = _flag_kind(lines["FLAG"])
        # The first line of a table is its length.
        self._aliases = [self._split_flags(text) for text in _values(lines["AF"][1:])]
        self._ignored = dict.fromkeys(map(ord, "".join(_values(lines["IGNORE"]))))
        self._conversions = _conversions(lines["OCONV"])
        self._converts = bool(lines["OCONV"])
        self._known_sets: dict[str, Flags] = {}

        self.need_affix = self._named(lines["NEEDAFFIX"] + lines["PSEUDOROOT"])
        self.compound_only = self._named(lines["ONLYINCOMPOUND"])
        self.circumfix = self._named(lines["CIRCUMFIX"])
        self.forbidden = self._named(lines["FORBIDDENWORD"])
        if lines["FORBIDWARN"]:
            self.forbidden |= self._named(lines["WARN"])
        self.full_strip = bool(lines["FULLSTRIP"])
        self.two_prefixes = bool(lines["COMPLEXPREFIXES"])

        self.short_tables: list[str] = []
        """The header of each table that has fewer rules than it states."""
        self.prefixes = list(self._rules(lines["PFX"]))
        self.suffixes = list(self._rules(lines["SFX"]))
        self.defined = self._defined(lines)

    def flags(self, text: str) -> Flags:
        """The flags after a slash. Only here does a number stand for a line of the AF table."""
        if text not in self._known_sets:
            if not self._aliases:
                self._known_sets[text] = frozenset(self._split_flags(text))
            elif 0 < (alias := _number(text)) <= len(self._aliases):
                self._known_sets[text] = frozenset(self._aliases[alias - 1])
            else:
                return frozenset()
        return self._known_sets[text]

    def without_ignored(self, text: str) -> str:
        return text.translate(self._ignored) if self._ignored else text

    def for_output(self, words: list[str]) -> list[str]:
        """The words under OCONV: Dutch holds ij as one character. The list is used up."""
        if not self._converts:
            return words
        return [word for batch in drain(words) for word in self._converted(batch)]

    def _converted(self, words: list[str]) -> list[str]:
        text = "\n".join(words)
        if self._conversions:
            patterns, replacements = zip(*self._conversions, strict=True)
            # The first alternative that matches is the longest, and its group gives its number.
            text = re.sub(
                "|".join(f"{pattern}()" for pattern in patterns),
                lambda found: replacements[(found.lastindex or 0) - 1],
                text,
                flags=re.MULTILINE,
            )
        return unicodedata.normalize("NFC", text).split("\n")

    def _lines(self, data: bytes) -> Iterator[_Line]:
        try:
            # Some files in UTF-8 have single bytes for flags, or comments in another encoding.
            text = data.decode(self._encoding, "surrogateescape")
        except UnicodeError:
            raise WordsDBError(
                f"its .aff file is not in {self._encoding}: save both files in one encoding"
            ) from None
        for number, line in enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), 1):
            if _USED.match(line) or _NAMES_A_FLAG.match(line):
                yield _Line(number, _FIELD.findall(line)[:5])

    def _split_flags(self, text: str) -> list[str]:
        if self._flag_kind == "num":
            return [str(_number(part)) for part in text.split(",") if part]
        # Hunspell reads flags from the file's bytes, whatever SET says.
        encoding = "utf-8" if self._encoding.startswith("utf") else self._encoding
        data = text.encode(encoding, "surrogateescape")
        if self._flag_kind == "utf-8":
            return list(data.decode("utf-8", "surrogateescape"))
        return re.findall(".." if self._flag_kind == "long" else ".", data.decode("latin-1"))

    def _flag(self, text: str) -> str:
        return next(iter(self._split_flags(text)), text)

    def _named(self, lines: list[_Line]) -> Flags:
        return frozenset(map(self._flag, _values(lines)))

    def _defined(self, lines: dict[str, list[_Line]]) -> Flags:
        """Every flag that has a meaning, whether or not it bears on our words."""
        flags = {rule.role.flag for rule in self.prefixes + self.suffixes}
        for name in filter(_NAMES_A_FLAG.fullmatch, lines):
            flags |= self._named(lines[name])
        for pattern in _values(lines["COMPOUNDRULE"][1:]):
            for part in re.split(r"[()*?]", pattern):
                flags.update(self._split_flags(part))
        return frozenset(flags)

    def _rules(self, lines: list[_Line]) -> Iterator[Rule]:
        """A table is known by its flag, not by its stated length, which is sometimes wrong."""
        headers: dict[str, _Line] = {}
        missing: Counter[str] = Counter()
        for line in lines:
            if len(line.fields) < 4:
                raise line.fault("is cut short: fix that rule")
            _, name, third, fourth, *_ = line.fields
            flag = self._flag(name)
            is_header = third in ("Y", "N", "y", "n") and _NUMBER.fullmatch(fourth)
            if is_header and (flag not in headers or int(fourth)):  # "n 0" also takes off an n.
                headers[flag] = line
                missing[flag] += int(fourth)
            elif flag in headers:
                missing[flag] -= 1
                yield self._rule(line, flag, crosses=headers[flag].fields[2] == "Y")
            else:
                raise line.fault("should open a table, with Y or N and a count: fix that line")
        self.short_tables += [" ".join(headers[flag].fields[:4]) for flag in +missing]

    def _rule(self, line: _Line, flag: str, crosses: bool) -> Rule:
        strip = line.fields[2]
        condition = "".join(line.fields[4:])
        add, _, brought = line.fields[3].partition("/")
        if _UNDECODED.search(strip + add + condition):
            raise line.fault(f"is not valid {self._encoding}: give the files' `encoding`")
        return Rule(
            Role(flag, crosses, self.flags(brought)),
            strip="" if strip == "0" else strip,
            add="" if add == "0" else self.without_ignored(add),
            condition=condition,
        )


def places(condition: str) -> list[str]:
    """A pattern for each letter that a condition asks about. Within brackets, - is no range."""
    patterns = []
    for place in _PLACE.findall(condition):
        if not place.startswith("["):
            patterns.append("." if place == "." else re.escape(place))
        elif place.startswith("[^"):
            patterns.append(f"[^\n{re.escape(place[2:].removesuffix(']'))}]")
        else:
            patterns.append(f"[\n{re.escape(place[1:].removesuffix(']'))}]")
    return patterns  # No word has a line feed, which keeps an empty class valid.


def _values(lines: list[_Line]) -> list[str]:
    return ["".join(line.fields[1:2]) for line in lines]


def _number(text: str) -> int:
    found = _NUMBER.match(text)
    return int(found[0]) if found else 0


def _flag_kind(lines: list[_Line]) -> str:
    kind = "".join(_values(lines[-1:])).lower()
    if kind not in ("", "long", "num", "utf-8"):
        raise lines[-1].fault("names no kind of flag: write long, num or UTF-8")
    return kind


def _conversions(lines: list[_Line]) -> list[tuple[str, str]]:
    """Patterns and their replacements, the longest first. An _ stands for an end of the word."""
    pairs = [line.fields[1:3] for line in lines[1:] if len(line.fields) > 2]
    conversions = []
    for old, new in sorted(pairs, key=lambda pair: (-len(pair[0].strip("_")), -len(pair[0]))):
        # Korean spends 11,172 lines on joining letters into syllables, which is what NFC does.
        if old.strip("_") and unicodedata.normalize("NFC", old) != new:
            pattern = re.sub("_$", "$", re.sub("^_", "^", re.escape(old)))
            conversions.append((pattern, new))
    return conversions
