"""The command that audits a played round."""

import io
import sys
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from wordsdb import UsageError
from wordsdb.basics.defaults import DEFAULT_DICTIONARY, DEFAULT_GAME
from wordsdb.cli.options import (
    BoardSize,
    Db,
    Dict,
    Format,
    GameName,
    NoStore,
    api_arguments,
    board_text,
    database,
)
from wordsdb.cli.output import say, show, show_work, write_lines
from wordsdb.cli.round_view import audit_lines, score_lines
from wordsdb.cli.word_set_options import Common

if TYPE_CHECKING:
    from wordsdb import AuditedRound

app = typer.Typer()


@app.command()
def audit(
    board: Annotated[list[str], Argument(metavar="BOARD", help="By rows: pets/rain/lode/chum.")],
    played: Annotated[
        list[str] | None,
        Option(
            metavar="FILE",
            help="A player's words in the order played, or several players' under name: headings "
            "or in player and word columns. Repeat for more files; - is standard input.",
        ),
    ] = None,
    player: Annotated[
        list[str] | None,
        Option(metavar="'NAME: WORDS'", help="A player's words, typed here. Repeat for more."),
    ] = None,
    score: Annotated[
        int | None, Option(metavar="N", help="In place of words: what would this total take?")
    ] = None,
    dictionary: Dict = DEFAULT_DICTIONARY,
    common: Common = None,
    game: GameName = DEFAULT_GAME,
    size: BoardSize = None,
    seconds: Annotated[float | None, Option(metavar="N", help="How long the round lasted.")] = None,
    words: Annotated[bool, Option("--words", help="A row for each word played.")] = False,
    signs: Annotated[bool, Option("--signs", help="A row for each player and sign.")] = False,
    no_store: NoStore = False,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Tell who won a round, check the words, and show signs of a solver at work.

    Example: wordsdb audit pets/rain/lode/chum --player "Ann: pets rain" --played bob.txt
    """
    text = board_text(board, "put --played before each file")
    options = api_arguments(
        {"dictionary": dictionary, "game": game, "size": size, "seconds": seconds, "common": common}
    )
    if (score is None) != bool(played or player):
        raise UsageError("give either the words, with --played or --player, or only a --score")
    if (score is not None) + words + signs > 1:
        raise UsageError("give only one of --score, --words and --signs")
    if score is not None:
        figures = database(db).audit_score(text, score, **options)
        return write_lines(score_lines(figures[0])) if form == "table" else show(figures, form)
    if any(":" not in typed for typed in player or ()):
        raise UsageError('--player needs a name, a colon and words: --player "Ann: pets rain"')
    if "-" in (played or ()) and sys.stdin.isatty():
        say("Type the words, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    files: list[Any] = [sys.stdin.buffer if file == "-" else file for file in played or ()]
    files += [io.BytesIO(typed.encode(errors="replace")) for typed in player or ()]
    work = partial(database(db).audit, text, files, store=not no_store, **options)
    show_work(work, _show, form, "words" if words else "signs" if signs else "players")


def _show(audited: "AuditedRound", form: str, rows: str) -> None:
    if form == "table" and rows == "players":
        write_lines(audit_lines(audited))
    else:
        show(getattr(audited, rows), form)
