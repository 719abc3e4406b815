"""Proving that a board is the best."""

from functools import partial
from typing import Annotated, Literal

import typer
from typer import Option

from wordsdb import UsageError
from wordsdb.cli.options import (
    BoardSize,
    Db,
    Fixed,
    Format,
    OptionalDict,
    OptionalGame,
    Scheduler,
    Threads,
    api_arguments,
    database,
)
from wordsdb.cli.output import show, show_work

app = typer.Typer()


@app.command()
def prove(
    dictionary: OptionalDict = None,
    game: OptionalGame = None,
    size: BoardSize = None,
    at_least: Annotated[
        int | None,
        Option(metavar="N", help="List every board with N points (or words) or more."),
    ] = None,
    estimate: Annotated[
        bool, Option("--estimate", help="Prove nothing; predict the CPU time and memory.")
    ] = False,
    seconds: Annotated[
        float | None,
        Option(
            metavar="S",
            help="CPU time to spend on the estimate, or on a check's sample. Default: 30.",
        ),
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
        Literal["points", "words"] | None,
        Option(help="What the best board has most of. Default: points."),
    ] = None,
    fixed: Fixed = None,
    export: Annotated[
        str | None,
        Option(
            metavar="FILE",
            help="Write the proof's record, finished or not. One that is not stored is run first.",
        ),
    ] = None,
    check: Annotated[
        str | None, Option(metavar="FILE", help="Check a record, and say what is confirmed.")
    ] = None,
    all_classes: Annotated[
        bool, Option("--all", help="With --check, run every class again, not a sample.")
    ] = False,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Prove which board is the best. A proof that was stopped goes on where it was.

    Example: wordsdb prove --dict enable --size 3x3
    """
    if "-" in (export, check):
        raise UsageError("a proof's record is a file; name one, such as proof.jsonl")
    show_work(partial(database(db).prove, **api_arguments(locals())), show, form)
