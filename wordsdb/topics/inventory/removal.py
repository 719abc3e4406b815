"""Removes one stored thing, with all that rests on it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from wordsdb.basics.defaults import DEFAULT_DICTIONARY
from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.basics.letters import normalize
from wordsdb.game.parsing import parse_board
from wordsdb.results.column_types import BIGINT, VARCHAR
from wordsdb.results.table import Table, with_rows
from wordsdb.store.locks import BRIEF
from wordsdb.store.session import Session
from wordsdb.topics.rounds.history import History, remove_rounds
from wordsdb.topics.shared import dictionaries, games
from wordsdb.topics.shared.arguments import at_least
from wordsdb.topics.shared.base import Base

# What is known by a number: the query that drops it, and the one that drops its parts.
_NUMBERED = {
    "simulation": ("remove_simulation", "remove_simulation_parts"),
    "search": ("remove_search", "remove_optimization_parts"),
    "proof": ("remove_proof", "remove_proof_parts"),
}


class Removal(Base):
    def remove(
        self,
        name: str | None = None,
        *,
        board: str | None = None,
        simulation: int | None = None,
        search: int | None = None,
        proof: int | None = None,
        round: int | None = None,
        match: str | None = None,
        dictionary: str | None = None,
        game: str | Path | None = None,
        dry_run: bool = False,
        set: str | None = None,
        keep: int | None = None,
    ) -> Table:
        """Drops one thing. Gives the `kind` and `count` of all that went, or with `dry_run` would.

        `name` is a dictionary, with its editions and their results, or one edition: name@1.
        A board goes under every dictionary and game, unless `dictionary` or `game` names one.
        With `keep`, a set of puzzles stays, and only those after its first so many go.
        """
        things = {"board": board, "simulation": simulation, "search": search, "proof": proof}
        things |= {"round": round, "match": match, "set": set}
        given = {kind: thing for kind, thing in things.items() if thing is not None}
        if len(given) + (name is not None) != 1:
            others = ", ".join(f"`{kind}`" for kind in things)
            raise UsageError(f"give one thing to remove: a dictionary, or one of {others}")
        if board is None and (dictionary is not None or game is not None):
            raise UsageError("`dictionary` and `game` choose among a board's scores; add `board`")
        if set is None and keep is not None:
            raise UsageError("`keep` is for the puzzles of a set; add `set`")
        for kind, thing in given.items():
            if isinstance(thing, str) != (kind in ("board", "match", "set")):
                raise UsageError(f"`{kind}` is {thing!r}; give a name as text, or a number")
        if name is not None:
            return self._dropped_dictionary(name, dry_run)
        if board is not None:
            return self._dropped(partial(_drop_board, board, dictionary, game), dry_run)
        if set is not None:
            return self._dropped(partial(_drop_set, set, keep), dry_run)
        if round is not None or match is not None:
            return self._dropped(partial(_drop_rounds, round, match), dry_run)
        return self._dropped(partial(_drop_numbered, *given.popitem()), dry_run)

    def _dropped_dictionary(self, name: str, dry_run: bool) -> Table:
        with self._store.read() as session:
            is_lexicon = dictionaries.find(session, name) is not None
            if str(name).isdecimal() and not is_lexicon:
                raise UsageError(f"say what {name} is the number of, as in `round={name}`")
            found = dictionaries.require(session, name)
            session.optional_writes.clear()  # this is no use of a helper list
            has_results = found.name in dict(session.rows("results_by_name"))
        stays = f"{found.name} is built in and stays"
        if not is_lexicon and not has_results:
            raise WordsDBError(f"{stays}; remove another dictionary")
        table = self._dropped(partial(_drop_dictionary, name), dry_run)
        if is_lexicon:
            return table
        results = with_rows(table, [r for r in table.rows if r[0] != "edition"])
        results.note = f"The list {stays}."
        return results

    def _dropped(self, drop: Callable[[Session], None], dry_run: bool) -> Table:
        """A dry run does the same and takes it back, so it cannot tell another story."""
        with (self._store.rehearse if dry_run else self._store.write)(BRIEF) as session:
            before = session.table("stored_counts")[0]
            listed = session.rows("results_by_name")
            session.run("note_last_numbers")
            drop(session)
            after = session.table("stored_counts")[0]
            still_listed = session.rows("results_by_name")
        gone = {kind: count - after[kind] for kind, count in before.items() if count > after[kind]}
        table = Table.from_rows({"kind": VARCHAR, "count": BIGINT}, list(gone.items()))
        names = [name for name, count in listed if (name, count) not in still_listed]
        if len(names) > 1 and "edition" not in gone:
            table.note = f"That is under each of {', '.join(names)}."
        return table


def _drop_dictionary(name: str, session: Session) -> None:
    if not dictionaries.remove(session, normalize(name)):
        raise WordsDBError(f"{DEFAULT_DICTIONARY} is built in and stays; remove another dictionary")


def _drop_rounds(number: Any, match: str | None, session: Session) -> None:
    history = History(session)
    remove_rounds(session, [history.round(number)] if match is None else history.rounds_of(match))


def _drop_set(name: str, keep: int | None, session: Session) -> None:
    from wordsdb.topics.puzzles import stored_sets

    stored_sets.remove(session, name, keep)


def _drop_numbered(kind: str, number: Any, session: Session) -> None:
    at_least(1, **{kind: number})
    whole, parts = _NUMBERED[kind]
    if not session.rows(whole, **{kind: number}):
        raise WordsDBError(f"there is no {kind} {number}; choose one that is stored", argument=kind)
    session.run(parts)


def _drop_board(
    text: str, dictionary: str | None, game: str | Path | None, session: Session
) -> None:
    """What a text spells depends on the game, in which q may be Qu, and on the language."""
    edition = None if dictionary is None else dictionaries.require(session, dictionary).edition_id
    game_id = None if game is None else games.game_id(games.resolve(session, game))
    rules = games.stored(session)
    found = []
    for row in session.table("scored_under", edition_id=edition, game_id=game_id):
        qu = rules[row["game"]].qu
        try:
            board = parse_board(text, qu, None, row["fold"]).text(qu)
        except WordsDBError:
            continue
        key = {"edition_id": row["edition_id"], "game_id": row["game_id"], "board": board}
        for kind, number in session.rows("resting_on_board", **key)[:1]:
            raise WordsDBError(
                f"{kind} {number} rests on {board}; remove that {kind} first", argument="board"
            )
        found += session.rows("remove_score", **key)
        session.run("remove_search_board", **key)
    if not found:
        raise WordsDBError(
            f"no board {text[:80]!r} is stored; check its tiles, its dictionary and its game",
            argument="board",
        )
    session.run("remove_finds", ids=[score_id for (score_id,) in found])
    session.run("remove_searches_without_best")
    session.run("remove_optimization_parts")
