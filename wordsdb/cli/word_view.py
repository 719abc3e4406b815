"""Shows words to people as they are spelt, and to programs with both forms."""

import re
from typing import Any

from wordsdb.cli.output import show, write_lines
from wordsdb.results.cells import plain_cell
from wordsdb.results.table import Table, columns_of, without_empty

_MARK = "#"
_ITEMS = {"front_hooks": ".", "back_hooks": ".", "anagrams": r"\S+"}


def spelt_for(form: str, table: Table) -> Table:
    return _for_people(table) if form == "table" else table


def show_words(table: Table, form: str) -> None:
    show(spelt_for(form, table), form)


def show_entries(table: Table) -> None:
    """A look-up, with a few lines for each word in each dictionary."""
    rows = list(_for_people(table))
    has_marks = any(row[f"unshared_{key}"] for row in rows for key in _ITEMS)
    legend = f"{_MARK} follows a hook or anagram that another of these dictionaries lacks."
    write_lines([line for row in rows for line in _entry(row)] + [legend] * has_marks)


def _for_people(table: Table) -> Table:
    from wordsdb.workflows.spelt_table import as_spelt

    spelt = as_spelt(table)
    columns = dict(zip(spelt.columns, columns_of(spelt), strict=True))
    if "definition" in columns:  # long, so it goes last
        columns["definition"] = columns.pop("definition")
    return without_empty(Table(list(columns), list(columns.values()), table.note), ["definition"])


def _entry(row: dict[str, Any]) -> list[str]:
    word, name, found = row.pop("word"), row.pop("dictionary"), row.pop("found")
    for key, item in _ITEMS.items():
        if unshared := re.findall(item, row.pop(f"unshared_{key}") or ""):
            row[key] = " ".join(i + _MARK * (i in unshared) for i in re.findall(item, row[key]))
    if not row["points"]:  # the bag is another alphabet's
        del row["points"], row["combinations"]
    facts = {key.replace("_", " "): value for key, value in row.items() if value is not None}
    heading = f"{word} is {'in' if found else 'not in'} {name}"
    return [heading, *(f"  {key:<12} {plain_cell(value)}" for key, value in facts.items())]
