"""Commands that look words up and search for them."""

from typing import Annotated

import typer
from typer import Argument, Option

from wordsdb.cli.options import Db, Dict, Format, database
from wordsdb.cli.output import show, write_lines
from wordsdb.results.cells import plain_cell
from wordsdb.results.table import without_empty

app = typer.Typer()


@app.command()
def lookup(
    words: Annotated[list[str], Argument(metavar="WORD...", help="The words to look up.")],
    dictionary: Annotated[
        list[str] | None, Option("--dict", metavar="NAME", help="Default: every dictionary.")
    ] = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Show where a word is listed, with its definition, hooks, anagrams and chain.

    Example: wordsdb lookup heat qi
    """
    table = database(db).lookup(words, dictionary=dictionary)
    if form != "table":
        show(table, form)
        return
    lines = []
    for row in table:
        word, name, found = row.pop("word"), row.pop("dictionary"), row.pop("found")
        lines.append(f"{word} is {'in' if found else 'not in'} {name}")
        facts = {key.replace("_", " "): value for key, value in row.items() if value is not None}
        lines += [f"  {key:<12} {plain_cell(value)}" for key, value in facts.items()]
    write_lines(lines)


@app.command()
def search(
    pattern: Annotated[
        str | None,
        Argument(metavar="[PATTERN]", help="? is a letter, * any number, [abc] a choice."),
    ] = None,
    dictionary: Dict = "enable",
    anagram: Annotated[
        str | None, Option(metavar="LETTERS", help="Uses all of these; ? is a blank.")
    ] = None,
    rack: Annotated[
        str | None, Option(metavar="LETTERS", help="Uses some of these; ? is a blank.")
    ] = None,
    length: Annotated[int | None, Option(metavar="N", help="Exactly this long.")] = None,
    min_length: Annotated[int | None, Option(metavar="N", help="At least this long.")] = None,
    max_length: Annotated[int | None, Option(metavar="N", help="At most this long.")] = None,
    not_in: Annotated[str | None, Option(metavar="NAME", help="Not in this dictionary.")] = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Find words by pattern, anagram, rack and length. Conditions combine.

    Example: wordsdb search 'q*' --rack 'aeinqt?' --min-length 5
    """
    table = database(db).search(
        pattern,
        dictionary=dictionary,
        anagram=anagram,
        rack=rack,
        length=length,
        min_length=min_length,
        max_length=max_length,
        not_in=not_in,
    )
    show(without_empty(table, ["definition"]) if form == "table" else table, form)
