"""Hunspell dictionaries: the stems of a .dic, under the rules of the .aff beside it."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Progress
from wordsdb.wordlists.entries import Entries, sample_of
from wordsdb.wordlists.formats.affix_file import AffixFile
from wordsdb.wordlists.formats.affixes import AffixRules
from wordsdb.wordlists.formats.expansion import Stem, all_forms, banned_stems
from wordsdb.wordlists.model import check_encoding
from wordsdb.wordlists.notes import COMMENT, TITLE, Notes, excerpt, listing

_SET = re.compile(
    rb"(?:^|\r|\xef\xbb\xbf)[ \t]*SET[ \t]+(?:microsoft-)?([!-~]+?)(?:-2533)?(?!\S)", re.MULTILINE
)
_COUNT = re.compile(r" *[0-9]+\s*(#.*|\t[0-9]+\s*)?")
_FIELDS = re.compile(r"\t| \S\S:| #")
_SLASH = re.compile(r"(?<!\\)/")
_FLAGGED = re.compile(r"([^\s/,;|\"<>]+)/([^\s/]+)\s*")
_DESCRIBED = re.compile(r"\S\s+(po|st|is|ph|al|ds):\S")
_STEMS_ALONE = "take only the stems with `affixes=False`"


def is_hunspell(lines: list[str], suffix: str) -> bool:
    """Whether these are stems with flags, as in a .dic or a dump from aspell, and no plain list."""
    if suffix == ".dic" and _has_count(lines):
        return _first_flagged(lines) is not None or any(map(_DESCRIBED.search, sample_of(lines)))
    sample = [line for line in sample_of(lines) if not _is_comment(line)]
    pairs = [found.groups() for line in sample if (found := _FLAGGED.fullmatch(line[:2000]))]
    if not _has_count(lines):
        # Unlike the second half of and/or, flags recur, or are capitals after a word that is not.
        uses = Counter(flags for _, flags in set(pairs) if any(map(str.isalpha, flags)))
        pairs = [
            (stem, flags)
            for stem, flags in pairs
            if uses[flags] > 1 or (flags.isupper() and not stem.isupper())
        ]
    return len(pairs) > 0.1 * len(sample)


def declared_encoding(affix_file: bytes | None) -> str | None:
    found = _SET.search(affix_file or b"")
    return check_encoding(found[1].decode()) if found else None


def read_hunspell(
    lines: list[str],
    affix_file: bytes | None,
    encoding: str,
    affixes: bool,
    notes: Notes,
    progress: Progress,
) -> Entries:
    """Every form of every stem or, without `affixes`, the stems that are words. No compounds."""
    if affix_file is None and (flagged := _first_flagged(lines)):
        if affixes:
            raise _without_rules(flagged, _has_count(lines), notes.source)
        notes.warn("with no .aff file, stems that are no words by themselves were taken too")
    file = AffixFile(affix_file or b"", encoding)
    rules = AffixRules(file)
    stems = _stems(lines, file, affixes, notes)
    words = _stems_that_are_words(stems, file, rules, notes)
    if affixes:
        if file.short_tables:
            notes.warn(
                "its .aff file may be cut short, since these tables lack rules: "
                + listing(file.short_tables, 3)
            )
        words += all_forms(stems, file.forbidden, rules, progress)
    return Entries(file.for_output(words))


def _is_comment(line: str) -> bool:
    """The format has no comments, so dictionaries open a line with what no word opens with."""
    return line.startswith("\t") or line.lstrip()[:1] in "#/"


def _has_count(lines: list[str]) -> bool:
    first = next((line for line in lines if not _is_comment(line)), "")
    return _COUNT.fullmatch(first[:2000]) is not None


def _parts(line: str) -> tuple[str, str, str]:
    """An entry's stem, its flags, and whatever follows them."""
    fields = _FIELDS.search(line)
    end = fields.start() if fields else len(line)
    stem, *after = _SLASH.split(line[:end], maxsplit=1)
    flags, _, rest = "".join(after).partition(" ")
    return stem.strip().replace("\\/", "/"), flags, (rest + line[end:]).strip()


def _first_flagged(lines: list[str]) -> str | None:
    """The first entry with flags. An address in a notice is none."""
    for line in lines:
        if "/" in line and not _is_comment(line):
            stem, flags, _ = _parts(line)
            if flags and " " not in stem and not flags.startswith("/"):
                return f"{stem}/{flags}"
    return None


def _without_rules(flagged: str, has_count: bool, source: str) -> WordsDBError:
    dic = re.match(r"(?i)(.+)\.dic\b", Path(source).name)
    if dic or has_count:
        remedy = f"put {dic[1]}.aff beside it" if dic else "import it as x.dic with x.aff beside it"
        return WordsDBError(
            f"it is a Hunspell dictionary, and entries such as '{excerpt(flagged)}' need its .aff "
            f"file for their plurals and other forms: {remedy}, or {_STEMS_ALONE}"
        )
    return WordsDBError(
        f"it seems to be a dump from aspell, with flags for affixes as in '{excerpt(flagged)}': "
        f"expand it first (aspell -l LANGUAGE expand < FILE | tr ' ' '\\n'), or {_STEMS_ALONE}"
    )


def _entries(lines: list[str], notes: Notes) -> Iterator[tuple[str, str]]:
    """Each stem with its flags. All else on a line is counted."""
    awaits_count = _has_count(lines)
    for line in lines:
        if _is_comment(line):
            if line.strip():
                notes.skip(COMMENT, line.strip())
        elif awaits_count:
            notes.skip(TITLE, line)
            awaits_count = False
        elif line.isalpha():
            yield line, ""
        else:
            stem, flags, rest = _parts(line)
            if rest:
                notes.skip(COMMENT if rest[0] == "#" else "morphological fields", rest)
            if stem:
                yield stem, flags


def _stems(lines: list[str], file: AffixFile, affixes: bool, notes: Notes) -> list[Stem]:
    stems = []
    understood = 0
    not_understood = 0
    for stem, text in _entries(lines, notes):
        flags = file.flags(text)
        stems.append((file.without_ignored(stem), flags))
        if text and not affixes:
            notes.skip("flags not applied", f"{stem}/{text}")
        elif flags & file.defined:
            understood += 1
        elif text:
            notes.skip("flags not in the .aff", f"{stem}/{text}")
            not_understood += 1
    if not_understood > max(understood, len(stems) // 100):
        raise WordsDBError(
            f"its .aff file has no rules for the flags of {not_understood:,} of its {len(stems):,} "
            f"entries: put the one that came with it beside it, or {_STEMS_ALONE}"
        )
    return stems


def _stems_that_are_words(
    stems: list[Stem], file: AffixFile, rules: AffixRules, notes: Notes
) -> list[str]:
    banned = banned_stems(stems, file.forbidden)
    words = []
    for stem, flags in stems:
        if stem in banned or flags & file.forbidden:
            notes.skip("forbidden", stem)
        elif flags & file.compound_only:
            notes.skip("only in compounds", stem)
        elif flags & file.need_affix and not rules.has_empty_affix(stem, flags):
            notes.skip("only with an affix", stem)
        else:
            words.append(stem)
    return words
