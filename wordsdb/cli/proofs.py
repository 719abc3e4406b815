"""Proving that a board is the best."""

from functools import partial
from typing import Annotated, Literal

import typer
from typer import Option

from wordsdb.basics.defaults import DEFAULT_DICTIONARY, DEFAULT_GAME
from wordsdb.cli.options import (
    BoardSize,
    Db,
    Dict,
    Format,
    GameName,
    Scheduler,
    Threads,
    api_arguments,
    database,
)
from wordsdb.cli.output import show, show_work

app = typer.Typer()


@app.command()
def prove(
    dictionary: Dict = DEFAULT_DICTIONARY,
    game: GameName = DEFAULT_GAME,
    size: BoardSize = None,
    at_least: Annotated[
        int | None,
        Option(metavar="N", help="List every board with N points (or words) or more."),
    ] = None,
    estimate: Annotated[
        bool, Option("--estimate", help="Prove nothing; predict the CPU time and memory.")
    ] = False,
    seconds: Annotated[
        float | None, Option(metavar="S", help="CPU time to spend on the estimate. Default: 30.")
    ] = None,
    memory: Annotated[
        int, Option(metavar="MB", help="The most working memory for each thread.")
    ] = 512,
    threads: Threads = None,
    scheduler: Scheduler = None,
    discard: Annotated[
        bool, Option("--discard", help="Prove nothing; drop what is stored of this proof.")
    ] = False,
    objective: Annotated[
        Literal["points", "words"], Option(help="What the best board has most of.")
    ] = "points",
    db: Db = None,
    form: Format = "table",
) -> None:
    """Prove which board is the best. A proof that was stopped goes on where it was.

    Example: wordsdb prove --dict enable --size 3x3
    """
    show_work(partial(database(db).prove, **api_arguments(locals())), show, form)
