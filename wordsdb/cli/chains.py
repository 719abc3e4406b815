"""Commands about words that grow or change a letter at a time."""

from typing import Annotated, Literal

import typer
from typer import Argument, Option

from wordsdb.basics.defaults import DEFAULT_DICTIONARY
from wordsdb.cli.options import Db, Dict, Format, database
from wordsdb.cli.reports import Svg, picture_file
from wordsdb.cli.word_view import show_words

app = typer.Typer()

StartWord = Annotated[str | None, Option("--from", metavar="WORD", help="Start only from this.")]
StartLength = Annotated[int, Option(metavar="N", help="Start from words of this length.")]
Grow = Annotated[
    Literal["ends", "front", "back", "anywhere", "anagram"],
    Option(help="Where a letter may be added; anagram also rearranges."),
]
ByLength = Annotated[bool, Option("--by-length", help="Only count the words of each length.")]


@app.command()
def chains(
    word: Annotated[str | None, Argument(metavar="[WORD]", help="Default: the longest.")] = None,
    dictionary: Dict = DEFAULT_DICTIONARY,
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
    """Find words that grow or change a letter at a time: at, eat, heat, wheat.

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
        show_words(table, form)


@app.command()
def ladder(
    start: Annotated[str, Argument(metavar="FROM", help="The first word.")],
    end: Annotated[
        str | None, Argument(metavar="[TO]", help="Default: every word that can be reached.")
    ] = None,
    dictionary: Annotated[
        list[str] | None,
        Option("--dict", metavar="NAME", help="Give two to compare. Default: enable."),
    ] = None,
    add_drop: Annotated[
        bool, Option("--add-drop", help="A step may also add or drop a letter.")
    ] = False,
    all_ladders: Annotated[bool, Option("--all", help="Every shortest ladder.")] = False,
    svg: Svg = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Change one word into another, a letter at a time: cold, cord, card, ward, warm.

    Example: wordsdb ladder cold warm
    """
    opened = database(db)
    with picture_file(svg) as draw:
        table = opened.ladder(
            start,
            end,
            dictionary=dictionary or DEFAULT_DICTIONARY,
            add_drop=add_drop,
            all_ladders=all_ladders,
        )
        draw(table.to_svg)
    if svg != "-":
        show_words(table, form)
