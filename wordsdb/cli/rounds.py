"""The commands that audit played rounds, and add them up."""

import sys
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from wordsdb import UsageError
from wordsdb.cli.options import (
    BoardSize,
    Db,
    Format,
    NoStore,
    OptionalGame,
    api_arguments,
    board_text,
    database,
)
from wordsdb.cli.output import say, show, show_work, write_lines
from wordsdb.cli.round_view import audit_lines, score_lines
from wordsdb.cli.standings_view import standings_lines
from wordsdb.cli.wildcards import matching_files
from wordsdb.cli.word_set_options import Common
from wordsdb.results.table import stacked

if TYPE_CHECKING:
    from wordsdb import AuditedRound

app = typer.Typer()


@app.command()
def audit(
    board: Annotated[
        list[str] | None,
        Argument(metavar="[BOARD]", help="By rows: pets/rain/lode/chum. Default: the file's."),
    ] = None,
    played: Annotated[
        list[str] | None,
        Option(
            metavar="FILE",
            help="A player's words in the order played, or several players' under name: headings "
            "or in player and word columns, or several rounds with their boards. Repeat for more "
            "files; - is standard input.",
        ),
    ] = None,
    player: Annotated[
        list[str] | None,
        Option(metavar="'NAME: WORDS'", help="A player's words or score. Repeat for more."),
    ] = None,
    match: Annotated[
        str | None, Option(metavar="MATCH", help="Put the round in this match, such as xmas.")
    ] = None,
    replace_round: Annotated[
        int | None, Option(metavar="N", help="Replace this round, whatever its board and players.")
    ] = None,
    round: Annotated[int | None, Option(metavar="N", help="Only show this stored round.")] = None,
    score: Annotated[
        str | None, Option(metavar="N", help="In place of players: what would this total take?")
    ] = None,
    dictionary: Annotated[
        str | None, Option("--dict", metavar="NAME", help="The dictionary. Default: enable.")
    ] = None,
    common: Common = None,
    game: OptionalGame = None,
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
    text = board_text(board, "put --played before each file") if board else None
    rules = api_arguments(
        {"dictionary": dictionary, "game": game, "size": size, "seconds": seconds, "common": common}
    )
    place = api_arguments({"match": match, "replace_round": replace_round})
    rows = "words" if words else "signs" if signs else "players"
    if (score is not None) + words + signs > 1:
        raise UsageError("give only one of --score, --words and --signs")
    if round is not None:
        if text or played or player or score or rules or place:
            raise UsageError(
                "--round only shows a stored round, by its number among all rounds; "
                "give it alone, or correct the round with --replace-round"
            )
        return _show([database(db).stored_round(round)], form, rows)
    if score is not None:
        if played or player or place or not text:
            raise UsageError(
                "--score takes a board, and neither players nor a match; "
                "to rank and store a score, give --player 'Dad: 900'"
            )
        figures = database(db).audit_score(text, score, **rules)
        return write_lines(score_lines(figures[0])) if form == "table" else show(figures, form)
    if "-" in (played or ()) and sys.stdin.isatty():
        say("Type the words, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    names = matching_files(played)
    files: list[Any] = [sys.stdin.buffer if name == "-" else name for name in names]
    options = {"player": player or (), "board": text, "store": not no_store, **rules, **place}
    show_work(partial(database(db).audit_rounds, files, **options), _show_new, form, rows)


@app.command()
def standings(
    match: Annotated[
        str | None, Option(metavar="MATCH", help="Only this match. Default: all rounds.")
    ] = None,
    rounds: Annotated[bool, Option("--rounds", help="A row for each round.")] = False,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Name the champion of a match, and show what many rounds say of each player.

    Example: wordsdb standings --match xmas
    """
    opened = database(db)
    table = opened.rounds(match) if rounds else opened.standings(match)
    if rounds or form != "table" or not len(table):
        return show(table, form)
    write_lines(standings_lines(table))
    if match is None and (matches := opened.stored("matches", limit=10).column("match")):
        say(f"These are all rounds. For one match, give --match: {', '.join(matches)}")


def _show_new(audited: list["AuditedRound"], form: str, rows: str) -> None:
    _show(audited, form, rows)
    for note in filter(None, (one.note for one in audited)):
        say(note)


def _show(audited: list["AuditedRound"], form: str, rows: str) -> None:
    if form != "table" or rows != "players":
        return show(stacked([getattr(one, rows) for one in audited]), form)
    for at, one in enumerate(audited):
        write_lines(["", "=" * 40, ""] if at else [])
        write_lines(audit_lines(one))
