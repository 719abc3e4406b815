"""No text becomes a formula, whichever separator a spreadsheet expects."""

import csv
import io
from random import Random

import pytest

from wordsdb.results import cells
from wordsdb.results.formats import render
from wordsdb.results.table import Table


def as_csv(names, rows):
    return b"".join(render([Table.from_rows(names, rows)], "csv")).decode()


def read(text, **dialect):
    return list(csv.reader(io.StringIO(text, newline=""), **dialect))


def random_rows(seed):
    random = Random(seed)
    texts = [
        "".join(random.choices("a=+-@'\" ,;\t\r\n", k=random.randrange(7))) for _ in range(900)
    ]
    return [texts[start : start + 3] for start in range(0, len(texts), 3)]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("seed", range(3))
def test_no_cell_is_a_formula(separator, seed):
    header, *rows = random_rows(seed)
    rows.append(["word", "a;=1+1", ["in a list;=1+1"]])
    found = [cell for row in read(as_csv(header, rows), delimiter=separator) for cell in row]
    assert [cell for cell in found if cell.lstrip(" ").startswith(tuple("=+-@"))] == []


@pytest.mark.parametrize("seed", range(3))
def test_the_apostrophes_can_be_taken_off_again(seed):
    rows = random_rows(seed)
    written = read(as_csv(rows[0], rows[1:]))
    assert [list(map(cells.without_csv_apostrophes, row)) for row in written] == rows


def test_other_text_and_numbers_stay_as_they_are():
    row = ["a; b", "x-ray [n -S]", "'tis", -1, -0.5, "a;=1+1"]
    assert as_csv("abcdef", [row]).splitlines()[1] == (
        '"a; b",x-ray [n -S],\'tis,-1,-0.5,"a;\'=1+1"'
    )
