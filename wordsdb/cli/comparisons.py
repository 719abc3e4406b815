"""Commands that compare two dictionaries."""

from typing import Annotated

import typer
from typer import Argument, Option

from wordsdb import Table, UsageError
from wordsdb.basics.defaults import DEFAULT_GAME
from wordsdb.cli.chains import ByLength, Grow, StartLength, StartWord
from wordsdb.cli.options import BoardSize, Db, Format, GameName, database
from wordsdb.cli.output import show, write_lines
from wordsdb.cli.word_view import show_words

app = typer.Typer()

First = Annotated[str, Argument(metavar="A", help="A dictionary.")]
Second = Annotated[str, Argument(metavar="B", help="Another dictionary.")]


@app.command()
def diff(
    a: First,
    b: Second,
    by_length: ByLength = False,
    hooks: Annotated[
        bool, Option("--hooks", help="Hooks that only one has, on the words in both.")
    ] = False,
    chains: Annotated[
        bool, Option("--chains", help="Words that grow in only one, and the missing links.")
    ] = False,
    start_word: StartWord = None,
    start_length: StartLength = 2,
    grow: Grow = "ends",
    board: Annotated[str | None, Option(help="Words that this board gains and loses.")] = None,
    game: GameName = DEFAULT_GAME,
    size: BoardSize = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Show the words that are in only one of two dictionaries.

    Example: wordsdb diff enable collins --chains
    """
    if by_length + hooks + chains + (board is not None) > 1:
        raise UsageError("give only one of --by-length, --hooks, --chains and --board")
    if not chains and (start_word, start_length, grow) != (None, 2, "ends"):
        raise UsageError("--from, --start-length and --grow are about chains; add --chains")
    if board is None and (game, size) != (DEFAULT_GAME, None):
        raise UsageError("--game and --size are about a board; add --board")
    words = database(db)
    if board is not None:
        show_words(words.diff_board(a, b, board, game=game, size=size), form)
    elif hooks:
        show_words(words.diff_hooks(a, b), form)
    elif chains:
        growth = words.diff_chains(
            a, b, start_word=start_word, start_length=start_length, grow=grow
        )
        show_words(growth, form)
    elif form != "table":
        show_words(words.diff(a, b, by_length=by_length), form)
    else:
        counts = words.diff(a, b, by_length=True).rows
        if counts and not by_length:
            show_words(words.diff(a, b), form)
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
    show_words(database(db).compare(a, b, words=words, limit=limit), form)
