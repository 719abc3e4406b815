"""A guest's side of a game night: their own words, and the standings of its match."""

import re
from typing import Any, NamedTuple

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.store.database import Store
from wordsdb.store.read_cache import ReadCache
from wordsdb.topics.rounds import night_store, stored_rounds
from wordsdb.topics.rounds.night_store import Guest, Night
from wordsdb.topics.rounds.played.words import name_key, on_one_line
from wordsdb.topics.shared.scorers import Scorers

MAX_GUESTS = 40
MAX_NAME = 40
MAX_WORDS = 1000
MAX_TEXT = 10_000
_KEY = re.compile("[0-9a-f]{32}")

Row = dict[str, Any]


class GuestView(NamedTuple):
    """`turn` and `grid` are those of the open round. Without one, the tables tell how it went."""

    guest: Guest
    match: str | None
    turn: int | None = None
    grid: list[list[str]] | None = None
    last_round: list[Row] | None = None
    own_words: list[Row] | None = None
    standings: list[Row] | None = None
    is_hexagonal: bool = False


class Guests:
    """Each guest makes up a secret `key` of 32 hexadecimal digits, and is known by it."""

    def __init__(self, store: Store, cache: ReadCache, scorers: Scorers) -> None:
        self._store = store
        self._cache = cache
        self._scorers = scorers

    def join(self, key: str, name: str) -> None:
        """A guest who has joined before is renamed."""
        name = on_one_line(name)
        if not _KEY.fullmatch(key):
            raise UsageError("a guest's `key` has 32 hexadecimal digits; reload the page")
        if not any(map(str.isalnum, name)) or len(name) > MAX_NAME:
            raise UsageError(f"give a name of 1 to {MAX_NAME} letters")
        with self._store.write() as session:
            night = night_store.require(session)
            own = night.guest(key)
            namesake = next((g for g in night.guests if name_key(g.player) == name_key(name)), own)
            if namesake and namesake is not own and (namesake.key or own):
                raise UsageError(
                    f"{namesake.player} has joined already; give another name, "
                    "or if that is you, ask the host to let you in again"
                )
            typed = night.open_round.played if night.open_round else {}
            on_paper = {name_key(player) for player, result in typed.items() if result != []}
            if name_key(name) in on_paper - {name_key(g.player) for g in night.guests}:
                raise UsageError(f"the host has the words of a player {name}; give another name")
            if not namesake and len(night.guests) >= MAX_GUESTS:
                raise UsageError(f"{MAX_GUESTS} guests have joined; ask the host to make room")
            guest = namesake._replace(player=name, key=key) if namesake else Guest(name, key)
            if namesake and name_key(name) != name_key(namesake.player):
                guest = guest._replace(last_round=None)
            night_store.put_guest(session, guest, namesake)

    def hand_in(self, key: str, turn: int, words: str, edit: int, is_done: bool = False) -> None:
        """Keeps a guest's whole list for the open round, unless it has a later `edit` of it."""
        sent = Guest("", key, words.encode(errors="replace").decode(), edit, is_done)
        if len(words) > MAX_TEXT or (
            isinstance(sent.result, list) and len(sent.result) > MAX_WORDS
        ):
            raise UsageError(
                f"a list has at most {MAX_WORDS:,} words and {MAX_TEXT:,} characters; shorten it"
            )
        with self._store.write() as session:
            night = night_store.require(session)
            if not (guest := night.guest(key)):
                raise UsageError("you have not joined this game night; give your name first")
            night.require_open(turn)
            if night.is_closing:
                raise WordsDBError("the host is closing the round", kind="closed")
            if edit > guest.edit:
                kept = sent._replace(player=guest.player, last_round=guest.last_round)
                night_store.put_guest(session, kept, guest)

    def view(self, key: str) -> GuestView | None:
        """None for someone who has not joined."""
        night = self._cache.get("night") or self._cache.read("night", night_store.require)
        if not (guest := night.guest(key)):
            return None
        if opened := night.open_round:
            return GuestView(
                guest, night.match, night.turn, opened.grid, is_hexagonal=opened.is_hexagonal
            )
        standings, players, words = self._cache.remembered(
            ("results", night.match), lambda: self._results(night)
        )
        # Only what this guest sent: anyone could join under the name of a player on paper.
        own = [
            _only(row, "spelling", "status", "points", "cancelled")
            for row in words
            if row["round"] == guest.last_round
            and name_key(row["player"]) == name_key(guest.player)
        ]
        return GuestView(
            guest,
            night.match,
            last_round=[_only(row, "player", "net_score", "rank") for row in players],
            own_words=own,
            standings=[
                _only(row, "player", "game", "wins", "net_score", "rank") for row in standings
            ],
        )

    def _results(self, night: Night) -> tuple[list[Row], list[Row], list[Row]]:
        """The standings, and the players and words of the match's latest round."""
        if night.match is None:
            return [], [], []
        with self._store.read() as session:
            standings = session.table("list_standings", match=night.match)
            numbers = session.table("list_rounds", match=night.match).column("round")
        if not numbers:
            return [], [], []
        latest = stored_rounds.read(self._store, self._scorers, numbers[-1])
        return list(standings), list(latest.players), list(latest.words)


def _only(row: Row, *fields: str) -> Row:
    return {name: row[name] for name in fields}
