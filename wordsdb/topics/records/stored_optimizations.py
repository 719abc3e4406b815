"""Stores optimizations: their settings, where they stand, their best boards and their history."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

import numpy as np

from wordsdb.store.session import Session
from wordsdb.topics.boards import scores
from wordsdb.topics.boards.scores import SolvedBoards
from wordsdb.topics.shared import games


class OptimizationRow(NamedTuple):
    """The columns of an optimization, with its number if it has been stored."""

    number: int | None
    size: str
    objective: str
    fixed: str | None
    containing: str | None
    dice: str | None
    faces: str | None
    seed: int
    keep: int
    seconds_limit: float | None = None
    boards_limit: int | None = None
    until: int | None = None
    finished: bool = False
    seconds: float = 0.0
    boards_tried: int = 0
    bookmark: str = "{}"
    runs: int | None = None
    runs_at_best: int | None = None


def newest_first(
    session: Session, dictionary: str | None, game: str | None
) -> list[tuple[str, str, OptimizationRow]]:
    """Each optimization with the names of its dictionary and its game."""
    rows = session.rows("list_optimizations", dictionary=dictionary, game=game)
    return [(row[0], row[1], OptimizationRow(*row[2:])) for row in rows]


def save(
    session: Session,
    row: OptimizationRow,
    tried_when_saved: int,
    solved: SolvedBoards,
    history: Sequence[tuple[float, int, int]],
) -> int:
    """Returns the optimization's number: a new one if another process has changed its row."""
    scores.add(session, solved)
    ids = {"edition_id": solved.dictionary.edition_id}
    kept = session.value(
        "remove_optimization", number=row.number, boards_tried=tried_when_saved, **ids
    )
    session.run("remove_optimization_parts")
    ids["number"] = session.value(
        "add_optimization",
        game_id=games.register(session, solved.game),
        saved_at=datetime.now(UTC).replace(tzinfo=None),
        **row._replace(number=kept)._asdict(),
        **ids,
    )
    session.run("add_optimization_boards", boards=b"\n".join(solved.texts).decode(), **ids)
    seconds, tried, best = map(np.array, zip(*history, strict=True))
    with session.arrays("batch_history", seconds=seconds, boards_tried=tried, best_score=best):
        session.run("add_optimization_history", **ids)
    return ids["number"]
