"""Answers one query of the SQL view: a line of JSON comes in, and JSON goes out."""

import json
import os
import signal
import sys
import time
from contextlib import suppress
from typing import Any

from wordsdb import WordsDB, WordsDBError
from wordsdb.basics.child_processes import connect_to_parent
from wordsdb.results.cells import screen_cell
from wordsdb.results.formats import render

_LONGEST_CELL = 500


def answer(path: str, query: str, limit: int, form: str) -> dict[str, Any]:
    started = time.perf_counter()
    table = WordsDB(path).sandboxed_sql(query, limit + 1)
    has_more = len(table) > limit
    seconds = time.perf_counter() - started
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


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # the terminal's Ctrl-C reaches this process too
    # DuckDB and Numba would import these only to look at them.
    for unused in ("pandas", "scipy", "pyarrow"):
        sys.modules.setdefault(unused, None)  # type: ignore[arg-type]
    questions, answers = connect_to_parent()
    try:
        result = answer(**json.loads(questions.get()))
    except WordsDBError as error:
        result = {"error": str(error), "kind": error.kind}
    with suppress(OSError), answers:  # the server may have gone
        answers.write(json.dumps(result).encode())
    os._exit(0)


if __name__ == "__main__":
    main()
