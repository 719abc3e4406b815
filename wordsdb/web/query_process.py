"""Answers one query of the SQL view: a line of JSON comes in, and JSON goes out."""

import json
import os
import signal
import sys
import threading
import time
from typing import Any

from wordsdb.api import WordsDB
from wordsdb.basics.errors import WordsDBError
from wordsdb.game.game_files import builtin_games
from wordsdb.results.cells import screen_cell
from wordsdb.results.formats import render
from wordsdb.store import games, sandbox
from wordsdb.store.locks import LockedError
from wordsdb.store.session import Session
from wordsdb.workflows.queries import UserSql
from wordsdb.workflows.scorers import Scorer, Scorers

_LONGEST_CELL = 500


class _ScorersWithoutFiles(Scorers):
    """The game of `board_score` is loaded by Python, which DuckDB's settings do not bind."""

    def within(self, session: Session, dictionary: str, game: str) -> Scorer:
        if game not in (known := dict.fromkeys([*builtin_games(), *games.stored(session)])):
            raise WordsDBError(f"unknown game {game[:100]!r}; use one of {', '.join(known)}")
        return super().within(session, dictionary, game)


def answer(path: str, query: str, limit: int, form: str) -> dict[str, Any]:
    store, started = WordsDB(path)._store, time.perf_counter()
    table = UserSql(store, _ScorersWithoutFiles(store)).run(
        query, lambda s: sandbox.first_rows(s, query, limit + 1), write=False, saves_memory=False
    )
    has_more, seconds = len(table) > limit, time.perf_counter() - started
    if form == "csv":
        text = "" if has_more else b"".join(render([table], "csv")).decode()
        return {"csv": text, "has_more": has_more}
    rows = [list(map(_shown, row)) for row in table.rows[:limit]]
    return {"columns": table.columns, "rows": rows, "has_more": has_more, "seconds": seconds}


def _shown(value: Any) -> Any:
    if type(value) in (int, float):
        return value
    text = screen_cell(value)
    return text if len(text) <= _LONGEST_CELL else text[:_LONGEST_CELL] + "…"


def _end_with_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # the terminal's Ctrl-C reaches this process too
    for unused in (
        "pandas",
        "scipy",
        "pyarrow",
    ):  # which DuckDB and Numba would import only to look at
        sys.modules.setdefault(unused, None)  # type: ignore[arg-type]
    asked = json.loads(sys.stdin.buffer.readline())
    threading.Thread(target=_end_with_server, daemon=True).start()
    try:
        result = answer(**asked)
    except WordsDBError as error:
        result = {"error": str(error), "is_held": isinstance(error, LockedError)}
    print(json.dumps(result), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main()
