"""Counts and frequencies, however a spreadsheet or a country writes them."""

import math
import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from wordsdb.wordlists.entries import share
from wordsdb.wordlists.notes import Notes

NUMBER = r"[-+]?\d[\d.,]{0,40}(?:[eE][-+]?\d{1,3})?%?"

_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_NUMBER = re.compile(NUMBER)
_GROUPING = re.compile(r"(?<=\d)[ '’_](?=\d{3})")
_DECIMAL_COMMA = re.compile(r"\d,(\d\d?|\d{4,})$|^-?0,|\.\d{3}[.,]")
_DICE_CODE = re.compile(r"[1-6]{3,6}")
_YEAR = re.compile(r"1[4-9]\d\d|20\d\d")
_WELL_GROUPED = re.compile(r"[^,]*|[-+]?\d{1,3}(,\d{2,3})*,\d{3}(\.\d*)?")
_LONGEST = 400
_LARGEST = 1e300  # Sums of frequencies must stay finite.


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(_GROUPING.sub("", cell)) is not None


def are_counts(cells: Sequence[str], comes_first: bool) -> bool:
    """Whether numbers with no header say how common words are, as ranks and years do not."""
    are_ranks = len(cells) > 3 and all(cell == str(rank) for rank, cell in enumerate(cells, 1))
    are_years = len(cells) > 2 and all(map(_YEAR.fullmatch, cells))
    number_rows = comes_first and _is_numbering(cells)
    return not (are_ranks or are_years or number_rows or _is_dice_codes(cells))


def _is_numbering(cells: Sequence[str]) -> bool:
    """Whether numbers only count the rows (1, 2, 3) and so say nothing about the words."""
    numbers = [int(digits) for cell in cells if (digits := cell.rstrip(".")[:18]).isdecimal()]
    consecutive = share(b == a + 1 for a, b in pairwise(numbers)) > 0.7
    if not numbers or numbers[0] > 1:
        return len(numbers) > 10 and consecutive
    return len(numbers) == 1 or consecutive


def _is_dice_codes(cells: Sequence[str]) -> bool:
    """Whether numbers are throws of dice, as in a passphrase list: 11111, 11112 and so on."""
    codes = {cell for cell in cells if _DICE_CODE.fullmatch(cell)}
    enough = len(codes) > 0.95 * len(cells) and len("".join(codes)) >= 9
    return enough and len(set(map(len, codes))) == 1


def parse_numbers(cells: Sequence[str], notes: Notes, in_doubt: bool = False) -> list[float | None]:
    """A column's numbers. `in_doubt` says that the file may come from a decimal-comma country."""
    if not any(cells):
        return []
    odd = [_plain(cell) for cell in cells if not cell.isdecimal()]
    decimal_comma = any(map(_DECIMAL_COMMA.search, odd))
    doubtful = [] if decimal_comma else list(filter(_EITHER_WAY.fullmatch, odd))
    dotted = [cell for cell in odd if "." in cell and is_number(cell)] if doubtful else []
    if dotted and dotted == doubtful and len(odd) < len(cells):
        # Among whole counts, 1.200 is 1200: what writes 950 bare would have written 1.2.
        decimal_comma = in_doubt = in_doubt or any(cell.endswith("0") for cell in dotted)
    numbers = [_parse(cell, decimal_comma) if cell else None for cell in cells]
    for cell, number in zip(cells, numbers, strict=True):
        if cell and number is None:
            notes.skip("count that is no number", cell)
    if in_doubt and doubtful:
        read = _parse(doubtful[0], decimal_comma)
        notes.warn(f"{doubtful[0]} was read as {read:g}; check the frequencies")
    return numbers


def _plain(cell: str) -> str:
    return _GROUPING.sub("", unicodedata.normalize("NFKC", cell[:_LONGEST])).removesuffix("%")


def _parse(cell: str, decimal_comma: bool) -> float | None:
    if not cell.isdecimal():
        cell = _plain(cell)
        if decimal_comma and ("," in cell or _WELL_GROUPED.fullmatch(cell.replace(".", ","))):
            cell = cell.translate({ord("."): ",", ord(","): "."})
        if not _WELL_GROUPED.fullmatch(cell):
            return None
    try:
        number = float(cell.replace(",", ""))
    except ValueError:
        return None
    return number if math.fabs(number) < _LARGEST else None
