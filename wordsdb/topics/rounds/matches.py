"""Matches, their rounds, and the standings over many rounds."""

from typing import TYPE_CHECKING

from wordsdb.results.column_types import VARCHAR
from wordsdb.results.table import Table, beside
from wordsdb.store.session import Session
from wordsdb.topics.rounds.history import History
from wordsdb.topics.shared.base import Base

if TYPE_CHECKING:
    from wordsdb.topics.rounds.game_night import GameNight

# The column for each kind of row that the query standings_evidence gives.
_EVIDENCE = {
    "sign": "signs",
    "round": "unusual_rounds",
    "length": "missed_lengths",
    "ending": "missed_endings",
    "common word": "missed_common",
}


class Matches(Base):
    def standings(self, match: str | None = None) -> Table:
        """A row for each player and game, best first, over one match or all rounds."""
        with self._store.read() as session:
            name = _stored_name(session, match)
            totals = session.table("list_standings", match=name)
            rows = session.rows("standings_evidence", match=name)
        evidence = {row[:3]: row[3] for row in rows}
        players = list(zip(totals.column("player"), totals.column("game"), strict=True))
        texts = [[evidence.get((*one, kind)) for one in players] for kind in _EVIDENCE]
        table = beside(totals, Table(dict.fromkeys(_EVIDENCE.values(), VARCHAR), texts))
        table.note = "" if len(table) else "No round is stored yet; add one with: wordsdb audit"
        return table

    def rounds(self, match: str | None = None) -> Table:
        """A row for each stored round, of one match or of all, in the order played."""
        with self._store.read() as session:
            return session.table("list_rounds", match=_stored_name(session, match))

    def running_totals(self, match: str) -> Table:
        """A row for each player of each round of a match, with their points so far."""
        with self._store.read() as session:
            return session.table("running_totals", match=_stored_name(session, match))

    def game_night(self) -> "GameNight":
        """Rounds for which guests enter their own words, as the page plays them."""
        from wordsdb.topics.rounds.game_night import GameNight

        return GameNight(self._store, self._cache, self._scorers)


def _stored_name(session: Session, match: str | None) -> str | None:
    return None if match is None else History(session).stored_match(match)
