"""Commands that roll boards, simulate many rolls, and audit rounds."""

import sys
from collections.abc import Iterator
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option

from wordsdb.cells import counted
from wordsdb.cli.audit_view import audit_lines
from wordsdb.cli.options import (
    BoardSize,
    Db,
    Dict,
    Format,
    GameName,
    Seed,
    Threads,
    board_text,
    database,
)
from wordsdb.cli.output import say, show, write_lines
from wordsdb.table import Table

app = typer.Typer()

DiceName = Annotated[
    str | None,
    Option(
        "--dice",
        metavar="DICE",
        help="boggle, boggle-classic, big-boggle, super-big-boggle, a file with a die to a line, "
        "or letters for the dictionary's letter frequencies. Default: the game's dice.",
    ),
]


@app.command()
def audit(
    board: Annotated[list[str], Argument(metavar="BOARD", help="By rows: pets/rain/lode/chum.")],
    played: Annotated[
        list[str],
        Option(
            metavar="FILE",
            help="A player's words in the order played, or several players' under name: headings "
            "or in player and word columns. Repeat for more files; - is standard input.",
        ),
    ],
    dictionary: Dict = "enable",
    game: GameName = "boggle",
    size: BoardSize = None,
    seconds: Annotated[float | None, Option(metavar="N", help="How long the round lasted.")] = None,
    words: Annotated[bool, Option("--words", help="A row for each word played.")] = False,
    no_store: Annotated[bool, Option("--no-store", help="Only print.")] = False,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Check and score players' words, and show signs of a solver at work.

    Example: wordsdb audit pets/rain/lode/chum --played ann.txt --played bob.txt --seconds 180
    """
    text = board_text(board, "put --played before each file")
    if "-" in played and sys.stdin.isatty():
        say("Type the words, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    audited = database(db).audit(
        text,
        [sys.stdin.buffer if file == "-" else file for file in played],
        dictionary=dictionary,
        game=game,
        size=size,
        seconds=seconds,
        store=not no_store,
    )
    if form == "table" and not words:
        write_lines(audit_lines(audited))
    else:
        show(audited.words if words else audited.players, form)


@app.command()
def roll(
    count: Annotated[int, Option(metavar="N", help="How many boards.")] = 1,
    dictionary: Dict = "enable",
    game: GameName = "boggle",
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
    threads: Threads = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Roll random boards, with conditions for puzzle setters.

    Example: wordsdb roll --count 5 --min-words 150 --containing riddle --seed 1
    """
    table = database(db).roll(
        count,
        dictionary=dictionary,
        game=game,
        size=size,
        dice=dice,
        seed=seed,
        min_words=min_words,
        max_words=max_words,
        min_score=min_score,
        max_score=max_score,
        containing=containing or (),
        every_tile=every_tile,
        tries=tries,
        threads=threads,
    )
    show(table, form)


@app.command()
def simulate(
    boards: Annotated[int, Option(metavar="N", help="How many boards to roll.")] = 100_000,
    dictionary: Annotated[
        list[str] | None,
        Option("--dict", metavar="NAME", help="Repeat to score the same boards. Default: enable."),
    ] = None,
    game: GameName = "boggle",
    size: BoardSize = None,
    dice: DiceName = None,
    seed: Seed = None,
    by: Annotated[
        Literal["score", "word-count", "word"] | None,
        Option(help="List a distribution, or each word's chance."),
    ] = None,
    threads: Threads = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Roll many boards, and store how scores and words are distributed.

    Example: wordsdb simulate --boards 1000000 --seed 1
    """
    table = database(db).simulate(
        boards,
        dictionary=dictionary or ["enable"],
        game=game,
        size=size,
        dice=dice,
        seed=seed,
        by=by,
        threads=threads,
    )
    if form == "table" and by is None:
        write_lines(_simulation_lines(table))
    else:
        show(table, form)


def _simulation_lines(table: Table) -> Iterator[str]:
    first = table[0]
    yield (
        f"{counted(first['boards'], 'board')} of {first['size']} "
        f"(game {first['game']}, dice {first['dice']}, seed {first['seed']})"
    )
    for row in table:
        yield ""
        yield f"Simulation {row['simulation']}: {row['dictionary']}"
        yield f"  Score  {_spread(row, 'score')}"
        yield f"  Words  {_spread(row, 'word_count')}"


def _spread(row: dict[str, Any], measure: str) -> str:
    mean, low, high = (row[f"mean_{measure}{end}"] for end in ("", "_low", "_high"))
    interval = "" if low is None else f" (95% interval {low:.2f} to {high:.2f})"
    return (
        f"mean {mean:.2f}{interval}, median {row[f'median_{measure}']}, "
        f"highest {row[f'max_{measure}']}"
    )
