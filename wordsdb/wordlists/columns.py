"""Which of a table's columns hold the words, definitions and frequencies."""

from wordsdb.basics.errors import WordsDBError
from wordsdb.wordlists.entries import looks_like_word, share
from wordsdb.wordlists.headers import Row, cells_in, position_of
from wordsdb.wordlists.notes import excerpt, listing
from wordsdb.wordlists.numbers import is_dice_codes, is_number, is_numbering
from wordsdb.wordlists.titles import column_for

_WIDEST_GUESS = 100


def find_columns(column: str | None, header: Row, sample: list[Row]) -> list[int | None]:
    """The positions of the words, definitions, frequencies and spellings."""
    width = max(map(len, [header, *sample]))
    cells = [cells_in(sample, at) for at in range(min(width, _WIDEST_GUESS))]
    word = column_for("word", header) if column is None else position_of(column, header)
    if word is None and column is None:
        word = _guess_words(header, cells, ragged=not header and len(set(map(len, sample))) > 2)
    elif word is None and column and column.isdecimal() and 0 < int(column[:9]) <= width:
        word = int(column) - 1
    elif word is None:
        choices = _labels(list(range(len(cells))), header, cells)
        raise WordsDBError(f"it has no column '{excerpt(column or '')}': `column` takes {choices}")
    if not header:
        return [word, *_guess_notes(word, cells), None]
    others = [name if at != word else "" for at, name in enumerate(header)]
    return [word, *(column_for(role, others) for role in ("definition", "frequency", "spellings"))]


def _labels(positions: list[int], header: Row, cells: list[list[str]]) -> str:
    numbered = {at: f"{at + 1} ({excerpt(', '.join(cells[at][:2]), 30)})" for at in positions}
    return listing(["".join(header[at : at + 1]) or numbered[at] for at in positions])


def _guess_words(header: Row, cells: list[list[str]], ragged: bool) -> int:
    notes = [column_for(role, header) for role in ("definition", "spellings") if len(cells) > 1]
    distinct = (len(set(filter(looks_like_word, column))) for column in cells)
    counts = [0 if at in notes else count for at, count in enumerate(distinct)]
    # In rows of any length, as of a word's forms, a column that is seldom filled is a rival too.
    needed = [min(len(c), max(counts)) if ragged else max(counts) for c in cells]
    rivals = [at for at, count in enumerate(counts) if count > 0.75 * needed[at]]
    # Capitals beside lower case is how tournament lists set a word apart from its definition.
    capitals = [at for at in rivals if share(map(str.isupper, cells[at])) > 0.9]
    if len(rivals) > 1 and (header or capitals != rivals[:1]):
        raise WordsDBError(
            f"several columns could hold the words: choose with `column` from "
            f"{_labels(rivals, header, cells)}, take all with `column='all'`, or use `extract`"
        )
    return rivals[0] if rivals else 0


def _guess_notes(word: int, cells: list[list[str]]) -> tuple[int | None, int | None]:
    others = {at: "".join(column) for at, column in enumerate(cells) if column and at != word}
    numeric = [at for at in others if share(map(is_number, cells[at])) > 0.5]
    counts = [at for at in numeric if at > word or not is_numbering(cells[at])]
    counts = [at for at in counts if not is_dice_codes(cells[at])]
    texts = [at for at in others if at not in numeric and any(map(str.isalpha, others[at]))]
    # The first rows may be bare, and later ones defined.
    definition = max(texts, key=lambda at: len(others[at]), default=None if others else word + 1)
    return definition, min(counts, key=lambda at: at < word, default=None)
