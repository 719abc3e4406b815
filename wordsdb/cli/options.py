"""Options that several commands share, and the database that they open."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from wordsdb import UsageError
from wordsdb.cli.output import bars

if TYPE_CHECKING:
    from wordsdb import WordsDB

opened: list["WordsDB"] = []  # by the command that is running

Db = Annotated[
    Path | None,
    typer.Option(
        "--db", metavar="PATH", help="The database. Default: $WORDSDB_DB, else your data folder."
    ),
]
Format = Annotated[
    Literal["table", "csv", "tsv", "json", "jsonl"],
    typer.Option("--format", help="How to print rows."),
]
WordsFormat = Annotated[
    Literal["table", "csv", "tsv", "json", "jsonl", "text", "zyzzyva", "anki"],
    typer.Option(
        "--format",
        help="How to print rows. Or hand the words out: text is a plain list, zyzzyva a list for "
        "Zyzzyva and Aerolith, and anki a deck to import.",
    ),
]
Dict = Annotated[str, typer.Option("--dict", metavar="NAME", help="The dictionary.")]
OptionalDict = Annotated[
    str | None, typer.Option("--dict", metavar="NAME", help="The dictionary. Default: enable.")
]
GameName = Annotated[
    str, typer.Option("--game", metavar="GAME", help="A built-in game, or a TOML file of rules.")
]
OptionalGame = Annotated[
    str | None,
    typer.Option(
        "--game", metavar="GAME", help="A built-in game, or a TOML file. Default: boggle."
    ),
]
NoStore = Annotated[bool, typer.Option("--no-store", help="Only print.")]
Dicts = Annotated[
    list[str] | None,
    typer.Option("--dict", metavar="NAME", help="Repeat to compare. Default: enable."),
]
BoardSize = Annotated[
    str | None, typer.Option("--size", metavar="RxC", help="Rows by columns, such as 3x4.")
]
Fixed = Annotated[
    list[str] | None,
    typer.Option(
        metavar="CELLS",
        help="Pin cells: a1=s,b2=e, or a board with ? for each free cell. Repeat for more.",
    ),
]
DiceName = Annotated[
    str | None,
    typer.Option(
        "--dice",
        metavar="DICE",
        help="boggle, boggle-classic, big-boggle, super-big-boggle, a file with a die to a line, "
        "or letters for the dictionary's letter frequencies. Default: the game's dice.",
    ),
]
Threads = Annotated[
    int | None, typer.Option("--threads", metavar="N", min=1, help="Default: one for each core.")
]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help="Repeat a random run.")]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster."),
]


def board_text(arguments: list[str], remedy: str) -> str:
    """A board's rows may come as several arguments. With its dot, board.txt would pass for one."""
    for text in arguments:
        if "." in text and len(text) < 200 and Path(text).is_file():
            raise UsageError(f"{text} is a file, not a board; {remedy}")
    return " ".join(arguments)


def database(path: Path | None) -> "WordsDB":
    from wordsdb import WordsDB

    opened[:] = [WordsDB(path, progress=bars)]
    return opened[0]


def api_arguments(given: dict[str, Any], **changed: Any) -> dict[str, Any]:
    """A command's `locals()` as its method's arguments, which have the same names and defaults."""
    named = given | changed
    return {key: named[key] for key in named.keys() - {"db", "form"} if named[key] is not None}


def refuse_others(context: typer.Context, chosen: str, *allowed: str) -> None:
    """For an option that gives a command another job, in which the others would be ignored."""
    for name in context.params:
        source = context.get_parameter_source(name)
        if source and source.name == "COMMANDLINE" and name not in (chosen, *allowed, "db", "form"):
            raise UsageError(f"`{chosen}` shows what is stored; leave out `{name}`")
