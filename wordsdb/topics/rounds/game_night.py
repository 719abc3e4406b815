"""The host's side of a game night, at which guests enter their own words."""

import secrets
from collections.abc import Mapping
from datetime import timedelta

from wordsdb.basics.clock import now
from wordsdb.basics.defaults import DEFAULT_DICTIONARY, DEFAULT_GAME
from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.game.tile_spelling import face_of
from wordsdb.store.database import Store
from wordsdb.store.read_cache import ReadCache
from wordsdb.store.session import Session
from wordsdb.topics.rounds import night_store, stored_rounds
from wordsdb.topics.rounds.audit_settings import as_match, as_seconds, settings_of
from wordsdb.topics.rounds.audited_round import AuditedRound
from wordsdb.topics.rounds.auditor import checked_rounds
from wordsdb.topics.rounds.guests import Guests
from wordsdb.topics.rounds.history import History
from wordsdb.topics.rounds.night_store import Guest, Night, OpenRound
from wordsdb.topics.rounds.played.sources import Sources
from wordsdb.topics.rounds.played.words import Result, name_key
from wordsdb.topics.shared.scorers import Scorers

_LONGEST_PAUSE = timedelta(hours=12)


class GameNight:
    """A database has one night at a time. `guests` has all that a guest may do or see."""

    def __init__(self, store: Store, cache: ReadCache, scorers: Scorers) -> None:
        self._store = store
        self._cache = cache
        self._scorers = scorers
        self.guests = Guests(store, cache, scorers)

    def state(self) -> Night | None:
        return self._cache.get("night") or self._cache.read("night", night_store.find)

    def start(self) -> Night:
        """Goes on with the last night if that was a short while ago, or left a round open."""
        with self._store.write() as session:
            last = night_store.find(session)
            if last and (last.open_round or now() - last.used_at < _LONGEST_PAUSE):
                return last
            return _new_night(session, last)

    def end(self) -> Night:
        """Sends the guests home. The night that follows has another key."""
        with self._store.write() as session:
            if (last := night_store.require(session)).open_round:
                raise WordsDBError("a round is still open; close it or give it up first")
            return _new_night(session, last)

    def remember_port(self, port: int) -> None:
        with self._store.write() as session:
            night_store.update(session, night_store.require(session), port=port)

    def dismiss(self, player: str, *, keeps_place: bool = False) -> None:
        """With `keeps_place`, the next to join under the name has the guest's words."""
        with self._store.write() as session:
            for guest in night_store.require(session).guests:
                if guest.player == player and keeps_place:
                    night_store.put_guest(session, guest._replace(key=None), guest)
                elif guest.player == player:
                    session.run("remove_guest", player=player)

    def open_round(
        self,
        board: str,
        played: Mapping[str, Result],
        *,
        turn: int | None = None,
        match: str,
        dictionary: str = DEFAULT_DICTIONARY,
        game: str = DEFAULT_GAME,
        seconds: float | None = None,
        common: str | None = None,
    ) -> OpenRound:
        """Shows the guests a board, or changes the open round if that is its `turn`.

        `played` is for the players without a phone.
        """
        seconds = as_seconds(seconds)
        if not (name := as_match(match)):
            raise UsageError("guests see the standings of one match; give it a name as `match`")
        scorer = self._scorers.one(dictionary, game)
        tiles = scorer.board(board)
        grid = [[face_of(tile, scorer.language) for tile in row] for row in tiles.rows]
        text = tiles.text(scorer.game.qu)
        with self._store.write() as session:
            night = night_store.require(session)
            if turn is not None:
                night.require_open(turn)
            elif night.open_round:
                raise WordsDBError("a round is already open; close it or give it up first")
            history = History(session)
            match = history.match_spelling(name)
            # Closing would take this for a correction, and replace what was played.
            if earlier := history.played_on(text, match):
                raise UsageError(f"round {earlier[0].number} had this `board`; enter the new one")
            on_phones = {name_key(guest.player) for guest in night.guests}
            typed = {n: r for n, r in played.items() if r != [] or name_key(n) not in on_phones}
            edit = night.open_round.edit + 1 if night.open_round else 1
            opened = OpenRound(
                text, grid, dictionary, game, seconds, common, typed, edit, scorer.game.is_hexagonal
            )
            changes = {"match": match, "turn": turn or night.turn + 1, "is_closing": False}
            night_store.update(session, night, open_round=opened, **changes)
            return opened

    def close_round(self, turn: int) -> AuditedRound:
        """Audits and stores the open round. If that fails, the round stays open."""
        # From here on a guest is told that words come too late, so none are lost unseen.
        night = self._set_closing(turn, True)
        try:
            opened = night.require_open(turn)
            if not (played := _everyones_words(opened, night.guests)):
                raise UsageError("nobody has played yet; wait for a guest, or add a player")
            rules = opened.dictionary, opened.game, None, opened.seconds, opened.common
            settings = settings_of(opened.board, *rules, night.match, None)
            rounds = Sources().rounds_in(played, ())
            checked = checked_rounds(self._store, self._scorers, rounds, settings)
            with self._store.write() as session:
                [audited] = stored_rounds.add(session, checked, None)
                _finish(session, turn, audited.round)
                return audited
        except WordsDBError:
            self._set_closing(turn, False)
            raise

    def give_up_round(self, turn: int) -> None:
        """Drops the open round, with the words that the guests have typed for it."""
        with self._store.write() as session:
            _finish(session, turn, None)

    def _set_closing(self, turn: int, is_closing: bool) -> Night:
        with self._store.write() as session:
            (night := night_store.require(session)).require_open(turn)
            night_store.update(session, night, is_closing=is_closing)
            return night


def _new_night(session: Session, last: Night | None) -> Night:
    session.run("new_night", key=secrets.token_urlsafe(16), port=last and last.port, used_at=now())
    return night_store.require(session)


def _finish(session: Session, turn: int, stored_as: int | None) -> None:
    (night := night_store.require(session)).require_open(turn)
    night_store.update(session, night, open_round=None, is_closing=False)
    session.run("clear_guests_words", round=stored_as)


def _everyones_words(opened: OpenRound, guests: list[Guest]) -> dict[str, Result]:
    """The host may type more for a guest, whose phone has died."""
    played = dict(opened.played)
    for guest in guests:
        name = next((n for n in played if name_key(n) == name_key(guest.player)), guest.player)
        own, typed = guest.result, played.get(name, [])
        if isinstance(own, list) and isinstance(typed, list):
            played[name] = own + typed
        elif own and typed:
            raise UsageError(f"{name} has played on a phone too; clear what you typed for {name}")
        else:
            played[name] = typed or own
    return played
