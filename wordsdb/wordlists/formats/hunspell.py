"""Hunspell dictionaries: the stems of a .dic, under the rules of the .aff beside it."""

import re
from collections.abc import Iterator
from itertools import islice

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Progress, Step
from wordsdb.wordlists import limits
from wordsdb.wordlists.entries import Entries, share
from wordsdb.wordlists.formats.affixes import AffixRules, Flags
from wordsdb.wordlists.model import check_encoding
from wordsdb.wordlists.notes import COMMENT, TITLE, Notes

_SET = re.compile(
    rb"(?:^|\r|\xef\xbb\xbf)SET[ \t]+(?:microsoft-)?([!-~]+?)(?:-2533)?(?!\S)", re.MULTILINE
)
_FIELDS = re.compile(r"\t|\s\w\w:")
_FLAGGED = re.compile(r"[^\s/]+/\S")
_SAMPLED_STEMS = 1000

Stem = tuple[str, Flags]


def is_hunspell(lines: list[str], suffix: str) -> bool:
    """A .dic opens with a count, and its stems carry flags after a slash."""
    top = [line for line in lines[:500] if line.strip() and line[0] not in "#\t"]
    counted = bool(top) and top[0].strip().isdecimal()
    return counted + (suffix == ".dic") + (share(map(_FLAGGED.match, top[1:])) > 0.1) >= 2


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
    """The stems that are words or, with `affixes`, all their forms. Compounds are not formed."""
    if affixes and affix_file is None:
        raise WordsDBError("`affixes` needs the .aff file of the same name: put it beside this one")
    if not affixes:
        remedy = "" if affix_file is not None else "put its .aff file beside it and "
        notes.warn(
            "this is a Hunspell dictionary, and only stems were taken: for plurals and other "
            f"forms, {remedy}add `affixes=True`"
        )
    # Some .aff files in UTF-8 have single bytes for flags.
    rules = AffixRules((affix_file or b"").decode(encoding, "surrogateescape"))
    stems = list(_stems(lines, rules, notes))
    banned = {stem for stem, flags in stems if rules.forbidden in flags}
    words = []
    for stem, flags in stems:
        if stem not in banned and rules.is_word(stem, flags):
            words.append(stem)
        elif not (affixes and rules.need_affix in flags):
            notes.skip("flagged as no word", stem)
    if affixes:
        words += _affixed_forms(stems, rules, progress)
    return Entries(rules.for_output(words))


def _stems(lines: list[str], rules: AffixRules, notes: Notes) -> Iterator[Stem]:
    for number, line in enumerate(lines, 1):
        stem, _, flags = _FIELDS.split(line, maxsplit=1)[0].strip().partition("/")
        if number == 1 and stem.partition(" ")[0].isdecimal():
            notes.skip(TITLE, line)
        elif stem and stem[0] != "#":
            yield rules.without_ignored(stem), rules.flags(flags.partition(" ")[0])
        elif line.strip():
            notes.skip(COMMENT, line)


def _affixed_forms(stems: list[Stem], rules: AffixRules, progress: Progress) -> list[str]:
    # Hungarian has billions of forms, which a sample shows in a moment.
    step = len(stems) // _SAMPLED_STEMS + 1
    sampled = (form for stem in stems[::step] for form in rules.forms(*stem))
    _check_count(sum(1 for _ in islice(sampled, 2 * limits.MAX_FORMS // step)) * step * 2 // 3)
    words: list[str] = []
    banned: set[str] = set()
    for done, (stem, flags) in enumerate(stems):
        if done % 2000 == 0:
            progress(Step("Adding affixes", done, len(stems)))
        forms = list(islice(rules.forms(stem, flags), limits.MAX_FORMS + 1))
        _check_count(len(words) + len(banned) + len(forms))
        if rules.forbidden in flags:
            banned.update([stem], forms)
        else:
            words += sorted(set(forms) - {stem})
    return [word for word in words if word not in banned] if banned else words


def _check_count(count: int) -> None:
    if count > limits.MAX_FORMS:
        raise WordsDBError(
            f"its affixes give more than the limit of {limits.MAX_FORMS:,} forms: "
            "leave out `affixes=True`, or import a list of the forms in use"
        )
