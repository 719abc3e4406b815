"""Commands that score boards."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, BinaryIO

import typer
from typer import Argument, Option

from wordsdb import Table, UsageError, WordsDBError
from wordsdb.basics.defaults import DEFAULT_DICTIONARY, DEFAULT_GAME
from wordsdb.basics.pipes import is_ready
from wordsdb.cli.board_view import board_lines
from wordsdb.cli.options import (
    BoardSize,
    Db,
    DiceName,
    Dict,
    Dicts,
    Format,
    NoStore,
    OptionalGame,
    Threads,
    board_text,
    database,
)
from wordsdb.cli.output import say, show, write_lines
from wordsdb.cli.reports import Svg, picture_file
from wordsdb.cli.word_view import show_words, spelt_for
from wordsdb.results.table import stacked

if TYPE_CHECKING:
    from wordsdb import ScoredBoard

app = typer.Typer()


@app.command("score-board")
def score_board(
    board: Annotated[
        list[str] | None,
        Argument(metavar="[BOARD]", help="By rows: pets/rain/lode/chum. Default: roll the dice."),
    ] = None,
    dictionary: Dicts = None,
    boards: Annotated[
        str | None, Option(metavar="FILE", help="Many boards, one to a line; - is standard input.")
    ] = None,
    game: OptionalGame = None,
    size: BoardSize = None,
    words: Annotated[bool, Option("--words", help="A row for each word, with a path.")] = False,
    no_store: NoStore = False,
    threads: Threads = None,
    svg: Svg = None,
    query: Annotated[
        str | None, Option(metavar="SQL", help="The boards in this query's column board.")
    ] = None,
    dice: DiceName = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Score boards, and store them with their words.

    Example: wordsdb score-board pets/rain/lode/chum --dict enable
    """
    if bool(board) + (boards is not None) + (query is not None) + (dice is not None) > 1:
        raise UsageError("give either a BOARD, --boards FILE, --query SQL or --dice to roll")
    names = dictionary or [DEFAULT_DICTIONARY]
    opened = database(db)
    text = board_text(board, "put --boards before it") if board else None
    source: Any = None
    if query is not None:
        source = opened.sql(query)
    elif dice is None:
        source = _many(text, boards)
    if source is not None:
        if svg is not None:
            raise UsageError("--svg draws one board; give it as BOARD, or use wordsdb report")
        tables = opened.stream_scores(
            source,
            dictionary=names,
            game=game,
            size=size,
            words=words,
            store=not no_store,
            threads=threads,
        )
        show((spelt_for(form, table) for table in tables), form)
        return
    scored: dict[str, ScoredBoard] = {}
    unstored = None
    with picture_file(svg) as draw:
        for name in names:
            store = not (no_store or unstored)
            try:
                one = opened.score_board(
                    text,
                    dictionary=name,
                    game=game or DEFAULT_GAME,
                    size=size,
                    store=store,
                    dice=None if text else dice,
                )
            except (WordsDBError, KeyboardInterrupt) as failure:
                if getattr(failure, "result", None) is None:
                    raise
                one = failure.result  # type: ignore[union-attr]
                unstored = unstored or failure
            scored[one.dictionary] = one
            text = text or one.board
        draw(next(iter(scored.values())).to_svg)
    if svg != "-":
        _show_one(list(scored.values()), words, form)
    if unstored:
        raise unstored


def _many(board: str | None, boards: str | None) -> Path | BinaryIO | None:
    """Where a batch of boards comes from, if there is one."""
    if boards not in (None, "-"):
        return Path(str(boards))
    if "-" in (board, boards):
        return sys.stdin.buffer
    if board is not None or sys.stdin.isatty():
        return None
    if not is_ready(sys.stdin.buffer, 3):
        say("Waiting for boards on standard input.")
    return sys.stdin.buffer if sys.stdin.buffer.peek(1) else None  # type: ignore[union-attr]


def _show_one(scored: list["ScoredBoard"], words: bool, form: str) -> None:
    if words:
        show_words(stacked([one.words for one in scored]), form)
    elif form == "table":
        write_lines(board_lines(scored))
    else:
        columns = ("board", "dictionary", "game", "score", "word_count")
        show(Table.from_rows(columns, [[getattr(one, c) for c in columns] for one in scored]), form)


@app.command()
def rescore(
    dictionary: Dict = DEFAULT_DICTIONARY,
    threads: Threads = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Score every stored board under another dictionary.

    Example: wordsdb rescore --dict collins
    """
    show(database(db).rescore(dictionary, threads=threads), form)


@app.command()
def games(
    game: Annotated[
        str | None, Argument(metavar="[GAME]", help="One game, or a TOML file to check.")
    ] = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """List the games with their rules.

    Example: wordsdb games
    """
    show(database(db).games(game), form)
