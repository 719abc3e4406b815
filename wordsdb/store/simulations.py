"""Stores the counts of simulations."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from wordsdb.game.rolling import Roller
from wordsdb.game.rules import Game
from wordsdb.store import dictionaries, games
from wordsdb.store.dictionaries import Dictionary
from wordsdb.store.session import Session


class Simulation(NamedTuple):
    dictionary: Dictionary
    game: Game
    roller: Roller
    is_usual: bool  # whether the game is rolled this way when no dice are named
    seed: int
    scores: Mapping[int, int]
    word_counts: Mapping[int, int]
    words: np.ndarray  # boards by word id


def add(session: Session, run: Simulation) -> int:
    """Returns the simulation's number. One that is already stored is not stored again."""
    dictionaries.require_still_there(session, run.dictionary)
    edition_id = run.dictionary.edition_id
    identity = {
        "edition_id": edition_id,
        "game_id": games.register(session, run.game),
        "size": str(run.roller.size),
        "faces": run.roller.identity,
        "seed": run.seed,
        "boards": sum(run.scores.values()),
    }
    if number := session.value("find_simulation", **identity):
        return int(number)
    dice = run.roller.name.encode(errors="replace").decode()
    number = session.value("add_simulation", dice=dice, is_usual=run.is_usual, **identity)
    seen = np.flatnonzero(run.words)
    for measure, values, boards in (
        ("score", list(run.scores), list(run.scores.values())),
        ("word_count", list(run.word_counts), list(run.word_counts.values())),
        ("word_id", seen, run.words[seen]),
    ):
        with session.arrays("batch_counts", value=np.asarray(values), boards=np.asarray(boards)):
            session.run(
                "add_simulated", edition_id=edition_id, simulation_id=number, measure=measure
            )
    return int(number)
