"""Gives each set of rules that has stored results a name of its own."""

import hashlib
import json
from dataclasses import replace
from itertools import count
from pathlib import Path

from wordsdb.game.game_files import builtin_games, game_from, load_game
from wordsdb.game.rules import Game
from wordsdb.store.session import Session
from wordsdb.topics.shared.dictionaries import content_id


def game_id(game: Game) -> int:
    identity = f"{game.name.partition('@')[0]}\n{game.rules}"
    return content_id(hashlib.sha256(identity.encode()).hexdigest())


def stored(session: Session) -> dict[str, Game]:
    return {
        name: replace(game_from(json.loads(rules), name), name=name)
        for _, name, rules in session.rows("list_games")
    }


def resolve(session: Session, game: str | Path | Game) -> Game:
    """A built-in game, a TOML file, or rules stored earlier, under the name that results carry."""
    if isinstance(game, Game):
        return _as_known(session, game)
    has_file = game in builtin_games() or Path(game).is_file()
    if not has_file and (earlier := stored(session).get(str(game))):
        return earlier
    loaded = load_game(game)
    return replace(loaded, name=_name_for(session, loaded))


def _as_known(session: Session, game: Game) -> Game:
    """Bare rules as the stored or built-in game that has them, whose other settings must stay."""
    name = _name_for(session, game)
    if name in builtin_games():
        return load_game(name)
    return stored(session).get(name) or replace(game, name=name)


def register(session: Session, game: Game) -> int:
    """Records the game if it is new, and returns its id."""
    settings = {number: rules for number, _, rules in session.rows("list_games")}
    if game_id(game) not in settings:
        name = _name_for(session, game)
        session.run("add_game", game_id=game_id(game), name=name, rules=_settings(game))
    elif settings[game_id(game)] != _settings(game):
        session.run("update_game", game_id=game_id(game), rules=_settings(game))
    return game_id(game)


def _settings(game: Game) -> str:
    """The rules, with the one setting that decides a round but is no part of the game's id."""
    if game.shared_words_cancel:
        return game.rules
    return json.dumps(json.loads(game.rules) | {"shared_words_cancel": False})


def _name_for(session: Session, game: Game) -> str:
    """Changed rules under a taken name become name@2, name@3 and so on."""
    names = {row[0]: row[1] for row in session.rows("list_games")}
    if game_id(game) in names:
        return str(names[game_id(game)])
    name = game.name.partition("@")[0]
    taken = set(names.values())
    if name in builtin_games() and load_game(name).rules != game.rules:
        taken.add(name)
    numbered = (f"{name}@{number}" for number in count(2))
    return next(free for free in numbered if free not in taken) if name in taken else name
