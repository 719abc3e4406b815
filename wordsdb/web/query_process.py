"""Answers one query of the SQL view: a line of JSON comes in, and JSON goes out."""

import json
import os
import signal
import sys
import threading
import time
from typing import Any

from wordsdb import WordsDB, WordsDBError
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


def _end_with_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # the terminal's Ctrl-C reaches this process too
    # DuckDB and Numba would import these only to look at them.
    for unused in ("pandas", "scipy", "pyarrow"):
        sys.modules.setdefault(unused, None)  # type: ignore[arg-type]
    asked = json.loads(sys.stdin.buffer.readline())
    threading.Thread(target=_end_with_server, daemon=True).start()
    try:
        result = answer(**asked)
    except WordsDBError as error:
        result = {"error": str(error), "kind": error.kind}
    print(json.dumps(result), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main()
