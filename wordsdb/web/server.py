"""Listens on the loopback address, and for guests on one other; and opens the browser."""

import logging
import os
import socket
import threading
import webbrowser
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address
from pathlib import Path

import waitress

from wordsdb import WordsDB, WordsDBError
from wordsdb.web.app import create_app
from wordsdb.web.database import on_progress
from wordsdb.web.dictionaries import MAX_UPLOAD
from wordsdb.web.guard import LOOPBACK, Guard, GuestGuard
from wordsdb.web.guest_app import MAX_REQUEST, create_guest_app
from wordsdb.web.invitation import Invitation, cause_of

_THREADS = 12  # a search or a query keeps one for as long as it runs
_GUESTS_THREADS = 4
_GUESTS_CONNECTIONS = 400  # a browser opens up to six
_SECONDS_TO_WAIT = "2"  # for a database that is held; then the page says so, and asks again


class Server:
    def __init__(self, path: Path, port: int, guests_at: IPv4Address | IPv6Address | None) -> None:
        try:
            self._socket = socket.create_server((LOOPBACK, port))
        except OSError as error:
            raise WordsDBError(
                f"cannot listen on port {port}: {cause_of(error)}; "
                "give another, or `port=0` for a free one"
            ) from None
        self._database = WordsDB(path, progress=on_progress)
        self.invitation = Invitation(self._database, guests_at, port) if guests_at else None
        self._guard = Guard(create_app(self._database, self.invitation))
        self._origin = f"http://{LOOPBACK}:{self._socket.getsockname()[1]}"

    @property
    def address(self) -> str:
        return self._origin + self._guard.home

    def run(self, opens_browser: bool) -> None:
        """Serves until Ctrl-C."""
        os.environ.setdefault("WORDSDB_WAIT", _SECONDS_TO_WAIT)
        logging.getLogger("waitress").setLevel(logging.ERROR)
        threading.Thread(target=self._warm_up, daemon=True).start()
        if opens_browser:  # in a thread, since some browsers return only when they are closed
            link = self._origin + self._guard.single_use_path()
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        if self.invitation:
            threading.Thread(target=self._serve_guests, args=[self.invitation], daemon=True).start()
        waitress.create_server(
            self._guard,
            sockets=[self._socket],
            threads=_THREADS,
            max_request_body_size=MAX_UPLOAD,
            channel_request_lookahead=1,  # lets a request see that its page has gone
            ident="wordsdb",
        ).run()

    def _serve_guests(self, invitation: Invitation) -> None:
        """A server of their own, so that no request of theirs can reach or crowd out the host's."""
        waitress.create_server(
            GuestGuard(create_guest_app(self._database), lambda: invitation.key),
            sockets=[invitation.socket],
            threads=_GUESTS_THREADS,
            max_request_body_size=MAX_REQUEST,
            connection_limit=_GUESTS_CONNECTIONS,
            channel_timeout=30,
            channel_request_lookahead=1,
            ident="wordsdb",
        ).run()

    def _warm_up(self) -> None:
        """Reads the words while the browser starts, and compiles while its user looks around."""
        with suppress(WordsDBError):
            self._database.score_board("ab/cd", store=False)
            self._database.compile_kernels()
            self._database.solver()
