"""Commands that search for the best boards, and list them."""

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
    NoStore,
    OptionalDict,
    OptionalGame,
    Scheduler,
    Seed,
    Threads,
    api_arguments,
    database,
    refuse_others,
)
from wordsdb.cli.output import show, show_work
from wordsdb.cli.word_set_options import Allow, Avoid, AvoidList

app = typer.Typer()


@app.command()
def optimize(
    dictionary: OptionalDict = None,
    game: OptionalGame = None,
    size: BoardSize = None,
    objective: Annotated[
        Literal["points", "words"] | None, Option(help="What to have most of. Default: points.")
    ] = None,
    fixed: Fixed = None,
    containing: Annotated[
        list[str] | None, Option(metavar="WORD", help="Keep this word on the board.")
    ] = None,
    dice: Annotated[
        str | None,
        Option(
            "--dice",
            metavar="DICE",
            help="Only boards that these can roll: boggle, boggle-classic, big-boggle, "
            "super-big-boggle, or a file with a die to a line.",
        ),
    ] = None,
    seconds: Annotated[
        float | None,
        Option(metavar="S", help="Stop after so long. Default: 10, if there is no other limit."),
    ] = None,
    boards: Annotated[
        int | None, Option(metavar="N", help="Stop after scoring so many; repeatable with --seed.")
    ] = None,
    until: Annotated[
        int | None, Option(metavar="SCORE", help="Stop at so many points, or words.")
    ] = None,
    seed: Seed = None,
    keep: Annotated[
        int | None, Option(metavar="N", help="How many boards to store and list. Default: 10.")
    ] = None,
    resume: Annotated[
        bool, Option("--resume", help="Go on with the last search that has the settings given.")
    ] = False,
    start: Annotated[
        str | None, Option(metavar="BOARD", help="Improve on this board, and keep its holes.")
    ] = None,
    avoid: Avoid = False,
    avoid_list: AvoidList = None,
    allow: Allow = None,
    no_store: NoStore = False,
    threads: Threads = None,
    scheduler: Scheduler = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Search for the best boards, and store them with their words.

    Example: wordsdb optimize --dict enable --size 4x4 --seconds 5
    """
    if containing and len(containing) > 1:
        raise UsageError("a search keeps one word; lay the others with --fixed, or use roll")
    arguments = api_arguments(
        locals(),
        containing=containing[0] if containing else None,
        no_store=None,
        store=not no_store,
    )
    show_work(partial(database(db).optimize, **arguments), show, form)


@app.command()
def top(
    context: typer.Context,
    dictionary: Annotated[
        list[str] | None,
        Option("--dict", metavar="NAME", help="Only this dictionary. Repeat for more."),
    ] = None,
    game: Annotated[
        list[str] | None, Option("--game", metavar="GAME", help="Only this game. Repeat for more.")
    ] = None,
    size: Annotated[
        list[str] | None,
        Option(metavar="RxC", help="Only this size, such as 3x4. Repeat for more."),
    ] = None,
    objective: Annotated[Literal["points", "words"], Option(help="What to rank by.")] = "points",
    limit: Annotated[
        int, Option(metavar="N", help="Boards for each dictionary, game and size.")
    ] = 10,
    search: Annotated[
        int | None, Option(metavar="N", help="List the boards of this stored search instead.")
    ] = None,
    proof: Annotated[
        int | None, Option(metavar="N", help="List the boards of this stored proof instead.")
    ] = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """List the best stored boards of each dictionary, game and size.

    Example: wordsdb top --size 4x4 --limit 3
    """
    if search is None and proof is None:
        show(database(db).top(**api_arguments(locals(), context=None)), form)
    else:
        refuse_others(context, "proof" if search is None else "search")
        show(database(db).boards_found(search=search, proof=proof), form)
