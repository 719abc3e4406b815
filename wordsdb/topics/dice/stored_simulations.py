"""Stores the counts of simulations."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from wordsdb.basics.errors import result_on_failure
from wordsdb.game.rolling import Roller
from wordsdb.results.drawn_table import DrawnTable, drawn
from wordsdb.results.table import columns_of, with_data
from wordsdb.store.database import Store
from wordsdb.store.session import Session
from wordsdb.topics.dice.simulation_tables import By, Stored, table_of
from wordsdb.topics.shared import dictionaries, games
from wordsdb.topics.shared.scorers import Scorer


class Simulation(NamedTuple):
    scorer: Scorer
    roller: Roller
    is_usual: bool  # whether the game is rolled this way when no dice are named
    seed: int
    scores: Mapping[int, int]
    word_counts: Mapping[int, int]
    words: np.ndarray  # boards by word id
    gains: Mapping[int, int]  # on the first dictionary of several
    points: np.ndarray  # by word id, among several


def save(store: Store, runs: list[Simulation], by: By | None) -> DrawnTable:
    """Stores them, and gives their rows. An error carries those rows too."""

    def result() -> DrawnTable:
        was_committed = tables and not store.has_unstored  # Ctrl-C came during the commit
        return tables[0] if was_committed else _unstored(runs, by)

    tables: list[DrawnTable] = []
    with result_on_failure(result), store.write() as session:
        tables.append(_added(session, runs, by))
    return tables[0]


def _added(session: Session, runs: list[Simulation], by: By | None) -> DrawnTable:
    stored = [Stored(_add(session, run), run.scorer.dictionary.name) for run in runs]
    if len(runs) > 1:
        for run, one in zip(runs, stored, strict=True):
            _add_gains(session, run, one.simulation, stored[0].simulation)
    return table_of(session, stored, stored[0], by)


def _unstored(runs: list[Simulation], by: By | None) -> DrawnTable:
    """The figures are worked out in SQL, so they need a database of some kind."""
    from wordsdb.store.migration import in_memory

    with in_memory() as session:
        for source, _, lexicon, spellings in (run.scorer for run in runs):
            notes = [(word, None, None, spelling) for word, spelling in spellings.items()]
            dictionaries.add(session, source.name, dictionaries.Contents(lexicon.words, notes), "")
        table = _added(session, runs, by)
    unnumbered = with_data(table, [[None] * len(table), *columns_of(table)[1:]])
    return drawn(unnumbered, table.to_svg)


def _add_gains(session: Session, run: Simulation, number: int, first: int) -> None:
    key = {"edition_id": run.scorer.dictionary.edition_id, "simulation": number}
    seen = np.flatnonzero(run.words)
    with session.arrays("batch_points", word_id=seen, points=run.points[seen]):
        session.run("add_simulated_points", **key)
    gains = np.array(sorted(run.gains.items()), np.int64).reshape(-1, 2)
    with session.arrays("batch_gains", gain=gains[:, 0].copy(), boards=gains[:, 1].copy()):
        session.run("add_simulated_gains", **key, first=first)


def _add(session: Session, run: Simulation) -> int:
    """Returns the simulation's number. One that is already stored is not stored again."""
    dictionaries.require_still_there(session, run.scorer.dictionary)
    edition_id = run.scorer.dictionary.edition_id
    identity = {
        "edition_id": edition_id,
        "game_id": games.register(session, run.scorer.game),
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
