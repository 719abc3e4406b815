"""The command that audits a played round."""

import sys
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from wordsdb.cli.options import (
    BoardSize,
    Db,
    Dict,
    Format,
    GameName,
    api_arguments,
    board_text,
    database,
)
from wordsdb.cli.output import say, show, show_work, write_lines
from wordsdb.cli.round_view import audit_lines

if TYPE_CHECKING:
    from wordsdb.api import AuditedRound

app = typer.Typer()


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
    files = [sys.stdin.buffer if file == "-" else file for file in played]
    options = {"dictionary": dictionary, "game": game, "size": size, "seconds": seconds}
    work = partial(database(db).audit, text, files, store=not no_store, **api_arguments(options))
    show_work(work, _show, form, words)


def _show(audited: "AuditedRound", form: str, words: bool) -> None:
    if form == "table" and not words:
        write_lines(audit_lines(audited))
    else:
        show(audited.words if words else audited.players, form)
