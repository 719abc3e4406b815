"""The affixed forms of a whole Hunspell dictionary: less the forbidden, and within the limit."""

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Progress, Step
from wordsdb.wordlists import limits
from wordsdb.wordlists.formats.affix_file import Flags
from wordsdb.wordlists.formats.affixes import AffixRules

Stem = tuple[str, Flags]

# How many stems are sampled, and by what factor their estimate must pass the limit to be believed.
_SAMPLES = ((200, 4.0), (1000, 1.5), (5000, 1.1))
_STEMS_PER_STEP = 500


def banned_stems(stems: list[Stem], forbidden: Flags) -> set[str]:
    """Where a stem is listed more than once, Hunspell asks its first entry."""
    suspects = {stem for stem, flags in stems if flags & forbidden}
    first_flags = {stem: flags for stem, flags in reversed(stems) if stem in suspects}
    return {stem for stem, flags in first_flags.items() if flags & forbidden}


def all_forms(
    stems: list[Stem], forbidden: Flags, rules: AffixRules, progress: Progress
) -> list[str]:
    """Each stem's forms, without the stem itself."""
    progress(Step("Adding affixes", 0, len(stems)))
    _check_estimate(stems, rules)
    banned = banned_stems(stems, forbidden)
    for stem, flags in stems:
        if flags & forbidden:
            banned |= _forms(stem, flags, rules, limits.MAX_FORMS - len(banned))
    words: list[str] = []
    for done, (stem, flags) in enumerate(stems):
        if done % _STEMS_PER_STEP == 0:
            progress(Step("Adding affixes", done, len(stems)))
        if flags and not flags & forbidden:
            words += sorted(_forms(stem, flags, rules, limits.MAX_FORMS - len(words)) - banned)
    progress(Step("Adding affixes", len(stems), len(stems)))
    return words


def _check_estimate(stems: list[Stem], rules: AffixRules) -> None:
    """Hungarian has billions of forms, which a sample shows in a moment."""
    for size, margin in _SAMPLES:
        step = len(stems) // size
        if step < 2:
            return
        allowed = limits.MAX_FORMS * margin / step
        count = 0
        for stem, flags in stems[step // 2 :: step]:
            count += len(_forms(stem, flags, rules, allowed - count))
        if count * step * margin < limits.MAX_FORMS:
            return


def _forms(stem: str, flags: Flags, rules: AffixRules, room: float) -> set[str]:
    found = {stem}
    for forms in rules.forms(stem, flags):
        found.update(forms)
        if len(found) - 1 > room:
            raise WordsDBError(
                f"its affixes give more than the limit of {limits.MAX_FORMS:,} forms: take only "
                "the stems with `affixes=False`, or import a list of the forms in use"
            )
    found.remove(stem)
    return found
