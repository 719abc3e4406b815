"""Where guests find a game night: a socket and a key of their own, and its QR code."""

import socket
from ipaddress import IPv4Address, IPv6Address

import segno

from wordsdb import WordsDB, WordsDBError


class Invitation:
    """It keeps its address over a restart, so that the phones need only try again."""

    def __init__(self, database: WordsDB, host: IPv4Address | IPv6Address, port: int) -> None:
        self._night = database.game_night()
        started = self._night.start()
        self.key = started.key
        self.socket = _listening(host, [*filter(None, (port, started.port)), 0])
        port = self.socket.getsockname()[1]
        self._night.remember_port(port)
        self._origin = f"http://[{host}]:{port}" if host.version == 6 else f"http://{host}:{port}"

    @property
    def address(self) -> str:
        return f"{self._origin}/{self.key}/"

    @property
    def code(self) -> segno.QRCode:
        return segno.make_qr(self.address)

    def renew(self) -> None:
        self.key = self._night.end().key


def cause_of(error: OSError) -> str:
    """Without the address that Python adds. `os.strerror` does not know Windows's socket errors."""
    return str(error.strerror).partition(" (while attempting")[0]


def _listening(host: IPv4Address | IPv6Address, ports: list[int]) -> socket.socket:
    """On the first of the ports that is free."""
    family = socket.AF_INET6 if host.version == 6 else socket.AF_INET
    for port in ports:
        try:
            return socket.create_server((str(host), port), family=family)
        except OSError as error:
            cause = cause_of(error)
    raise WordsDBError(f"cannot listen on {host}: {cause}; give `host` an address of this machine")
