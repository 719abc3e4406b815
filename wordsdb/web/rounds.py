"""The Round view: who won, why a word did not count, and what a bare score would take."""

from typing import Any, NamedTuple

from flask import Blueprint, request

from wordsdb import UsageError
from wordsdb.basics.letters import normalize
from wordsdb.web import fields
from wordsdb.web.boards import board_to_store, drawn
from wordsdb.web.database import db
from wordsdb.web.markup import answer, view

routes = Blueprint("rounds", __name__)
MOST_PLAYERS = 20


class Entry(NamedTuple):
    """A player has words, or only a score."""

    name: str
    words: list[str]
    score: int | None


@routes.get("/round")
def show() -> str:
    return view("round", most=MOST_PLAYERS)


@routes.post("/round")
def check() -> dict[str, Any]:
    board = fields.text("board") or ""
    entries = _entries()
    settings = _settings()
    scored = db.score_board(board, store=False, **fields.rules())
    played = {entry.name: entry.words for entry in entries if entry.words}
    audited = db.audit(board, played, store=False, **settings) if played else None
    players = [*audited.players] if audited else []
    players += [
        {"player": name, "net_score": score, **db.audit_score(board, score, **settings)[0]}
        for name, _, score in entries
        if score is not None
    ]
    players.sort(key=lambda player: -player["net_score"])
    ranked = [player for player in players if player["net_score"] <= scored.score]
    words = {row["word"]: row for row in scored.words}
    shown = answer(
        "round", scored=scored, audited=audited, players=players, ranked=ranked, on_board=words
    )
    return {**shown, "board": drawn(scored)}


@routes.post("/store-round")
def store() -> dict[str, str]:
    played = {entry.name: entry.words for entry in _entries() if entry.words}
    if not played:
        raise UsageError("a round is stored with its words; type those of one player at least")
    audited = db.audit(board_to_store(), played, **_settings())
    return {"message": f"Stored as round {audited.round}, with the words of {', '.join(played)}."}


def _settings() -> dict[str, Any]:
    more = {"seconds": fields.number("seconds"), "common": fields.dictionary("common")}
    return fields.rules() | more


def _entries() -> list[Entry]:
    entries: dict[str, Entry] = {}
    for number in range(1, MOST_PLAYERS + 1):
        for entry in _in_box(number):
            if entry.words and entry.score is not None:
                raise UsageError(f"there are both words and a score for {entry.name}; clear one")
            has_played = entry.words or entry.score is not None
            key = normalize(" ".join(entry.name.split())).casefold()
            if has_played and entries.setdefault(key, entry) is not entry:
                raise UsageError(f"two players are called {entry.name}; rename one")
    return list(entries.values())


def _in_box(number: int) -> list[Entry]:
    """A box of words is read as a file is, so a whole round may be pasted into one."""
    typed_name = fields.text(f"player_{number}")
    name = typed_name or f"Player {number}"
    players = db.read_played(request.form.get(f"words_{number}", ""), name)
    if typed_name and len(players) == 1:
        players = {typed_name: players.popitem()[1]}
    return [Entry(who, words, fields.number(f"score_{number}")) for who, words in players.items()]
