"""Stores audited rounds, and looks up what an audit needs to know of words."""

import hashlib
import json
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from wordsdb.game.rules import Game
from wordsdb.results.table import Table
from wordsdb.store.session import Session
from wordsdb.topics.shared import games
from wordsdb.topics.shared.dictionaries import Dictionary


class RoundRows(NamedTuple):
    players: Table
    plays: Table
    signs: Table

    @property
    def checksum(self) -> str:
        """Of who played what, in whatever order the players were given."""
        words: dict[str, list[str]] = {name: [] for name in self.players.column("player")}
        for play in self.plays:
            words[play["player"]].append(play["word"])
        return hashlib.sha256(json.dumps(words, sort_keys=True).encode()).hexdigest()


def frequencies(session: Session, dictionary: Dictionary, words: Iterable[str]) -> dict[str, float]:
    lines = "\n".join(words)
    return dict(session.rows("frequencies_of", dictionary_id=dictionary.dictionary_id, lines=lines))


def known_words(session: Session, dictionary: Dictionary, words: Iterable[str]) -> set[str]:
    rows = session.rows("known_words", edition_id=dictionary.edition_id, lines="\n".join(words))
    return {word for (word,) in rows}


def add(
    session: Session,
    dictionary: Dictionary,
    game: Game,
    board: str,
    seconds: float | None,
    rows: RoundRows,
) -> int:
    """Returns the round's number. A round that is already stored only has its signs renewed."""
    edition_id = dictionary.edition_id
    identity = {
        "edition_id": edition_id,
        "game_id": games.register(session, game),
        "board": board,
        "checksum": rows.checksum,
    }
    number = session.value("find_round", **identity)
    if number is None:
        now = datetime.now(UTC).replace(tzinfo=None, microsecond=0)
        number = session.value("add_round", audited_at=now, **identity)
        session.run("add_players", edition_id=edition_id, round_id=number, rows=_json(rows.players))
        session.run("add_plays", edition_id=edition_id, round_id=number, rows=_json(rows.plays))
    if seconds is not None:
        session.run("time_round", round_id=number, seconds=seconds)
    signs = _json(rows.signs)
    session.run("remove_renewed_signs", round_id=number, rows=signs)
    session.run("add_signs", edition_id=edition_id, round_id=number, rows=signs)
    return int(number)


def _json(table: Table) -> str:
    return json.dumps(list(table), ensure_ascii=False)
