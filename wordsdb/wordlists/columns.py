"""Which of a table's columns hold the words, definitions and frequencies."""

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.letters import has_letters
from wordsdb.wordlists.entries import looks_like_word, share
from wordsdb.wordlists.headers import Row, cells_in, position_of
from wordsdb.wordlists.notes import excerpt, listing
from wordsdb.wordlists.numbers import are_counts, is_number
from wordsdb.wordlists.titles import column_for

_WIDEST_GUESS = 100


def find_columns(column: str | None, header: Row, sample: list[Row]) -> list[int | None]:
    """The positions of the words, definitions, frequencies and spellings."""
    width = max(map(len, [header, *sample]))
    cells = [cells_in(sample, at) for at in range(min(width, _WIDEST_GUESS))]
    word = column_for("word", header) if column is None else position_of(column, header)
    if word is None and column is None:
        word = _guess_words(header, cells)
    elif word is None and column and column.isdecimal() and 0 < int(column[:9]) <= width:
        word = int(column) - 1
    elif word is None:
        choices = column_choices(header, sample)
        raise WordsDBError(f"it has no column '{excerpt(column or '')}': `column` takes {choices}")
    if not header:
        return [word, *_guess_notes(word, cells), None]
    others = [name if at != word else "" for at, name in enumerate(header)]
    return [word, *(column_for(role, others) for role in ("definition", "frequency", "spellings"))]


def column_choices(header: Row, sample: list[Row]) -> str:
    """The columns that have letters, each by its name, or by its number with its first cells."""
    labels = []
    for at in range(min(max(map(len, [header, *sample])), _WIDEST_GUESS)):
        cells = cells_in(sample, at)
        if any(map(has_letters, cells)):
            name = header[at] if at < len(header) else ""
            labels.append(name or f"{at + 1} ({excerpt(', '.join(cells[:2]), 30)})")
    return listing(labels)


def _guess_words(header: Row, cells: list[list[str]]) -> int:
    """The first column with about as many different words as any."""
    notes = [column_for(role, header) for role in ("definition", "spellings") if len(cells) > 1]
    distinct = (len(set(filter(looks_like_word, column))) for column in cells)
    counts = [0 if at in notes else count for at, count in enumerate(distinct)]
    return next((at for at, count in enumerate(counts) if count > 0.75 * max(counts)), 0)


def _guess_notes(word: int, cells: list[list[str]]) -> tuple[int | None, int | None]:
    others = {at: " ".join(column) for at, column in enumerate(cells) if column and at != word}
    numeric = [at for at in others if share(map(is_number, cells[at])) > 0.5]
    counts = [at for at in numeric if are_counts(cells[at], comes_first=at < word)]
    texts = [at for at in others if at not in numeric and has_letters(others[at])]

    def vocabulary(at: int) -> tuple[int, int]:
        return len(set(filter(looks_like_word, others[at].split()))), len(others[at])

    # The first rows may be bare, and later ones defined.
    definition = max(texts, key=vocabulary, default=None if others else word + 1)
    return definition, min(counts, key=lambda at: at < word, default=None)
