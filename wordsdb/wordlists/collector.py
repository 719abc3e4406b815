"""From entries to words: checking, normalising, merging and folding, in one place."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import compress, count, groupby

from wordsdb.basics.letters import JOINERS, is_spelling, is_word
from wordsdb.basics.progress import Progress, Step
from wordsdb.basics.spelling import lower_case, respelt, with_final_sigma, word_form
from wordsdb.wordlists import limits
from wordsdb.wordlists.entries import Entries, bare, drain, trim
from wordsdb.wordlists.languages import language_behind, telltale_words
from wordsdb.wordlists.model import ImportReport, ReadOptions, WordList
from wordsdb.wordlists.notes import CAPITALIZED, Notes, excerpt, listing

_REASONS = {
    "space": re.compile(r"\s"),
    "apostrophe": re.compile(r"['’]"),
    "hyphen": re.compile(r"[-‐‑]"),
    "digit": re.compile(r"\d"),
    "full stop": re.compile(r"\."),
    "invisible character": re.compile("[\xad\u200b-\u200f\u2060\ufeff]"),
}
_OTHER_SYMBOL = "other symbol"
_UNPRINTABLE = re.compile(r"\x1b\[[\d;]*m|[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff]")
# Putting a run of accents in order takes quadratic time, and no word comes near this length.
_LONGEST_NORMALIZED = 2000


@dataclass
class Tally:
    """How many of one file's entries were words, duplicates too, and how many were not."""

    valid: int = 0
    faults: int = 0
    symbols: int = 0
    """The faults that have a sign which no kind of entry explains."""
    first_fault: str = ""


def _fault(word: str) -> str | None:
    """Why this is no word; None if it is one."""
    if len(word) > limits.MAX_WORD_LENGTH:
        return f"longer than {limits.MAX_WORD_LENGTH} letters"
    if is_word(word) and word[0].isalpha():
        return None
    return next((reason for reason, sign in _REASONS.items() if sign.search(word)), _OTHER_SYMBOL)


def _shortened(entry: str) -> str:
    """Cut so that what is left of a very long entry can never pass for a word."""
    entry = trim(entry)
    return entry if len(entry) <= _LONGEST_NORMALIZED else entry[:_LONGEST_NORMALIZED] + "…"


