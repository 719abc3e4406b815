"""Commands that ask about words: chains, differences, look-ups and searches."""

from typing import Annotated, Literal

import typer
from typer import Argument, Option

from wordsdb.cells import plain_cell
from wordsdb.cli.options import BoardSize, Db, Dict, Format, GameName, database
from wordsdb.cli.output import show, write_lines
from wordsdb.cli.pictures import Svg, save_picture
from wordsdb.errors import UsageError
from wordsdb.table import Table, without_empty

app = typer.Typer()

First = Annotated[str, Argument(metavar="A", help="A dictionary.")]
Second = Annotated[str, Argument(metavar="B", help="Another dictionary.")]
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
    if svg is not None:
        save_picture(table.to_svg(), svg, opened.path)
    if svg != "-":
        show(table, form)


@app.command()
def diff(
    a: First,
    b: Second,
    by_length: ByLength = False,
    chains: Annotated[
        bool, Option("--chains", help="Words that grow in only one, and the missing links.")
    ] = False,
    start_word: StartWord = None,
    start_length: StartLength = 2,
    grow: Grow = "ends",
    board: Annotated[str | None, Option(help="Words that this board gains and loses.")] = None,
    game: GameName = "boggle",
    size: BoardSize = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Show the words that are in only one of two dictionaries.

    Example: wordsdb diff enable collins --chains
    """
    if by_length + chains + (board is not None) > 1:
        raise UsageError("give only one of --by-length, --chains and --board")
    if not chains and (start_word, start_length, grow) != (None, 2, "ends"):
        raise UsageError("--from, --start-length and --grow are about chains; add --chains")
    if board is None and (game, size) != ("boggle", None):
        raise UsageError("--game and --size are about a board; add --board")
    words = database(db)
    if board is not None:
        show(words.diff_board(a, b, board, game=game, size=size), form)
    elif chains:
        growth = words.diff_chains(
            a, b, start_word=start_word, start_length=start_length, grow=grow
        )
        show(growth, form)
    elif form != "table":
        show(words.diff(a, b, by_length=by_length), form)
    else:
        counts = words.diff(a, b, by_length=True).rows
        if counts and not by_length:
            show(words.diff(a, b), form)
            write_lines([""])
        total = ("all", sum(row[1] for row in counts), sum(row[2] for row in counts))
        show(Table.from_rows(("length", f"only in {a}", f"only in {b}"), [*counts, total]), form)


@app.command()
def compare(
    a: First,
    b: Second,
    words: Annotated[bool, Option("--words", help="The words that account for it.")] = False,
    limit: Annotated[int | None, Option(metavar="N", help="Show only the first N.")] = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Show which stored boards gain most from one dictionary to another.

    Example: wordsdb compare enable collins --limit 10
    """
    show(database(db).compare(a, b, words=words, limit=limit), form)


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
