"""The command that makes puzzles."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

import typer
from typer import Option

from wordsdb import Table
from wordsdb.basics.defaults import DEFAULT_DICTIONARY, DEFAULT_GAME
from wordsdb.cli.board_view import grid_lines
from wordsdb.cli.options import (
    BoardSize,
    Db,
    Dict,
    Format,
    GameName,
    NoStore,
    Seed,
    Threads,
    api_arguments,
    database,
)
from wordsdb.cli.output import say, show, show_work, write_lines
from wordsdb.cli.round_view import labelled
from wordsdb.cli.word_set_options import Allow, AvoidList, Common
from wordsdb.results.cells import counted

app = typer.Typer()


@app.command()
def puzzle(
    count: Annotated[
        int | None, Option(metavar="N", help="How many. Default: one for each theme, or 1.")
    ] = None,
    dictionary: Dict = DEFAULT_DICTIONARY,
    common: Common = None,
    game: GameName = DEFAULT_GAME,
    size: BoardSize = None,
    shape: Annotated[
        str | None,
        Option(
            metavar="BOARD", help="? for a tile, . for a hole, or a letter: .??./????/????/.??."
        ),
    ] = None,
    dice: Annotated[
        str | None, Option("--dice", metavar="DICE", help="Only boards that these dice can show.")
    ] = None,
    theme: Annotated[
        list[str] | None, Option(metavar="WORDS", help="Words to hide in every puzzle.")
    ] = None,
    themes: Annotated[
        str | None, Option(metavar="FILE", help="A line of words to hide for each puzzle.")
    ] = None,
    min_words: Annotated[
        int | None, Option(metavar="N", help="At least this many required words.")
    ] = None,
    max_words: Annotated[
        int | None, Option(metavar="N", help="At most this many required words.")
    ] = None,
    min_longest: Annotated[
        int, Option(metavar="N", help="A required word has at least this many letters.")
    ] = 7,
    unused_tiles: Annotated[
        bool, Option("--unused-tiles", help="Allow tiles that are in no required word.")
    ] = False,
    avoid: Annotated[
        bool, Option("--avoid/--no-avoid", help="Avoid the built-in list of offensive words.")
    ] = True,
    avoid_list: AvoidList = None,
    allow: Allow = None,
    seed: Seed = None,
    seconds: Annotated[float, Option(metavar="S", help="Give up on a puzzle after so long.")] = 4,
    html: Annotated[
        str | None, Option(metavar="FILE", help="Also write pages to print, with the answers.")
    ] = None,
    no_store: NoStore = False,
    threads: Threads = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Make puzzles to publish: common words are required, and the rest are a bonus.

    Example: wordsdb puzzle --count 30 --seed 1 --format json
    """
    arguments = api_arguments(locals(), no_store=None, store=not no_store)
    show_work(partial(database(db).puzzle, **arguments), _show, form)
    if html is not None:
        say(f"Wrote {html}. Open it in a browser to print it.")


def _show(puzzles: Table, form: str) -> None:
    if form != "table":
        show(puzzles, form)
        return
    write_lines(_puzzle_lines(puzzles))
    if puzzles.note:
        say(puzzles.note)


def _puzzle_lines(puzzles: Table) -> Iterator[str]:
    for number, row in enumerate(puzzles, 1):
        if number > 1:
            yield ""
        words = f"{counted(len(row['required']), 'required word')}, {len(row['bonus']):,} bonus"
        yield f"Puzzle {number}: {row['board']} ({words}, difficulty {row['difficulty']})"
        yield from ("", *grid_lines(row["grid"]), "")
        for kind in ("theme", "required", "bonus"):
            spelled = (row["spellings"].get(word, word) for word in sorted(row[kind], key=len))
            yield from labelled(kind.capitalize(), " ".join(spelled))
