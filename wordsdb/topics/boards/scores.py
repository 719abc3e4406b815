"""Stores scored boards and their words in bulk."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordsdb.game.board import Size
from wordsdb.game.rules import Game
from wordsdb.store.session import Session
from wordsdb.topics.shared import dictionaries, games
from wordsdb.topics.shared.dictionaries import Dictionary


class SolvedBoards(NamedTuple):
    """Boards of one size. `word_ids` and `points` list their words, board after board."""

    dictionary: Dictionary
    game: Game
    size: Size
    texts: Sequence[bytes]
    scores: np.ndarray
    word_counts: np.ndarray
    word_ids: np.ndarray
    points: np.ndarray


def add(session: Session, solved: SolvedBoards) -> None:
    """Stores those of the boards that this edition and game have not scored before."""
    dictionaries.require_still_there(session, solved.dictionary)
    edition_id = solved.dictionary.edition_id
    last_id = session.value("last_score_id")
    places = np.arange(1, len(solved.texts) + 1)
    with session.arrays(
        "batch_scores", place=places, score=solved.scores, word_count=solved.word_counts
    ):
        parameters = {
            "edition_id": edition_id,
            "game_id": games.register(session, solved.game),
            "size": str(solved.size),
            "boards": b"\n".join(solved.texts).decode(),
        }
        added = session.run("add_scores", last_id=last_id, **parameters).fetchnumpy()["score_id"]
    is_new = np.zeros(len(places), bool)
    is_new[np.asarray(added, np.int64) - last_id - 1] = True
    kept = np.repeat(is_new, solved.word_counts)
    if kept.any():
        with session.arrays(
            "batch_finds",
            score_id=np.repeat(last_id + places[is_new], solved.word_counts[is_new]),
            word_id=solved.word_ids[kept],
            points=solved.points[kept],
        ):
            session.run("add_finds", edition_id=edition_id)
