"""The rows of a game night, which outlast a restart of the server."""

import json
import re
from datetime import datetime
from typing import Any, NamedTuple

from wordsdb.basics.clock import now
from wordsdb.basics.errors import WordsDBError
from wordsdb.store.session import Session
from wordsdb.topics.rounds.played.words import Result, score_in, words_in

# They would mean something to the reader of files, when the host corrects the round.
_SIGNS = re.compile(r"[:#=/<>{}\[\]–—]")


class OpenRound(NamedTuple):
    """`played` is what the host typed for players without a phone."""

    board: str
    grid: list[list[str]]
    dictionary: str
    game: str
    seconds: float | None
    common: str | None
    played: dict[str, Result]
    edit: int  # counts the host's changes, so that another tab can follow them
    is_hexagonal: bool = False


class Guest(NamedTuple):
    player: str
    key: str | None
    words: str = ""
    edit: int = 0
    is_done: bool = False
    last_round: int | None = None

    @property
    def result(self) -> Result:
        """No text is refused, and none names another player, so no guest can upset a round."""
        score = score_in(self.words)
        words = (word.strip("-") for word in words_in(_SIGNS.sub(" ", self.words)))
        return list(filter(None, words)) if score is None else score


class Night(NamedTuple):
    """`turn` counts the rounds that were opened."""

    key: str
    port: int | None
    match: str | None
    turn: int
    open_round: OpenRound | None
    is_closing: bool
    used_at: datetime
    guests: list[Guest]

    def guest(self, key: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.key == key), None)

    def require_open(self, turn: int) -> OpenRound:
        if self.open_round is None or turn != self.turn:
            raise WordsDBError("that round is no longer open", kind="closed")
        return self.open_round


def find(session: Session) -> Night | None:
    for row in session.table("the_night"):
        opened = row.pop("open_round")
        guests = [Guest(*one) for one in session.rows("list_guests")]
        return Night(**row, open_round=opened and OpenRound(**json.loads(opened)), guests=guests)
    return None


def require(session: Session) -> Night:
    if night := find(session):
        return night
    raise WordsDBError("there is no game night; serve the page to guests to start one")


def update(session: Session, night: Night, **changes: Any) -> None:
    night = night._replace(**changes)
    session.run(
        "update_night",
        port=night.port,
        match=night.match,
        turn=night.turn,
        open_round=night.open_round and json.dumps(night.open_round._asdict()),
        is_closing=night.is_closing,
        used_at=now(),
    )


def put_guest(session: Session, guest: Guest, in_place_of: Guest | None) -> None:
    if in_place_of:
        session.run("remove_guest", player=in_place_of.player)
    session.run("add_guest", **guest._asdict())
