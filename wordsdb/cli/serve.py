"""The command that opens wordsdb in the browser."""

import io
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from wordsdb import UsageError
from wordsdb.cli.options import Db, database
from wordsdb.cli.output import say, write_lines

if TYPE_CHECKING:
    from segno import QRCode

app = typer.Typer()


@app.command()
def serve(
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="The port; 0 picks a free one.")
    ] = 0,
    no_browser: Annotated[
        bool, Option("--no-browser", help="Only print the page's address.")
    ] = False,
    guests: Annotated[
        bool, Option("--guests", help="Let phones in your home network enter a round's words.")
    ] = False,
    host: Annotated[
        str | None,
        Option(metavar="ADDRESS", help="This machine's address for the guests. Default: found."),
    ] = None,
    db: Db = None,
) -> None:
    """Open wordsdb in your browser: boards, rounds, words, dictionaries, puzzles and SQL.

    Example: wordsdb serve
    """
    from wordsdb.web.home_network import guests_address, home_addresses
    from wordsdb.web.server import Server

    if host is not None and not guests:
        raise UsageError("--host is the address for guests; add --guests, or leave it out")
    guests_at = guests_address(host) if guests else None
    opened = database(db)
    opened.dictionaries()  # makes the file, or says what is wrong with it, in the terminal
    server = Server(opened.path, port, guests_at)
    if not server.invitation:
        write_lines([server.address])
        say("Only this machine can reach that address; keep it to yourself. Ctrl-C stops the page.")
    else:
        write_lines([server.address, server.invitation.address])
        _show_code(server.invitation.code)
        say("The first address is yours alone. Guests scan the code, or open the second one.")
        say("Their words travel as plain HTTP, which others in this network could read.")
        if others := ([] if host else home_addresses()[1:]):
            say(f"If phones cannot reach it, try --host with {' or '.join(map(str, others))}.")
        say("Ctrl-C stops the page.")
    server.run(opens_browser=not no_browser)


def _show_code(code: "QRCode") -> None:
    """The blocks are the code's light parts, so they must be white in any terminal's theme."""
    code.terminal(drawing := io.StringIO(), compact=True)
    for line in drawing.getvalue().splitlines():
        typer.secho(line, fg="bright_white", bg="black", err=True)
