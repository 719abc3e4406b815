"""Commands about words that grow a letter at a time."""

from typing import Annotated, Literal

import typer
from typer import Argument, Option

from wordsdb.cli.options import Db, Dict, Format, database
from wordsdb.cli.output import show
from wordsdb.cli.reports import Svg, picture_file

app = typer.Typer()

StartWord = Annotated[str | None, Option("--from", metavar="WORD", help="Start only from this.")]
StartLength = Annotated[int, Option(metavar="N", help="Start from words of this length.")]
Grow = Annotated[
    Literal["ends", "front", "back", "anywhere"], Option(help="Where a letter may be added.")
]
ByLength = Annotated[bool, Option("--by-length", help="Only count the words of each length.")]


@app.command()
def chains(
    word: Annotated[str | None, Argument(metavar="[WORD]", help="Default: the longest.")] = None,
    dictionary: Dict = "enable",
    start_word: StartWord = None,
    start_length: StartLength = 2,
    grow: Grow = "ends",
    min_length: Annotated[
        int | None, Option(metavar="N", help="All growable words from this length up.")
    ] = None,
    all_chains: Annotated[bool, Option("--all", help="Every chain of each word.")] = False,
    by_length: ByLength = False,
    svg: Svg = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Find words that grow a letter at a time: at, eat, heat, wheat.

    Example: wordsdb chains --dict enable
    """
    opened = database(db)
    with picture_file(svg) as draw:
        table = opened.chains(
            word,
            dictionary=dictionary,
            start_word=start_word,
            start_length=start_length,
            grow=grow,
            min_length=min_length,
            all_chains=all_chains,
            by_length=by_length,
        )
        draw(table.to_svg)
    if svg != "-":
        show(table, form)
