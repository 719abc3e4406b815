"""Reads stored simulations as a table that can draw itself."""

from functools import partial
from typing import Any, Literal, NamedTuple

from wordsdb.results.column_types import DOUBLE, VARCHAR, map_of
from wordsdb.results.drawn_table import DrawnTable, drawn
from wordsdb.results.table import Table, beside, stacked
from wordsdb.store.session import Session

By = Literal["score", "word-count", "word", "gain"]
_QUERIES = {
    None: "simulation_summary",
    "score": "simulated_scores",
    "word-count": "simulated_word_counts",
    "word": "simulated_words",
}
_GAIN_COLUMNS = {
    **dict.fromkeys(("gain", "gain_low", "gain_high", "share_changed"), DOUBLE),
    "gain_over": VARCHAR,
    "gain_words": map_of(VARCHAR, DOUBLE),
}
_MOST_GAIN_WORDS = 10


class Stored(NamedTuple):
    """A simulation's number, and the name of its dictionary."""

    simulation: int
    dictionary: str


def table_of(session: Session, shown: list[Stored], first: Stored, by: By | None) -> DrawnTable:
    """Those of `shown` that are not `first` are set against it."""
    gains = {
        one: session.table("simulated_gain", simulation=one.simulation, first=first.simulation)[0]
        for one in shown
        if one != first
    }
    if by == "gain":
        table = stacked([_word_gains(session, one, first, limit=None) for one in gains])
    else:
        table = stacked([session.table(_QUERIES[by], **one._asdict()) for one in shown])
    if by is None and gains:
        more = [_gain_cells(session, one, first, gains.get(one)) for one in shown]
        table = beside(table, Table.from_rows(_GAIN_COLUMNS, more))
    spreads = {
        one: session.table("simulated_spread", simulation=one.simulation)[0]
        for one in (first, *gains)
    }
    return drawn(table, partial(_picture, spreads, gains))


def _word_gains(session: Session, one: Stored, first: Stored, limit: int | None) -> Table:
    against = {"first": first.simulation, "first_dictionary": first.dictionary}
    return session.table("simulated_word_gains", **one._asdict(), **against, limit=limit)


def _gain_cells(
    session: Session, one: Stored, first: Stored, gain: dict[str, Any] | None
) -> list[Any]:
    if gain is None:
        return [None] * len(_GAIN_COLUMNS)
    words = _word_gains(session, one, first, _MOST_GAIN_WORDS)
    gain_words = {row["spelling"]: round(row["gain"], 6) for row in words}
    cells = gain | {"gain_over": first.dictionary, "gain_words": gain_words}
    return [cells[column] for column in _GAIN_COLUMNS]


def _picture(spreads: dict[Stored, dict[str, Any]], gains: dict[Stored, dict[str, Any]]) -> str:
    from wordsdb.report import pictures

    setting = next(iter(spreads.values()))["setting"]
    return pictures.simulation(
        [one.dictionary for one in spreads],
        [spread["scores"] for spread in spreads.values()],
        [
            pictures.Gains(other, gain["spread"], gain["gain"], gain["share_changed"], setting)
            for other, gain in enumerate(gains.values(), 1)
        ],
        setting,
    )
