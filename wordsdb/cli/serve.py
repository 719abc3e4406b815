"""The command that opens wordsdb in the browser."""

from typing import Annotated

import typer
from typer import Option

from wordsdb.cli.options import Db, database
from wordsdb.cli.output import say, write_lines

app = typer.Typer()


@app.command()
def serve(
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="The port; 0 picks a free one.")
    ] = 0,
    no_browser: Annotated[
        bool, Option("--no-browser", help="Only print the page's address.")
    ] = False,
    db: Db = None,
) -> None:
    """Open wordsdb in your browser: boards, rounds, words, dictionaries, puzzles and SQL.

    Example: wordsdb serve
    """
    from wordsdb.web.server import Server

    opened = database(db)
    server = Server(opened.path, port)
    opened.dictionaries()  # makes the file, or says what is wrong with it, in the terminal
    write_lines([server.address])
    say("Only this machine can reach that address; keep it to yourself. Ctrl-C stops the page.")
    server.run(opens_browser=not no_browser)
