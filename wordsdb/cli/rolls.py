"""The command that rolls boards."""

from typing import Annotated

import typer
from typer import Option

from wordsdb.basics.defaults import DEFAULT_DICTIONARY, DEFAULT_GAME
from wordsdb.cli.options import (
    BoardSize,
    Db,
    DiceName,
    Dict,
    Format,
    GameName,
    Seed,
    Threads,
    api_arguments,
    database,
)
from wordsdb.cli.output import show
from wordsdb.cli.word_set_options import Allow, Avoid, AvoidList

app = typer.Typer()


@app.command()
def roll(
    count: Annotated[int, Option(metavar="N", help="How many boards.")] = 1,
    dictionary: Dict = DEFAULT_DICTIONARY,
    game: GameName = DEFAULT_GAME,
    size: BoardSize = None,
    dice: DiceName = None,
    seed: Seed = None,
    min_words: Annotated[int | None, Option(metavar="N", help="At least this many words.")] = None,
    max_words: Annotated[int | None, Option(metavar="N", help="At most this many words.")] = None,
    min_score: Annotated[int | None, Option(metavar="N", help="At least this many points.")] = None,
    max_score: Annotated[int | None, Option(metavar="N", help="At most this many points.")] = None,
    containing: Annotated[
        list[str] | None, Option(metavar="WORD", help="A word to hide. Repeat for more.")
    ] = None,
    every_tile: Annotated[bool, Option("--every-tile", help="No tile that is in no word.")] = False,
    tries: Annotated[
        int, Option(metavar="N", help="Give up after this many misses in a row.")
    ] = 1_000_000,
    avoid: Avoid = False,
    avoid_list: AvoidList = None,
    allow: Allow = None,
    threads: Threads = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Roll random boards, with conditions for puzzle setters.

    Example: wordsdb roll --count 5 --min-words 150 --containing riddle --seed 1
    """
    show(database(db).roll(**api_arguments(locals())), form)