class Collector:
    """Gathers the entries of one file after another, and makes one word list of them."""

    def __init__(self, options: ReadOptions, notes: Notes, has_marks: bool = True) -> None:
        self.language = options.fold
        self._is_export = False
        self._notes = notes
        self._clean = bare if has_marks else trim
        self._words: list[str] = []
        self._definitions: dict[str, str] = {}
        self._further_definitions: dict[str, dict[str, None]] = {}
        self._frequencies: dict[str, float] = {}
        self._spellings: dict[str, set[str]] = {}
        self._tally = Tally()

    def add(self, entries: Entries, names: set[str], label: str, progress: Progress) -> Tally:
        """Takes one file's entries, but for those in `names`."""
        self._tally = Tally()
        self._is_export |= any(entries.spellings)
        done = 0
        total = len(entries.words)
        for batch in drain(entries.words):
            progress(Step(label, done, total))
            self._add_facts(self._add_batch(batch, names), entries, done)
            done += len(batch)
        progress(Step(label, total, total))
        return self._tally

    def _add_batch(self, batch: list[str], names: set[str]) -> list[str]:
        """Take a batch. Returns the word of each entry, and "" for each that is skipped."""
        named = list(compress(count(), map(names.__contains__, batch))) if names else []
        if max(map(len, batch)) > _LONGEST_NORMALIZED:
            batch[:] = map(_shortened, batch)
        words = lower_case("\n".join(batch), self.language).split("\n")
        if len(words) != len(batch):  # A cell has a line break in it.
            words = [lower_case(entry, self.language) for entry in batch]
        if not all(map(str.isalpha, words)) or max(map(len, words)) > limits.MAX_WORD_LENGTH:
            for at, word in enumerate(words):
                if word and not (word.isalpha() and len(word) <= limits.MAX_WORD_LENGTH):
                    batch[at] = self._clean(batch[at])
                    words[at] = self._checked(batch[at])
        self._tally.valid += len(words) - words.count("")
        for at in filter(words.__getitem__, named):
            self._notes.skip(CAPITALIZED, batch[at])
            words[at] = ""
        self._words += filter(None, words)
        return words

    def _checked(self, entry: str) -> str:
        word = lower_case(entry, self.language)
        # A language may have signs of its own, as in cel·la.
        if word and (reason := _fault(respelt(word, self.language))):
            self._notes.lose(reason, entry)
            if not self._tally.faults:
                self._tally.first_fault = f"'{excerpt(entry)}' ({reason})"
            self._tally.faults += 1
            self._tally.symbols += reason == _OTHER_SYMBOL
            return ""
        return word

    def _add_facts(self, words: list[str], entries: Entries, start: int) -> None:
        stop = start + len(words)
        for word, text in zip(words, entries.definitions[start:stop], strict=False):
            if word and text:
                self._define(word, _tidy(text))
            elif text:
                self._notes.skip("definition of a skipped entry", text)
        for word, number in zip(words, entries.frequencies[start:stop], strict=False):
            if word and number is not None:
                self._frequencies[word] = self._frequencies.get(word, 0.0) + number
        for word, text in zip(words, entries.spellings[start:stop], strict=False):
            if word and text:
                spellings = (lower_case(_shortened(part), None) for part in text.split(","))
                self._spellings.setdefault(word, set()).update(filter(is_spelling, spellings))

    def _define(self, word: str, definition: str) -> None:
        if definition and self._definitions.setdefault(word, definition) != definition:
            self._further_definitions.setdefault(word, {})[definition] = None

    def finish(self) -> WordList:
        self._notes.source = ""
        words = _distinct(self._words)
        alphabet = "" if self.language else _alphabet(words)
        if self.language or not JOINERS.isdisjoint(alphabet):
            words = self._fold(words)
            alphabet = _alphabet(words)
        definitions = self._merged_definitions()
        spellings = self._true_spellings(words if "σ" in alphabet else [])
        language = self.language
        if language is None and self._is_export:
            language = language_behind(words, spellings)
        report = ImportReport(
            lines_read=self._notes.lines_read,
            word_count=len(words),
            alphabet=alphabet,
            duplicates=len(self._words) - len(words),
            skipped=self._notes.skipped(),
            warnings=self._notes.warnings,
            lost=self._notes.lost,
        )
        return WordList(words, definitions, self._frequencies, spellings, language, report)

    def _true_spellings(self, greek: list[str]) -> dict[str, list[str]]:
        for word in greek:
            if with_final_sigma(word) != word and not self._spellings.get(word):
                self._spellings[word] = {word}
        noted = self._spellings.items()
        return {word: sorted(map(with_final_sigma, found)) for word, found in noted if found}

    def _fold(self, words: list[str]) -> list[str]:
        folded = word_form("\n".join(words), self.language).split("\n") if words else []
        changed = {new for old, new in zip(words, folded, strict=True) if old != new}
        # An export shows its language only by its spellings, so one word always has its own.
        changed = changed or set(telltale_words(words, self.language)[:1])
        for old, new in zip(words, folded, strict=True):
            if new in changed:
                spellings = self._spellings.pop(old, None) if old != new else None
                self._spellings.setdefault(new, set()).update(spellings or [old])
            if old != new:
                self._move_facts(old, new)
        return _distinct([word for word in folded if word[:1].isalpha()])

    def _move_facts(self, old: str, new: str) -> None:
        for text in [self._definitions.pop(old, ""), *self._further_definitions.pop(old, ())]:
            self._define(new, text)
        if old in self._frequencies:
            self._frequencies[new] = self._frequencies.get(new, 0.0) + self._frequencies.pop(old)

    def _merged_definitions(self) -> dict[str, str]:
        definitions = self._definitions
        most = limits.MAX_DEFINITION_LENGTH
        for word, further in self._further_definitions.items():
            definitions[word] = " / ".join([definitions[word], *further])
        if long := [word for word, text in definitions.items() if len(text) > most]:
            self._notes.warn(f"definitions were cut to {most:,} characters: {listing(long, 3)}")
            definitions.update((word, definitions[word][:most].rstrip()) for word in long)
        return definitions


def _tidy(definition: str) -> str:
    """A definition as one line of text that is safe to print."""
    if not definition.isprintable() or "  " in definition:
        definition = " ".join(_UNPRINTABLE.sub("", definition).split())
    if len(definition) <= _LONGEST_NORMALIZED:
        definition = unicodedata.normalize("NFC", definition)
    return definition.strip()


def _distinct(words: list[str]) -> list[str]:
    """Lists come nearly sorted, so sorting is quicker and leaner than a set."""
    words.sort()
    return [word for word, _ in groupby(words)]


def _alphabet(words: list[str]) -> str:
    letters = ""
    for start in range(0, len(words), 10_000):
        text = "".join(words[start : start + 10_000])
        # Letters are words' only characters, so none has a meaning within a character class.
        letters += "".join(set(re.sub(f"[{letters}]+", "", text) if letters else text))
    return "".join(sorted(letters))
